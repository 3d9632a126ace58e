//! Grading an answer: against the distance where that can be had, and otherwise against bounds.

use slidebase_board::{Answer, Board, Notation, NotationError, Position, Replay};
use slidebase_cpu::Limit;
use slidebase_explore::{Outcome, Review, review, without_loops};
use slidebase_quick::{Effort, shortened};
use slidebase_search::{Bounds, Wanted};

use crate::engine::{Backend, Engine};
use crate::error::Error;
use crate::prover::Prover;

/// A glance takes a few milliseconds. A node costs time in proportion to the board's longer side.
const GLANCE_NODES_TIMES_SIDE: usize = 1_000_000;
/// Each board along an answer's way costs a glance time for each cell, however few its nodes.
const GLANCE_MOVES_TIMES_CELLS: usize = 1_000_000;
/// With no limit set, finding where an answer lost ground gets about half a second, and this many times
/// the nodes that the board's own distance took.
const FOLLOWING_NODES_TIMES_SIDE: u64 = 100_000_000;
const FOLLOWING_FACTOR: u64 = 20;

/// The solution that an answer is compared with, where the distance is not proved.
enum Rival {
    /// From a search that has stopped.
    Found(Bounds),
    Quick(Option<Effort>),
}

impl Engine<'_> {
    /// Replays `moves`, and compares them with the best. If there is no proof of what that is, they
    /// are compared with a lower bound and a quick solution.
    pub fn check(
        &self,
        board: &Position,
        moves: &str,
        notation: Notation,
    ) -> Result<Review, Error> {
        self.grade(board, moves, notation, |answer| {
            if !self.always_finishes() && answer.replay(self.goal()).illegal.is_some() {
                return self.review_quickly(answer, Rival::Quick(None));
            }
            let reviewed = self.ask(board, |prover| match self.backend {
                // Even where each such search ends, a long answer would take many.
                Backend::AnyGoal(_) if self.searches() => self.review_if_in_reach(answer, prover),
                _ if !self.always_finishes() => self.review_if_in_reach(answer, prover),
                _ => self.review_exactly(answer, prover),
            });
            match reviewed {
                Err(Error::Unfinished(bounds)) if bounds.limit() != Some(Limit::Cancelled) => {
                    self.review_quickly(answer, Rival::Found(bounds))
                }
                reviewed => reviewed,
            }
        })
    }

    /// Like [`check`](Self::check), but past 12 cells it never waits for a proof. `effort` is that of
    /// [`solve_quick`](Self::solve_quick).
    pub fn check_quick(
        &self,
        board: &Position,
        moves: &str,
        notation: Notation,
        effort: Option<Effort>,
    ) -> Result<Review, Error> {
        if self.size().cells() <= Board::MAX_CELLS {
            return self.check(board, moves, notation);
        }
        self.grade(board, moves, notation, |answer| {
            self.review_quickly(answer, Rival::Quick(effort))
        })
    }

    fn grade(
        &self,
        board: &Position,
        moves: &str,
        notation: Notation,
        review: impl FnOnce(&Answer) -> Result<Review, Error>,
    ) -> Result<Review, Error> {
        self.check_board(board)?;
        let answer = self
            .read(board, moves, notation)
            .map_err(|cause| Error::Moves { cause, passes_in: self.passes_in(board, moves) })?;
        let mut review = review(&answer)?;
        if !review.outcome.is_right() {
            review.passes_in = self.passes_in(board, moves);
        }
        Ok(review)
    }

    fn review_exactly(&self, answer: &Answer, prover: &dyn Prover) -> Result<Review, Error> {
        let distance = prover.distance(answer.board())?;
        let distance_beside =
            |board: &Position, before, cost| prover.distance_beside(board, before, cost);
        review(answer, self.goal(), distance, distance_beside)
    }

    /// An answer to an easy board can stray to boards whose distances are out of reach.
    fn review_if_in_reach(&self, answer: &Answer, search: &dyn Prover) -> Result<Review, Error> {
        let Some(bounds) = search.bounds(answer.board(), Wanted::Any, None)? else {
            return self.review_exactly(answer, search);
        };
        let Some(distance) = bounds.distance() else { return Err(Error::Unfinished(bounds)) };
        let side = self.size().narrow().rows() as u64;
        let most_nodes = FOLLOWING_NODES_TIMES_SIDE / side + FOLLOWING_FACTOR * search.nodes();
        let distance_beside = |board: &Position, before, cost| {
            if search.nodes() > most_nodes && !self.budget.has_limit() {
                return Err(Error::Unfinished(bounds.clone().stopped_by(Limit::OutOfReach)));
            }
            search.distance_beside(board, before, cost)
        };
        review(answer, self.goal(), Some(distance), distance_beside)
    }

    /// An easy board is still reviewed exactly, by a glance.
    fn review_quickly(&self, answer: &Answer, rival: Rival) -> Result<Review, Error> {
        let nodes = (GLANCE_NODES_TIMES_SIDE / self.size().narrow().rows()) as u64;
        let glance_at =
            |board| self.glance(nodes, |glance| glance.bounds(board, Wanted::Any, None));
        let review_by_glance = || self.glance(nodes, |glance| self.review_exactly(answer, glance));

        let replay = answer.replay(self.goal());
        let Some(glanced) = glance_at(answer.board())? else { return review_by_glance() };
        let can_follow = replay.steps.len() <= GLANCE_MOVES_TIMES_CELLS / self.size().cells();
        if glanced.distance().is_some()
            && can_follow
            && let Ok(review) = review_by_glance()
        {
            return Ok(review);
        }

        let lower = match &rival {
            Rival::Found(bounds) => glanced.lower().max(bounds.lower()),
            Rival::Quick(_) => glanced.lower(),
        };
        let outcome = if let Some(position) = replay.illegal {
            Outcome::Illegal { position }
        } else if answer.gives_up() {
            Outcome::GaveUpFarOff { at_least: lower }
        } else if !replay.reaches(self.goal()) {
            off_goal(glance_at(&replay.end)?)
        } else {
            let bounds = self.bounds_of(rival, answer.board())?.unwrap_or(glanced);
            let lower = lower.max(bounds.lower());
            let best = match bounds.upper() {
                Some(ours) if ours < replay.length => Some(ours),
                ours => self.shorter_than(answer.board(), &replay).or(ours),
            };
            return Ok(Review::of_solution(replay.length, lower, best, &self.scoring));
        };
        Ok(Review::of_wrong_answer(outcome, replay.length, lower, &self.scoring))
    }

    /// The length of an answer once its loops and detours are cut, if it has any.
    fn shorter_than(&self, board: &Position, answer: &Replay) -> Option<u64> {
        let loopless = without_loops(board, answer.steps.as_slice())?;
        let mut length = self.scoring.length(board, &loopless);
        if !board.has_several_blanks()
            && let Some(steps) = shortened(board, &loopless)
        {
            length = length.min(self.scoring.length(board, &steps));
        }
        (length < answer.length).then_some(length)
    }

    fn bounds_of(&self, rival: Rival, board: &Position) -> Result<Option<Bounds>, Error> {
        let bounds = match rival {
            Rival::Found(bounds) => Some(bounds),
            Rival::Quick(effort) => self.ask(board, |prover| prover.quick_bounds(board, effort))?,
        };
        match bounds {
            Some(bounds) if bounds.limit() == Some(Limit::Cancelled) => {
                Err(Error::Unfinished(bounds))
            }
            _ => Ok(bounds),
        }
    }

    fn read(
        &self,
        board: &Position,
        moves: &str,
        notation: Notation,
    ) -> Result<Answer, NotationError> {
        Answer::read(board.clone(), moves, notation, self.scoring.clone())
    }

    /// A notation in which the moves reach the goal.
    fn passes_in(&self, board: &Position, moves: &str) -> Option<Notation> {
        Notation::WRITTEN.into_iter().find(|&notation| {
            let Ok(answer) = self.read(board, moves, notation) else { return false };
            !answer.gives_up() && answer.replay(self.goal()).reaches(self.goal())
        })
    }
}

/// The outcome of an answer that ends on a board with these bounds.
fn off_goal(bounds: Option<Bounds>) -> Outcome {
    let Some(bounds) = bounds else { return Outcome::Unsolvable };
    match bounds.distance() {
        Some(remaining) => Outcome::OffGoal { remaining },
        None => Outcome::FarOffGoal { at_least: bounds.lower() },
    }
}
