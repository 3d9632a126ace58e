//! The textbook A*, beside that of the `pathfinding` crate.

use slidebase::Board;
use slidebase_puzzle::{Goal, Scoring, Size};
use slidebase_textbook::{Algorithm, Strategy, Textbook};
use xtask::Result;

use crate::bench::{Bench, eight_puzzle};
use crate::lookups::{BOARDS, per_board};
use crate::report::{self, Threshold};
use crate::{baselines, measure};

pub fn run(bench: &Bench) -> Result {
    for (name, goal) in Goal::NAMED {
        let boards = &bench.boards(goal)?[..BOARDS];
        let textbook = Textbook::new(goal, Size::EIGHT_PUZZLE, Scoring::default())?;
        let goal = eight_puzzle(goal);
        let ours = |board: &Board| {
            let work = textbook.search(&(*board).into(), Strategy::new(Algorithm::AStar));
            Some(work.ok()??.solution.ok()?.len() as u8)
        };
        let theirs = |board: &Board| baselines::a_star(board, &goal);
        for board in boards {
            assert_eq!(ours(board), theirs(board), "on {board}");
        }
        let [ours, theirs] = measure::medians(
            9,
            [&mut || per_board(boards, ours), &mut || per_board(boards, theirs)],
        )?;
        let work = format!("textbook A* on a 3x3, {name}");
        report::compare(&work, ours, ("pathfinding A*", theirs), Threshold::Faster(3.0));
    }
    Ok(())
}
