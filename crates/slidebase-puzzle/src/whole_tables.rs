//! What only a table of every board can tell.

use slidebase::{Board, Ranking};
use slidebase_board::{Position, Size};
use slidebase_explore::{Stats, stats};
use slidebase_storage::StorageError;

use crate::engine::full_table_key;
use crate::error::check_cancelled;
use crate::{Error, Puzzle, Rows, ranks};

/// What takes a table of every board.
impl Puzzle {
    /// How many boards are at each distance. Those that differ only in interchangeable tiles count once.
    pub fn stats(&self) -> Result<Stats, Error> {
        const WHAT: &str = "counting the boards at each distance";

        check_cancelled(self.budget())?;
        let size = self.goal().size();
        if let Some(goal) = full_table_key(self.goal_or_default(), size, self.scoring()) {
            let table = self.tables.full().table_in(goal, self.metric())?;
            let solver = table.solver_in(goal, self.metric())?;
            return stats(&solver).map_err(|cause| table.damage_error(cause).into());
        }
        if self.goal_or_default().is_usual_with(self.scoring()) {
            return Err(Error::NoFullTable { what: WHAT, size });
        }
        let solver = self.goal_solver(size)?;
        let Some(table) = solver.whole_table(self.budget())? else {
            return Err(match solver.states().filter(|_| solver.fits_file()) {
                Some(states) => Error::NoGoalTable {
                    what: WHAT,
                    states,
                    recipe: solver.recipe().clone().into(),
                },
                None => Error::TableTooLarge { what: WHAT, states: solver.states() },
            });
        };
        let counts = table.counts();
        let largest = counts.len().saturating_sub(1) as u32;
        let farthest = table.within(largest..=largest);
        let hardest: Result<_, _> =
            (0..farthest.count()).map(|index| farthest.board(index)).collect();
        Ok(Stats::new(counts, hardest?))
    }

    /// The goal as the key of its full table.
    pub fn table_goal(&self) -> Result<Board, Error> {
        table_key(&self.usual_goal_at(self.goal().size(), "a full table")?, "this")
    }

    /// The board's index in the goal's table, or `None` if it is unsolvable.
    pub fn rank(&self, board: &Position) -> Result<Option<usize>, Error> {
        let ranking = self.ranking(board.size())?;
        board.check_tiles_of(&ranking.goal().into())?;
        let key = table_key(board, "a rank")?;
        Ok(ranking.rank(&key).map_err(StorageError::OtherTable)?)
    }

    /// Writes each row's rank to `out`, or -1 if it is unsolvable.
    pub fn fill_ranks<T: Copy + Into<u64> + Sync>(
        &self,
        size: Size,
        cells: &[T],
        out: &mut [i64],
    ) -> Result<(), Error> {
        ranks::rank_rows(&self.ranking(size)?, self.budget(), Rows::new(size, cells), out)
    }

    /// The board at an index of the goal's table.
    pub fn unrank(&self, index: i64) -> Result<Position, Error> {
        let ranking = self.ranking(self.goal().size())?;
        Ok(ranks::unrank(&ranking, index)?.into())
    }

    /// Writes the board of each rank to `out`, a row of cells each.
    pub fn fill_unranked(&self, ranks: &[i64], out: &mut [u8]) -> Result<(), Error> {
        ranks::unrank_rows(&self.ranking(self.goal().size())?, self.budget(), ranks, out)
    }

    fn ranking(&self, size: Size) -> Result<Ranking, Error> {
        table_key(&self.usual_goal_at(size, "a rank")?, "a rank").map(Ranking::new)
    }
}

/// `what` is what needs the table, for the error.
fn table_key(board: &Position, what: &'static str) -> Result<Board, Error> {
    board.as_board().copied().ok_or(Error::NoFullTable { what, size: board.size() })
}
