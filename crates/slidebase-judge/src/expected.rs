//! A judge's cases, each with the output that it expects.

use slidebase_puzzle::{EngineCache, Error, Move, Notation, Position, Puzzle, Scoring};

use crate::formats::{CaseCount, Reply};
use crate::scanner::Scanner;
use crate::{Judge, JudgeError};

pub struct Case {
    /// From 1.
    pub number: usize,
    pub board: Position,
    pub goal: Position,
    pub is_solvable: bool,
    /// One or more lines, each with its end.
    pub output: String,
}

impl Judge {
    /// Reads the lines of the judge's input, and hands `write` the expected output of each case as
    /// soon as that case is read.
    pub fn answer<E: From<JudgeError>>(
        &self,
        puzzle: &Puzzle,
        input: impl IntoIterator<Item = Result<String, E>>,
        mut write: impl FnMut(&str) -> Result<(), E>,
    ) -> Result<(), E> {
        let puzzle = self.puzzle(puzzle);
        let mut expected = Expected::new(self, &puzzle, input.into_iter())?;
        while let Some(case) = expected.next_case()? {
            write(&case.output)?;
        }
        Ok(())
    }

    fn output(&self, number: usize, board: &Position, solution: Option<&[Move]>) -> String {
        let reply = match solution {
            Some(steps) => self.reply.with(Notation::Blank.spell(board, steps)),
            None => self.unsolvable.into(),
        };
        if self.is_numbered {
            format!("Case {number}: {reply}\n")
        } else if self.is_spaced && number > 1 {
            format!("\n{reply}\n")
        } else {
            format!("{reply}\n")
        }
    }
}

impl Reply {
    /// The reply for a solution.
    fn with(self, letters: String) -> String {
        match self {
            Self::Distance => letters.len().to_string(),
            Self::AnyMoves { capitals: false, .. } => letters,
            Self::AnyMoves { capitals: true, .. } | Self::FirstMoves => letters.to_uppercase(),
            Self::DistanceAndMoves => format!("{}\n{letters}", letters.len()),
            Self::YesOrNo => "YES".into(),
        }
    }
}

pub struct Expected<'a, L> {
    judge: &'a Judge,
    engines: EngineCache<'a>,
    scanner: Scanner<L>,
    /// The count on the first line, if the judge has one.
    promised: Option<usize>,
    cases_read: usize,
}

impl<'a, E: From<JudgeError>, L: Iterator<Item = Result<String, E>>> Expected<'a, L> {
    pub fn new(judge: &'a Judge, puzzle: &'a Puzzle, lines: L) -> Result<Self, E> {
        let mut scanner = Scanner::new(lines);
        let promised =
            if judge.cases == CaseCount::OnFirstLine { Some(scanner.count()?) } else { None };
        Ok(Self { judge, engines: EngineCache::new(puzzle), scanner, promised, cases_read: 0 })
    }

    pub fn next_case(&mut self) -> Result<Option<Case>, E> {
        let number = self.cases_read + 1;
        let Some(board) = self.read_board(number)? else {
            return match self.promised {
                Some(promised) if promised != self.cases_read => {
                    Err(JudgeError::TooFewCases { promised, found: self.cases_read }.into())
                }
                _ => Ok(None),
            };
        };
        let goal = if self.judge.has_goals {
            self.scanner.board(board.size())?.ok_or(JudgeError::NoGoal { case: number })?
        } else {
            self.judge.goal.at(board.size())
        };
        if let Some(promised) = self.promised
            && number > promised
        {
            return Err(JudgeError::TooManyCases { promised }.into());
        }
        self.cases_read = number;
        let solution = self.solve(&board, &goal).map_err(JudgeError::from)?;
        let output = self.judge.output(number, &board, solution.as_deref());
        Ok(Some(Case { number, board, goal, is_solvable: solution.is_some(), output }))
    }

    fn read_board(&mut self, case: usize) -> Result<Option<Position>, E> {
        if let Some(size) = self.judge.size {
            return self.scanner.board(size);
        }
        let Some(size) = self.scanner.size()? else { return Ok(None) };
        Ok(Some(self.scanner.board(size)?.ok_or(JudgeError::NoBoard { case })?))
    }

    /// A judge that asks only whether there is a solution gets an empty one.
    fn solve(&mut self, board: &Position, goal: &Position) -> Result<Option<Vec<Move>>, Error> {
        if self.judge.reply == Reply::YesOrNo {
            return Ok(board.reaches(goal).then(Vec::new));
        }
        let engine = self.engines.engine(&goal.clone().into(), goal.size(), &Scoring::default())?;
        Ok(engine.solution_within(board, self.judge.gives_up_after)?.map(|steps| steps.to_vec()))
    }
}
