//! The board that a search moves about on.

use slidebase_board::{Move, Position, Push};

use crate::table::MOST_CELLS;
use crate::variant::{BLANKS, Variant};

/// What a search looks up about cells, worked out once.
#[derive(Debug)]
pub struct Terrain {
    /// For each cell and direction, how many cells a blank can go in one move.
    reach: Vec<[u16; 4]>,
    /// By group and then by cell, what the tile's steps home cost. A large board has none of these.
    way_home: Vec<u32>,
    /// The bits that hold a group's number.
    group_bits: u32,
}

#[derive(Clone)]
pub struct GroupBoard<'a> {
    variant: &'a Variant,
    terrain: &'a Terrain,
    strides: [isize; 4],
    /// The group of the tile in each cell.
    pub groups: Vec<u32>,
    /// What every tile's steps home cost together.
    pub way_home: u64,
}

impl Terrain {
    pub fn new(variant: &Variant) -> Self {
        let size = variant.size();
        let longest = variant.longest_push() as usize;
        let reach_from = |cell| size.cells_to_edges(cell).map(|cells| cells.min(longest) as u16);
        let mut way_home = Vec::new();
        if size.cells() <= MOST_CELLS {
            for group in 0..variant.groups.len() {
                way_home.extend((0..size.cells()).map(|cell| variant.way_home(group, cell)));
            }
        }
        let group_bits = variant.groups.len().next_power_of_two().ilog2();
        Self { reach: (0..size.cells()).map(reach_from).collect(), way_home, group_bits }
    }
}

impl<'a> GroupBoard<'a> {
    pub fn new(variant: &'a Variant, terrain: &'a Terrain, board: &Position) -> Self {
        let columns = board.size().columns() as isize;
        let groups = board.tiles().map(|tile| variant.group_of(tile) as u32).collect();
        let mut state =
            Self { variant, terrain, strides: [-columns, columns, -1, 1], groups, way_home: 0 };
        let cells = state.groups.iter().enumerate();
        state.way_home = cells.map(|(cell, &group)| state.way_home_from(cell, group)).sum();
        state
    }

    pub fn is_at_goal(&self) -> bool {
        let class = |group: u32| self.variant.groups[group as usize].class;
        let mut cells = self.groups.iter().enumerate();
        cells.all(|(cell, &group)| class(group) == self.variant.classes.of_cell(cell))
    }

    pub fn blanks(&self) -> impl Iterator<Item = usize> {
        (0..self.groups.len()).filter(|&cell| self.groups[cell] as usize == BLANKS)
    }

    /// A number that no other state has, if the board is small enough for one.
    #[inline]
    pub fn key(&self) -> Option<u128> {
        let bits = self.terrain.group_bits;
        let fits = self.groups.len() * bits as usize <= u128::BITS as usize;
        fits.then(|| self.groups.iter().fold(0, |key, &group| (key << bits) | u128::from(group)))
    }

    /// How many tiles a blank can push in one move.
    #[inline]
    pub fn reach(&self, blank: usize, step: Move) -> usize {
        let reach = self.terrain.reach[blank][step as usize].into();
        // Several blanks go one cell at a time, so only the next cell can be another.
        let is_blocked = reach > 0 && self.groups[self.beyond(blank, step, 1)] as usize == BLANKS;
        if is_blocked { 0 } else { reach }
    }

    /// Where a move leaves its blank.
    #[inline]
    pub fn end_of(&self, push: Push) -> usize {
        self.beyond(push.blank, push.step, push.tiles)
    }

    /// Makes a move, and returns its cost.
    #[inline]
    pub fn make(&mut self, push: Push) -> u32 {
        let mut cell = push.blank;
        for _ in 0..push.tiles {
            let next = self.beyond(cell, push.step, 1);
            let group = self.groups[next];
            self.way_home += self.way_home_from(cell, group);
            self.way_home -= self.way_home_from(next, group);
            self.groups[cell] = group;
            cell = next;
        }
        self.groups[cell] = BLANKS as u32;
        self.variant.groups[self.groups[push.blank] as usize].cost
    }

    #[inline]
    pub fn undo(&mut self, push: Push) {
        self.make(Push { blank: self.end_of(push), step: push.step.opposite(), ..push });
    }

    #[inline]
    fn beyond(&self, cell: usize, step: Move, cells: usize) -> usize {
        cell.wrapping_add_signed(self.strides[step as usize] * cells as isize)
    }

    #[inline]
    fn way_home_from(&self, cell: usize, group: u32) -> u64 {
        let group = group as usize;
        match self.terrain.way_home.get(group * self.groups.len() + cell) {
            Some(&cost) => cost.into(),
            None => self.variant.way_home(group, cell).into(),
        }
    }
}
