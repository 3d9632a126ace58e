//! Making moves on whole arrays of boards. It needs no table, and takes any size and goal.

use slidebase_board::{Position, Size};

use crate::rows::ArrayRow;
use crate::{Error, Puzzle, Rows};

/// Moves on arrays, on every core. A move slides one tile, and has a [number](Position::numbered_move).
impl Puzzle {
    /// How many numbers the moves of a board of this size have: four for each blank.
    pub fn move_numbers(&self, size: Size) -> usize {
        self.goal_at(size).move_numbers()
    }

    /// Writes whether each row meets the goal.
    pub fn fill_solved<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
        out: &mut [bool],
    ) -> Result<(), Error> {
        let classes = self.goal_or_default().classes(rows.size());
        self.fill_one_each(rows, out, |board| Ok(classes.is_met_by(board)))
    }

    /// Writes, for each row and then for each move's number, whether that move is legal.
    pub fn fill_legal_moves<T: Copy + Into<u64> + Sync>(
        &self,
        rows: Rows<T>,
        out: &mut [bool],
    ) -> Result<(), Error> {
        self.fill_each(rows, out, self.move_numbers(rows.size()), |row, out| {
            for (number, is_legal) in out.iter_mut().enumerate() {
                *is_legal = row.board.numbered_move(number).is_some();
            }
            Ok(())
        })
    }

    /// Writes each row after its own one of the `moves`. An illegal move leaves it as it is.
    pub fn fill_after_moves<T: Copy + Into<u64> + Send + Sync>(
        &self,
        rows: Rows<T>,
        moves: &[i64],
        out: &mut [T],
    ) -> Result<(), Error> {
        if moves.len() != rows.count() {
            return Err(Error::MoveCount { moves: moves.len(), boards: rows.count() });
        }
        let numbers = self.move_numbers(rows.size());
        if let Some(index) = moves.iter().position(|number| !(0..numbers as i64).contains(number)) {
            return Err(Error::NoSuchMove { index, found: moves[index], last: numbers - 1 });
        }
        self.fill_each(rows, out, rows.size().cells(), |row, out| {
            write_after(row, moves[row.index] as usize, out);
            Ok(())
        })
    }

    /// Writes, for each row and then for each move's number, the row after that move. An illegal move
    /// leaves it as it is.
    pub fn fill_neighbours<T: Copy + Into<u64> + Send + Sync>(
        &self,
        rows: Rows<T>,
        out: &mut [T],
    ) -> Result<(), Error> {
        let cells = rows.size().cells();
        self.fill_each(rows, out, self.move_numbers(rows.size()) * cells, |row, out| {
            for (number, neighbour) in out.chunks_exact_mut(cells).enumerate() {
                write_after(row, number, neighbour);
            }
            Ok(())
        })
    }

    /// Lets `work` fill `width` items of `out` from each row.
    fn fill_each<T: Copy + Into<u64> + Sync, R: Send>(
        &self,
        rows: Rows<T>,
        out: &mut [R],
        width: usize,
        work: impl Fn(&ArrayRow<T>, &mut [R]) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        rows.fill(&self.goal_at(rows.size()), self.budget(), out, width, work)
    }

    /// Writes what `answer` gives for each row's board.
    pub(crate) fn fill_one_each<T: Copy + Into<u64> + Sync, R: Send>(
        &self,
        rows: Rows<T>,
        out: &mut [R],
        answer: impl Fn(&Position) -> Result<R, Error> + Sync,
    ) -> Result<(), Error> {
        self.fill_each(rows, out, 1, |row, out| {
            out[0] = answer(row.board)?;
            Ok(())
        })
    }
}

fn write_after<T: Copy>(row: &ArrayRow<T>, number: usize, out: &mut [T]) {
    out.copy_from_slice(row.cells);
    if let Some((blank, tile)) = row.board.numbered_move(number) {
        out.swap(blank, tile);
    }
}
