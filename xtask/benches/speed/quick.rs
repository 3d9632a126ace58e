//! Short solutions to large boards: how long they are, and how long they take.

use std::fs;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use slidebase_explore::Dealer;
use slidebase_puzzle::{Budget, Effort, Goal, Metric, Position, Puzzle, Tables};
use xtask::{Result, root};

use crate::bench::Bench;
use crate::measure;
use crate::report::{self, Threshold, time};

/// A board, and the number of moves that its solution is compared with.
type Trial = (Position, u64);

/// The sum of some solutions' lengths and of what they are compared with, and the mean time.
struct QuickTotals {
    moves: u64,
    others: u64,
    seconds_each: f64,
}

pub fn run(bench: &Bench) -> Result {
    let puzzle =
        Puzzle::new(Tables::in_memory()).with_budget(Budget::new().threads(NonZeroUsize::new(1)));
    published(&puzzle)?;
    shuffled(&puzzle)?;
    efforts(&puzzle)?;

    let largest = format!("{}\n", random("100x100", 1)?[0]);
    let usage = measure::usage(
        bench
            .on_file("solve --quick", &bench.write("large.txt", &largest)?)
            .args(["--threads", "1"]),
    )?;
    report::peak("a 100x100's peak memory", usage.peak_bytes, 500e6 / report::MIB);
    beside_earlier(bench)?;
    with_two_threads(bench)
}

/// Large boards that are only lightly scrambled, beside their scrambles.
pub fn scrambles(_: &Bench) -> Result {
    for size in ["16x16", "20x20", "30x30", "50x50", "100x100"] {
        let puzzle = Puzzle::new(Tables::in_memory()).with_goal_text(None, Some(size.parse()?))?;
        let mut dealer = Dealer::new(Goal::Ordered.classes(size.parse()?), 1);
        for (moves, count) in [(100, 20), (200, 20), (300, 20), (400, 20), (500, 20), (2_000, 8)] {
            let scrambled = |_| (dealer.scrambled(Metric::SingleTile, moves).0, moves as u64);
            let totals = solve_all(&puzzle, &(0..count).map(scrambled).collect::<Vec<_>>(), None)?;
            let work = format!(
                "{count} of {size} after {moves} moves, {} each",
                time(totals.seconds_each)
            );
            report::length(&work, totals.moves, ("their scrambles", totals.others), 1.0);
        }
    }
    Ok(())
}

fn beside_earlier(bench: &Bench) -> Result {
    for (size, count) in [("5x5", 200), ("10x10", 10)] {
        let lines: String = random(size, count)?.iter().map(|board| format!("{board}\n")).collect();
        let work = format!("the time of {count} of {size}");
        let file = bench.write("boards.txt", &lines)?;
        bench.beside_earlier(&work, "solve --quick", &file, None, Threshold::TimeWithin(1.0))?;
    }
    Ok(())
}

fn published(puzzle: &Puzzle) -> Result {
    for (size, most) in [("5x5", 1.008), ("6x6", 1.04), ("7x7", 1.05)] {
        let totals = solve_all(puzzle, &read(&format!("deepcubea-{size}.tsv"), 0)?, None)?;
        let work = format!("DeepCubeA's first 100 of {size}, {} each", time(totals.seconds_each));
        report::length(&work, totals.moves, ("DeepCubeA", totals.others), most);
    }
    let blank_first = puzzle.clone().towards(Goal::BlankFirst);
    let totals = solve_all(&blank_first, &read("korf-felner-50.tsv", 1)?, None)?;
    report_ratio("Korf and Felner's 50", &totals, "their distances");
    Ok(())
}

fn shuffled(puzzle: &Puzzle) -> Result {
    for (size, count, most) in [
        ("10x10", 20, 1.33),
        ("15x15", 5, 1.45),
        ("20x20", 5, 1.6),
        ("50x50", 3, 1.5),
        ("2x300", 1, 2.17),
        ("10x1000", 1, 2.03),
    ] {
        let totals = solve_all(puzzle, &with_manhattan(puzzle, size, count)?, None)?;
        let work = format!("{count} of {size}, {} each", time(totals.seconds_each));
        report::length(&work, totals.moves, ("Manhattan", totals.others), most);
    }
    Ok(())
}

fn efforts(puzzle: &Puzzle) -> Result {
    let trials = with_manhattan(puzzle, "10x10", 20)?;
    let totals = solve_all(puzzle, &trials, Some(Effort::LEAST))?;
    report_ratio("20 of 10x10, effort 1", &totals, "Manhattan");
    report::compare(
        "its time",
        totals.seconds_each,
        ("the limit", 0.05),
        Threshold::TimeWithin(1.0),
    );

    let trials = &read("deepcubea-7x7.tsv", 0)?[..10];
    for level in 1..=9 {
        let totals = solve_all(puzzle, trials, Effort::new(level))?;
        report_ratio(&format!("the first 10 of 7x7, effort {level}"), &totals, "DeepCubeA");
    }
    Ok(())
}

/// Each board in turn has both threads.
fn with_two_threads(bench: &Bench) -> Result {
    let budget = Budget::new().threads(NonZeroUsize::new(2));
    let puzzle = Puzzle::new(Tables::in_memory()).with_budget(budget.clone());
    let totals = solve_all(&puzzle, &with_manhattan(&puzzle, "100x100", 4)?, None)?;
    report::length("4 of 100x100, two threads", totals.moves, ("Manhattan", totals.others), 1.49);
    report::compare(
        "the time of each",
        totals.seconds_each,
        ("the limit", 4.0),
        Threshold::TimeWithin(1.0),
    );

    let trials = read("deepcubea-7x7.tsv", 0)?;
    for (count, seconds) in [(100, 1), (20, 10)] {
        let hurried =
            puzzle.clone().with_budget(budget.clone().time(Some(Duration::from_secs(seconds))));
        let totals = solve_all(&hurried, &trials[..count], None)?;
        let work =
            format!("the first {count} of 7x7, two threads, {} each", time(totals.seconds_each));
        report::length(&work, totals.moves, ("DeepCubeA", totals.others), 1.0);
    }

    let mut widest = bench.slidebase("solve --quick --effort 9 --threads 2");
    let usage = measure::usage(widest.arg(trials[0].0.to_string()))?;
    report::peak("a 7x7's peak memory at effort 9", usage.peak_bytes, 500e6 / report::MIB);
    Ok(())
}

fn report_ratio(work: &str, totals: &QuickTotals, beside: &str) {
    let ratio = totals.moves as f64 / totals.others as f64;
    report::figure(work, &time(totals.seconds_each), &format!("{ratio:.3} times {beside}"));
}

fn solve_all(puzzle: &Puzzle, trials: &[Trial], effort: Option<Effort>) -> Result<QuickTotals> {
    let start = Instant::now();
    let mut moves = 0;
    for (board, _) in trials {
        let solution = puzzle.solve_quick(board, effort)?.ok_or("a board is unsolvable")?;
        let mut end = board.clone();
        if end.play(&solution.steps).is_err() || end != puzzle.goal_at(board.size()) {
            return Err(format!("the solution of {board} is wrong").into());
        }
        moves += solution.length;
    }
    let seconds_each = start.elapsed().as_secs_f64() / trials.len() as f64;
    Ok(QuickTotals { moves, others: trials.iter().map(|(_, others)| others).sum(), seconds_each })
}

/// The boards in a column of a published set, with the lengths in the next.
fn read(name: &str, column: usize) -> Result<Vec<Trial>> {
    let text = fs::read_to_string(root().join("tests/large").join(name))?;
    let mut trials = Vec::new();
    for row in text.lines().filter(|line| line.starts_with(char::is_numeric)) {
        let fields: Vec<&str> = row.split('\t').collect();
        trials.push((fields[column].parse()?, fields[column + 1].parse()?));
    }
    Ok(trials)
}

fn with_manhattan(puzzle: &Puzzle, size: &str, count: usize) -> Result<Vec<Trial>> {
    let mut trials = Vec::new();
    for board in random(size, count)? {
        let manhattan = puzzle.estimates(&board)?.manhattan;
        trials.push((board, manhattan.into()));
    }
    Ok(trials)
}

pub fn random(size: &str, count: usize) -> Result<Vec<Position>> {
    let puzzle = Puzzle::new(Tables::in_memory()).with_goal_text(None, Some(size.parse()?))?;
    Ok(puzzle.random(count, None, Some(1))?.collect())
}
