//! Pattern tables and IDA*, against the plain search and the full tables.

mod files;
mod large;
mod loading;
mod patterns;
#[path = "../../../../tests/plain.rs"]
mod plain;
mod searches;
#[path = "../../../../tests/shared_tables.rs"]
mod shared_tables;
#[path = "../../../../tests/small_patterns.rs"]
mod small_patterns;

use slidebase_board::{Move, Order, Position, Size};
use slidebase_cpu::Budget;
use slidebase_search::{Layout, PatternFile, PatternStore, Search, Searcher, Wanted};
use slidebase_storage::Places;
use tempfile::TempDir;

fn position(tiles: &[u8], size: Size) -> Position {
    Position::new(tiles.iter().map(|&tile| tile.into()).collect(), Some(size)).unwrap()
}

/// A store that finds the file of a picture's patterns.
struct SavedPatterns {
    store: PatternStore,
    _directory: TempDir,
}

impl SavedPatterns {
    fn of(picture: &str) -> Self {
        let directory = tempfile::tempdir().unwrap();
        let file = PatternFile::of(Layout::from_picture(picture).unwrap());
        file.save(directory.path(), &Budget::new()).unwrap();
        let store = PatternStore::looking_in(Places::only(directory.path()));
        Self { store, _directory: directory }
    }

    fn searcher(&self, goal: Position, order: Order) -> Searcher<'_> {
        let searcher = prepared(&self.store, goal, order);
        assert!(!searcher.lacks_file());
        searcher
    }
}

/// Even its easiest boards are searched with tables.
fn prepared(store: &PatternStore, goal: Position, order: Order) -> Searcher<'_> {
    let searcher = Searcher::new(store, goal, order);
    assert!(searcher.prepare(&Budget::new()).unwrap());
    searcher
}

/// The first shortest solution of a solvable board.
fn first(search: &Search, board: &Position) -> String {
    let bounds = search.bounds(board, Wanted::First, None).unwrap().unwrap();
    Move::letters(&bounds.into_shortest().unwrap())
}

/// Every shortest solution.
fn all(search: &Search, board: &Position) -> Vec<String> {
    let Some(bounds) = search.bounds(board, Wanted::Any, None).unwrap() else { return Vec::new() };
    let solutions = search.solutions(board, bounds.distance().unwrap()).unwrap().unwrap();
    solutions.iter().map(|steps| Move::letters(steps)).collect()
}
