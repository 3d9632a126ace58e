//! A placement's first distance, by counting the steps downhill to the goal.

use super::cells::{CellGrid, MOST_CELLS, members};
use super::classes::BlankDomino;
use super::placement::TileSlide;
use super::slide_set::SlideSet;
use super::{EntryBits, GoalKind, Lookup, PendingLookup, Placement};

/// No pattern is this far from home. It is a multiple of 4.
const TOO_FAR: u16 = 256;

/// For each cell, the home of its tile. The blank counts as a tile.
pub type Homes = [u8; MOST_CELLS];

/// One table's pattern on its way home.
pub struct Descent<'t> {
    lookup: Lookup<'t>,
    pattern: u32,
    /// Its distance counts the steps so far.
    start: Placement,
    /// Its distance is right only modulo 4, which is enough to tell down from up.
    here: Placement,
    homes: Homes,
    /// Where the blank can go.
    region: u32,
    untried: SlideSet,
    /// The steps of its tiles towards their homes. Those are seldom uphill, so they are tried first.
    homeward: SlideSet,
    slide: (u8, u8),
    /// Where that slide leads.
    next: Placement,
    pending: PendingLookup<'t>,
}

impl<'t> Descent<'t> {
    pub fn new(grid: CellGrid, lookup: Lookup<'t>, pattern: u32, homes: Homes, blank: u8) -> Self {
        let start = Placement::of(pattern, &homes[..grid.all.count_ones() as usize]);
        let is_odd = grid.side(start.cells) != grid.side(pattern);
        let distance = TOO_FAR + u16::from(is_odd);
        let region = grid.region(start.cells, blank);
        let mut homeward = SlideSet::default();
        for cell in members(start.cells) {
            homeward.toggle(SlideSet::homeward(grid, cell, homes[usize::from(cell)]));
        }
        Self {
            lookup,
            pattern,
            start,
            here: Placement { distance, ..start },
            homes,
            region,
            untried: SlideSet::possible(grid, start.cells, region),
            homeward,
            slide: (0, 0),
            next: start,
            pending: lookup.start(start.cells, start.order, BlankDomino::at(grid, blank)),
        }
    }

    fn is_home(&self, blank_home: usize) -> bool {
        let are_tiles_home = self.here.cells == self.pattern && self.here.order == 0;
        are_tiles_home && self.region & (1 << blank_home) != 0
    }

    /// Starts to look up the next slide. `None` if none is left, or the way is too long.
    fn try_slide(&mut self, grid: CellGrid) -> Option<()> {
        let (from, to) = self.untried.take(grid, self.homeward)?;
        self.slide = (from, to);
        self.next = self.here;
        self.pending = self.lookup.ask_for_class(&mut self.next, &TileSlide::new(grid, from, to));
        (self.start.distance < TOO_FAR).then_some(())
    }

    fn take_slide_if_downhill(&mut self, grid: CellGrid, entries: EntryBits) {
        let mut next = self.next;
        let has_risen = entries.read(&self.pending, &mut next.distance);
        if has_risen {
            return;
        }
        let (from, to) = self.slide;
        let home = self.homes[usize::from(from)];
        self.homes[usize::from(to)] = home;
        self.homeward.toggle(SlideSet::homeward(grid, from, home));
        self.homeward.toggle(SlideSet::homeward(grid, to, home));
        self.here = next;
        self.region = grid.region(next.cells, from);
        self.start.distance += 1;
        self.untried = SlideSet::possible(grid, next.cells, self.region);
    }
}

/// Where each descent starts, with its distance. `None` if a table is wrong.
///
/// They go side by side, so that their lookups wait on memory together.
pub fn measure(
    kind: GoalKind,
    entries: EntryBits,
    mut descents: Vec<Descent>,
) -> Option<Vec<Placement>> {
    let grid = CellGrid::of(kind.size);
    for descent in &mut descents {
        entries.ask_for(&mut descent.pending);
    }
    for descent in &mut descents {
        descent.here.distance += 2 * entries.bit(&descent.pending);
    }
    let mut under_way: Vec<&mut Descent> = descents.iter_mut().collect();
    while !under_way.is_empty() {
        under_way.retain(|descent| !descent.is_home(kind.blank));
        for descent in &mut under_way {
            descent.try_slide(grid)?;
        }
        for descent in &mut under_way {
            entries.ask_for(&mut descent.pending);
        }
        for descent in &mut under_way {
            descent.take_slide_if_downhill(grid, entries);
        }
    }
    Some(descents.iter().map(|descent| descent.start).collect())
}
