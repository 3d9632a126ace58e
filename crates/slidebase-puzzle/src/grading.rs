//! Grading an answer: against the distance where that can be had, and otherwise against bounds.

use slidebase_board::{Answer, Notation, Position, Replay};
use slidebase_cpu::{Budget, Limit};
use slidebase_explore::{Outcome, Review, review};
use slidebase_quick::Effort;
use slidebase_search::{Bounds, Search, Searcher, Wanted};

use crate::engine::Engine;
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
            let reviewed = match self.searcher().filter(|searcher| !searcher.always_finishes()) {
                Some(_) if self.replay(answer).illegal.is_some() => {
                    return self.review_quickly(answer, Rival::Quick(None));
                }
                Some(searcher) => self.review_if_in_reach(answer, &searcher.start(self.budget)),
                None => self.ask(board, |prover| self.review_exactly(answer, prover)),
            };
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
        if board.as_board().is_some() {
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
        self.check_size(board)?;
        let answer = Answer::read(board.clone(), moves, notation)
            .map_err(|cause| Error::Moves { cause, passes_in: self.passes_in(board, moves) })?;
        let mut review = review(&answer)?;
        if !review.outcome.is_right() {
            review.passes_in = self.passes_in(board, moves);
        }
        Ok(review)
    }

    fn review_exactly(&self, answer: &Answer, prover: &dyn Prover) -> Result<Review, Error> {
        let distance = prover.distance(answer.board())?;
        let distance_beside = |board: &Position, before| prover.distance_beside(board, before);
        review(answer, self.goal(), self.metric, distance, distance_beside)
    }

    /// An answer to an easy board can stray to boards whose distances are out of reach.
    fn review_if_in_reach(&self, answer: &Answer, search: &Search) -> Result<Review, Error> {
        let distance = Prover::distance(search, answer.board())?;
        let side = self.goal().size().narrow().rows() as u64;
        let most_nodes = FOLLOWING_NODES_TIMES_SIDE / side + FOLLOWING_FACTOR * search.nodes();
        let distance_beside = |board: &Position, before| {
            if search.nodes() > most_nodes && !self.budget.has_limit() {
                return Err(Error::Unfinished(search.stopped()));
            }
            Prover::distance_beside(search, board, before)
        };
        review(answer, self.goal(), self.metric, distance, distance_beside)
    }

    /// An easy board is still reviewed exactly, by a glance.
    fn review_quickly(&self, answer: &Answer, rival: Rival) -> Result<Review, Error> {
        let size = self.goal().size();
        let glancer = Searcher::for_glances(self.goal().clone(), self.order);
        let nodes = GLANCE_NODES_TIMES_SIDE / size.narrow().rows();
        let glance = || glancer.start(&Budget::new().nodes(Some(nodes as u64)));

        let replay = self.replay(answer);
        let Some(glanced) = glance().bounds(answer.board(), Wanted::Any, None)? else {
            return self.review_exactly(answer, &glance());
        };
        let can_follow = replay.steps.len() <= GLANCE_MOVES_TIMES_CELLS / size.cells();
        if glanced.distance().is_some()
            && can_follow
            && let Ok(review) = self.review_exactly(answer, &glance())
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
        } else if replay.end != *self.goal() {
            off_goal(&replay.end, &glance())?
        } else {
            let bounds = self.bounds_of(rival, answer.board())?.unwrap_or(glanced);
            return Ok(Review::of_solution(
                replay.length,
                lower.max(bounds.lower()),
                bounds.upper(),
            ));
        };
        Ok(Review::of_wrong_answer(outcome, replay.length, lower))
    }

    fn bounds_of(&self, rival: Rival, board: &Position) -> Result<Option<Bounds>, Error> {
        let bounds = match (rival, self.start_search()) {
            (Rival::Found(bounds), _) => Some(bounds),
            (Rival::Quick(effort), Some(search)) => search.quick_bounds(board, effort)?,
            (Rival::Quick(_), None) => self.bounds(board)?,
        };
        match bounds {
            Some(bounds) if bounds.limit() == Some(Limit::Cancelled) => {
                Err(Error::Unfinished(bounds))
            }
            _ => Ok(bounds),
        }
    }

    fn replay(&self, answer: &Answer) -> Replay {
        answer.replay(self.goal(), self.metric)
    }

    /// A notation in which the moves reach the goal.
    fn passes_in(&self, board: &Position, moves: &str) -> Option<Notation> {
        Notation::WRITTEN.into_iter().find(|&notation| {
            let Ok(answer) = Answer::read(board.clone(), moves, notation) else { return false };
            !answer.gives_up() && self.replay(&answer).reaches(self.goal())
        })
    }
}

/// The outcome of an answer that ends on this board.
fn off_goal(end: &Position, glance: &Search) -> Result<Outcome, Error> {
    let Some(bounds) = glance.bounds(end, Wanted::Any, None)? else {
        return Ok(Outcome::Unsolvable);
    };
    Ok(match bounds.distance() {
        Some(remaining) => Outcome::OffGoal { remaining },
        None => Outcome::FarOffGoal { at_least: bounds.lower() },
    })
}
