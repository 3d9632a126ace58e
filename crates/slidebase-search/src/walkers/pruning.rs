//! The partitions that guide a walk, laid out for its inner loops.

use super::spare::{Looseness, MOST_CHOSEN, PartitionSet, Spare};
use super::view::{ViewedBoard, Viewer};
use crate::patterns::{Lookup, PendingLookup, Placement, members};

/// The most views that the chosen partitions can have. No one partition has more.
pub const MOST_VIEWS: usize = 24;
/// A list by tile or by place is this long, so that a mask can stand in for the check of an index.
const LIST_LEN: usize = 32;

/// Its *place* is its number among the chosen views.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct ChosenView<'t> {
    lookup: Lookup<'t>,
    /// Those that it is part of.
    partitions: PartitionSet,
}

/// The chosen partitions, ready for a walk.
#[derive(Clone)]
pub struct Pruner<'t> {
    chosen: Vec<usize>,
    all_partitions: &'t [Vec<usize>],
    /// By place, each view's index among all that the tables have.
    indices: Vec<usize>,
    /// By place. Those past the last are never used.
    views: [ChosenView<'t>; LIST_LEN],
    /// By tile, the views that hold it.
    holders: [u32; LIST_LEN],
    /// By partition and then by tile, the place of the view that holds it.
    places: [[u8; LIST_LEN]; MOST_CHOSEN],
    /// By a bit for each of some partitions, their views.
    views_of: [u32; 1 << MOST_CHOSEN],
    pub looseness: Looseness,
}

impl<'t> Pruner<'t> {
    pub fn new(viewer: &Viewer<'t>, chosen: &[usize]) -> Self {
        let unused = ChosenView { lookup: viewer.lookups[0], partitions: PartitionSet::default() };
        let mut pruner = Self {
            chosen: chosen.to_vec(),
            all_partitions: viewer.partitions(),
            indices: Vec::new(),
            views: [unused; _],
            holders: [0; _],
            places: [[0; _]; _],
            views_of: [0; _],
            looseness: Looseness::OF_SEPARATE_VIEWS,
        };
        for (partition, &among_all) in chosen.iter().enumerate() {
            for &index in &viewer.partitions()[among_all] {
                pruner.add(viewer, partition, index);
            }
        }
        for partitions in 1..1_usize << chosen.len() {
            let others = partitions & (partitions - 1);
            pruner.views_of[partitions] =
                pruner.views_of[others] | pruner.views_of[partitions ^ others];
        }
        pruner
    }

    fn add(&mut self, viewer: &Viewer<'t>, partition: usize, index: usize) {
        let place = self.indices.iter().take_while(|&&other| other != index).count();
        if place == self.indices.len() {
            self.indices.push(index);
        } else {
            self.looseness = Looseness::OF_SHARED_VIEWS;
        }
        self.views[place].lookup = viewer.lookups[index];
        self.views[place].partitions.insert(partition);
        for tile in members(viewer.tables.catalogue.views[index].homes) {
            self.holders[usize::from(tile)] |= 1 << place;
            self.places[partition][usize::from(tile)] = place as u8;
        }
        self.views_of[1 << partition] |= 1 << place;
    }

    /// The indices of its partitions among all that the tables have.
    pub fn chosen(&self) -> &[usize] {
        &self.chosen
    }

    /// The number of chosen views.
    pub fn views(&self) -> usize {
        self.indices.len()
    }

    /// Writes a board's placements, and returns its spare moves. No estimate may be above `moves`.
    pub fn start(&self, board: &ViewedBoard, moves: u32, placements: &mut [Placement]) -> Spare {
        for (placement, &index) in placements.iter_mut().zip(&self.indices) {
            *placement = board.placements[index];
        }
        let estimates =
            self.chosen.iter().map(|&index| board.estimate(&self.all_partitions[index]));
        Spare::new(estimates.map(|estimate| (moves - estimate) / 2))
    }

    /// The place of the view that is likeliest to prune a move of that tile.
    #[inline(always)]
    pub fn first_place(&self, spare: Spare, tile: u8) -> u8 {
        self.places[spare.tightest()][usize::from(tile) % LIST_LEN]
    }

    /// The views that hold a tile, in those of the `partitions` that have their bit set.
    #[inline(always)]
    pub fn holders(&self, tile: u8, partitions: u8) -> u32 {
        self.holders[usize::from(tile) % LIST_LEN] & self.views_of[usize::from(partitions)]
    }

    /// The first step of a lookup, after the slide with that number. The `placements` are a node's
    /// from before it.
    #[inline(always)]
    pub fn ask_for_class(
        &self,
        pending: &mut PendingLookup,
        place: u8,
        placements: &[Placement],
        slide: u8,
    ) {
        let lookup = &self.view(place).lookup;
        pending.place = place;
        lookup.ask_for_class(pending, &placements[usize::from(place)], lookup.slide(slide));
    }

    #[inline(always)]
    pub fn ask_for_entry(&self, pending: &mut PendingLookup) {
        self.view(pending.place).lookup.ask_for_entry(pending);
    }

    /// Returns the view's new distance, and takes a rise from what is left to spare.
    #[inline(always)]
    pub fn read(&self, pending: &PendingLookup, spare: &mut Spare) -> u16 {
        let view = self.view(pending.place);
        let (placement, has_risen) = view.lookup.read(pending);
        *spare = spare.after(has_risen, view.partitions);
        placement.distance
    }

    #[inline(always)]
    fn view(&self, place: u8) -> &ChosenView<'t> {
        &self.views[usize::from(place) % LIST_LEN]
    }
}
