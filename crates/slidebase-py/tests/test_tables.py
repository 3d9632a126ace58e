import pickle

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
        slidebase.Table(size="3x4", tables=tmp_path)
    assert slidebase.distance(hardest, tables=tmp_path) == 53
    (path,) = eval(str(missing.value).split("in Python: ")[1])
    assert len(pickle.dumps(slidebase.Table(size="3x4", tables=tmp_path))) < 1000
    assert slidebase.distances([hardest], tables=tmp_path).tolist() == [53]
    path.unlink()


@pytest.mark.parametrize("metric", ["stm", "mtm"])
def test_a_table_survives_pickling_and_a_change_of_directory(metric, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.warns(UserWarning, match="no directory"):
        in_memory = slidebase.Table("snail", metric=metric, tables="tables")
    slidebase.build("snail", metric=metric, out="tables")
    from_file = slidebase.Table("snail", metric=metric, tables="tables")
    monkeypatch.chdir(tmp_path / "tables")
    for table in in_memory, from_file:
        copy = pickle.loads(pickle.dumps(table))
        assert (copy.goal, copy.metric, copy.path is None) == (table.goal, metric, not table.path)
        assert np.array_equal(copy.distances, table.distances)


def test_a_table_of_one_metric_is_not_opened_for_the_other(tmp_path):
    (path,) = slidebase.build("ordered", metric="mtm", out=tmp_path)
    assert slidebase.Table.open(path, metric="mtm").largest_distance == 24
    with pytest.raises(slidebase.TableError, match="mtm"):
        slidebase.Table.open(path)


def test_a_build_replaces_a_table_that_is_already_open(tmp_path):
    (path,) = slidebase.build("ordered", out=tmp_path)
    damaged = bytearray(path.read_bytes())
    damaged[1000] ^= 2
    path.write_bytes(damaged)
    with pytest.raises(slidebase.TableError, match="checksum"):
        slidebase.distance("867254301", tables=tmp_path)
    slidebase.build("ordered", out=tmp_path)
    assert slidebase.distance("867254301", tables=tmp_path) == 31
