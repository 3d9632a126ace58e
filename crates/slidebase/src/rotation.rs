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

/// By the digits' nibbles, for an up move and for a down move.
static TWO_COLUMNS: [[Rotation; 1 << 8]; 2] = [tabulate(&[0]); 2];
static THREE_COLUMNS: [[Rotation; 1 << 12]; 2] = [tabulate(&[1, 0]), tabulate(&[0, 1])];

/// The rotation of the lowest `columns` nibbles of `digits`, by an up or a down move.
#[inline(always)]
pub fn rotation(columns: u32, step: Move, digits: u64) -> &'static Rotation {
    match columns {
        2 => &TWO_COLUMNS[step as usize][digits as usize & 0xFF],
        _ => &THREE_COLUMNS[step as usize][digits as usize & 0xFFF],
    }
}

/// Swaps the tile at each of `places` in turn with the one before it.
const fn tabulate<const N: usize>(places: &[usize]) -> [Rotation; N] {
    let mut table = [Rotation { changes: [0; 3], packed: 0 }; N];
    let mut nibbles = 0;
    while nibbles < N {
        let old = [(nibbles & 15) as i8, ((nibbles >> 4) & 15) as i8, (nibbles >> 8) as i8];
        let mut new = old;
        let mut done = 0;
        while done < places.len() {
            let place = places[done];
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
        // No digit is above 10. Zeros in their place compress to nothing.
        if old[0] <= 10 && old[1] <= 10 && old[2] <= 10 {
            table[nibbles] = Rotation { changes, packed };
        }
        nibbles += 1;
    }
    table
}
