//! Gives a reader its lines on one thread, so that another can answer, and keeps the one timer.

use std::sync::mpsc::{RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use slidebase_read::{Item, Reader};

use super::{Blocks, lines};
use crate::failure::Result;

/// The blocks that may be read while the answering thread loads or prepares a table.
const READ_AHEAD: usize = 8;

struct Shared {
    reader: Reader,
    /// How many blocks the reader has had.
    blocks: usize,
}

/// What one block held.
struct Delivery {
    items: Vec<Item>,
    number: usize,
    may_be_waiting: bool,
    /// How the input ended, if it has.
    end: Option<Result>,
}

/// Calls `take` with the items of each block, and of each pause.
pub fn feed(blocks: Blocks, reader: Reader, mut take: impl FnMut(&[Item]) -> Result) -> Result {
    let is_typed = blocks.is_typed;
    let state = Arc::new((Mutex::new(blocks), Mutex::new(Shared { reader, blocks: 0 })));
    let ((sender, deliveries), theirs) = (sync_channel(READ_AHEAD), Arc::clone(&state));
    let has_thread = thread::Builder::new()
        .spawn(move || {
            loop {
                let delivery = read_block(&mut lock(&theirs.0), &theirs.1);
                if delivery.end.is_some() | sender.send(delivery).is_err() {
                    break;
                }
            }
        })
        .is_ok();
    let (mut latest, mut may_be_waiting) = (0, false);
    loop {
        let patience = may_be_waiting.then(|| lock(&state.1).reader.patience(is_typed)).flatten();
        let next = match patience {
            Some(patience) if has_thread => deliveries.recv_timeout(patience),
            None if has_thread => deliveries.recv().map_err(RecvTimeoutError::from),
            // With no thread there is no timer, and only what needs no wait is given out.
            Some(patience) if patience.is_zero() => Err(RecvTimeoutError::Timeout),
            _ => Ok(read_block(&mut lock(&state.0), &state.1)),
        };
        match next {
            Ok(delivery) => {
                take(&delivery.items)?;
                (latest, may_be_waiting) = (delivery.number, delivery.may_be_waiting);
                if let Some(end) = delivery.end {
                    return end;
                }
            }
            Err(RecvTimeoutError::Timeout) => {
                let (mut shared, mut items) = (lock(&state.1), Vec::new());
                // Another block may be on its way, and then this was no pause.
                may_be_waiting = shared.blocks == latest;
                if may_be_waiting {
                    shared.reader.pause(&mut items);
                }
                drop(shared);
                take(&items)?;
            }
            Err(RecvTimeoutError::Disconnected) => unreachable!("the reading thread has panicked"),
        }
    }
}

fn read_block(blocks: &mut Blocks, shared: &Mutex<Shared>) -> Delivery {
    let lines_read = lock(shared).reader.lines_read();
    let block = blocks.next(lines_read);
    let (mut shared, mut items) = (lock(shared), Vec::new());
    match &block {
        Ok(Some(text)) => {
            items.reserve(text.len() / 10);
            shared.reader.lines(lines(text), &mut items);
        }
        Ok(None) => shared.reader.finish(&mut items),
        // What was read whole is still answered, and a grid that was cut off is not.
        Err(_) => {
            while shared.reader.patience(true).is_some_and(|wait| wait.is_zero()) {
                shared.reader.pause(&mut items);
            }
        }
    }
    shared.blocks += 1;
    let end = block.map(|block| block.is_none().then_some(())).transpose();
    Delivery { items, number: shared.blocks, may_be_waiting: blocks.may_be_waiting(), end }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
