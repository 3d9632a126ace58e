use slidebase_explore::Picture;
use slidebase_puzzle::Puzzle;
use slidebase_read::Entry;

use crate::boards::BoardSource;
use crate::failure::Result;
use crate::flags::{BoardsArgs, JsonArgs, MetricArgs, NotationArgs, TargetArgs};
use crate::moves::{MovesArgs, MovesSource};
use crate::output::Output;
use crate::pictures::{self, PictureArgs};

const BOARD_HELP: &str =
    "The board to start from [default: the goal, which turns a scramble into a board]";

#[derive(clap::Args)]
#[command(mut_arg("board", |board| board.help(BOARD_HELP)))]
#[command(mut_arg("moves", |moves| moves.required_unless_present_any(["moves_file", "file"])))]
pub struct ApplyArgs {
    #[command(flatten)]
    boards: BoardsArgs,
    #[command(flatten)]
    moves: MovesArgs,
    #[command(flatten)]
    notation: NotationArgs,
    #[command(flatten)]
    target: TargetArgs,
    #[command(flatten)]
    metric: MetricArgs,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    json: JsonArgs,
}

pub fn run(args: &ApplyArgs, out: &mut Output) -> Result {
    // The input's figures are about the board before the moves.
    out.set_format(args.json.format(), &["distance", "lower_bound", "length", "optimal"]);
    let puzzle = args.target.puzzle(args.metric.scoring()?, out)?;
    let mut boards = BoardSource::new(&args.boards, &puzzle).with_metric(&args.metric);
    if args.boards.file.is_some() {
        pictures::refuse_to_overwrite(args.picture.svg.as_deref(), &args.boards)?;
    } else if args.boards.board.is_empty() {
        boards.given = Some(puzzle.goal());
    }
    let moves = args.moves.source(args.notation.notation, &mut boards, out)?;
    let mut boards_seen = 0;
    boards.for_each_run(out, |run, out| {
        boards_seen += run.entries.len();
        pictures::refuse_several(args.picture.svg.as_deref(), boards_seen)?;
        let puzzle = puzzle.clone().towards(run.goal.clone()).with_metric(run.scoring.clone());
        for entry in run.entries {
            apply(args, &puzzle, &moves, entry, out)?;
        }
        Ok(())
    })
}

fn apply(
    args: &ApplyArgs,
    puzzle: &Puzzle,
    moves: &MovesSource,
    entry: &Entry,
    out: &mut Output,
) -> Result {
    let notation = moves.notation(entry);
    let (end, steps) = match puzzle.apply(&entry.board, moves.moves(entry), notation) {
        Ok(applied) => applied,
        Err(cause) => return moves.refuse(entry, &cause, out),
    };
    let picture = Picture::new(&entry.board, &steps).metric(puzzle.metric()).notation(notation);
    let drawing = args.picture.draw(picture, out)?;
    out.answer_with_board(entry, &end, &end, &[])?;
    out.text(&drawing)
}
