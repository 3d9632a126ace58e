//! A review as one line.

use std::fmt;

use crate::{Outcome, Review};

/// A number of moves, or a cost.
struct Amount {
    number: u64,
    is_cost: bool,
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_cost {
            return write!(f, "a cost of {}", self.number);
        }
        self.number.fmt(f)?;
        f.write_str(if self.number == 1 { " move" } else { " moves" })
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_outcome(self, f)?;
        if let Some(lower_bound) = self.lower_bound
            && self.distance.is_none()
            && self.outcome.is_right()
        {
            write!(f, "; the lower bound is {lower_bound}")?;
            if let (Outcome::Solved, Some(best)) = (self.outcome, self.best) {
                write!(f, ", and our best is {best}")?;
            }
        }
        let Some((first, rest)) = self.lost_ground.split_first() else { return Ok(()) };
        write!(f, "; lost ground at move{} {first}", if rest.is_empty() { "" } else { "s" })?;
        for position in rest {
            write!(f, ", {position}")?;
        }
        Ok(())
    }
}

fn write_outcome(review: &Review, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let length = review.length;
    let amount = |number: u64| Amount { number, is_cost: review.has_costs };
    let moves = |count: u32| amount(count.into());
    match review.outcome {
        Outcome::Optimal if !review.is_solvable() => write!(f, "right: there is no solution"),
        Outcome::Optimal => write!(f, "optimal: {}", amount(length)),
        Outcome::Solved => write!(f, "solved: {}", amount(length)),
        Outcome::TooLong { extra } => {
            let at_least = if review.distance.is_none() { "at least " } else { "" };
            let best = length - extra;
            if review.has_costs {
                return write!(
                    f,
                    "{at_least}{extra} too much: {} where {best} would do",
                    amount(length)
                );
            }
            write!(f, "{at_least}{} too long: {length} where {best} would do", amount(extra))
        }
        Outcome::Illegal { position } => write!(f, "illegal: move {position} cannot be made"),
        Outcome::OffGoal { remaining } => {
            write!(f, "off the goal: it ends {} away", moves(remaining))
        }
        Outcome::FarOffGoal { at_least } => {
            write!(f, "off the goal: it ends at least {} away", moves(at_least))
        }
        Outcome::Unsolvable => write!(f, "unsolvable: no moves reach the goal"),
        Outcome::GaveUp { remaining } => {
            let by = if review.has_costs { "at" } else { "in" };
            let moves = moves(remaining);
            write!(f, "wrong: the board can be solved, {by} {moves}, and is not unsolvable")
        }
        Outcome::GaveUpFarOff { .. } => {
            write!(f, "wrong: the board can be solved, and is not unsolvable")
        }
    }
}
