//! Every 3x3 board's first solution, a word each. The longest has 31 moves, of two bits.

use std::hint::select_unpredictable;
use std::ops::Range;

use slidebase::{Cursor, Move, Solver, TableError};
use slidebase_cpu::Words;

const CELLS: usize = 9;
/// More than any level has.
const LEVEL_ROOM: usize = 1 << 15;
const LARGEST_DISTANCE: u8 = 31;
/// A word that holds no solution. That of the goal is 1.
const UNWRITTEN: u64 = 0;
/// A little more than the boards: exactly one huge page, which spares 350 page faults.
const WORDS: usize = 1 << 18;

/// The four moves in each byte.
static UNPACKED: [[Move; 4]; 256] = {
    let mut table = [[Move::Up; 4]; 256];
    let mut index = 0;
    while index < 4 * 256 {
        let byte = index / 4;
        let place = index % 4;
        table[byte][place] = Move::from_code((byte >> (2 * place)) as u8);
        index += 1;
    }
    table
};

/// By rank: the moves, the first lowest, and then a 1.
pub struct Book(Words);

/// A board, and the word of its solution.
#[derive(Clone, Copy)]
struct Solved {
    board: Cursor,
    word: u64,
}

/// The boards at one distance.
struct Level {
    boards: Vec<Solved>,
    /// Where those are that have one cell of the blank and one first move, in that order.
    groups: [[Range<usize>; 4]; CELLS],
}

impl Level {
    fn new() -> Self {
        Self { boards: Vec::with_capacity(LEVEL_ROOM), groups: Default::default() }
    }
}

impl Book {
    /// A solution is a move and then a nearer board's solution, so they are written outwards from
    /// the goal. The most preferred move gets to each board first.
    ///
    /// `None` if there is no memory for it.
    pub fn write(solver: &Solver) -> Result<Option<Self>, TableError> {
        let Some(mut words) = Words::zeroed(WORDS) else { return Ok(None) };
        let table = solver.ranking().table();
        let mut claims = Claims { distances: solver.distances()?.to_vec(), wanted: 0 };
        let mut level = Level::new();
        let mut further = Level::new();
        let goal = Cursor::at(table, table.goal_index());
        level.boards.extend(goal.map(|board| Solved { board, word: 1 }));
        // The goal has no first move, so it is in every group of its cell.
        level.groups[table.goal().blank()].fill(0..1);
        let mut written = 0;
        for distance in 0..=LARGEST_DISTANCE {
            for Solved { board, word } in &level.boards {
                words[board.index()] = *word;
                written += 1;
            }
            claims.wanted = distance + 1;
            claims.find_level(solver, &level, &mut further);
            std::mem::swap(&mut level, &mut further);
        }
        if written == table.boards() { Ok(Some(Self(words))) } else { Err(TableError::Damaged) }
    }

    /// A rank past the boards has no solution.
    #[inline]
    pub fn word(&self, rank: u32) -> u64 {
        self.0.get(rank as usize).copied().unwrap_or(UNWRITTEN)
    }
}

/// Which boards have no solution yet. A byte for each fits the cache, where a word does not.
struct Claims {
    /// A board's distance becomes 0 once a move has claimed it.
    distances: Vec<u8>,
    /// The distance of the boards that are being claimed.
    wanted: u8,
}

impl Claims {
    fn find_level(&mut self, solver: &Solver, nearer: &Level, level: &mut Level) {
        let shape = solver.ranking().table().shape();
        level.boards.clear();
        level.groups = Default::default();
        for step in solver.order().moves() {
            let back = solver.ranking().mirror().step(step).opposite();
            for (cell, groups) in nearer.groups.iter().enumerate() {
                let Some(next) = shape.neighbour(cell, back) else { continue };
                let start = level.boards.len();
                // To go back by a board's own first move would be to go nearer.
                for first in Move::ALL.into_iter().filter(|&first| first != step.opposite()) {
                    let boards = &nearer.boards[groups[first as usize].clone()];
                    // A copy for each move, which then costs only what that move needs.
                    match back {
                        Move::Up => self.claim(boards, Move::Up, step, &mut level.boards),
                        Move::Down => self.claim(boards, Move::Down, step, &mut level.boards),
                        Move::Left => self.claim(boards, Move::Left, step, &mut level.boards),
                        Move::Right => self.claim(boards, Move::Right, step, &mut level.boards),
                    }
                }
                level.groups[next][step as usize] = start..level.boards.len();
            }
        }
    }

    /// Adds to `claimed` the boards that `step` takes to `nearer`, unless an earlier move has them.
    /// `back` undoes `step` on the table's own shape.
    ///
    /// Every board is stored, and only the count decides which stay. A branch would be mispredicted.
    #[inline(always)]
    fn claim(&mut self, nearer: &[Solved], back: Move, step: Move, claimed: &mut Vec<Solved>) {
        let mut count = claimed.len();
        // This only makes room.
        claimed.extend_from_slice(nearer);
        let slots = &mut claimed[..];
        let distances = &mut self.distances[..];
        let wanted = self.wanted;
        for near in nearer {
            let Some(board) = near.board.after(back) else { continue };
            let distance = &mut distances[board.index()];
            let is_new = *distance == wanted;
            *distance = select_unpredictable(is_new, 0, *distance);
            slots[count] = Solved { board, word: (near.word << 2) | step as u64 };
            count += usize::from(is_new);
        }
        claimed.truncate(count);
    }
}

/// A word's moves, written at the start of `room`.
#[inline]
pub fn unpack(word: u64, room: &mut [Move; 32]) -> Option<&[Move]> {
    let bits = word.checked_ilog2()?;
    let (fours, _) = room.as_chunks_mut();
    for (four, byte) in fours.iter_mut().zip(word.to_le_bytes()) {
        *four = UNPACKED[usize::from(byte)];
    }
    Some(&room[..bits as usize / 2])
}
