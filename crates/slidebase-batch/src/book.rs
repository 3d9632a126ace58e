//! Every 3x3 board's first solution, a word each. The longest has 31 moves, of two bits.

use slidebase::{Cursor, LookupError, Move, Solver};

/// Four moves for each byte.
static UNPACKED: [[Move; 4]; 256] = {
    let (mut table, mut at) = ([[Move::Up; 4]; 256], 0);
    while at < 4 * 256 {
        table[at / 4][at % 4] = Move::from_code(((at / 4) >> (at % 4 * 2)) as u8);
        at += 1;
    }
    table
};

/// By rank: the moves, the first lowest, and then a 1.
pub struct Book(Vec<u64>);

impl Book {
    /// A solution is a move and then a nearer board's solution, so they are written outwards from
    /// the goal. The most preferred move gets to each board first.
    pub fn write(solver: &Solver) -> Result<Self, LookupError> {
        let (distances, ranking) = (solver.distances()?, solver.ranking());
        let (table, mut book) = (ranking.table(), Self(vec![0; distances.len()]));
        book.0[table.goal_index()] = 1;
        // By the blank's cell, so that a whole list has the same moves.
        let (mut level, mut further): ([Vec<Cursor>; 9], [Vec<Cursor>; 9]) = Default::default();
        level[table.goal().blank()].extend(Cursor::at(table, table.goal_index()));
        for distance in 1..=31 {
            for step in solver.order().moves() {
                let back = ranking.mirror().step(step).opposite();
                for (cell, boards) in level.iter().enumerate() {
                    let Some(next) = table.shape().neighbour(cell, back) else { continue };
                    let (wanted, out) = ((distances, distance), &mut further[next]);
                    // A copy for each move, which then costs only what that move needs.
                    match back {
                        Move::Up => book.extend(boards, Move::Up, step, wanted, out),
                        Move::Down => book.extend(boards, Move::Down, step, wanted, out),
                        Move::Left => book.extend(boards, Move::Left, step, wanted, out),
                        Move::Right => book.extend(boards, Move::Right, step, wanted, out),
                    }
                }
            }
            std::mem::swap(&mut level, &mut further);
            further.iter_mut().for_each(Vec::clear);
        }
        if book.0.contains(&0) { Err(LookupError::Damaged) } else { Ok(book) }
    }

    /// Writes the unwritten boards at `distance` that `step` takes to `boards`, and adds them to `out`.
    #[inline(always)]
    fn extend(
        &mut self,
        boards: &[Cursor],
        back: Move,
        step: Move,
        (distances, distance): (&[u8], u8),
        out: &mut Vec<Cursor>,
    ) {
        let mut count = out.len();
        out.extend_from_slice(boards);
        let (words, slots) = (&mut self.0[..], &mut out[..]);
        for &near in boards {
            let far = near.after(back).unwrap_or(near);
            let (old, word) = (words[far.index()], words[near.index()] << 2 | step as u64);
            let is_new = (old == 0) & (distances[far.index()] == distance);
            words[far.index()] = std::hint::select_unpredictable(is_new, word, old);
            slots[count] = far;
            count += usize::from(is_new);
        }
        out.truncate(count);
    }

    /// Zero for a rank past the end.
    #[inline]
    pub fn word(&self, rank: u32) -> u64 {
        self.0.get(rank as usize).copied().unwrap_or(0)
    }
}

/// A word's moves, followed by `Up`s, and their number.
#[inline]
pub fn unpack(word: u64) -> Option<([[Move; 4]; 8], usize)> {
    let end = word.checked_ilog2()?;
    let bytes = (word ^ 1 << end).to_le_bytes();
    Some((bytes.map(|byte| UNPACKED[usize::from(byte)]), end as usize / 2))
}
