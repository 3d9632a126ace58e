//! The learnt weights, and their file. `docs/format.md` describes it.

use once_cell::race::OnceBox;

use crate::grid::Grid;
use crate::score::{Features, WeightLookup};
use crate::trail::TrailScore;

const FILE: &[u8] = include_bytes!("../weights.bin");
const HEADER_LEN: usize = 24;

/// Boards play differently by their shape, so each of these has a set of weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardClass {
    Small,
    /// Tiles can hardly pass each other.
    Thin,
    /// The order in which parts are finished matters most.
    Large,
}

impl BoardClass {
    const COUNT: usize = 3;

    fn of(grid: &Grid) -> Self {
        if grid.rows().min(grid.columns()) <= 3 {
            Self::Thin
        } else if grid.cells() <= 80 {
            Self::Small
        } else {
            Self::Large
        }
    }
}

/// Each class's weights are spread out when they are first needed.
pub fn for_grid(grid: &Grid) -> &'static WeightLookup {
    static LOOKUPS: [OnceBox<WeightLookup>; BoardClass::COUNT] =
        [const { OnceBox::new() }; BoardClass::COUNT];
    let set = BoardClass::of(grid) as usize;
    LOOKUPS[set].get_or_init(|| {
        let count = Features::shared().count;
        Box::new(WeightLookup::new(signed(&FILE[HEADER_LEN + set * count..][..count])))
    })
}

/// These come last in the file.
pub fn for_trails() -> &'static TrailScore {
    static SCORE: OnceBox<TrailScore> = OnceBox::new();
    SCORE.get_or_init(|| {
        let start = HEADER_LEN + BoardClass::COUNT * Features::shared().count;
        Box::new(TrailScore::new(signed(&FILE[start..])).wary_of_even_cycles())
    })
}

fn signed(bytes: &[u8]) -> Vec<i8> {
    bytes.iter().map(|&byte| byte.cast_signed()).collect()
}

/// The file that holds these sets, in the order of their classes, and then the `trail` weights.
#[cfg(any(test, feature = "train"))]
pub fn to_file(seed: u32, sets: &[Vec<i8>; BoardClass::COUNT], trail: &[i8]) -> Vec<u8> {
    const VERSION: u32 = 2;
    let mut file = b"SLIDEWTS".to_vec();
    for number in [VERSION, seed, sets.len() as u32, Features::shared().count as u32] {
        file.extend(number.to_le_bytes());
    }
    file.extend(sets.iter().flatten().chain(trail).map(|&weight| weight.cast_unsigned()));
    file
}

#[test]
fn the_file_has_a_weight_for_each_feature() {
    let sets = std::array::from_fn(|_| vec![0; Features::shared().count]);
    let empty = to_file(1, &sets, &vec![0; crate::trail::TrailFeatures::shared().count]);
    assert_eq!(FILE[..HEADER_LEN], empty[..HEADER_LEN]);
    assert_eq!(FILE.len(), empty.len());
}
