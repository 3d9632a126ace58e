use slidebase_puzzle::{Hint, Position, Question};
use slidebase_read::Entry;

use crate::boards::BoardSource;
use crate::failure::Result;
use crate::flags::{BoardsArgs, JsonArgs, NotationArgs, PuzzleArgs};
use crate::output::{Field, NO_LINE, Output};

#[derive(clap::Args)]
pub struct HintArgs {
    #[command(flatten)]
    boards: BoardsArgs,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    notation: NotationArgs,
    #[command(flatten)]
    json: JsonArgs,
}

pub fn run(args: &HintArgs, out: &mut Output) -> Result {
    out.format = args.json.format();
    let puzzle = args.puzzle.puzzle(out)?;
    let hints = |question: &Question, entry: &&Entry| question.hints(&entry.board);
    let mut is_first = true;
    BoardSource::new(&args.boards, &puzzle).answer(out, |engine, entries, out| {
        engine.each(entries, hints, |entry, answer| {
            // A board has several lines, so an empty one sets it apart from the one before.
            if !is_first && out.is_text() {
                out.line("")?;
            }
            is_first = false;
            match answer {
                Ok(Some(hints)) => {
                    for hint in &hints {
                        print(args, entry, hint, out)?;
                    }
                    Ok(())
                }
                Ok(None) => out.unsolvable(&puzzle, entry, &["distance", "move", "tile"]),
                Err(cause) => out.no_answer(entry, cause),
            }
        })
    })
}

fn print(args: &HintArgs, entry: &Entry, hint: &Hint<Position, u32>, out: &mut Output) -> Result {
    let step = args.notation.notation.spell(&entry.board, &hint.steps());
    if out.is_text() {
        return out.line(format_args!("{step} {}", hint.distance));
    }
    out.json([
        ("board", Field::Text(&hint.board)),
        ("distance", Field::Number(hint.distance.into())),
        ("move", Field::Text(&step)),
        ("tile", Field::Number(hint.tile.into())),
        ("line", if entry.line == NO_LINE { Field::Absent } else { Field::count(entry.line) }),
    ])
}
