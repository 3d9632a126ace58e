//! The rules for which rows make one grid.
//!
//! A board can be the top of a taller one, so only what follows ends a grid. The sign of a next row
//! is that its tiles are new.

use std::time::Duration;

use slidebase_board::{Outline, Size};

/// How long to wait for what may well come, when a program may be waiting instead.
pub const BRIEF_WAIT: Duration = Duration::from_millis(20);
pub const LONG_WAIT: Duration = Duration::from_millis(500);
/// The tiles that have a bit of their own.
const LOW_TILES: u64 = !(1 | (1 << 63));

/// What some lines add up to, as the rows of a grid. It is only a rough look, with no parsing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    pub rows: usize,
    pub width: usize,
    pub cells: usize,
    /// Bit t is set if tile t is written, up to 63. Bit 0 is the blank.
    tiles: u64,
    pub highest: usize,
    has_odd_mark: bool,
    has_repeats: bool,
    pub has_hash: bool,
    /// Whether each line could be a row of numbers, and whether each could be one of letters.
    pub is_numbers: bool,
    pub is_letters: bool,
}

impl Extent {
    #[inline]
    pub fn of_line(text: &str) -> Self {
        Self::of_digits(text.as_bytes()).unwrap_or_else(|| Self::of_any_line(text))
    }

    /// A shortcut for up to six digits, all apart or all run together.
    #[inline]
    fn of_digits(text: &[u8]) -> Option<Self> {
        let stride = if text.get(1) == Some(&b' ') { 2 } else { 1 };
        let cells = text.len().div_ceil(stride);
        let mut tiles = 0_u64;
        for cell in text.chunks(stride).take(7) {
            let ([digit @ b'0'..=b'9'] | [digit @ b'0'..=b'9', b' ']) = cell else { return None };
            tiles |= 1 << (digit - b'0');
        }
        let highest = tiles.checked_ilog2().filter(|_| cells <= 6)? as usize;
        let has_repeats = (tiles.count_ones() as usize) < cells;
        Some(Self {
            rows: 1,
            width: cells,
            cells,
            tiles,
            highest,
            has_repeats,
            is_numbers: true,
            ..Self::default()
        })
    }

    fn of_any_line(text: &str) -> Self {
        let mut highest = 0;
        let outline = Outline::of_row(text, |tile| highest = highest.max(tile as usize));
        let Outline { cells, unreadable, tiles, has_rows, .. } = outline;
        // Of two cells, one may be an odd blank.
        let is_readable = 2 * unreadable < cells || (cells, unreadable) == (2, 1);
        // So many cells run together were meant as a whole board.
        let is_flat = cells > 6 && text.trim().len() < 2 * cells - 1;
        let is_in_range = cells <= Size::MAX_SIDE + 1 && highest <= (cells + 1) * Size::MAX_SIDE;
        let line = Self {
            rows: 1,
            width: cells,
            cells,
            tiles,
            highest,
            has_odd_mark: unreadable > 0,
            has_repeats: highest < 63 && tiles.count_ones() as usize + unreadable < cells,
            is_numbers: is_readable && is_in_range && !has_rows && !is_flat,
            is_letters: false,
            has_hash: text.contains('#'),
        };
        let may_be_letters = !has_rows && (unreadable > 0 || highest > 9) && text.len() < 40;
        if may_be_letters { line.with_letters(text) } else { line }
    }

    /// A row of letters has up to five different ones or a blank, all apart or all run together.
    fn with_letters(self, text: &str) -> Self {
        if text.contains(|c| ('1'..='9').contains(&c)) {
            return self;
        }
        let symbols = text.chars().filter(|&c| c.is_alphanumeric() || "_.*".contains(c));
        let cells = symbols.clone().count();
        let tiles =
            symbols.fold(0_u64, |tiles, symbol| tiles | (1 << symbol.to_digit(36).unwrap_or(0)));
        if tiles.count_ones() as usize != cells {
            return Self { is_numbers: false, ..self };
        }
        let is_row = (2..=5).contains(&cells) && (self.cells == cells || self.cells == 1);
        if is_row { Self { width: cells, cells, tiles, is_letters: true, ..self } } else { self }
    }

    #[inline]
    pub fn with(self, row: Self) -> Self {
        Self {
            rows: self.rows + 1,
            width: self.width.max(row.width),
            cells: self.cells + row.cells,
            tiles: self.tiles | row.tiles,
            highest: self.highest.max(row.highest),
            has_odd_mark: self.has_odd_mark || row.has_odd_mark,
            has_repeats: self.has_repeats || row.has_repeats || self.repeats(row) > 0,
            is_numbers: self.is_numbers && row.is_numbers,
            is_letters: self.is_letters && row.is_letters,
            has_hash: self.has_hash || row.has_hash,
        }
    }

    /// Whether nothing stands before a `#`.
    pub fn is_comment(self) -> bool {
        self.cells == 0 && self.has_hash
    }

    /// Whether it has as many cells as its highest tile needs.
    pub fn is_complete(self) -> bool {
        self.highest <= self.cells
    }

    pub fn is_whole(self) -> bool {
        let fewest_cells = if self.rows == 1 { 4 } else { 3 };
        self.is_complete() && !self.has_repeats && self.cells >= fewest_cells
    }

    /// Whether it has a 0 or a usual mark.
    pub fn has_usual_blank(self) -> bool {
        self.tiles & 1 == 1
    }

    /// Whether its blank is written in any way, or is a gap.
    pub fn has_blank(self) -> bool {
        self.has_usual_blank() || self.has_odd_mark || self.cells < self.rows * self.width
    }

    /// The first two rows of `123456780` are a whole 2x3.
    pub fn may_be_cut_short(self) -> bool {
        (2..self.width).contains(&self.rows) && !self.has_blank()
    }

    pub fn is_size(self, size: Size) -> bool {
        let is_flat = self.rows == 1 && self.width == size.cells();
        is_flat || (self.rows, self.width) == (size.rows(), size.columns())
    }

    /// Whether a size leaves no room for another row. A flat board may be short by its blank.
    pub fn fills(self, size: Size) -> bool {
        self.rows == size.rows() || self.rows == 1 && self.cells + 1 >= size.cells()
    }

    fn repeats(self, row: Self) -> usize {
        (self.tiles & row.tiles & LOW_TILES).count_ones() as usize
    }

    /// Whether a row goes on with the grid as a right one would. One row may be short by its blank.
    #[inline]
    pub fn goes_on_with(self, row: Self) -> bool {
        let is_alike = self.is_numbers && row.is_numbers || self.is_letters && row.is_letters;
        let fits = match row.width.abs_diff(self.width) {
            0 => row.width > 1,
            1 => !self.is_whole() || !self.has_blank(),
            _ => false,
        };
        // Past 63 there are no bits, but a whole grid has every tile up to its highest.
        let is_new = self.repeats(row) == 0
            && (!self.is_whole() || row.highest > self.highest || row.is_letters);
        let is_square_size = row.width == 2 && row.has_repeats;
        is_alike && fits && is_new && !is_square_size
    }

    /// Whether a row with a mistake belongs to the grid, so that the whole gets one message.
    pub fn goes_on_despite_mistake(self, row: Self) -> bool {
        if !self.is_numbers || !row.is_numbers || self.width < 2 || row.width < 2 {
            return false;
        }
        let lacks_tiles = self.highest.max(row.highest) > self.cells;
        let is_small = self.width.max(row.width) <= 6;
        let has_room = is_small && self.rows < self.width.max(12 / self.width);
        let is_mostly_new =
            2 * self.repeats(row) <= row.width && row.width.abs_diff(self.width) <= 1;
        let needs_row = lacks_tiles && (has_room || is_mostly_new);
        if self.is_whole() {
            return needs_row && (row.width == self.width || self.may_be_cut_short());
        }
        let is_short_of_square = is_small && self.width <= 3 && self.rows < self.width;
        needs_row || is_short_of_square
    }

    /// How long to wait before answering it as it stands. `None` if it needs more rows.
    pub fn patience(self, text: &str, is_typed: bool) -> Option<Duration> {
        // No further row could mend a repeat.
        let could_be_all = self.is_complete() || self.has_repeats;
        if self.rows == 1 && self.width > 4 && could_be_all {
            // The tiles 1 to 9 in order are how most wide grids near their goal begin.
            let starts_wide_grid =
                text.split_whitespace().take(9).map(str::parse).eq((1..=9).map(Ok));
            let is_flat_square = Size::holding(self.width, None).is_some() && !starts_wide_grid;
            Some(if self.has_repeats || is_flat_square { Duration::ZERO } else { LONG_WAIT })
        } else if self.rows == self.width && self.rows > 2 && could_be_all {
            Some(BRIEF_WAIT)
        } else {
            let is_likely = self.rows == self.width || self.has_blank() && !is_typed;
            (self.is_whole() && is_likely).then_some(LONG_WAIT)
        }
    }
}
