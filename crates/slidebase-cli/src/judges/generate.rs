//! Input for a judge, with the cases that programs get wrong.

use std::hash::{BuildHasher, RandomState};

use slidebase_puzzle::{Error, Position, Puzzle, Size};

use super::formats::{Cases, Judge, Layout};
use crate::failure::Result;
use crate::output::Output;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Hardest,
    Unsolvable,
    Solved,
    /// Solvable, but in just more moves than the judge looks for.
    PastTheLimit,
    Usual,
}

/// The first cases, in order. A judge of one case gets one of them by its seed.
const FIRST: [Kind; 5] =
    [Kind::Usual, Kind::Solved, Kind::Unsolvable, Kind::Hardest, Kind::PastTheLimit];

pub fn generate(
    judge: Judge,
    puzzle: &Puzzle,
    count: usize,
    seed: Option<u64>,
    out: &mut Output,
) -> Result {
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let is_allowed = |kind: &Kind| match kind {
        Kind::Unsolvable => judge.allows_unsolvable,
        Kind::PastTheLimit => judge.gives_up_after < u32::MAX,
        _ => true,
    };
    let cases = match judge.cases {
        Cases::One => {
            if count > 1 {
                out.note(
                    "this judge takes one case, so one is written; each --seed gives another",
                )?;
            }
            (seed % 8) as usize..(seed % 8) as usize + 1
        }
        Cases::Counted => out.line(count).map(|()| 0..count)?,
        Cases::UntilTheEnd => 0..count,
    };
    let first = Vec::from_iter(FIRST.into_iter().filter(is_allowed));
    for case in cases {
        // A large odd factor keeps the cases of neighbouring seeds apart.
        let seed = seed.wrapping_mul(0x2545_F491_4F6C_DD1D).wrapping_add(case as u64);
        let later = Some(Kind::Unsolvable)
            .filter(|it| is_allowed(it) && (seed ^ seed >> 32).is_multiple_of(4));
        let kind = first.get(case).copied().or(later).unwrap_or(Kind::Usual);
        let size = judge.size.unwrap_or_else(|| any_size(kind, seed));
        let mut puzzle = puzzle.clone().towards(judge.goal.at(size));
        if judge.has_goals {
            let goal = draw(&puzzle, None, !seed)?;
            puzzle = puzzle.towards(goal);
        }
        if judge.size.is_none() {
            out.line(format_args!("{} {}", size.rows(), size.columns()))?;
        }
        write(&board(judge, &puzzle, kind, seed)?, judge.layout, out)?;
        if judge.has_goals {
            write(&puzzle.goal(), judge.layout, out)?;
        }
    }
    if judge.size.is_none() { out.line("0 0") } else { Ok(()) }
}

/// Both parities of both sides, and once the largest that is allowed.
fn any_size(kind: Kind, seed: u64) -> Size {
    let side = |salt: u64| if kind == Kind::Hardest { 999 } else { 2 + (seed / salt % 9) as usize };
    Size::new(side(1), side(9)).expect("the sides are within the limits")
}

fn board(judge: Judge, puzzle: &Puzzle, kind: Kind, seed: u64) -> Result<Position, Error> {
    let goal = puzzle.goal();
    let is_searched = judge.size == Some(Size::FIFTEEN_PUZZLE);
    let distance = match kind {
        Kind::Solved => return Ok(goal),
        _ if judge.size.is_none() => None,
        Kind::Hardest if !is_searched => Some(puzzle.stats()?.largest_distance() as u32),
        Kind::Hardest => Some(judge.hardest),
        Kind::PastTheLimit => Some(judge.gives_up_after + 1),
        Kind::Usual | Kind::Unsolvable => {
            is_searched.then(|| 1 + (seed.wrapping_mul(7) % u64::from(judge.hardest)) as u32)
        }
    };
    let board = draw(puzzle, distance, seed)?;
    let swapped =
        |tile| if kind == Kind::Unsolvable && matches!(tile, 1 | 2) { tile ^ 3 } else { tile };
    Ok(Position::new(board.tiles().map(swapped).collect(), Some(board.size()))?)
}

fn draw(puzzle: &Puzzle, distance: Option<u32>, seed: u64) -> Result<Position, Error> {
    let mut boards = puzzle.random(1, distance.map(|it| it..=it), Some(seed))?;
    Ok(boards.next().unwrap_or_else(|| puzzle.goal()))
}

fn write(board: &Position, layout: Layout, out: &mut Output) -> Result {
    let cell = |tile: u32| if tile == 0 { layout.blank.into() } else { tile.to_string() };
    let cells = Vec::from_iter(board.tiles().map(cell));
    let rows = Vec::from_iter(
        cells.chunks(board.size().columns()).map(|row| row.join(layout.between_cells)),
    );
    let [before, after] = layout.around;
    out.write(|buffer| {
        buffer.extend([before, &rows.join(layout.between_rows), after].concat().bytes())
    })
}
