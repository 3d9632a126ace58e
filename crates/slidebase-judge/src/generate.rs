//! Input for a judge, with the cases that programs get wrong.
//!
//! A seed gives the same input in every release, so the arithmetic on seeds must not change.

use std::hash::{BuildHasher, RandomState};

use slidebase_puzzle::{Error, Position, Puzzle, Size};

use crate::formats::{BoardStyle, CaseCount};
use crate::{Judge, JudgeError};

#[derive(Clone, Copy, PartialEq)]
enum CaseKind {
    Usual,
    Solved,
    Unsolvable,
    Hardest,
    /// Solvable, in one move more than this limit.
    PastTheLimit(u32),
}

impl Judge {
    /// Hands `write` valid input of `count` cases, or of one if the judge takes no more.
    pub fn generate<E: From<JudgeError>>(
        &self,
        puzzle: &Puzzle,
        count: usize,
        seed: Option<u64>,
        mut write: impl FnMut(&str) -> Result<(), E>,
    ) -> Result<(), E> {
        let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let puzzle = self.puzzle(puzzle);
        // A judge of one case gets one of the first eight.
        let only_case = (seed % 8) as usize;
        let cases = if self.takes_one_case() { only_case..only_case + 1 } else { 0..count };
        if self.cases == CaseCount::OnFirstLine {
            write(&format!("{count}\n"))?;
        }
        for case in cases {
            // A large odd factor keeps the cases of neighbouring seeds apart.
            let seed = seed.wrapping_mul(0x2545_F491_4F6C_DD1D).wrapping_add(case as u64);
            let text = self.case_text(&puzzle, self.kind_of(case, seed), seed);
            write(&text.map_err(JudgeError::from)?)?;
        }
        if self.size.is_none() { write("0 0\n") } else { Ok(()) }
    }

    /// Each kind comes once at first. After that, a quarter are unsolvable where that is allowed.
    fn kind_of(&self, case: usize, seed: u64) -> CaseKind {
        let mut first = vec![CaseKind::Usual, CaseKind::Solved];
        if self.allows_unsolvable {
            first.push(CaseKind::Unsolvable);
        }
        first.push(CaseKind::Hardest);
        first.extend(self.gives_up_after.map(CaseKind::PastTheLimit));
        let is_one_in_four = (seed ^ (seed >> 32)).is_multiple_of(4);
        match first.get(case) {
            Some(&kind) => kind,
            None if self.allows_unsolvable && is_one_in_four => CaseKind::Unsolvable,
            None => CaseKind::Usual,
        }
    }

    fn case_text(&self, puzzle: &Puzzle, kind: CaseKind, seed: u64) -> Result<String, Error> {
        let size = self.size.unwrap_or_else(|| size_with_an_odd_side(kind, seed));
        let mut puzzle = puzzle.clone().towards(self.goal.at(size));
        if self.has_goals {
            let goal = draw(&puzzle, None, !seed)?;
            puzzle = puzzle.towards(goal);
        }
        let mut text = String::new();
        if self.size.is_none() {
            text += &format!("{} {}\n", size.rows(), size.columns());
        }
        text += &self.style.write(&self.board(&puzzle, kind, seed)?);
        if self.has_goals {
            text += &self.style.write(&puzzle.goal());
        }
        Ok(text)
    }

    fn board(&self, puzzle: &Puzzle, kind: CaseKind, seed: u64) -> Result<Position, Error> {
        let is_fifteen = self.size == Some(Size::FIFTEEN_PUZZLE);
        let distance = match kind {
            CaseKind::Solved => return Ok(puzzle.goal()),
            CaseKind::PastTheLimit(limit) => Some(limit + 1),
            CaseKind::Hardest if is_fifteen => Some(self.hardest),
            CaseKind::Hardest if self.size.is_some() => {
                Some(puzzle.stats()?.largest_distance() as u32)
            }
            _ if is_fifteen => Some(1 + (seed.wrapping_mul(7) % u64::from(self.hardest)) as u32),
            _ => None,
        };
        let board = draw(puzzle, distance, seed)?;
        if kind != CaseKind::Unsolvable {
            return Ok(board);
        }
        let places = board.places();
        let mut tiles: Vec<u32> = board.tiles().collect();
        tiles.swap(places[1], places[2]);
        Ok(Position::new(tiles, Some(board.size()))?)
    }
}

/// POJ 2893 promises that a side is odd. Either one may be even, and one case is the largest.
fn size_with_an_odd_side(kind: CaseKind, seed: u64) -> Size {
    let mut rows = 2 + (seed % 9) as usize;
    let mut columns = 2 + (seed / 9 % 9) as usize;
    if kind == CaseKind::Hardest {
        rows = 999;
        columns = 999;
    } else if rows.is_multiple_of(2) && columns.is_multiple_of(2) {
        rows += 1;
    }
    Size::new(rows, columns).expect("the sides are within the limits")
}

fn draw(puzzle: &Puzzle, distance: Option<u32>, seed: u64) -> Result<Position, Error> {
    let distances = distance.map(|moves| moves..=moves);
    Ok(puzzle.random(1, distances, Some(seed))?.next().expect("one board was asked for"))
}

impl BoardStyle {
    fn write(&self, board: &Position) -> String {
        let cell = |tile: u32| if tile == 0 { self.blank.into() } else { tile.to_string() };
        let cells: Vec<String> = board.tiles().map(cell).collect();
        let rows = cells.chunks(board.size().columns());
        let rows: Vec<String> = rows.map(|row| row.join(self.between_cells)).collect();
        [self.before, &rows.join(self.between_rows), self.after].concat()
    }
}
