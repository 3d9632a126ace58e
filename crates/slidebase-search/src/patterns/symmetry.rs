use slidebase_board::{Mirror, Move, Size};

use super::cells::{CellGrid, MOST_CELLS, members};
use super::placement::TileSlide;

/// For a blank's cell and its move, the slide that a table sees. See [`slide_number`].
pub type Slides = [TileSlide; 1 << u8::BITS];

/// A way of laying a narrow size on itself.
#[derive(Debug)]
pub struct Symmetry {
    /// For each cell, its image.
    images: [u8; MOST_CELLS],
    pub slides: Slides,
}

impl Symmetry {
    /// Four, or eight of a square. The first changes nothing.
    pub fn all(size: Size) -> Vec<Self> {
        let last = size.cells() - 1;
        let last_column = size.columns() - 1;
        let mut symmetries = Vec::new();
        for corner in [last, last - last_column, last_column, 0] {
            let mirror = Mirror::canonical(size, corner);
            symmetries.push(Self::new(size, mirror));
            if size.rows() == size.columns() {
                symmetries.push(Self::new(size, mirror.transposed()));
            }
        }
        symmetries
    }

    fn new(size: Size, mirror: Mirror) -> Self {
        let grid = CellGrid::of(size);
        let mut symmetry = Self { images: [0; _], slides: [TileSlide::default(); _] };
        for blank in 0..size.cells() {
            let to = mirror.cell(blank) as u8;
            symmetry.images[blank] = to;
            for step in Move::ALL {
                let Some(tile) = size.neighbour(blank, step) else { continue };
                let slide = TileSlide::new(grid, mirror.cell(tile) as u8, to);
                symmetry.slides[usize::from(slide_number(blank as u8, step))] = slide;
            }
        }
        symmetry
    }

    pub fn image(&self, cell: u8) -> u8 {
        self.images[usize::from(cell)]
    }

    /// Those cells of the grid whose images are among `images`.
    pub fn originals(&self, grid: CellGrid, images: u32) -> u32 {
        let is_original = |&cell: &u8| images & (1 << self.image(cell)) != 0;
        members(grid.all).filter(is_original).map(|cell| 1 << cell).sum()
    }
}

#[inline(always)]
pub fn slide_number(blank: u8, step: Move) -> u8 {
    4 * blank + step as u8
}
