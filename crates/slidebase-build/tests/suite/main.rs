//! Tables as they are built, saved, found and proved.

mod files;
mod large;
mod multi_tile;
#[path = "../../../../tests/plain.rs"]
mod plain;
mod released;
mod search;
#[path = "../../../../tests/shared_tables.rs"]
mod shared_tables;

use slidebase::{Board, Header, Size, Solver, TableId};

use plain::Dice;

/// The table of the goal `ordered`, whose blank is in the last cell.
fn ordered(shape: &str) -> TableId {
    TableId::all(shape.parse().unwrap()).next().unwrap()
}

fn goal_of(row: &plain::Depths) -> Board {
    let shape: Size = row.shape.parse().unwrap();
    Board::new(shape, &Dice(0).tiles(shape.cells(), row.blank)).unwrap()
}

fn counts(solver: &Solver) -> Vec<usize> {
    let mut counts = vec![0; 256];
    for &distance in solver.distances().unwrap() {
        counts[usize::from(distance)] += 1;
    }
    counts.truncate(counts.iter().rposition(|&count| count > 0).unwrap() + 1);
    counts
}

/// Makes the checksums fit whatever the body now holds.
fn reseal(bytes: &mut [u8], header: Header) {
    let (head, body) = bytes.split_at_mut(Header::LEN);
    let checksum = crc32fast::hash(body);
    head.copy_from_slice(&Header::new(header.id, header.largest_distance, checksum).to_bytes());
}

/// Replays the solutions of boards from the whole table, and tests nearer ones against IDA*.
fn check_samples(solver: &Solver, dice: &mut Dice) {
    let goal = solver.ranking().goal();
    let shape = goal.shape();
    let columns = goal.shape().columns();
    for _ in 0..100 {
        let mut tiles = dice.scramble(goal.tiles(), columns, 1001);
        let solution = solver.solve(&Board::new(shape, &tiles).unwrap()).unwrap().unwrap();
        assert_eq!(plain::replay(&tiles, columns, &solution.to_string()).unwrap(), goal.tiles());

        plain::swap_two_tiles(&mut tiles);
        assert_eq!(solver.solve(&Board::new(shape, &tiles).unwrap()).unwrap(), None);
    }
    for moves in [25, 30, 35, 40] {
        let tiles = dice.scramble(goal.tiles(), columns, moves);
        let solution = solver.solve(&Board::new(shape, &tiles).unwrap()).unwrap().unwrap();
        assert_eq!(solution.to_string(), plain::ida_star(&tiles, goal.tiles(), columns));
    }
}
