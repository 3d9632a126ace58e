use slidebase_board::{BoardError, Metric, Move, Notation, Position, Steps};
use slidebase_cpu::Budget;
use slidebase_quick::{Effort, MAX_QUICK_CELLS, shortened};

use crate::{Error, Puzzle};

/// Up to this, a new solution takes less time than a frame of a game.
const MOST_CELLS_SOLVED_AGAIN: usize = 49;
/// A larger board is solved again when one in so many of the moves left only undoes the player's.
const MOVES_PER_STRAY: usize = 4;
/// Until then, a shorter way is looked for in the hints that undo the latest moves, and this many more.
const HINTS_LOOKED_AT: usize = 64;

/// Holds a solution, follows a player's moves, and always has the next hint.
///
/// Each hint that is followed leaves one move fewer. Any other move leaves one more at most: the
/// guide looks for a shorter way, and if it finds none, the next hint undoes that move. A guide
/// counts single-tile moves, towards any goal that has one blank.
#[derive(Clone, Debug)]
pub struct Guide {
    puzzle: Puzzle,
    board: Position,
    /// The next move is the last.
    steps_left: Vec<Move>,
    /// A lower bound on the board's distance.
    proven: u32,
    /// The hints that undo the moves of the player since the board was last solved.
    strays: usize,
}

impl Guide {
    /// Starts with a [quick solution](crate::Engine::solve_quick), under the puzzle's budget.
    /// `None` if the board is unsolvable.
    pub fn new(
        puzzle: &Puzzle,
        board: Position,
        effort: Option<Effort>,
    ) -> Result<Option<Self>, Error> {
        check_one_blank(&board)?;
        let puzzle = puzzle.clone().with_metric(Metric::SingleTile);
        let Some(solution) = puzzle.solve_quick(&board, effort)? else { return Ok(None) };
        Ok(Some(Self::holding(puzzle, board, solution.steps, solution.lower_bound)))
    }

    /// Starts with a solution from elsewhere, such as another thread or a saved game.
    pub fn along(puzzle: &Puzzle, board: Position, steps: impl Into<Steps>) -> Result<Self, Error> {
        check_one_blank(&board)?;
        let steps = steps.into();
        let mut end = board.clone();
        end.play(&steps).map_err(|index| Error::Illegal { position: index + 1 })?;
        if !puzzle.is_solved(&end) {
            return Err(Error::NoSolution);
        }
        let mut guide = Self::holding(puzzle.clone(), board, steps, 0);
        guide.look_for_shorter_way(0)?;
        Ok(guide)
    }

    fn holding(puzzle: Puzzle, board: Position, steps: Steps, proven: u32) -> Self {
        let puzzle = puzzle.with_metric(Metric::SingleTile).with_budget(Budget::new());
        Self { puzzle, board, steps_left: steps.into_iter().rev().collect(), proven, strays: 0 }
    }

    /// The board after the moves so far.
    pub fn board(&self) -> &Position {
        &self.board
    }

    /// The blank's next step, or `None` on the goal.
    pub fn hint(&self) -> Option<Move> {
        self.steps_left.last().copied()
    }

    /// All the hints from here to the goal.
    pub fn solution(&self) -> Vec<Move> {
        self.steps_left.iter().rev().copied().collect()
    }

    /// How many hints it takes to reach the goal.
    pub fn moves_left(&self) -> u32 {
        self.steps_left.len() as u32
    }

    /// No solution from here has fewer moves than this.
    pub fn lower_bound(&self) -> u32 {
        let estimate = self.puzzle.estimates(&self.board).map_or(0, |found| found.lower_bound());
        self.proven.max(estimate)
    }

    /// Whether it is proved that no fewer [moves](Self::moves_left) would do.
    pub fn is_exact(&self) -> bool {
        self.moves_left() == self.lower_bound()
    }

    /// Follows the player's moves. If one of them is illegal, none is made.
    pub fn play(&mut self, steps: &[Move]) -> Result<(), Error> {
        if let Err(index) = self.board.play(steps) {
            for step in steps[..index].iter().rev() {
                self.board.slide(step.opposite());
            }
            return Err(Error::Illegal { position: index + 1 });
        }
        let mut has_strayed = false;
        for &step in steps {
            if self.hint() == Some(step) {
                self.steps_left.pop();
                self.strays = self.strays.saturating_sub(1);
            } else {
                self.steps_left.push(step.opposite());
                self.strays += 1;
                has_strayed = true;
            }
            self.proven = self.proven.saturating_sub(1);
        }
        if has_strayed { self.look_for_shorter_way(steps.len()) } else { Ok(()) }
    }

    /// Like [`play`](Self::play), for moves as people write them.
    pub fn play_written(&mut self, moves: &str, notation: Notation) -> Result<(), Error> {
        let (_end, steps) = self.puzzle.apply(&self.board, moves, notation)?;
        self.play(&steps)
    }

    /// The player has just made that many moves.
    fn look_for_shorter_way(&mut self, moves: usize) -> Result<(), Error> {
        // A player may stray back onto the goal.
        if self.puzzle.is_solved(&self.board) {
            self.steps_left.clear();
            return Ok(());
        }
        self.shorten_next(moves + HINTS_LOOKED_AT);
        let cells = self.board.size().cells();
        let has_strayed_far = MOVES_PER_STRAY * self.strays >= self.steps_left.len();
        if cells <= MOST_CELLS_SOLVED_AGAIN || (has_strayed_far && cells <= MAX_QUICK_CELLS) {
            self.solve_again()?;
        }
        Ok(())
    }

    fn shorten_next(&mut self, hints: usize) {
        let start = self.steps_left.len().saturating_sub(hints);
        let next: Vec<Move> = self.steps_left[start..].iter().rev().copied().collect();
        if let Some(shorter) = shortened(&self.board, &next) {
            self.steps_left.splice(start.., shorter.into_iter().rev());
        }
    }

    fn solve_again(&mut self) -> Result<(), Error> {
        self.strays = 0;
        if let Some(solution) = self.puzzle.solve_quick(&self.board, Some(Effort::LEAST))? {
            self.proven = self.proven.max(solution.lower_bound);
            if solution.length < u64::from(self.moves_left()) {
                self.steps_left = solution.steps.into_iter().rev().collect();
            }
        }
        Ok(())
    }
}

/// A hint is a step of the blank.
fn check_one_blank(board: &Position) -> Result<(), Error> {
    if board.has_several_blanks() {
        return Err(Error::Scoring(BoardError::Unsupported {
            one: "a guide",
            other: "several blanks",
        }));
    }
    Ok(())
}
