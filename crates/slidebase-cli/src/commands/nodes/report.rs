//! One search's work, as a row of a table, as JSON or in a sheet.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde_json::{Value, json};
use slidebase_puzzle::{Limit, Notation};
use slidebase_read::Entry;
use slidebase_textbook::{SearchWork, Strategy, TracedBoard};

use super::NodesArgs;
use crate::failure::Result;
use crate::output::{Field, Output, REMARK};
use crate::{messages, pictures};

pub const COLUMNS: &[&str] = &[
    "algorithm",
    "heuristic",
    "weight",
    "length",
    "moves",
    "expanded",
    "generated",
    "largest_frontier",
    "must_expand",
    "may_expand",
    "seconds",
];

/// The heading and the width of each column of figures in text.
const TABLE_FIGURES: [(&str, usize); 7] = [
    ("length", 10),
    ("expanded", 9),
    ("generated", 9),
    ("frontier", 8),
    ("must_expand", 11),
    ("may_expand", 10),
    ("seconds", 8),
];

pub struct SearchReport<'e> {
    pub entry: &'e Entry,
    pub strategy: Strategy,
    pub work: SearchWork,
    /// Of its solution, if it has one.
    pub length: Option<u64>,
    /// What every such search expands, where that can be said.
    pub range: Option<Result<RangeInclusive<u64>, Limit>>,
}

pub fn heading() -> String {
    table_row("search", TABLE_FIGURES.map(|(name, _)| name), "moves")
}

/// A figure that is absent gets a dash.
fn table_row(search: &str, figures: [impl Display; 7], moves: &str) -> String {
    let mut row = format!("{search:24}");
    for (figure, (_, width)) in figures.iter().zip(TABLE_FIGURES) {
        let figure = figure.to_string();
        row += &format!(" {:>width$}", if figure.is_empty() { "-" } else { &figure });
    }
    format!("{row}  {moves}").trim_end().into()
}

impl SearchReport<'_> {
    /// What stopped the search, or the counting of its range.
    pub fn limit(&self) -> Option<Limit> {
        let of_range = self.range.clone().and_then(Result::err);
        self.work.solution.as_ref().err().copied().or(of_range)
    }

    pub fn print(&self, args: &NodesArgs, out: &mut Output) -> Result {
        let notation = args.notation.notation();
        if let Some(path) = &args.svg {
            pictures::save_svg(path, &self.work.trace.to_svg(notation), out)?;
        }
        let trace = if args.trace { self.work.trace.expansions() } else { Vec::new() };
        let trace_json =
            (args.trace && !out.is_text()).then(|| self.trace_as_json(&trace, notation));
        self.print_figures(notation, trace_json.as_deref(), out)?;
        if args.trace && out.is_text() {
            self.print_trace(&trace, notation, out)?;
        }
        Ok(())
    }

    fn print_figures(&self, notation: Notation, trace: Option<&str>, out: &mut Output) -> Result {
        let Self { entry, strategy, work, .. } = self;
        let moves = work.solution.as_ref().ok().map(|steps| notation.spell(&entry.board, steps));
        let range = self.range.clone().and_then(Result::ok);
        let remark = self.limit().map(messages::textbook_limit);
        let algorithm = strategy.algorithm();
        let heuristic = algorithm.is_informed().then_some(strategy.heuristic());

        let length = self.length.map_or(Field::Unfinished, Field::Number);
        let expanded = Field::Number(work.counts.expanded);
        let generated = Field::Number(work.counts.generated);
        let frontier = Field::Number(work.counts.largest_frontier);
        let must = Field::if_known(range.as_ref().map(|range| *range.start()));
        let may = Field::if_known(range.as_ref().map(|range| *range.end()));
        let seconds = Field::Seconds(work.time);
        let figures = [length, expanded, generated, frontier, must, may, seconds];
        let line = table_row(&strategy.to_string(), figures, moves.as_deref().unwrap_or_default());
        let fields = [
            ("algorithm", Field::Text(&algorithm)),
            ("heuristic", Field::if_given(heuristic.as_ref())),
            ("weight", strategy.weight().map_or(Field::Absent, Field::Float)),
            ("unfinished", if moves.is_none() { Field::Bool(true) } else { Field::Absent }),
            ("length", length),
            ("moves", Field::if_given(moves.as_ref())),
            ("notation", Field::notation(&notation)),
            ("expanded", expanded),
            ("generated", generated),
            ("largest_frontier", frontier),
            ("must_expand", must),
            ("may_expand", may),
            ("seconds", seconds),
            ("trace", trace.map_or(Field::Absent, Field::Json)),
            (REMARK, Field::if_given(remark.as_ref())),
        ];
        out.answer(entry, line, &fields)
    }

    fn print_trace(&self, trace: &[&TracedBoard], notation: Notation, out: &mut Output) -> Result {
        let width = self.entry.board.to_string().len();
        out.line(format_args!(
            "\nstep  {:width$} {:>5} {:>5} {:>5}  moves",
            "board", "g", "h", "f"
        ))?;
        for (step, node) in (1..).zip(trace) {
            let TracedBoard { board, g, h, f, steps, bound, .. } = node;
            if let Some(bound) = bound.filter(|_| steps.is_empty()) {
                out.line(format_args!("a round up to {bound}"))?;
            }
            let moves = notation.spell(&self.entry.board, steps);
            out.line(format!("{step:4}  {board} {g:5} {h:5} {f:5}  {moves}").trim_end())?;
        }
        Ok(())
    }

    fn trace_as_json(&self, trace: &[&TracedBoard], notation: Notation) -> String {
        let mut objects = Vec::new();
        for TracedBoard { board, g, h, f, steps, bound, .. } in trace {
            let moves = notation.spell(&self.entry.board, steps);
            let mut object =
                json!({ "board": board.to_string(), "g": g, "h": h, "f": f, "moves": moves });
            if let Some(bound) = bound {
                object["bound"] = json!(bound);
            }
            objects.push(object);
        }
        Value::Array(objects).to_string()
    }
}
