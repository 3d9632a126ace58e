use std::path::Path;

use slidebase_cpu::{Words, prefetch};

use super::odometer::Odometer;
use super::ranking::MultisetRanking;
use super::space::Space;

/// Every state's distance from the goal, by rank.
#[derive(Debug)]
pub struct GoalTable {
    pub space: Space,
    pub ranking: MultisetRanking,
    /// The bytes of an entry: 1, 2 or 4.
    pub(super) width: usize,
    pub(super) body: TableBody,
}

#[derive(Debug)]
pub enum TableBody {
    Built(Words),
    #[cfg(feature = "files")]
    Mapped {
        file: memmap2::Mmap,
        path: std::path::PathBuf,
    },
}

/// A table's entries, borrowed. Each is a distance plus 1, or 0 if there is no way to the goal.
#[derive(Clone, Copy)]
pub struct Entries<'t> {
    pub bytes: &'t [u8],
    width: usize,
}

impl GoalTable {
    pub fn entries(&self) -> Entries<'_> {
        let bytes = match &self.body {
            TableBody::Built(words) => bytemuck::cast_slice(words),
            #[cfg(feature = "files")]
            TableBody::Mapped { file, .. } => &file[super::header::HEADER_LEN..],
        };
        Entries { bytes: &bytes[..self.space.states() as usize * self.width], width: self.width }
    }

    /// Its file, or `None` if it was built in memory.
    pub fn path(&self) -> Option<&Path> {
        match &self.body {
            TableBody::Built(_) => None,
            #[cfg(feature = "files")]
            TableBody::Mapped { path, .. } => Some(path),
        }
    }

    /// The kind in each cell of the state that has a rank.
    pub fn state(&self, rank: u32) -> Vec<u8> {
        let mut odometer = Odometer::new(&self.space, &self.ranking);
        odometer.turn_to(rank);
        odometer.state().into()
    }

    /// How many states are at each distance, from 0 to the largest.
    pub fn counts(&self) -> Vec<usize> {
        let entries = self.entries();
        let mut counts = Vec::new();
        for distance in (0..entries.count()).filter_map(|rank| entries.distance(rank)) {
            if counts.len() <= distance as usize {
                counts.resize(distance as usize + 1, 0);
            }
            counts[distance as usize] += 1;
        }
        counts
    }
}

impl Entries<'_> {
    pub fn count(self) -> u32 {
        (self.bytes.len() / self.width) as u32
    }

    #[inline(always)]
    pub fn distance(self, rank: u32) -> Option<u32> {
        let rank = rank as usize;
        let entry = match self.width {
            1 => self.bytes[rank].into(),
            2 => u16::from_le_bytes(self.bytes.as_chunks().0[rank]).into(),
            _ => u32::from_le_bytes(self.bytes.as_chunks().0[rank]),
        };
        entry.checked_sub(1)
    }

    #[inline(always)]
    pub fn prefetch(self, rank: u32) {
        prefetch(self.bytes, rank as usize * self.width);
    }
}
