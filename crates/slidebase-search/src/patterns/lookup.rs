//! What one slide does to one pattern's distance.
//!
//! Each of the three steps asks for the memory that the next will read. A search takes many lookups
//! through one step before it goes on to the next, so that they wait together.

use slidebase_cpu::prefetch;

use super::Placement;
use super::classes::{BlankDomino, SetClasses};
use super::index::Numbering;
use super::placement::{CellChange, TileSlide};
use super::symmetry::Slides;

/// What a search needs of one view, with nothing to follow on the way.
#[derive(Clone, Copy)]
pub struct Lookup<'t> {
    pub(super) numbering: &'t Numbering,
    /// The bits of all the tables before its own.
    pub(super) start: usize,
    pub(super) slides: &'t Slides,
}

/// A lookup that is under way.
#[derive(Clone, Copy)]
pub struct PendingLookup<'t> {
    classes: &'t SetClasses,
    /// The number of a bit. Until the second step, it is that of the first class.
    entry: usize,
    class_step: u16,
    blank: BlankDomino,
}

/// The bits of all the tables.
#[derive(Clone, Copy)]
pub struct EntryBits<'t>(pub(super) &'t [u8]);

impl<'t> Lookup<'t> {
    /// The slide with that [number](super::slide_number), as the table sees it.
    #[inline(always)]
    pub fn slide(&self, number: u8) -> &'t TileSlide {
        &self.slides[usize::from(number)]
    }

    /// The first step takes a placement through a slide. It keeps its old distance until the third.
    #[inline(always)]
    pub fn ask_for_class(&self, placement: &mut Placement, slide: &TileSlide) -> PendingLookup<'t> {
        let CellChange { occupied, old_place, new_place } = slide.change(placement.cells);
        let order = self.numbering.reorderings.new_rank(placement.order, old_place, new_place);
        placement.cells = occupied;
        placement.order = order;
        self.start(occupied, order, slide.blank)
    }

    #[inline(always)]
    pub(super) fn start(&self, cells: u32, order: u16, blank: BlankDomino) -> PendingLookup<'t> {
        let Numbering { classes, arrangement, .. } = self.numbering;
        PendingLookup {
            classes: classes.of(cells),
            entry: self.start + usize::from(order) * arrangement.order_step,
            class_step: arrangement.class_step as u16,
            blank,
        }
    }
}

impl EntryBits<'_> {
    #[inline(always)]
    pub fn ask_for(self, pending: &mut PendingLookup) {
        pending.entry += pending.classes.number(pending.blank) * usize::from(pending.class_step);
        prefetch(self.0, pending.entry / 8);
    }

    /// Takes a distance from before the slide to after it, and returns whether it has risen.
    ///
    /// An entry is bit 1 of the distance. From 9, say, the neighbours are at 8 = 0b1000 and
    /// 10 = 0b1010, and that bit tells them apart.
    #[inline(always)]
    pub fn read(self, pending: &PendingLookup, distance: &mut u16) -> bool {
        let further = distance.wrapping_add(1);
        let fall = (further ^ (self.bit(pending) << 1)) & 2;
        *distance = further.wrapping_sub(fall);
        fall == 0
    }

    #[inline(always)]
    pub(super) fn bit(self, pending: &PendingLookup) -> u16 {
        (u32::from(self.0[pending.entry / 8]) >> (pending.entry % 8)) as u16 & 1
    }
}

impl Default for PendingLookup<'_> {
    fn default() -> Self {
        Self { classes: &SetClasses::NONE, entry: 0, class_step: 0, blank: BlankDomino::default() }
    }
}
