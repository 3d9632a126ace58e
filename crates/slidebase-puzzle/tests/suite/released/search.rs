use std::sync::Arc;
use std::time::Duration;

use slidebase_board::{Goal, Order, Position, Size};
use slidebase_build::{Builder, Places};
use slidebase_search::Error::{BadTable, Build, OtherSize};
use slidebase_search::Flaw::{Format, Misnamed, Wrong};
use slidebase_search::{
    Budget, Error, Flaw, Layout, Limit, PatternFile, PatternStore, Patterns, Search, Searcher,
    Status, Unfinished,
};

use super::{Outcome, shareable};

#[test]
fn searches() -> Outcome {
    let store = shareable(PatternStore::looking_in(Places::default()));
    let searcher = Searcher::new(&store, Goal::Ordered.at(Size::EIGHT_PUZZLE));
    let searcher = shareable(searcher.with_order(Order::default()).threads(None).portable(true));
    let board: Position = "234150768".parse()?;
    let budget = Budget::new().time(Some(Duration::MAX)).nodes(None).cancel_on(Arc::default());
    let budget = budget.watch(|Status { bound, nodes, new_nodes, lacks_tables, .. }| {
        assert!(bound > 0 && nodes >= new_nodes && !lacks_tables);
    });
    assert!(budget.cancel_flag().is_some() && Budget::always_suffices(board.size()));

    let search: Search = searcher.start(&budget);
    assert_eq!(search.first(&board)?.map(|steps| steps.len()), Some(19));
    assert_eq!((search.first_within(&board, 18)?, search.all(&board)?.len()), (None, 4));
    assert!(search.distance_beside(&board, 20)? == 19 && search.nodes() > 0);
    assert!(matches!(search.first(&"1 2/3 0".parse()?), Err(OtherSize { board: _, goal: _ })));

    let hurried = Budget::default().time(Some(Duration::ZERO));
    let emit = |answer: Result<_, Error>| answer.map(drop);
    let stopped = searcher.each(&[board], &hurried, |search, board| search.first(board), emit);
    let Err(Error::Unfinished(Unfinished { at_least, limit, .. })) = stopped else { panic!() };
    assert!(at_least <= 19 && limit == Limit::Time);
    assert_ne!(Limit::Nodes, Limit::Cancelled);
    Ok(())
}

#[test]
fn pattern_tables() -> Outcome {
    let layout = Layout::from_picture("aab/abb/cc.").unwrap();
    let built: Result<Patterns, slidebase_build::Error> = Patterns::build(layout, Builder::new());
    let patterns = shareable(built?);
    assert!(*patterns.layout() == layout && patterns.path().is_none());
    assert_eq!(patterns.distances(&"123456708".parse()?)?, [0, 0, 1]);
    assert!(layout.serves(&layout.goal()));
    assert!(Searcher::with_patterns(&patterns, layout.goal()).is_some());

    let large = PatternFile::serving(&Goal::Ordered.at(Layout::LARGE)).unwrap();
    assert_eq!((&*large.name(), large.entries_and_bytes().1), ("4x4-blank15.pat", 195_685_680));

    let directory = tempfile::tempdir()?;
    let file = PatternFile::of(layout);
    let path = directory.path().join(file.name());
    let absent = PatternFile::open(&path, Builder::new());
    assert!(matches!(absent, Err(Build(slidebase_build::Error::Read { .. }))));
    file.save(directory.path(), Builder::new())?;
    assert!(PatternFile::is_at(&path) && PatternFile::verify(&path, Builder::new())? == file);
    std::fs::write(&path, "")?;
    let Err(BadTable { path: _, flaw, recipe }) = PatternFile::open(&path, Builder::new()) else {
        panic!()
    };
    let _: (Flaw, Box<slidebase_build::Recipe>) = (flaw, recipe);
    assert!(matches!(flaw, Format(_)) && Misnamed != Wrong);
    Ok(())
}

#[test]
fn a_released_file_of_patterns_opens_whole() -> Outcome {
    let path = "../../tests/released/3x3-blank8.pat".as_ref();
    PatternFile::verify(path, Builder::new())?;
    let patterns = PatternFile::open(path, Builder::new())?;
    let searcher = Searcher::with_patterns(&patterns, "123456780".parse()?).unwrap();
    assert_eq!(searcher.start(&Budget::new()).all(&"867254301".parse()?)?.len(), 40);
    Ok(())
}
