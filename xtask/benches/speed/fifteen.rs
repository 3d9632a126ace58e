//! The 15-puzzle, as whole processes.

use std::fs::{self, File};
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use slidebase_puzzle::{Places, Position, Puzzle, Size, Tables};
use xtask::{Result, root};

use crate::bench::Bench;
use crate::measure;
use crate::report::{self, Target, time};

/// slidy gets this long for all the 80-move boards.
const CAP: Duration = Duration::from_secs(120);

pub fn run(bench: &Bench) -> Result {
    let tables = bench.path("patterns");
    let solve = |file: &Path, is_built: bool| {
        let mut solve = bench.on_file("solve", file);
        solve.arg("--tables").arg(if is_built { tables.clone() } else { bench.path("none") });
        solve
    };
    let write = |name, boards: &[Position]| {
        bench.write(name, &String::from_iter(boards.iter().map(|it| format!("{it}\n"))))
    };
    let puzzle = Puzzle::new(Tables::in_memory()).aimed(None, Some(Size::FIFTEEN_PUZZLE))?;
    let random = Vec::from_iter(puzzle.random(500, None, Some(1))?);

    let mut build = bench.slidebase("build --size 4x4 --out");
    build.arg(&tables);
    bench.beside_slidy(
        "build the large tables, beside 200 boards",
        &mut build,
        &write("200.txt", &random[..200])?,
        1,
        1.0,
    )?;
    report::peak("its peak memory", measure::usage(&build)?.peak_bytes, 1e9 / report::MIB);

    for (name, boards) in [("500 random boards", random), ("Korf's 100", korf()?)] {
        let file = write("boards.txt", &boards)?;
        let [built, unbuilt] =
            measure::processes(3, [&mut solve(&file, true), &mut solve(&file, false)])?;
        let slidy = bench.slidy_on(&file)?;
        report::beside_slidy(&format!("{name}, built tables"), built, slidy, 100.0);
        report::beside_slidy(&format!("{name}, no set-up"), unbuilt, slidy, 5.0);
        report::peak(
            "its peak memory",
            measure::usage(&solve(&file, false))?.peak_bytes,
            1e8 / report::MIB,
        );
    }
    let easy = write("easy.txt", &Vec::from_iter(puzzle.random(1, Some(20..=20), Some(1))?))?;
    bench.beside_slidy(
        "one board of 20 moves, no set-up",
        &mut solve(&easy, false),
        &easy,
        21,
        10.0,
    )?;
    nodes(&tables)?;

    let hardest = write("hardest.txt", &boards("80-moves.tsv")?)?;
    let start = Instant::now();
    let (answers, ours) = (solve(&hardest, true).output()?.stdout, start.elapsed().as_secs_f64());
    assert_eq!(String::from_utf8(answers)?.lines().filter(|it| it.starts_with("80 ")).count(), 17);
    report::figure("the 17 boards of 80 moves", &time(ours), &capped_slidy(bench, &hardest)?);
    Ok(fs::remove_dir_all(tables)?)
}

fn nodes(tables: &Path) -> Result {
    let puzzle =
        Puzzle::new(Tables::looking_in(Places::only(tables))).with_threads(NonZeroUsize::new(1));
    let (engine, boards) = (puzzle.engine(Size::FIFTEEN_PUZZLE)?, korf()?);
    // The first search loads the tables.
    puzzle.solve(&boards[0])?;
    let count = |board| engine.ask(|it| it.solve(board).map(|_| it.nodes()));
    let nodes = boards.iter().map(count).sum::<Result<u64, _>>()? as f64 / boards.len() as f64;
    report::compare(
        "nodes a board on Korf's 100",
        nodes,
        ("Korf and Felner", 36_710.0),
        Target::CountWithin(1.0),
    );
    Ok(())
}

fn capped_slidy(bench: &Bench, file: &Path) -> Result<String> {
    let Some(mut slidy) = bench.slidy() else { return Ok(report::NO_SLIDY.into()) };
    let mut slidy = slidy.stdin(File::open(file)?).stdout(Stdio::piped()).spawn()?;
    sleep(CAP);
    slidy.kill()?;
    let solved = String::from_utf8(slidy.wait_with_output()?.stdout)?.lines().count();
    Ok(format!("slidy: {solved} of them in {} s", CAP.as_secs()))
}

fn boards(name: &str) -> Result<Vec<Position>> {
    let text = fs::read_to_string(root().join("tests/fifteen").join(name))?;
    let boards = text.lines().skip(2).filter_map(|line| line.split('\t').next());
    Ok(boards.map(str::parse).collect::<Result<_, _>>()?)
}

/// Turned half round and renamed, so that their goal is `ordered`, the only one that slidy has.
pub fn korf() -> Result<Vec<Position>> {
    let turned = |board: &Position| (0..16).map(|cell| (16 - board.tile(15 - cell)) % 16).collect();
    Ok(boards("korf100.tsv")?
        .iter()
        .map(|it| Position::new(turned(it), None))
        .collect::<Result<_, _>>()?)
}
