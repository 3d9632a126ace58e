"""Shortest solutions on a Dask cluster, for boards that would take one machine too long.

Many boards are spread among the workers, and a hard one is split by the beginnings of its paths.
It needs `pip install "slidebase[cluster]"`.
"""

from importlib.util import find_spec

if find_spec("distributed") is None:
    raise ModuleNotFoundError('slidebase.cluster needs Dask: pip install "slidebase[cluster]"')

from ._calls import Answer, distances, solve
from ._progress import Progress

__all__ = ["Answer", "Progress", "distances", "solve"]
