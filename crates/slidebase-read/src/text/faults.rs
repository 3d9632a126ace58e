//! A grid is answered only if the rows around it leave no doubt that it was written as one.

use std::collections::HashMap;

use slidebase_board::Size;

use super::block::Block;
use super::cut::{Cut, CutKind};
use crate::Cause;

impl Cut {
    /// A smaller board may be what is left of a bad one.
    fn is_bad_beside(&self, board: &Self) -> bool {
        self.is_fault() || self.size().is_some() && self.size() < board.size()
    }
}

/// Where tiles repeat, the rows of two grids easily make a third. So one fault puts them all in doubt.
fn doubt_all_grids(cuts: &mut [Cut]) {
    if cuts.iter().any(Cut::is_fault) {
        for grid in cuts.iter_mut().filter(|cut| cut.size().is_some() && cut.rows.len() > 1) {
            grid.kind = CutKind::Fault(Some(Cause::UnclearCut));
        }
    }
}

impl Block {
    /// Turns each board that is in doubt into a fault.
    pub fn doubt(&self, cuts: &mut Vec<Cut>) {
        // Rows that only the row below them spoilt are a board, to be doubted like any other.
        for cut in cuts.iter_mut().filter(|cut| matches!(cut.kind, CutKind::Fault(None))) {
            cut.kind =
                self.parse(cut.rows.clone(), None).map_or(CutKind::Fault(None), CutKind::Board);
        }
        if self.settings.repeats.is_some() {
            return doubt_all_grids(cuts);
        }
        for index in (1..cuts.len()).rev() {
            // A small board right above a fault is rather the top of that.
            if cuts[index].is_fault() || !cuts.get(index + 1).is_some_and(Cut::is_fault) {
                self.doubt_if_shifted(&mut cuts[..=index]);
            }
        }
        cuts.retain(|cut| !cut.rows.is_empty());
        if cuts.iter().any(Cut::is_fault) {
            self.join_parts_of_faults(cuts);
        }
        self.doubt_short_grids(cuts);
    }

    /// If a grid lacks a row, the next one's first may fill it up, and so on down to a fault. Cutting
    /// upwards from that fault then gives whole grids too. If those reach another fault, that one
    /// explains both. Otherwise neither cut can be trusted.
    fn doubt_if_shifted(&self, cuts: &mut [Cut]) {
        let [above @ .., fault] = cuts else { return };
        if !above.last().is_some_and(|board| fault.is_bad_beside(board)) {
            return;
        }
        let shift = |cut: &Cut| {
            let size =
                cut.size().filter(|size| size.cells() > 4 && self.is_joined(cut.rows.end))?;
            let surplus = Some(fault.rows.len() % cut.rows.len()).filter(|&rows| rows > 0)?;
            let rows = cut.rows.start + surplus..cut.rows.end + surplus;
            let board =
                self.parse(rows.clone(), None).ok().filter(|(board, _)| board.size() == size)?;
            Some(Cut { rows, kind: CutKind::Board(board) })
        };
        let mut shifted: Vec<_> = above.iter().rev().map_while(shift).collect();
        shifted.reverse();
        let (earlier, doubted) = above.split_at_mut(above.len() - shifted.len());
        let (Some(top), Some(bottom)) = (shifted.first(), shifted.last()) else { return };
        if let Some(upper_fault) = earlier.last_mut()
            && upper_fault.is_bad_beside(top)
            && self.is_joined(upper_fault.rows.end)
        {
            upper_fault.rows.end = top.rows.start;
            upper_fault.kind = CutKind::Fault(None);
            *fault = Cut { rows: bottom.rows.end..fault.rows.end, kind: CutKind::Fault(None) };
            return doubted.swap_with_slice(&mut shifted);
        }
        if !fault.is_fault() {
            fault.kind = CutKind::Fault(Some(Cause::UnclearCut));
        }
        for cut in doubted {
            cut.kind = CutKind::Fault(Some(Cause::UnclearCut));
        }
    }

    /// The first rows of a bad grid may be a whole smaller board, and so may its last.
    fn join_parts_of_faults(&self, cuts: &mut Vec<Cut>) {
        let mut counts = HashMap::new();
        for size in cuts.iter().filter_map(Cut::size) {
            *counts.entry(size).or_insert(0) += 1;
        }
        let has_taller = |size: Size| {
            counts.keys().any(|&other| other.columns() == size.columns() && other > size)
        };
        let is_part_of = |board: &Cut, fault: &Cut| {
            let Some(size) = board.size().filter(|_| fault.is_fault()) else { return false };
            let [grid, rows] = [board, fault].map(|cut| self.extent(cut.rows.clone()));
            let is_square = size.rows() == size.columns() && size.rows() > 2;
            let is_sure =
                is_square || counts[&size] > 1 && !has_taller(size) || self.settings.size.is_some();
            if board.rows.len() == size.cells() {
                return !is_sure || fault.rows.len() < 4;
            }
            let is_more = rows.highest > size.cells() && fault.rows.len() < board.rows.len();
            grid.is_like(rows) && (!is_sure || is_more)
        };
        cuts.dedup_by(|later, earlier| {
            let are_faults =
                [&*earlier, later].iter().all(|cut| matches!(cut.kind, CutKind::Fault(None)));
            let are_one = is_part_of(earlier, later)
                || is_part_of(later, earlier)
                || are_faults && self.fault_goes_on(&earlier.rows);
            if are_one && self.is_joined(later.rows.start) {
                earlier.rows.end = later.rows.end;
                earlier.kind = CutKind::Fault(None);
            }
            earlier.rows.end == later.rows.end
        });
    }

    /// With nothing between them, a grid that is as wide as a taller one has lost a row.
    fn doubt_short_grids(&self, cuts: &mut [Cut]) {
        let width = |cut: &Cut| cut.size().map(|_| self.extent(cut.rows.clone()).width);
        let are_alike = |one: &Cut, next: &Cut| {
            width(one).is_some() && width(one) == width(next) && self.is_joined(next.rows.start)
        };
        for run in cuts.chunk_by_mut(are_alike) {
            let tallest = run.iter().map(|cut| cut.rows.len()).max().unwrap_or(0);
            for cut in run.iter_mut().filter(|cut| cut.rows.len() < tallest) {
                cut.kind = CutKind::Fault(Some(Cause::ShortGrid));
            }
        }
    }
}
