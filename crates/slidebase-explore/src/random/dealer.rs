//! Random boards for any goal.

use slidebase_board::{Classes, Metric, Order, Position, Push, Steps, arrangements};

use super::generator::SplitMix64;

/// Makes random boards that have a goal's tiles. The same seed gives the same in every release.
#[derive(Clone, Debug)]
pub struct Dealer {
    classes: Classes,
    generator: SplitMix64,
}

impl Dealer {
    /// Its boards can reach the goal.
    pub fn new(classes: Classes, seed: u64) -> Self {
        Self { classes, generator: SplitMix64(seed) }
    }

    /// How many boards can reach the goal, or `usize::MAX` if more.
    pub fn boards(&self) -> usize {
        let orders = Self::orders_of(self.classes.example().tiles().collect());
        if self.classes.has_parity() && orders < usize::MAX { orders / 2 } else { orders }
    }

    /// In how many orders some tiles can be, or `usize::MAX` if more.
    pub fn orders_of(mut tiles: Vec<u32>) -> usize {
        tiles.sort_unstable();
        let orders = arrangements(tiles.chunk_by(u32::eq).map(<[u32]>::len));
        orders.and_then(|orders| orders.try_into().ok()).unwrap_or(usize::MAX)
    }

    /// A uniformly random number that is less than `bound`, which is not 0.
    pub fn below(&mut self, bound: usize) -> usize {
        self.generator.below(bound)
    }

    /// A uniformly random board.
    pub fn shuffled(&mut self) -> Position {
        let example = self.classes.example().clone();
        let cells = [(0..example.size().cells()).collect()];
        loop {
            let board = self.with_cells_mixed(&example, &cells);
            if self.classes.is_reached_from(&board) {
                return board;
            }
        }
    }

    /// The board after so many random moves from a random one of those that meet the goal, and those
    /// moves. None undoes the one before, unless there is no other.
    pub fn scrambled(&mut self, metric: Metric, moves: usize) -> (Position, Steps) {
        let mut board =
            self.with_cells_mixed(&self.classes.example().clone(), &self.classes.homes());
        let mut made: Vec<Push> = Vec::with_capacity(moves);
        for _ in 0..moves {
            let pushes = board.pushes(metric, Order::default());
            // A board of blanks alone has no move.
            if pushes.is_empty() {
                break;
            }
            let way_back = made.last().and_then(|last| last.undoing(board.size()));
            let mut push = pushes[self.below(pushes.len())];
            while Some(push) == way_back && pushes.len() > 1 {
                push = pushes[self.below(pushes.len())];
            }
            board.make_push(push);
            made.push(push);
        }
        let steps = board.steps_of(made);
        (board, steps)
    }

    /// The board with the tiles of each set in a random order among themselves.
    pub fn with_tiles_mixed(&mut self, board: &Position, sets: &[Vec<u32>]) -> Position {
        let cells_of = |set: &Vec<u32>| {
            (0..board.size().cells()).filter(|&cell| set.contains(&board.tile(cell))).collect()
        };
        self.with_cells_mixed(board, &sets.iter().map(cells_of).collect::<Vec<_>>())
    }

    fn with_cells_mixed(&mut self, board: &Position, sets: &[Vec<usize>]) -> Position {
        let mut tiles: Vec<u32> = board.tiles().collect();
        for cells in sets {
            let mut mixed = cells.clone();
            self.generator.shuffle(&mut mixed);
            for (&cell, &other) in cells.iter().zip(&mixed) {
                tiles[cell] = board.tile(other);
            }
        }
        board.rearranged(tiles).expect("the tiles have only changed places")
    }
}
