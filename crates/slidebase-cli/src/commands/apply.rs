use slidebase_puzzle::{Notation, Picture};

use crate::failure::{Failure, Result};
use crate::flags::{JsonArgs, MetricArgs, NotationArgs, PictureArgs, TargetArgs};
use crate::output::{Field, Output};
use crate::words;

#[derive(clap::Args)]
pub struct Args {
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

pub fn run(args: &Args, out: &mut Output) -> Result {
    let (notation, metric): (Notation, _) = (args.notation.notation, args.metric.metric);
    let puzzle = args.target.puzzle()?.with_metric(metric);
    let start = match &args.board[..] {
        [] => puzzle.goal(),
        board => puzzle
            .read(&board.join(" "))
            .map_err(|it| Failure::Input(words::arguments(board, &it)))?,
    };
    let (end, steps) = puzzle.apply(&start, &args.moves, notation).map_err(|cause| {
        Failure::Input(format!("--moves {}: {}", words::echo(&args.moves), words::error(&cause)))
    })?;
    let picture = Picture::new(&start, &steps).metric(metric).notation(notation);
    if let Some(path) = &args.picture.svg {
        out.save_svg(path, Some(picture), args.picture.still)?;
    }
    if args.json.json { out.json([("board", Field::Text(&end))]) } else { out.line(end) }?;
    if args.picture.show { out.show(picture) } else { Ok(()) }
}
