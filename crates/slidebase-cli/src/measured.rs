//! `--stats`: our own nodes and seconds, beside each answer.

use slidebase_puzzle::{Bounds, Engine, Error, Measured, Position};
use slidebase_read::Entry;

use crate::failure::Result;
use crate::output::Output;

/// Has `print` answer each board from what `measure` finds, which is `None` if it is unsolvable.
pub fn answer_measured<'e>(
    engine: &'e Engine,
    entries: &[&Entry],
    measure: fn(&Engine<'e>, &Position) -> Result<Measured, Error>,
    out: &mut Output,
    mut print: impl FnMut(&Entry, Option<Bounds>, &mut Output) -> Result,
) -> Result {
    engine.prepare()?;
    let ask = |entry: &&Entry| measure(engine, &entry.board);
    engine.each(entries, ask, |entry, measured| match measured {
        Ok(measured) => {
            out.add_to_next_answer(measured.nodes, measured.time);
            print(entry, measured.bounds, out)
        }
        Err(cause) => out.no_answer(entry, cause),
    })
}
