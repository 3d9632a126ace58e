//! What one slide does to one pattern's distance.
//!
//! Each of the three steps asks for the memory that the next will read. A search takes many lookups
//! through one step before it goes on to the next, so that they wait together.

use slidebase_cpu::prefetch;

use super::Placement;
use super::classes::BlankDomino;
use super::index::Numbering;
use super::placement::{CellChange, TileSlide};
use super::symmetry::Slides;

/// What a search needs of one view, with nothing to follow on the way.
#[derive(Clone, Copy)]
pub struct Lookup<'t> {
    pub(super) numbering: &'t Numbering,
    pub(super) table: &'t [u8],
    pub(super) slides: &'t Slides,
}

/// A lookup that is under way.
#[derive(Clone, Copy, Default)]
pub struct PendingLookup {
    /// Its distance is the old one, until the entry is read.
    pub placement: Placement,
    entry: usize,
    set: u32,
    blank: BlankDomino,
    /// Where the search keeps the view.
    pub place: u8,
}

impl Lookup<'_> {
    /// The slide with that [number](super::slide_number), as the table sees it.
    #[inline(always)]
    pub fn slide(&self, number: u8) -> &TileSlide {
        &self.slides[usize::from(number)]
    }

    #[inline(always)]
    pub fn ask_for_class(
        &self,
        pending: &mut PendingLookup,
        before: &Placement,
        slide: &TileSlide,
    ) {
        let CellChange { occupied, old_place, new_place } = slide.change(before.cells);
        pending.placement.cells = occupied;
        pending.placement.distance = before.distance;
        pending.placement.order =
            self.numbering.reorderings.new_rank(before.order, old_place, new_place);
        pending.set = self.numbering.classes.find(occupied);
        pending.blank = slide.blank;
    }

    #[inline(always)]
    pub fn ask_for_entry(&self, pending: &mut PendingLookup) {
        let order = pending.placement.order;
        pending.entry = self.numbering.entry(pending.set, pending.blank, order);
        prefetch(self.table, pending.entry / 8);
    }

    /// Returns the new placement, and whether its distance has risen.
    ///
    /// An entry is bit 1 of the distance. From 9, say, the neighbours are at 8 = 0b1000 and
    /// 10 = 0b1010, and that bit tells them apart.
    #[inline(always)]
    pub fn read(&self, pending: &PendingLookup) -> (Placement, bool) {
        let further = pending.placement.distance.wrapping_add(1);
        let fall = (further ^ (self.bit(pending.entry) << 1)) & 2;
        (Placement { distance: further.wrapping_sub(fall), ..pending.placement }, fall == 0)
    }

    /// All three steps.
    #[inline]
    pub fn after(&self, before: &Placement, slide: &TileSlide) -> Placement {
        let mut pending = PendingLookup::default();
        self.ask_for_class(&mut pending, before, slide);
        self.ask_for_entry(&mut pending);
        self.read(&pending).0
    }

    #[inline(always)]
    pub(super) fn bit(&self, entry: usize) -> u16 {
        u16::from((self.table[entry / 8] >> (entry % 8)) & 1)
    }
}
