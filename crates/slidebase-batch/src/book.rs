//! Every 3x3 board's first solution, a word each. The longest has 31 moves, of two bits.

use std::hint::select_unpredictable;

use slidebase::{Cursor, LookupError, Move, Solver};

const CELLS: usize = 9;
const LARGEST_DISTANCE: u8 = 31;
/// A word that holds no solution. That of the goal is 1.
const UNWRITTEN: u64 = 0;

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
pub struct Book(Vec<u64>);

/// The boards at one distance, by the blank's cell, so that a whole list has the same moves.
type Level = [Vec<Cursor>; CELLS];

struct BookWriter<'t> {
    words: Vec<u64>,
    distances: &'t [u8],
    /// The distance of the boards that are being written.
    distance: u8,
}

impl Book {
    /// A solution is a move and then a nearer board's solution, so they are written outwards from
    /// the goal. The most preferred move gets to each board first.
    pub fn write(solver: &Solver) -> Result<Self, LookupError> {
        let distances = solver.distances()?;
        let table = solver.ranking().table();
        let words = vec![UNWRITTEN; distances.len()];
        let mut writer = BookWriter { words, distances, distance: 0 };
        writer.words[table.goal_index()] = 1;
        let mut nearer = Level::default();
        let mut further = Level::default();
        nearer[table.goal().blank()].extend(Cursor::at(table, table.goal_index()));
        while writer.distance < LARGEST_DISTANCE {
            writer.distance += 1;
            for step in solver.order().moves() {
                let back = solver.ranking().mirror().step(step).opposite();
                for (cell, boards) in nearer.iter().enumerate() {
                    let Some(next) = table.shape().neighbour(cell, back) else { continue };
                    let written = &mut further[next];
                    // A copy for each move, which then costs only what that move needs.
                    match back {
                        Move::Up => writer.extend(boards, Move::Up, step, written),
                        Move::Down => writer.extend(boards, Move::Down, step, written),
                        Move::Left => writer.extend(boards, Move::Left, step, written),
                        Move::Right => writer.extend(boards, Move::Right, step, written),
                    }
                }
            }
            std::mem::swap(&mut nearer, &mut further);
            for boards in &mut further {
                boards.clear();
            }
        }
        let words = writer.words;
        if words.contains(&UNWRITTEN) { Err(LookupError::Damaged) } else { Ok(Self(words)) }
    }

    /// A rank past the end has no solution.
    #[inline]
    pub fn word(&self, rank: u32) -> u64 {
        self.0.get(rank as usize).copied().unwrap_or(UNWRITTEN)
    }
}

impl BookWriter<'_> {
    /// Writes the boards that `step` takes to `boards`, unless an earlier move has, and adds them
    /// to `written`. `back` undoes `step` on the table's own shape.
    ///
    /// Every board is stored, and only the count decides which stay. A branch would be mispredicted.
    #[inline(always)]
    fn extend(&mut self, boards: &[Cursor], back: Move, step: Move, written: &mut Vec<Cursor>) {
        let mut count = written.len();
        // This only makes room.
        written.extend_from_slice(boards);
        let words = &mut self.words[..];
        let slots = &mut written[..];
        for &near in boards {
            let far = near.after(back).unwrap_or(near);
            let old = words[far.index()];
            let new = (words[near.index()] << 2) | step as u64;
            let is_new = (old == UNWRITTEN) & (self.distances[far.index()] == self.distance);
            words[far.index()] = select_unpredictable(is_new, new, old);
            slots[count] = far;
            count += usize::from(is_new);
        }
        written.truncate(count);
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
