//! Which tables serve a variant.
//!
//! A table that tells fewer tiles apart is smaller, and its distances are lower bounds. So the tables
//! that guide a search are the goal's own table, seen less sharply.

use std::collections::BTreeMap;

use slidebase_board::Size;

use crate::table::{BLANK, MOST_CELLS, MOST_KINDS, Space, TileKind};
use crate::variant::{BLANKS, Variant};

/// The most states that may reach a goal, if its table is to be saved.
pub const MOST_STATES_IN_A_FILE: u64 = 300_000_000;
/// More tables would take longer to build and to read than they save.
const MOST_PATTERNS: usize = 6;

/// How a board is seen as a state of some table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lens {
    pub space: Space,
    pub kind_of_group: Vec<u8>,
    /// For each cell of the table's state, the board's.
    pub cells: Vec<u8>,
}

/// The distances of the lenses in each list add up to a lower bound.
pub type TablePlan = Vec<Vec<Lens>>;

/// The groups that make up one kind.
type Bundle = Vec<usize>;

/// What a lens makes of the tiles that it leaves out.
#[derive(Clone, Copy, PartialEq)]
enum Others {
    /// They are one more kind, whose moves count.
    Counted,
    /// Their moves are left for other tables to count.
    Free,
}

/// Whether a lens swaps rows and columns.
#[derive(Clone, Copy, PartialEq)]
enum Facing {
    Upright,
    Transposed,
}

/// The lens of the goal's own table, which gives true distances. `None` if no table could hold that.
pub fn whole(variant: &Variant) -> Option<Lens> {
    lens(variant, &each_group(variant), Others::Counted, Facing::Upright)
}

/// Tables of at most so many states each. There may be none.
pub fn patterns(variant: &Variant, most_states: u64) -> TablePlan {
    let mut plan = TablePlan::new();
    if variant.size().cells() > MOST_CELLS {
        return plan;
    }
    let share_out = |bundles: &[Bundle], others, facing| {
        let fits = |bundles: &[Bundle]| {
            lens(variant, bundles, others, facing).filter(|lens| lens.space.states() <= most_states)
        };
        share_out(bundles, others, fits)
    };
    if variant.has_pushes() {
        // A push slides the tiles of several patterns, so these cannot be added.
        for facing in [Facing::Upright, Facing::Transposed] {
            let lenses =
                share_out(&bundled_by(variant, facing, |row, _| row), Others::Counted, facing);
            plan.extend(lenses.into_iter().map(|lens| vec![lens]));
        }
        return plan;
    }
    let groups = each_group(variant);
    plan.push(share_out(&groups, Others::Free, Facing::Upright));
    // Where tiles have several homes, many moves only clear the way, and a sum would miss those.
    if variant.groups[BLANKS + 1..].iter().any(|group| variant.homes[group.class].len() > 2) {
        let lenses = share_out(&groups, Others::Counted, Facing::Upright);
        plan.extend(lenses.into_iter().map(|lens| vec![lens]));
    }
    plan.retain(|sum| !sum.is_empty());
    plan
}

/// The tables that are worth files where the goal's own is too large, which is so for pushes on the 4x4.
///
/// One knows each tile's row. The other knows whether that row is odd, and the half of it. Either, with
/// its transposition, tells all tiles apart, and for most goals that transposition is the same table.
pub fn large_patterns(variant: &Variant) -> TablePlan {
    let mut plan = TablePlan::new();
    if !variant.has_pushes() || variant.size() != Size::FIFTEEN_PUZZLE {
        return plan;
    }
    let keys: [fn(usize, usize) -> usize; 2] =
        [|row, _| row, |row, column| 2 * (row % 2) + column / 2];
    for key in keys {
        for facing in [Facing::Upright, Facing::Transposed] {
            // In the order of a variant's groups, the first table is that of the goal `rows`.
            let mut bundles = bundled_by(variant, facing, key);
            bundles.sort_by_key(Vec::len);
            let lens = lens(variant, &bundles, Others::Counted, facing);
            plan.extend(
                lens.filter(|lens| lens.space.states() <= MOST_STATES_IN_A_FILE)
                    .map(|lens| vec![lens]),
            );
        }
    }
    plan
}

fn each_group(variant: &Variant) -> Vec<Bundle> {
    (BLANKS + 1..variant.groups.len()).map(|group| vec![group]).collect()
}

/// Like [`each_group`], but tiles that each have one home are bundled by a `key` of its row and column.
fn bundled_by(variant: &Variant, facing: Facing, key: fn(usize, usize) -> usize) -> Vec<Bundle> {
    let mut by_key: BTreeMap<usize, Bundle> = BTreeMap::new();
    let mut others = Vec::new();
    for (number, group) in variant.groups.iter().enumerate().skip(BLANKS + 1) {
        if let [home] = variant.homes[group.class][..] {
            let (row, column) = variant.size().place(home);
            let key = if facing == Facing::Upright { key(row, column) } else { key(column, row) };
            by_key.entry(key).or_default().push(number);
        } else {
            others.push(vec![number]);
        }
    }
    by_key.into_values().chain(others).collect()
}

/// Deals the bundles out in order, as many to each lens as `fits` allows.
fn share_out(
    bundles: &[Bundle],
    others: Others,
    fits: impl Fn(&[Bundle]) -> Option<Lens>,
) -> Vec<Lens> {
    let mut lenses = Vec::new();
    let mut start = 0;
    while start < bundles.len() && lenses.len() < MOST_PATTERNS {
        // Lenses that are not added may overlap, so the last is filled up with the first bundles.
        let spare = if others == Others::Counted { &bundles[..start] } else { &[] };
        let offered = [&bundles[start..], spare].concat();
        let fitting =
            (1..=offered.len()).map_while(|count| Some((count, fits(&offered[..count])?)));
        let Some((count, lens)) = fitting.last() else {
            start += 1;
            continue;
        };
        start += count;
        if !lenses.contains(&lens) {
            lenses.push(lens);
        }
    }
    lenses
}

fn lens(variant: &Variant, bundles: &[Bundle], others: Others, facing: Facing) -> Option<Lens> {
    let size = variant.size();
    if size.cells() > MOST_CELLS || bundles.len() + 2 > MOST_KINDS {
        return None;
    }
    // Among several blanks, tiles that move for nothing are hardly in the way.
    let are_blanks = others == Others::Free && variant.has_several_blanks();
    let kind_of_others = if are_blanks { BLANK } else { bundles.len() as u8 + 1 };
    let mut kind_of_group = vec![kind_of_others; variant.groups.len()];
    kind_of_group[BLANKS] = BLANK;
    for (kind, bundle) in (BLANK + 1..).zip(bundles) {
        for &group in bundle {
            kind_of_group[group] = kind;
        }
    }

    let mut kinds = vec![TileKind { count: 0, cost: u16::MAX }; bundles.len() + 2];
    let mut kinds_of_class = vec![0; variant.homes.len()];
    for (group, &number) in variant.groups.iter().zip(&kind_of_group) {
        let is_free = others == Others::Free && number == kind_of_others;
        let kind = &mut kinds[usize::from(number)];
        kind.count += group.tiles.len() as u8;
        kind.cost = kind.cost.min(if is_free { 0 } else { group.cost as u16 });
        kinds_of_class[group.class] |= 1 << number;
    }
    kinds.pop_if(|others| others.count == 0);

    let (size, cells) = cells_facing(size, facing)?;
    let allowed = cells.iter().map(|&cell| kinds_of_class[variant.classes.of_cell(cell.into())]);
    let space = Space { size, metric: variant.scoring.metric(), kinds, allowed: allowed.collect() };
    Some(Lens { space, kind_of_group, cells })
}

/// The size as a lens sees it, and the board's cells in the order that the lens reads them.
fn cells_facing(size: Size, facing: Facing) -> Option<(Size, Vec<u8>)> {
    let cells = 0..size.cells();
    if facing == Facing::Upright {
        return Some((size, cells.map(|cell| cell as u8).collect()));
    }
    let by_columns =
        cells.map(|cell| (cell % size.rows() * size.columns() + cell / size.rows()) as u8);
    Some((Size::new(size.columns(), size.rows()).ok()?, by_columns.collect()))
}
