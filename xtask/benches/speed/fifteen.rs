//! The 15-puzzle, as whole processes.

use std::fs::{self, File};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use slidebase_puzzle::{Budget, Places, Position, Puzzle, Size, Tables};
use slidebase_search::Wanted;
use xtask::{Result, root};

use crate::bench::Bench;
use crate::measure;
use crate::report::{self, Threshold, time};

/// slidy gets this long for all the 80-move boards.
const CAP: Duration = Duration::from_secs(120);

pub fn run(bench: &Bench) -> Result {
    let tables = bench.path("patterns");
    let no_tables = bench.path("none");
    fs::create_dir(&no_tables)?;
    let puzzle =
        Puzzle::new(Tables::in_memory()).with_goal_text(None, Some(Size::FIFTEEN_PUZZLE))?;
    let random: Vec<_> = puzzle.random(500, None, Some(1))?.collect();

    let mut build = bench.slidebase("build --size 4x4 --out");
    build.arg(&tables);
    let file = write(bench, &random[..200])?;
    bench.beside_slidy("build the large tables, beside 200 boards", &mut build, &file, 1, 1.0)?;
    report::peak("its peak memory", measure::usage(&build)?.peak_bytes, 1e9 / report::MIB);

    for (name, boards, [least_built, least_unbuilt]) in
        [("500 random boards", random, [300.0, 20.0]), ("Korf's 100", korf()?, [100.0, 5.0])]
    {
        let file = write(bench, &boards)?;
        let mut with_tables = solve(bench, &file, &tables);
        let mut without = solve(bench, &file, &no_tables);
        let [built, unbuilt] = measure::processes(5, [&mut with_tables, &mut without])?;
        let slidy = bench.slidy_on(&file)?;
        report::beside_slidy(&format!("{name}, built tables"), built, slidy, least_built);
        report::beside_slidy(&format!("{name}, no set-up"), unbuilt, slidy, least_unbuilt);
        report::peak("its peak memory", measure::usage(&without)?.peak_bytes, 1e8 / report::MIB);
    }
    let easy: Vec<_> = puzzle.random(1, Some(20..=20), Some(1))?.collect();
    let file = write(bench, &easy)?;
    let work = "one board of 20 moves, no set-up";
    bench.beside_slidy(work, &mut solve(bench, &file, &no_tables), &file, 21, 10.0)?;
    nodes(&tables)?;
    overrun()?;
    hardest(bench, &tables)?;
    Ok(fs::remove_dir_all(tables)?)
}

fn write(bench: &Bench, boards: &[Position]) -> Result<PathBuf> {
    let lines: String = boards.iter().map(|board| format!("{board}\n")).collect();
    bench.write("boards.txt", &lines)
}

fn solve(bench: &Bench, file: &Path, tables: &Path) -> Command {
    let mut solve = bench.on_file("solve", file);
    solve.arg("--tables").arg(tables);
    solve
}

fn hardest(bench: &Bench, tables: &Path) -> Result {
    let file = write(bench, &boards("80-moves.tsv")?)?;
    let start = Instant::now();
    let answers = String::from_utf8(solve(bench, &file, tables).output()?.stdout)?;
    let seconds = start.elapsed().as_secs_f64();
    assert_eq!(answers.lines().filter(|line| line.starts_with("80 ")).count(), 17);
    report::figure("the 17 boards of 80 moves", &time(seconds), &capped_slidy(bench, &file)?);
    bench.beside_earlier("the same", "solve", &file, Some("4x4"), Threshold::Faster(2.0))
}

fn nodes(tables: &Path) -> Result {
    let one_thread = Budget::new().threads(NonZeroUsize::new(1));
    let puzzle = Puzzle::new(Tables::looking_in(Places::only(tables))).with_budget(one_thread);
    let engine = puzzle.engine(Size::FIFTEEN_PUZZLE)?;
    let boards = korf()?;
    // The first search loads the tables.
    puzzle.solve(&boards[0])?;
    let mut nodes = 0;
    for board in &boards {
        let search = engine.start_search().ok_or("a 4x4 is searched")?;
        let _bounds = search.bounds(board, Wanted::First, None)?;
        nodes += search.nodes();
    }
    let nodes = nodes as f64 / boards.len() as f64;
    report::figure("nodes a board on Korf's 100", &format!("{nodes:.0}"), "");
    Ok(())
}

/// The longest that any of 60 hard boards takes under a time limit, while their tables are built.
fn overrun() -> Result {
    const LIMIT: Duration = Duration::from_millis(50);

    let puzzle = Puzzle::new(Tables::in_memory()).with_goal_text(None, Some("2x8".parse()?))?;
    let puzzle = puzzle.with_budget(Budget::new().time(Some(LIMIT)));
    let mut longest = 0.0_f64;
    for board in puzzle.random(60, None, Some(1))? {
        longest = longest.max(measure::seconds(|| Ok(puzzle.bounds(&board)?))?);
    }
    let limit = ("the limit", LIMIT.as_secs_f64());
    report::compare(
        "the slowest 2x8 under a time limit",
        longest,
        limit,
        Threshold::TimeWithin(2.0),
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
    let korf = boards("korf100.tsv")?;
    let boards = korf.iter().map(|board| Position::new(turned(board), None));
    Ok(boards.collect::<Result<_, _>>()?)
}
