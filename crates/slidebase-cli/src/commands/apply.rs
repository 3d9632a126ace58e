use slidebase_puzzle::Picture;
use slidebase_read::quote;

use crate::boards::read_board;
use crate::failure::{Failure, Result};
use crate::flags::{JsonArgs, MetricArgs, NotationArgs, TargetArgs};
use crate::messages;
use crate::output::{Field, Output};
use crate::pictures::PictureArgs;

#[derive(clap::Args)]
pub struct ApplyArgs {
    /// The board to start from [default: the goal, which turns a scramble into a board]
    #[arg(allow_negative_numbers = true)]
    board: Vec<String>,
    /// The moves to make
    #[arg(long, allow_hyphen_values = true)]
    moves: String,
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
    let notation = args.notation.notation;
    let puzzle = args.target.puzzle()?.with_metric(args.metric.metric);
    let start =
        if args.board.is_empty() { puzzle.goal() } else { read_board(&puzzle, &args.board)? };
    let (end, steps) = puzzle.apply(&start, &args.moves, notation).map_err(|cause| {
        Failure::Input(format!("--moves {}: {}", quote(&args.moves), messages::error(&cause)))
    })?;
    let picture = Picture::new(&start, &steps).metric(puzzle.metric()).notation(notation);
    let drawing = args.picture.draw(picture, out)?;
    if args.json.json {
        out.json([("board", Field::Text(&end))])?;
    } else {
        out.line(end)?;
    }
    out.text(&drawing)
}
