//! Grading an answer: against the distance where that can be had, and otherwise against bounds.

use slidebase_board::Position;
use slidebase_cpu::Threads;
use slidebase_explore::{Answer, Notation, Outcome, Replay, Review, review};
use slidebase_quick::Effort;
use slidebase_search::{Budget, Limit, Searcher};

use crate::glance::Glance;
use crate::{Error, Question};

/// Somebody's answer, reviewed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// How it fared.
    pub review: Review,
    /// If it is wrong, another notation in which it would be right.
    pub passes_in: Option<Notation>,
}

/// The quick search whose solution an answer is compared with.
struct Rival<'a> {
    effort: Option<Effort>,
    budget: &'a Budget,
}

impl Question<'_> {
    /// Replays `moves`, and compares them with the best. If the budget does not prove what that is,
    /// they are compared with a lower bound and a quick solution.
    pub fn check(
        &self,
        board: &Position,
        moves: &str,
        notation: Notation,
    ) -> Result<Checked, Error> {
        self.grade(board, moves, notation, |answer| self.review_within_budget(board, answer))
    }

    /// Like [`check`](Self::check), but past 12 cells it never waits for a proof. `effort` is that of
    /// [`solve_quick`](Self::solve_quick).
    pub fn check_quick(
        &self,
        board: &Position,
        moves: &str,
        notation: Notation,
        effort: Option<Effort>,
    ) -> Result<Checked, Error> {
        if self.goal.as_board().is_ok() {
            return self.check(board, moves, notation);
        }
        let rival = Rival { effort, budget: &self.settings.budget };
        self.grade(board, moves, notation, |answer| self.review_quickly(board, answer, 0, rival))
    }

    fn grade(
        &self,
        board: &Position,
        moves: &str,
        notation: Notation,
        review: impl FnOnce(&Answer) -> Result<Review, Error>,
    ) -> Result<Checked, Error> {
        let answer = Answer::read_for(board.clone(), moves, notation)
            .map_err(|cause| Error::Moves { cause, passes_in: self.passes_in(board, moves) })?;
        let review = review(&answer)?;
        let passes_in = if review.outcome.is_right() { None } else { self.passes_in(board, moves) };
        Ok(Checked { review, passes_in })
    }

    fn review_within_budget(&self, board: &Position, answer: &Answer) -> Result<Review, Error> {
        let fall_back = |proven: u32| {
            let budget = self.budget_for_fallback();
            let rival = Rival { effort: Some(Effort::default()), budget: &budget };
            self.review_quickly(board, answer, proven, rival)
        };
        if !self.always_finishes() && self.replay(answer).illegal.is_some() {
            return fall_back(0);
        }
        match review(self, answer) {
            Err(Error::Unfinished(cause)) if cause.limit != Limit::Cancelled => {
                fall_back(cause.at_least)
            }
            reviewed => reviewed,
        }
    }

    /// `proven` is a lower bound from an earlier search.
    fn review_quickly(
        &self,
        board: &Position,
        answer: &Answer,
        proven: u32,
        rival: Rival,
    ) -> Result<Review, Error> {
        let replay = self.replay(answer);
        let searcher = Searcher::without_tables(self.goal.clone()).threads(Threads::ONE.0);
        let glance = || Glance::new(&searcher, self.goal);
        let Some(bounds) = glance().bounds(board)? else { return Ok(review(&glance(), answer)?) };
        if bounds.distance().is_some()
            && Glance::can_follow(&replay)
            && let Ok(review) = review(&glance(), answer)
        {
            return Ok(review);
        }

        let lower_bound = proven.max(bounds.lower());
        let outcome = if let Some(position) = replay.illegal {
            Outcome::Illegal { position }
        } else if answer.gives_up() {
            Outcome::GaveUpFarOff { at_least: lower_bound }
        } else if replay.end != *self.goal {
            glance().off_goal(&replay.end)?
        } else {
            return self.compare(board, replay.length, lower_bound, rival);
        };
        Ok(Review::of_wrong_answer(outcome, replay.length, lower_bound))
    }

    /// Reviews a solution of `length` moves. Past the quick solver's largest size, there is only the
    /// bound to compare it with.
    fn compare(
        &self,
        board: &Position,
        length: usize,
        proven: u32,
        rival: Rival,
    ) -> Result<Review, Error> {
        let ours = match self.quick_solver() {
            Ok(solver) => solver.solve(board, rival.effort, rival.budget)?,
            Err(_) => None,
        };
        Ok(match ours {
            Some(ours) => {
                Review::of_solution(length, proven.max(ours.lower_bound), Some(ours.length))
            }
            None => Review::of_solution(length, proven, None),
        })
    }

    fn replay(&self, answer: &Answer) -> Replay {
        answer.replay(self.goal, self.settings.metric)
    }

    /// A notation in which the moves reach the goal.
    fn passes_in(&self, board: &Position, moves: &str) -> Option<Notation> {
        Notation::WRITTEN.into_iter().find(|&notation| {
            let Ok(answer) = Answer::read_for(board.clone(), moves, notation) else { return false };
            !answer.gives_up() && self.replay(&answer).reaches(self.goal)
        })
    }
}
