use std::fs::{self, File};
use std::path::Path;
use std::thread;

use slidebase::{Board, FormatError, Header, Metric, Shape, TableId};
use slidebase_build::{Builder, Flaw, StorageError, Store};
use tempfile::tempdir;

use crate::{ordered, reseal};

fn listing(directory: &Path) -> Vec<String> {
    let entries = fs::read_dir(directory).unwrap();
    let mut names: Vec<_> =
        entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn flaw<T: std::fmt::Debug>(result: Result<T, StorageError>) -> Flaw {
    match result {
        Err(StorageError::BadTable { flaw, .. }) => flaw,
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_table_up_to_10_cells_is_proved() {
    let directory = tempdir().unwrap();
    let narrow = Shape::all().filter(|s| s.cells() <= 10 && s.rows() >= s.columns());
    let ids = narrow.flat_map(TableId::all);
    for id in ids.flat_map(|id| Metric::ALL.map(|metric| id.with_metric(metric))) {
        let header = Builder::new().save(id, directory.path()).unwrap();
        assert_eq!(Builder::new().verify(&directory.path().join(id.file_name())).unwrap(), header);
    }
}

#[test]
fn the_proof_catches_any_wrong_entry_under_a_right_checksum() {
    let directory = tempdir().unwrap();
    let id = ordered("2x3");
    let header = Builder::new().save(id, directory.path()).unwrap();
    let path = directory.path().join(id.file_name());
    let good = fs::read(&path).unwrap();
    let prove = |offset: usize, flip: u8, header: Header| {
        let mut bytes = good.clone();
        bytes[Header::LEN + offset] ^= flip;
        reseal(&mut bytes, header);
        fs::write(&path, bytes).unwrap();
        flaw(Builder::new().verify(&path))
    };
    for index in 0..360 {
        assert!(matches!(prove(index, 2, header), Flaw::Distance { .. } | Flaw::Parent { .. }));
        assert!(matches!(
            prove(360 + index / 4, 1 << (index % 4 * 2), header),
            Flaw::Parent { .. }
        ));
    }
    let boast = Header::new(id, 22, 0);
    assert_eq!(prove(0, 0, boast), Flaw::LargestDistance { found: 22, expected: 21 });
}

#[test]
fn builds_at_once_leave_one_whole_file_and_a_reader_at_work() {
    let directory = tempdir().unwrap();
    let id = ordered("3x3");
    let directory = directory.path();
    let board = "867254301".parse::<Board>().unwrap();
    Builder::new().save(id, directory).unwrap();
    let early_reader = Store::new(directory).load(id.goal()).unwrap();
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                for _ in 0..5 {
                    Builder::new().save(id, directory).unwrap();
                    assert!(Store::new(directory).load(id.goal()).unwrap().path().is_some());
                }
            });
        }
    });
    assert_eq!(early_reader.solver(id.goal()).unwrap().distance(&board), Ok(Some(31)));
    assert_eq!(listing(directory), ["3x3-blank8.tbl"]);
}

#[test]
fn a_build_sweeps_up_after_killed_builds_but_not_live_ones() {
    let directory = tempdir().unwrap();
    let directory = directory.path();
    for name in [".slidebase-partial-killed", ".slidebase-partial-live", "notes.txt"] {
        fs::write(directory.join(name), "some bytes").unwrap();
    }
    let live = File::open(directory.join(".slidebase-partial-live")).unwrap();
    live.lock().unwrap();
    Builder::new().save(ordered("2x2"), directory).unwrap();
    assert_eq!(listing(directory), [".slidebase-partial-live", "2x2-blank3.tbl", "notes.txt"]);
}

#[test]
fn a_table_is_as_readable_as_any_new_file() {
    let directory = tempdir().unwrap();
    Builder::new().save(ordered("2x2"), directory.path()).unwrap();
    File::create(directory.path().join("other")).unwrap();
    let permissions = |name| fs::metadata(directory.path().join(name)).unwrap().permissions();
    assert_eq!(permissions("2x2-blank3.tbl"), permissions("other"));
}

#[test]
fn a_missing_table_is_built_in_memory_or_else_asked_for() {
    let directory = tempdir().unwrap();
    let store = Store::new(directory.path());
    assert_eq!(store.table(ordered("2x5").goal()).unwrap().path(), None);
    let message = store.table(ordered("3x4").goal()).unwrap_err().to_string();
    assert!(message.contains("300 MB: slidebase build --size 4x3 --goal ordered --out "));
    assert!(listing(directory.path()).is_empty());
}

#[test]
fn a_file_under_another_tables_name_is_refused() {
    let directory = tempdir().unwrap();
    let found = ordered("2x3");
    let expected = ordered("3x3");
    Builder::new().save(found, directory.path()).unwrap();
    let path = |id: TableId| directory.path().join(id.file_name());
    fs::rename(path(found), path(expected)).unwrap();
    let loaded = Store::new(directory.path()).load(expected.goal());
    assert_eq!(flaw(loaded), FormatError::Misnamed { found, expected }.into());
}

#[test]
fn a_small_table_outlives_changes_to_its_file() {
    let directory = tempdir().unwrap();
    let id = ordered("3x3");
    Builder::new().save(id, directory.path()).unwrap();
    let path = directory.path().join(id.file_name());
    let store = Store::new(directory.path());
    let solver = store.solver(id.goal()).unwrap();
    for bytes in [vec![1; id.file_len()], vec![]] {
        fs::write(&path, bytes).unwrap();
        assert_eq!(solver.distance(&"867254301".parse().unwrap()), Ok(Some(31)));
    }
}

#[test]
fn a_goal_that_a_table_does_not_serve_is_not_the_files_fault() {
    let table = Store::new("../../data").load(ordered("3x3").goal()).unwrap();
    let message = table.solver(ordered("2x3").goal()).unwrap_err().to_string();
    assert_eq!(message, "this goal needs the table 3x2-blank5, not 3x3-blank8");
}

#[test]
fn a_cancelled_build_leaves_nothing() {
    let directory = tempdir().unwrap();
    let flag = true.into();
    let saved = Builder::new().cancel_on(&flag).save(ordered("3x3"), directory.path());
    assert!(matches!(saved, Err(StorageError::Cancelled)) && listing(directory.path()).is_empty());
}
