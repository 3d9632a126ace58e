//! A judge's cases, each with the output that it expects.

use slidebase_puzzle::{Engine, Move, Notation, Position, Puzzle};

use super::formats::{Cases, Judge, Reply};
use super::scanner::{Lines, Scanner};
use crate::failure::{Failure, Result};
use crate::output::Output;

pub struct Case {
    pub number: usize,
    pub board: Position,
    pub solution: Option<Vec<Move>>,
    /// One or more lines.
    pub output: String,
}

pub struct Expected<'p> {
    judge: Judge,
    puzzle: &'p Puzzle,
    engine: Option<Engine<'p>>,
    scanner: Scanner,
    promised: Option<usize>,
    cases: usize,
}

impl<'p> Expected<'p> {
    pub fn new(judge: Judge, puzzle: &'p Puzzle, lines: Lines, out: &mut Output) -> Result<Self> {
        let mut scanner = Scanner::new(lines);
        let promised = (judge.cases == Cases::Counted).then(|| scanner.count(out)).transpose()?;
        Ok(Self { judge, puzzle, engine: None, scanner, promised, cases: 0 })
    }

    pub fn next(&mut self, out: &mut Output) -> Result<Option<Case>> {
        let miscount = |promised, found: &str| {
            Err(Failure::Input(format!(
                "the case count says {promised}, but the input has {found}"
            )))
        };
        let (board, goal) = match (self.read(out)?, self.promised) {
            (Some(_), Some(promised)) if promised == self.cases => {
                return miscount(promised, "more");
            }
            (None, Some(promised)) if promised != self.cases => {
                return miscount(promised, &format!("only {}", self.cases));
            }
            (None, _) => return Ok(None),
            (Some(case), _) => case,
        };
        self.cases += 1;
        let solution = if self.judge.reply == Reply::YesOrNo {
            board.reaches(&goal).then(Vec::new)
        } else {
            let kept = self.engine.take().filter(|engine| *engine.goal() == goal);
            let engine =
                self.engine.insert(kept.map_or_else(|| self.puzzle.engine_towards(goal), Ok)?);
            engine.ask(|it| it.solve_within(&board, self.judge.gives_up_after))?
        };
        let output = self.output(&board, solution.as_deref());
        Ok(Some(Case { number: self.cases, board, solution, output }))
    }

    fn read(&mut self, out: &mut Output) -> Result<Option<(Position, Position)>> {
        let lacking = |what| Failure::Input(format!("case {} has {what}", self.cases + 1));
        let Some(size) =
            self.judge.size.map_or_else(|| self.scanner.size(out), |it| Ok(Some(it)))?
        else {
            return Ok(None);
        };
        let board = match self.scanner.board(size, out)? {
            None if self.judge.size.is_some() => return Ok(None),
            board => board.ok_or_else(|| lacking("a size but no board"))?,
        };
        let goal = match self.judge.has_goals {
            true => self.scanner.board(size, out)?.ok_or_else(|| lacking("a start but no goal"))?,
            false => self.puzzle.goal_at(size),
        };
        Ok(Some((board, goal)))
    }

    fn output(&self, board: &Position, solution: Option<&[Move]>) -> String {
        let letters = Notation::Blank.spell(board, solution.unwrap_or_default());
        let reply = match self.judge.reply {
            _ if solution.is_none() => self.judge.unsolvable.into(),
            Reply::Distance => letters.len().to_string(),
            Reply::AnyMoves { capitals: false, .. } => letters,
            Reply::AnyMoves { capitals: true, .. } | Reply::FirstMoves => letters.to_uppercase(),
            Reply::DistanceAndMoves => format!("{}\n{letters}", letters.len()),
            Reply::YesOrNo => "YES".into(),
        };
        match self.cases {
            case if self.judge.is_numbered => format!("Case {case}: {reply}"),
            2.. if self.judge.is_spaced => format!("\n{reply}"),
            _ => reply,
        }
    }
}
