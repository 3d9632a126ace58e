//! How a table's entries lie in memory.

use slidebase_cpu::Threads;

/// A few milliseconds' work, where the memory is new.
const WORDS_PER_STEP: usize = 1 << 18;

/// A table is a matrix of bits, whose rows are padded to whole 64-bit words.
#[derive(Clone, Copy, Debug)]
pub struct Arrangement {
    pub classes: usize,
    pub orders: usize,
    /// The bits from an entry to that of the next class, and to that of the next order.
    pub class_step: usize,
    pub order_step: usize,
}

impl Arrangement {
    /// A row for each class, which is how the entries are found.
    pub fn by_class(classes: usize, orders: usize) -> Self {
        Self { classes, orders, class_step: orders.next_multiple_of(64), order_step: 1 }
    }

    /// A row for each order. Most slides keep the order, so a search reads far fewer pages.
    pub fn by_order(classes: usize, orders: usize) -> Self {
        Self { classes, orders, class_step: 1, order_step: classes.next_multiple_of(64) }
    }

    pub fn words(self) -> usize {
        (self.classes * self.class_step).max(self.orders * self.order_step) / 64
    }

    /// Writes some more of a finished search's table, of which `written` words are done, and returns
    /// how many are done then. `bits_of` gives a class's bit for each order. The words are
    /// little-endian.
    pub fn write<'b>(
        self,
        bits_of: impl Fn(usize) -> &'b [u64] + Sync,
        table: &mut [u64],
        written: usize,
        threads: Threads,
    ) -> usize {
        let is_by_order = self.class_step == 1;
        let row_len = self.class_step.max(self.order_step) / 64;
        let rows_at_once = (WORDS_PER_STEP / row_len).next_multiple_of(128).max(128);
        let end = table.len().min(written + rows_at_once * row_len);
        let rows = &mut table[written..end];
        let first_row = written / row_len;
        if is_by_order {
            let bands = rows.chunks_mut(64 * row_len).enumerate();
            threads.for_each(bands, |(band, rows)| {
                self.write_band(&bits_of, first_row / 64 + band, rows)
            });
        } else {
            for (row, class) in rows.chunks_mut(row_len).zip(first_row..) {
                row.copy_from_slice(bits_of(class));
            }
        }
        for word in rows {
            *word = word.to_le();
        }
        end
    }

    /// A band is the rows of 64 orders. It goes in squares of as many classes.
    fn write_band<'b>(self, bits_of: impl Fn(usize) -> &'b [u64], band: usize, rows: &mut [u64]) {
        let row_len = self.order_step / 64;
        for column in 0..row_len {
            let mut square = [0; 64];
            for (word, class) in square.iter_mut().zip(64 * column..self.classes) {
                *word = bits_of(class)[band];
            }
            transpose(&mut square);
            for (row, word) in rows.chunks_mut(row_len).zip(square) {
                row[column] = word;
            }
        }
    }
}

/// Swaps two quarters of the square, then two of each quarter, and so on down to single bits.
fn transpose(square: &mut [u64; 64]) {
    let mut low_halves = u64::MAX;
    for half in [32, 16, 8, 4, 2, 1] {
        low_halves ^= low_halves << half;
        for block in square.chunks_mut(2 * half) {
            let (upper, lower) = block.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differences = ((*upper >> half) ^ *lower) & low_halves;
                *upper ^= differences << half;
                *lower ^= differences;
            }
        }
    }
}
