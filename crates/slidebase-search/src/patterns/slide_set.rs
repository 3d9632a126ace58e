use super::cells::CellGrid;

/// Some slides, as the cells that they start from: 32 bits each for left, right, up and down.
#[derive(Clone, Copy, Default)]
pub struct SlideSet(u128);

impl SlideSet {
    /// The slides of a tile into the blank's region. One to the right of it slides left, and so on.
    pub fn possible(grid: CellGrid, occupied: u32, region: u32) -> Self {
        Self::of(grid.beside(region).map(|cells| cells & occupied))
    }

    /// The slides from a cell that lead nearer to `home`.
    pub fn homeward(grid: CellGrid, from: u8, home: u8) -> Self {
        let columns = grid.columns as u8;
        let left = home % columns < from % columns;
        let right = home % columns > from % columns;
        let up = home / columns < from / columns;
        let down = home / columns > from / columns;
        Self::of([left, right, up, down].map(|is_nearer| u32::from(is_nearer) << from))
    }

    fn of(cells_by_direction: [u32; 4]) -> Self {
        let [left, right, up, down] = cells_by_direction.map(u128::from);
        Self(left | (right << 32) | (up << 64) | (down << 96))
    }

    /// Adds those that it lacks, and removes those that it has.
    pub fn toggle(&mut self, slides: Self) {
        self.0 ^= slides.0;
    }

    /// Removes a slide, one of the `preferred` if it can, and returns the cells it goes from and to.
    pub fn take(&mut self, grid: CellGrid, preferred: Self) -> Option<(u8, u8)> {
        let both = self.0 & preferred.0;
        let choices = if both == 0 { self.0 } else { both };
        let bit = choices.trailing_zeros() as u8;
        let columns = grid.columns as i8;
        let step = *[-1, 1, -columns, columns].get(usize::from(bit / 32))?;
        self.0 ^= 1 << bit;
        let from = bit % 32;
        Some((from, from.wrapping_add_signed(step)))
    }
}
