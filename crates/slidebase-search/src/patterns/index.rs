//! Where each entry of a set of pattern tables is: by pattern, class and the tiles' order.

use super::Layout;
use super::arrangement::Arrangement;
use super::cells::CellGrid;
use super::classes::RegionClasses;
use super::orders::Reorderings;

#[derive(Debug)]
pub struct Index {
    pub layout: Layout,
    pub grid: CellGrid,
    /// One for each number of tiles that a pattern has.
    pub numberings: Vec<Numbering>,
    pub tables: Vec<TableIndex>,
    /// The 64-bit words of all the tables.
    pub words: usize,
}

/// One pattern's share of the tables.
#[derive(Clone, Copy, Debug)]
pub struct TableIndex {
    /// A bit for each cell where one of its tiles belongs.
    pub homes: u32,
    /// An index of [`Index::numberings`].
    pub numbering: usize,
    /// The words before its table.
    pub start: usize,
}

/// Numbers the entries of any pattern that has this many tiles.
#[derive(Debug)]
pub struct Numbering {
    pub tiles: usize,
    pub classes: RegionClasses,
    pub reorderings: Reorderings,
    pub arrangement: Arrangement,
}

impl Index {
    pub fn new(layout: Layout) -> Self {
        let grid = CellGrid::of(layout.kind.size);
        let mut index = Self { layout, grid, numberings: Vec::new(), tables: Vec::new(), words: 0 };
        for &homes in layout.patterns() {
            let numbering = index.find_or_add_numbering(homes.count_ones() as usize);
            index.tables.push(TableIndex { homes, numbering, start: index.words });
            index.words += index.numberings[numbering].arrangement.words();
        }
        index
    }

    fn find_or_add_numbering(&mut self, tiles: usize) -> usize {
        if let Some(found) = self.numberings.iter().position(|known| known.tiles == tiles) {
            return found;
        }
        let classes = RegionClasses::new(self.grid, tiles);
        let reorderings = Reorderings::new(tiles, self.grid.columns);
        let arrangement = if self.layout.fits_format_1() {
            Arrangement::by_class(classes.count, reorderings.orders)
        } else {
            Arrangement::by_order(classes.count, reorderings.orders)
        };
        self.numberings.push(Numbering { tiles, classes, reorderings, arrangement });
        self.numberings.len() - 1
    }

    #[cfg(feature = "files")]
    pub fn entries(&self) -> usize {
        let numberings = self.tables.iter().map(|table| &self.numberings[table.numbering]);
        numberings.map(|numbering| numbering.classes.count * numbering.reorderings.orders).sum()
    }
}
