use std::io::Write;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use slidebase::{Board, LookupError, Metric, TableId};
use slidebase_build::Error::{BadTable, Cancelled, MissingMultiTile, OtherTable, Read, Save};
use slidebase_build::{Builder, Error, Flaw, PendingFile, Places, Recipe, Store, Work};

use super::{Outcome, shareable};

#[test]
fn places_and_stores() -> Outcome {
    let places = Places::only("../../data");
    assert_eq!((places.searched().len(), places.named()), (1, Some(Path::new("../../data"))));
    let found: Result<_, Error> = places.find("3x3-blank8.tbl");
    assert!(found?.is_some() && Places::default() < Places::from_env());

    let store = shareable(Store::looking_in(places.clone()));
    let goal: Board = "1 2/3 0".parse()?;
    let table = store.table_in(goal, Metric::MultiTile)?;
    assert_eq!(store.load_in(goal, Metric::MultiTile)?.header(), table.header());
    assert_eq!(table.solver_in(goal, Metric::MultiTile)?.distance(&goal)?, Some(0));
    assert!(matches!(table.solver(goal), Err(OtherTable(_))) && *store.places() == places);
    let damaged = table.blame(LookupError::Damaged);
    assert!(matches!(damaged, BadTable { path: _, flaw: Flaw::Lookup(_), mend: Some(_) }));

    let large: Board = "1 2 3 4/5 6 7 8/9 10 11 0".parse()?;
    let missing = Store::new("absent").table_in(large, Metric::MultiTile).unwrap_err();
    assert!(matches!(missing, MissingMultiTile { searched: _, mend: _ }));
    let directory = Some(Recipe::beside(Path::new("absent/file")));
    let recipe = Recipe { goal: large.into(), metric: Metric::MultiTile, directory };
    assert_eq!(missing.recipe(), Some(recipe));
    Ok(())
}

#[test]
fn work_and_files() -> Outcome {
    let flag = AtomicBool::new(true);
    let builder = Builder::new().cancel_on(&flag);
    let Work { threads, portable, progress, .. } = builder.work();
    progress(1.0);
    assert!(threads.count() > 0 && !portable && Work::default().go_on().is_ok());
    assert!(matches!(builder.work().go_on(), Err(Cancelled)));
    assert!(matches!(builder.in_memory(TableId::serving("1 2/3 0".parse()?)), Err(Cancelled)));

    let directory = tempfile::tempdir()?;
    let file = PendingFile::create(&directory.path().join("new"), "name", 2)?;
    file.as_file().write_all(b"ab")?;
    assert!(matches!(file.failed(std::io::Error::other("full")), Save { bytes: 2, .. }));
    file.commit()?;
    assert_eq!(std::fs::read(directory.path().join("new/name"))?, b"ab");
    assert!(matches!(builder.verify(Path::new("absent")), Err(Read { path: _, cause: _ })));
    Ok(())
}
