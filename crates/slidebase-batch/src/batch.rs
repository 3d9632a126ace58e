use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use once_cell::race::OnceBox;
use slidebase::{Board, Metric, Move, Size, Solver, TableError};

use crate::Lanes;
use crate::book::{Book, unpack};

/// With fewer boards, filling the lanes costs more than it saves.
const WORTH_LANES: usize = 16;
/// From this many boards on, one checksum of a 12-cell table is cheaper than a walk for each.
const WORTH_A_CHECKSUM: usize = 2000;
/// From this many boards on, writing out all the 3x3's solutions is likely to pay.
const WORTH_A_BOOK: usize = 3000;

/// A [`Solver`] for many boards, with the same answers.
///
/// It counts the boards that it is given, and prepares more once that pays. So keep one for a whole
/// job; threads can share it.
pub struct Batch<'t> {
    solver: Solver<'t>,
    portable: bool,
    asked: AtomicUsize,
    book: OnceBox<Book>,
}

impl<'t> Batch<'t> {
    /// Uses the best vector instructions that the processor has.
    pub fn new(solver: Solver<'t>) -> Self {
        Self { solver, portable: false, asked: 0.into(), book: OnceBox::new() }
    }

    /// Keeps to the instructions that every processor of this architecture has.
    #[must_use]
    pub fn portable(self, portable: bool) -> Self {
        Self { portable, ..self }
    }

    /// The solver for one board at a time.
    pub const fn solver(&self) -> &Solver<'t> {
        &self.solver
    }

    /// Prepares for that many more boards, and returns the table's distances once it is known to
    /// be whole. Call it before sharing a job among threads, so that they do not all prepare.
    pub fn prepare(&self, boards: usize) -> Result<Option<&'t [u8]>, TableError> {
        let asked = self.asked.fetch_add(boards, Relaxed).saturating_add(boards);
        let is_cheap = !self.solver.ranking().table().is_large();
        if is_cheap || asked >= WORTH_A_CHECKSUM {
            Ok(Some(self.solver.distances()?))
        } else {
            Ok(None)
        }
    }

    /// Like [`prepare`](Self::prepare), for solutions. Returns whether they now cost next to nothing.
    pub fn prepare_solutions(&self, boards: usize) -> Result<bool, TableError> {
        self.prepare(boards)?;
        let fits_a_book = self.solver.ranking().table().shape() == Size::EIGHT_PUZZLE
            && self.solver.metric() == Metric::SingleTile;
        let is_worth_a_book = fits_a_book && self.asked.load(Relaxed) >= WORTH_A_BOOK;
        if is_worth_a_book
            && self.book.get().is_none()
            && let Some(book) = Book::write(&self.solver)?
        {
            // Another thread may have been quicker, with the same book.
            let _ = self.book.set(Box::new(book));
        }
        Ok(self.book.get().is_some())
    }

    /// Appends each board's distance to `out`, with `None` where it is unsolvable.
    pub fn distances(&self, boards: &[Board], out: &mut Vec<Option<u8>>) -> Result<(), TableError> {
        out.reserve(boards.len());
        if let Some(distances) = self.prepare(boards.len())?
            && boards.len() >= WORTH_LANES
        {
            // The rank of an unsolvable board is past the end.
            let distance = |&rank: &u32| distances.get(rank as usize).copied();
            return self.lanes().ranks(boards, |ranks| out.extend(ranks.iter().map(distance)));
        }
        for board in boards {
            out.push(self.solver.distance(board)?);
        }
        Ok(())
    }

    /// Hands `take` each board's first shortest solution, with `None` where it is unsolvable.
    pub fn solve(
        &self,
        boards: &[Board],
        mut take: impl FnMut(Option<&[Move]>),
    ) -> Result<(), TableError> {
        self.prepare_solutions(boards.len())?;
        if let Some(book) = self.book.get()
            && boards.len() >= WORTH_LANES
        {
            let mut words = Vec::new();
            return self.lanes().ranks(boards, |ranks| {
                // All the words are asked for before any is needed.
                words.clear();
                words.extend(ranks.iter().map(|&rank| book.word(rank)));
                for &word in &words {
                    take(unpack(word, &mut [Move::Up; _]));
                }
            });
        }
        for board in boards {
            take(self.solver.solve(board)?.as_deref());
        }
        Ok(())
    }

    fn lanes(&self) -> Lanes {
        Lanes::new(self.solver.ranking(), self.portable)
    }
}

impl fmt::Debug for Batch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch").field("solver", &self.solver).finish_non_exhaustive()
    }
}
