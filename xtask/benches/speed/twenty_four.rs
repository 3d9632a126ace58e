//! The 24-puzzle, beside Clausecker's solver and the published counts of nodes.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use slidebase_puzzle::{Budget, Error, Goal, Places, Position, Puzzle, Tables};
use slidebase_search::Wanted;
use xtask::{Result, command, root};

use crate::bench::Bench;
use crate::measure;
use crate::report::{self, Threshold, time};

/// Names the directory where the peer has been compiled, and has its `loops.fsm`.
const PEER_VARIABLE: &str = "CLAUSECKER_24PUZZLE";
const PEER: &str = "Clausecker";
/// The peer's sets of tables: four for one partition, and the fourteen that its author recommends.
const CATALOGUES: [&str; 2] = ["clausecker", "small-compound"];
const TWO_HOURS: Duration = Duration::from_hours(2);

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
    let peers_build = peer(bench, CATALOGUES[0], &[], &bench.path("peer-tables"))?;
    beside_peer("build the 5x5's tables", build.seconds, peers_build, 1.0);
    report::peak("its peak memory", build.peak_bytes, 4e9 / report::MIB);
    let bytes = fs::metadata(tables.join("5x5-blank24.pat"))?.len();
    report::peak("its file", bytes as f64, 1.5e9 / report::MIB);

    let boards = easiest_first()?;
    let file = write(bench, &boards[..4])?;
    let on_file = |verb: &str| {
        let mut command = bench.on_file(&format!("{verb} --goal blank-first"), &file);
        command.arg("--tables").arg(&tables);
        command
    };
    let [distance, solve] =
        measure::processes(3, [&mut on_file("distance"), &mut on_file("solve")])?;
    for catalogue in CATALOGUES {
        let work = format!("`distance` on Korf and Felner's easiest four, beside {catalogue}.cat");
        // These take the peer many minutes to build, so they are kept in its own directory.
        peer(bench, catalogue, &[], Path::new("tables"))?;
        beside_peer(
            &work,
            distance,
            peer(bench, catalogue, &boards[..4], Path::new("tables"))?,
            100.0,
        );
    }
    report::figure("`solve` on the same", &time(solve), "");
    nodes(&tables, &boards[..10])?;
    fs::remove_dir_all(tables)?;
    let words = "distance --goal blank-first";
    let work = "`distance` on their easiest ten";
    bench.beside_earlier(
        work,
        words,
        &write(bench, &boards[..10])?,
        Some("5x5"),
        Threshold::Faster(3.0),
    )
}

/// As many of Korf and Felner's boards as two hours allow, one after another.
pub fn two_hours(bench: &Bench) -> Result {
    let tables = bench.path("two-hours");
    measure::process(bench.slidebase("build --size 5x5 --out").arg(&tables))?;
    let puzzle = Puzzle::new(Tables::looking_in(Places::only(&tables))).towards(Goal::BlankFirst);
    let start = Instant::now();
    for (PublishedBoard { board, distance, nodes }, place) in easiest_first()?.iter().zip(1..) {
        let budget = Budget::new().time(Some(TWO_HOURS.saturating_sub(start.elapsed())));
        let found = match puzzle.clone().with_budget(budget).distance(board) {
            Err(Error::Unfinished(_)) => break,
            found => found?,
        };
        assert_eq!(found, Some(*distance), "{board}");
        let work = format!("Korf and Felner's easiest {place}");
        let published = format!("the last has {distance} moves, and took them {nodes} nodes");
        report::figure(&work, &time(start.elapsed().as_secs_f64()), &published);
    }
    Ok(())
}

fn nodes(tables: &Path, boards: &[PublishedBoard]) -> Result {
    let puzzle = Puzzle::new(Tables::looking_in(Places::only(tables))).towards(Goal::BlankFirst);
    let engine = puzzle.engine(boards[0].board.size())?;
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
    Ok(())
}

fn beside_peer(work: &str, ours: f64, peer: Option<f64>, least: f64) {
    match peer {
        Some(theirs) => report::compare(work, ours, (PEER, theirs), Threshold::Faster(least)),
        None => report::figure(work, &time(ours), &format!("{PEER_VARIABLE} is not set")),
    }
}

/// The peer's time for some boards, on every core, if it is installed. It builds any `tables` that it
/// lacks, and their path may start from its own directory.
fn peer(
    bench: &Bench,
    catalogue: &str,
    boards: &[PublishedBoard],
    tables: &Path,
) -> Result<Option<f64>> {
    let Some(home) = env::var_os(PEER_VARIABLE).map(PathBuf::from) else { return Ok(None) };
    let line =
        |published: &PublishedBoard| published.board.to_string().replace([' ', '/'], ",") + "\n";
    let file = bench.write("peer-boards.txt", &boards.iter().map(line).collect::<String>())?;
    let tables = home.join(tables);
    fs::create_dir_all(&tables)?;
    let flags = format!("-j {} -m loops.fsm -d", thread::available_parallelism()?);
    let mut peer = command(home.join("cmd/parsearch"), &flags);
    peer.arg(tables).arg(format!("catalogues/{catalogue}.cat")).arg(file).current_dir(home);
    measure::process(&mut peer).map(Some)
}

fn write(bench: &Bench, boards: &[PublishedBoard]) -> Result<PathBuf> {
    let lines: String = boards.iter().map(|published| format!("{}\n", published.board)).collect();
    bench.write("boards.txt", &lines)
}

fn easiest_first() -> Result<Vec<PublishedBoard>> {
    let text = fs::read_to_string(root().join("tests/large/korf-felner-50.tsv"))?;
    let mut boards = Vec::new();
    for line in text.lines().filter(|line| line.starts_with(char::is_numeric)) {
        let cells: Vec<&str> = line.split('\t').collect();
        let board = cells[1].parse()?;
        boards.push(PublishedBoard {
            board,
            distance: cells[2].parse()?,
            nodes: cells[3].parse()?,
        });
    }
    boards.sort_by_key(|published| published.nodes);
    Ok(boards)
}
