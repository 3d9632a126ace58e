//! Gives a reader its lines on one thread, so that another can answer, and keeps the one timer.

use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use slidebase_read::{Item, Reader};

use super::Blocks;
use super::read_ahead::ItemLists;
use crate::failure::Result;

/// What both threads use. The blocks have their own lock, which is held while waiting for input.
struct Input {
    blocks: Mutex<Blocks>,
    parser: Mutex<Parser>,
}

struct Parser {
    reader: Reader,
    blocks_read: usize,
}

/// What one block held.
struct Delivery {
    items: Vec<Item>,
    /// The block's number, from 1.
    number: usize,
    /// The length of the block's text.
    bytes: usize,
    /// Whether a wait after it would mean that the writer has stopped.
    may_be_waiting: bool,
    /// How the input ended, if it has.
    end: Option<Result>,
}

/// Calls `take` with the items of each block, and of each pause.
pub fn feed(blocks: Blocks, reader: Reader, mut take: impl FnMut(&[Item]) -> Result) -> Result {
    let is_typed = blocks.is_typed;
    let parser = Mutex::new(Parser { reader, blocks_read: 0 });
    let input = Arc::new(Input { blocks: Mutex::new(blocks), parser });
    let (lists, give_back) = ItemLists::new();
    let deliveries = start_reading(Arc::clone(&input), lists);
    // The latest block, if the writer may be waiting for its answers.
    let mut awaited_block = None;
    loop {
        let patience = awaited_block.and_then(|_| lock(&input.parser).reader.patience(is_typed));
        let delivery = match &deliveries {
            Some(deliveries) => receive(deliveries, patience),
            // With no thread there is no timer, and only what needs no wait is given out.
            None if patience == Some(Duration::ZERO) => None,
            None => Some(input.read_block(Vec::new())),
        };
        if let Some(mut delivery) = delivery {
            take(&delivery.items)?;
            if let Some(end) = delivery.end {
                return end;
            }
            awaited_block = delivery.may_be_waiting.then_some(delivery.number);
            delivery.items.clear();
            // The reading thread may have ended.
            let _ = give_back.send(delivery.items);
        } else if let Some(items) = input.pause_after(awaited_block) {
            take(&items)?;
        } else {
            awaited_block = None;
        }
    }
}

/// `None` if no thread can start.
fn start_reading(input: Arc<Input>, mut lists: ItemLists) -> Option<Receiver<Delivery>> {
    let (sender, deliveries) = channel();
    let read = move || {
        let mut bytes_read = 0_usize;
        while let Some(items) = lists.take(bytes_read) {
            let delivery = input.read_block(items);
            bytes_read = bytes_read.saturating_add(delivery.bytes);
            let is_last = delivery.end.is_some();
            if sender.send(delivery).is_err() || is_last {
                break;
            }
        }
    };
    thread::Builder::new().spawn(read).ok()?;
    Some(deliveries)
}

/// `None` if the patience runs out.
fn receive(deliveries: &Receiver<Delivery>, patience: Option<Duration>) -> Option<Delivery> {
    match deliveries.recv_timeout(patience.unwrap_or(Duration::MAX)) {
        Ok(delivery) => Some(delivery),
        Err(RecvTimeoutError::Timeout) => None,
        Err(RecvTimeoutError::Disconnected) => unreachable!("the reading thread has panicked"),
    }
}

impl Input {
    fn read_block(&self, mut items: Vec<Item>) -> Delivery {
        let mut blocks = lock(&self.blocks);
        let lines_read = lock(&self.parser).reader.lines_read();
        let block = blocks.next(lines_read);
        let mut parser = lock(&self.parser);
        let mut bytes = 0;
        let end = match block {
            Ok(Some(block)) => {
                bytes = block.len();
                // The shortest usual line is a 3x3's ten bytes.
                items.reserve(bytes / 10);
                parser.reader.bytes(&block, &mut items);
                None
            }
            Ok(None) => {
                parser.reader.finish(&mut items);
                Some(Ok(()))
            }
            Err(failure) => {
                // What was read whole is still answered, and a grid that was cut off is not.
                while parser.reader.patience(true) == Some(Duration::ZERO) {
                    parser.reader.pause(&mut items);
                }
                Some(Err(failure))
            }
        };
        parser.blocks_read += 1;
        let may_be_waiting = blocks.may_be_waiting();
        Delivery { items, number: parser.blocks_read, bytes, may_be_waiting, end }
    }

    /// The items that a pause after a block gives out. `None` if another block is already on its
    /// way, since then there was no pause.
    fn pause_after(&self, block: Option<usize>) -> Option<Vec<Item>> {
        let mut parser = lock(&self.parser);
        if block != Some(parser.blocks_read) {
            return None;
        }
        let mut items = Vec::new();
        parser.reader.pause(&mut items);
        Some(items)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
