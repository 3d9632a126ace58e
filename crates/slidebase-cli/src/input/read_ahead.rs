//! How far the reading thread may get ahead of the answering one.

use std::sync::mpsc::{Receiver, Sender, channel};

use slidebase_read::Item;

/// In blocks. The first answers may wait for a large table's checksum, and reading goes on meanwhile.
const BEFORE_FIRST_ANSWERS: usize = 128;
const AFTERWARDS: usize = 8;

/// The lists that blocks are read into. Each comes back when it has been answered, so their number
/// is the limit.
pub struct ItemLists {
    answered: Receiver<Vec<Item>>,
    made: usize,
    limit: usize,
}

impl ItemLists {
    /// The sender takes the lists back.
    pub fn new() -> (Self, Sender<Vec<Item>>) {
        let (give_back, answered) = channel();
        (Self { answered, made: 0, limit: BEFORE_FIRST_ANSWERS }, give_back)
    }

    /// Waits for an empty list. `None` if the answering thread has stopped.
    pub fn take(&mut self) -> Option<Vec<Item>> {
        if let Ok(list) = self.answered.try_recv() {
            self.limit = AFTERWARDS;
            return Some(list);
        }
        if self.made < self.limit {
            self.made += 1;
            return Some(Vec::new());
        }
        self.answered.recv().ok()
    }
}
