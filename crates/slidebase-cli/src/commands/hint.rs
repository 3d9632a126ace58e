use slidebase_puzzle::{Hint, Position};
use slidebase_read::Entry;

use crate::cases::Cases;
use crate::failure::Result;
use crate::flags::{BoardsArgs, JsonArgs, NotationArgs, PuzzleArgs};
use crate::output::{Field, Output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    boards: BoardsArgs,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    notation: NotationArgs,
    #[command(flatten)]
    json: JsonArgs,
}

pub fn run(args: &Args, out: &mut Output) -> Result {
    out.format = args.json.format();
    let (puzzle, mut is_first) = (args.puzzle.puzzle(out)?, true);
    Cases::new(&args.boards, &puzzle).answer(out, |engine, run, out| {
        engine.each(
            run,
            |it, entry| it.hints(&entry.board),
            |entry, answer| {
                // A board has several lines, so an empty one sets it apart from the one before.
                if !std::mem::take(&mut is_first) && out.is_text() {
                    out.line("")?;
                }
                match out.finished(entry, answer)? {
                    Some(Some(hints)) => {
                        hints.iter().try_for_each(|hint| print(args, entry, hint, out))
                    }
                    Some(None) => {
                        out.explain_parity(&puzzle, entry)?;
                        let fields =
                            ["distance", "move", "tile"].map(|name| (name, Field::Unsolvable));
                        out.answer(entry, Field::Unsolvable, &fields)
                    }
                    None => Ok(()),
                }
            },
        )
    })
}

fn print(args: &Args, entry: &Entry, hint: &Hint<Position, u32>, out: &mut Output) -> Result {
    let step = args.notation.notation.spell(&entry.board, &hint.steps());
    if out.is_text() {
        return out.line(format_args!("{step} {}", hint.distance));
    }
    out.json([
        ("board", Field::Text(&hint.board)),
        ("distance", Field::Number(hint.distance.into())),
        ("move", Field::Text(&step)),
        ("tile", Field::Number(hint.tile.into())),
        ("line", if entry.line == 0 { Field::Absent } else { Field::count(entry.line) }),
    ])
}
