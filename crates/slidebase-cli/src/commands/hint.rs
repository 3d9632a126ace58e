use slidebase_puzzle::Hint;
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
    let mut is_first = true;
    let source = BoardSource::new(&args.boards, &puzzle).with_metric(&args.puzzle.metric);
    source.answer(out, |engine, run, out| {
        let hints = |entry: &&Entry| engine.hints(&entry.board);
        engine.each(run.entries, hints, |entry, answer| {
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

fn print(args: &HintArgs, entry: &Entry, hint: &Hint, out: &mut Output) -> Result {
    let notation = args.notation.notation();
    let step = notation.spell(&entry.board, &hint.steps());
    let fields = [
        ("distance", Field::Number(hint.distance.into())),
        ("move", Field::Text(&step)),
        ("tile", Field::Number(hint.tile.into())),
        ("line", if entry.line == NO_LINE { Field::Absent } else { Field::count(entry.line) }),
        ("notation", Field::notation(&notation)),
    ];
    out.answer_with_board(entry, &hint.board, format_args!("{step} {}", hint.distance), &fields)
}
