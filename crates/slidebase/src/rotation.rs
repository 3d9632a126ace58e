//! What an up or down move does to the digits of a rank, tabulated when the crate is compiled.
//!
//! The move takes one tile past `columns - 1` others. Only those tiles' digits change, and the
//! change depends on nothing but those digits.

use crate::Move;

/// The change in three neighbouring digits.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub struct Rotation {
    /// Each digit's change, lowest place first.
    pub changes: [i8; 3],
    /// The same, as a number to add to the digits' nibbles.
    pub packed: i16,
}

/// The places of the tiles that are swapped in turn, each with the one before it.
const SWAPS_IN_TWO_COLUMNS: &[usize] = &[0];
/// For an up move and for a down move.
const SWAPS_IN_THREE_COLUMNS: [&[usize]; 2] = [&[1, 0], &[0, 1]];

/// By the digits' nibbles, for an up move and for a down move.
static TWO_COLUMNS: [[Rotation; 1 << 8]; 2] = [tabulate(SWAPS_IN_TWO_COLUMNS); 2];
static THREE_COLUMNS: [[Rotation; 1 << 12]; 2] =
    [tabulate(SWAPS_IN_THREE_COLUMNS[0]), tabulate(SWAPS_IN_THREE_COLUMNS[1])];

/// The rotation of the lowest `columns` nibbles of `digits`, by an up or a down move.
#[inline(always)]
pub fn rotation(columns: u32, step: Move, digits: u64) -> Rotation {
    match columns {
        2 => TWO_COLUMNS[step as usize][digits as usize & 0xFF],
        _ => THREE_COLUMNS[step as usize][digits as usize & 0xFFF],
    }
}

const fn tabulate<const N: usize>(swaps: &[usize]) -> [Rotation; N] {
    let mut table = [Rotation { changes: [0; 3], packed: 0 }; N];
    let mut nibbles = 0;
    while nibbles < N {
        table[nibbles] = rotate(nibbles, swaps);
        nibbles += 1;
    }
    table
}

const fn rotate(nibbles: usize, swaps: &[usize]) -> Rotation {
    let old = [(nibbles & 15) as i8, ((nibbles >> 4) & 15) as i8, (nibbles >> 8) as i8];
    let mut new = old;
    let mut done = 0;
    while done < swaps.len() {
        let place = swaps[done];
        let later = new[place];
        let earlier = new[place + 1];
        // The earlier tile is the larger exactly if its digit is.
        if earlier > later {
            new[place] = earlier - 1;
            new[place + 1] = later;
        } else {
            new[place] = earlier;
            new[place + 1] = later + 1;
        }
        done += 1;
    }
    let changes = [new[0] - old[0], new[1] - old[1], new[2] - old[2]];
    let packed = changes[0] as i16 + 16 * changes[1] as i16 + 256 * changes[2] as i16;
    Rotation { changes, packed }
}
