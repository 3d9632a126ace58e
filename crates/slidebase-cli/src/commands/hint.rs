use clap::Args;
use serde::Serialize;
use slidebase::Move;
use slidebase_explore::hints;

use crate::args::PuzzleArgs;
use crate::failure::Result;
use crate::output::{Output, Record, Text};
use crate::puzzle::Puzzle;

#[derive(Args)]
pub struct HintArgs {
    /// Like 283104765, 2 8 3 1 x 4 7 6 5 or '4 1 2/5 0 3'
    #[arg(required = true, allow_negative_numbers = true)]
    board: Vec<String>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Serialize)]
struct Fields {
    r#move: Option<Text<Move>>,
}

pub fn run(args: &HintArgs, out: &mut Output) -> Result {
    let (store, json) = (args.puzzle.tables.store(), args.puzzle.json);
    let mut puzzle = Puzzle::new(&store, &args.puzzle.target)?;
    let board = puzzle.argument(&args.board, out)?;
    match puzzle.ask(board.shape(), |solver| hints(solver, board))? {
        None if json => out.json(&Record::new(board, None, Fields { r#move: None })),
        None => out.line("unsolvable"),
        Some(hints) => hints.iter().try_for_each(|hint| {
            if json {
                let fields = Fields { r#move: Some(Text(hint.step)) };
                out.json(&Record::new(hint.board, Some(hint.distance), fields))
            } else {
                out.line(format_args!("{} {}", hint.step, hint.distance))
            }
        }),
    }
}
