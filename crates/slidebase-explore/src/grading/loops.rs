use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use slidebase_board::{Position, StepSlice, Steps};

/// The steps, less any run of them that comes back to a board. `None` if one is illegal.
pub fn without_loops(board: &Position, steps: StepSlice) -> Option<Steps> {
    // A board is known by a hash, so that a step costs the same on any size.
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    let key = |cell: usize, tile: u32| hasher.hash_one((cell, tile));
    let mut hashes = vec![0];
    let mut end = board.clone();
    for (made, step) in steps.each().enumerate() {
        let to = end.play_first(step)?;
        let from = end.size().neighbour(to, step[0])?;
        let tile = end.tile(to);
        hashes.push(hashes[made] ^ key(from, tile) ^ key(to, tile));
    }
    let last_visits: HashMap<u64, usize> = hashes.iter().copied().zip(0..).collect();
    let mut kept = Steps::default();
    let mut made = last_visits[&hashes[0]];
    while made < steps.len() {
        kept.append(steps.part(made..made + 1));
        made = last_visits[&hashes[made + 1]];
    }
    // Two boards might share a hash.
    let mut new_end = board.clone();
    let is_the_same = new_end.play(&kept).is_ok() && new_end == end;
    Some(if is_the_same { kept } else { steps.into() })
}

#[test]
fn a_loop_is_cut_even_if_it_swaps_alike_tiles() {
    use slidebase_board::Move::{Down, Left, Right, Up};

    let lap = [Up, Left, Down, Right];
    for (tiles, laps) in [("1 2 3/4 5 0", 3), ("1 2 2/3 2 0", 1)] {
        let board =
            slidebase_board::Goal::parse(tiles, None, None).unwrap().at("2x3".parse().unwrap());
        let steps = [&[Left, Right], &lap.repeat(laps)[..], &[Left]].concat();
        assert_eq!(without_loops(&board, (&steps).into()).unwrap()[..], [Left]);
        assert_eq!(without_loops(&board, (&[Down]).into()), None);
    }
}
