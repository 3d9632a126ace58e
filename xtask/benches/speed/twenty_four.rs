//! The 24-puzzle, beside Clausecker's solver and the published counts of nodes.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, thread};

use slidebase_puzzle::{Goal, Places, Position, Puzzle, Tables};
use slidebase_search::Wanted;
use xtask::{Result, command, root};

use crate::bench::Bench;
use crate::measure;
use crate::report::{self, Threshold, time};

/// Names the directory where the peer has been compiled, and has its `loops.fsm`.
const PEER_VARIABLE: &str = "CLAUSECKER_24PUZZLE";
const PEER: &str = "Clausecker";
const HALF_AN_HOUR: Duration = Duration::from_secs(30 * 60);

/// A board with its distance, and the nodes that another solver generated for it.
struct PublishedBoard {
    board: Position,
    distance: u32,
    nodes: u64,
}

pub fn run(bench: &Bench) -> Result {
    let tables = bench.path("twenty-four");
    let build = measure::usage(bench.slidebase("build --size 5x5 --out").arg(&tables))?;
    // With no boards, the peer only builds its tables.
    beside_peer("build the 5x5's tables", build.seconds, peer(bench, &[])?, 1.0)?;
    report::peak("its peak memory", build.peak_bytes, 4e9 / report::MIB);
    let bytes = fs::metadata(tables.join("5x5-blank24.pat"))?.len();
    report::peak("its file", bytes as f64, 2e9 / report::MIB);

    let boards = easiest_first("korf-felner-50.tsv", 1)?;
    let file = write(bench, &boards[..4])?;
    let on_file = |verb: &str| {
        let mut command = bench.on_file(&format!("{verb} --goal blank-first"), &file);
        command.arg("--tables").arg(&tables);
        command
    };
    let [distance, solve] =
        measure::processes(3, [&mut on_file("distance"), &mut on_file("solve")])?;
    beside_peer(
        "`distance` on Korf and Felner's easiest four",
        distance,
        peer(bench, &boards[..4])?,
        10.0,
    )?;
    report::figure("`solve` on the same", &time(solve), "");
    nodes(&tables, &boards[..10])?;
    Ok(fs::remove_dir_all(tables)?)
}

/// As many of DeepCubeA's boards as half an hour allows.
pub fn half_an_hour(bench: &Bench) -> Result {
    let tables = bench.path("half-an-hour");
    measure::process(bench.slidebase("build --size 5x5 --out").arg(&tables))?;
    let boards = easiest_first("deepcubea-5x5.tsv", 0)?;
    let answers = bench.path("answers.txt");
    let mut distance = bench.on_file("distance", &write(bench, &boards)?);
    let mut distance =
        distance.arg("--tables").arg(&tables).stdout(File::create(&answers)?).spawn()?;
    let start = Instant::now();
    while distance.try_wait()?.is_none() && start.elapsed() < HALF_AN_HOUR {
        thread::sleep(Duration::from_secs(1));
    }
    distance.kill()?;

    let answers = fs::read_to_string(answers)?;
    for (answer, published) in answers.lines().zip(&boards) {
        assert_eq!(answer, published.distance.to_string(), "{}", published.board);
    }
    let solved = format!("{} of {}", answers.lines().count(), boards.len());
    let work =
        format!("DeepCubeA's distances, easiest first, in {}", time(start.elapsed().as_secs_f64()));
    report::figure(&work, &solved, "");
    Ok(fs::remove_dir_all(tables)?)
}

fn nodes(tables: &Path, boards: &[PublishedBoard]) -> Result {
    let puzzle = Puzzle::new(Tables::looking_in(Places::only(tables))).towards(Goal::BlankFirst);
    let engine = puzzle.engine(boards[0].board.size())?;
    engine.prepare()?;
    let start = Instant::now();
    let mut nodes = 0;
    for PublishedBoard { board, distance, .. } in boards {
        let search = engine.start_search().ok_or("a 5x5 is searched")?;
        let bounds = search.bounds(board, Wanted::Any, None)?;
        assert_eq!(bounds.and_then(|bounds| bounds.distance()), Some(*distance), "{board}");
        nodes += search.nodes();
    }
    let published: u64 = boards.iter().map(|board| board.nodes).sum();
    let beside = ("Korf and Felner", published as f64);
    report::compare(
        "nodes on their easiest ten",
        nodes as f64,
        beside,
        Threshold::CountWithin(0.25),
    );
    report::figure("the time of those", &time(start.elapsed().as_secs_f64()), "");
    Ok(())
}

fn beside_peer(work: &str, ours: f64, peer: Option<Command>, least: f64) -> Result {
    match peer {
        Some(mut peer) => {
            report::compare(
                work,
                ours,
                (PEER, measure::process(&mut peer)?),
                Threshold::Faster(least),
            );
        }
        None => report::figure(work, &time(ours), &format!("{PEER_VARIABLE} is not set")),
    }
    Ok(())
}

/// The peer's command for some boards, on every core, if it is installed.
fn peer(bench: &Bench, boards: &[PublishedBoard]) -> Result<Option<Command>> {
    let Some(home) = env::var_os(PEER_VARIABLE).map(PathBuf::from) else { return Ok(None) };
    let line =
        |published: &PublishedBoard| published.board.to_string().replace([' ', '/'], ",") + "\n";
    let file = bench.write("peer-boards.txt", &boards.iter().map(line).collect::<String>())?;
    let tables = bench.path("peer-tables");
    fs::create_dir_all(&tables)?;
    let flags = format!("-j {} -m loops.fsm -d", thread::available_parallelism()?);
    let mut peer = command(home.join("cmd/parsearch"), &flags);
    peer.arg(tables).arg("catalogues/clausecker.cat").arg(file).current_dir(home);
    Ok(Some(peer))
}

fn write(bench: &Bench, boards: &[PublishedBoard]) -> Result<PathBuf> {
    let lines: String = boards.iter().map(|published| format!("{}\n", published.board)).collect();
    bench.write("boards.txt", &lines)
}

/// In either file, the last two columns are the distance and the nodes.
fn easiest_first(name: &str, board_column: usize) -> Result<Vec<PublishedBoard>> {
    let text = fs::read_to_string(root().join("tests/large").join(name))?;
    let mut boards = Vec::new();
    for line in text.lines().filter(|line| line.starts_with(char::is_numeric)) {
        let cells: Vec<&str> = line.split('\t').collect();
        let board = cells[board_column].parse()?;
        boards.push(PublishedBoard {
            board,
            distance: cells[2].parse()?,
            nodes: cells[3].parse()?,
        });
    }
    boards.sort_by_key(|published| published.nodes);
    Ok(boards)
}
