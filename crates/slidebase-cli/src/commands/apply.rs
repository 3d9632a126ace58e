use std::path::PathBuf;

use slidebase_puzzle::Picture;
use slidebase_read::quote;

use crate::boards::read_board;
use crate::failure::{Failure, Result};
use crate::flags::{JsonArgs, MetricArgs, NotationArgs, TargetArgs};
use crate::input::read_whole;
use crate::messages;
use crate::output::{Field, Output};
use crate::pictures::PictureArgs;

#[derive(clap::Args)]
pub struct ApplyArgs {
    /// The board to start from [default: the goal, which turns a scramble into a board]
    #[arg(allow_negative_numbers = true)]
    board: Vec<String>,
    /// The moves to make
    #[arg(long, allow_hyphen_values = true, required_unless_present = "moves_file")]
    moves: Option<String>,
    /// Read them from a file, or from standard input if it is -
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    moves_file: Option<PathBuf>,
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
    let (flag, moves) = match &args.moves_file {
        Some(path) => ("--moves-file", read_whole(path)?),
        None => ("--moves", args.moves.clone().unwrap_or_default()),
    };
    let (end, steps) = puzzle.apply(&start, &moves, notation).map_err(|cause| {
        Failure::Input(format!("{flag} {}: {}", quote(&moves), messages::error(&cause)))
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
