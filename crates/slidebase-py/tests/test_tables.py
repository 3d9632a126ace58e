import numpy as np
import pytest

import slidebase


def test_a_built_table_opens_for_each_goal_that_it_serves(tmp_path):
    paths = slidebase.build(out=tmp_path)
    assert [path.name for path in paths] == [f"3x3-blank{cell}.tbl" for cell in (8, 7, 4)]
    assert slidebase.Table("snail", tables=tmp_path).path == paths[2]
    assert slidebase.Table.open(paths[2], "snail").solve("283104765") == "uldr"
    table = slidebase.Table.open(paths[0])
    assert (len(table), table.largest_distance, table.distance("867254301")) == (181_440, 31, 31)
    assert np.array_equal(np.memmap(paths[0], "u1", "r", 64, len(table)), table.distances)
    with pytest.raises(slidebase.TableError, match="needs the table 3x3-blank4"):
        slidebase.Table.open(paths[0], "snail")


def test_a_damaged_table_is_an_error_until_it_is_rebuilt(tmp_path, monkeypatch):
    monkeypatch.setenv("SLIDEBASE_TABLES", str(tmp_path))
    (tmp_path / "3x3-blank8.tbl").write_bytes(b"SLIDETBL")
    with pytest.raises(slidebase.TableError, match="3x3-blank8.tbl: the table is cut short"):
        slidebase.solve("123456708")
    slidebase.build("ordered")
    assert slidebase.solve("123456708") == "r"


def test_a_missing_12_cell_table_gets_the_call_that_builds_it(tmp_path):
    hardest = [[0, 3, 2, 1], [8, 7, 6, 5], [4, 11, 10, 9]]
    with pytest.raises(slidebase.TableError, match="300 MB") as missing:
        slidebase.distance(hardest, tables=tmp_path)
    (path,) = eval(str(missing.value).split("in Python: ")[1])
    assert slidebase.distance(hardest, tables=tmp_path) == 53
    assert slidebase.distances([hardest], tables=tmp_path).tolist() == [53]
    path.unlink()
