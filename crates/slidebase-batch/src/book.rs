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
        let (table, mut words) = (ranking.table(), vec![0; distances.len()]);
        words[table.goal_index()] = 1;
        let mut level =
            Vec::from_iter(Cursor::at(table, table.goal_index()).map(|goal| (goal, 1_u64)));
        // One more than the largest level.
        let mut further = vec![level[0]; 25_136];
        for distance in 1..=31 {
            let mut count = 0;
            for step in solver.order().moves() {
                let back = ranking.mirror().step(step).opposite();
                for (cursor, word) in level.iter().filter_map(|it| Some((it.0.after(back)?, it.1)))
                {
                    let (old, word) = (words[cursor.index()], word << 2 | step as u64);
                    let is_new = (old == 0) & (distances[cursor.index()] == distance);
                    words[cursor.index()] = std::hint::select_unpredictable(is_new, word, old);
                    *further.get_mut(count).ok_or(LookupError::Damaged)? = (cursor, word);
                    count += usize::from(is_new);
                }
            }
            level.clear();
            level.extend_from_slice(&further[..count]);
        }
        if words.contains(&0) { Err(LookupError::Damaged) } else { Ok(Self(words)) }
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
