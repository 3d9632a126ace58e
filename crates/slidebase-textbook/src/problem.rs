//! The puzzle as a search problem: which boards are goals, and which follow from a board.

use slidebase_board::{Classes, Order, Position, Push, Scoring, Size, Steps};

use crate::tiles::PackedTiles;

/// A move's place among all that a board of this size could have.
pub type MoveId = u16;

/// A move, with the cells that it touches worked out ahead.
#[derive(Clone, Copy, Debug)]
pub struct Route {
    pub id: MoveId,
    /// The blank's cell before the move.
    pub blank: u8,
    /// The cell of the tile that slides into that.
    pub tile_cell: u8,
    /// The blank's cell after it, which is the tile's, except in a push of several.
    end: u8,
}

/// A board that a move leads to.
#[derive(Clone, Copy)]
pub struct Child<T> {
    pub tiles: T,
    pub route: Route,
    /// The tile that slid.
    pub tile: u32,
    /// What the move adds to a solution's length.
    pub cost: u64,
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub goal: Classes,
    /// By tile.
    costs: Vec<u64>,
    /// By their IDs.
    moves: Vec<Push>,
    /// For each move, those that may come next, in order. The one that would undo it is left out.
    /// After those lists, each cell has one for a start with the blank there.
    next_routes: Vec<Vec<Route>>,
}

impl Problem {
    pub fn new(goal: Classes, scoring: &Scoring, order: Order) -> Self {
        let size = goal.size();
        let (moves, routes): (Vec<_>, Vec<_>) = all_moves(size, scoring, order).into_iter().unzip();
        // Any of several blanks may go next, wherever the last one went.
        let has_one_blank = !goal.example().has_several_blanks();
        let routes_from = |blank: u8| {
            routes.iter().copied().filter(move |route| route.blank == blank || !has_one_blank)
        };
        let mut next_routes = Vec::new();
        for last in &routes {
            let undoes = |route: &Route| route.blank == last.end && route.end == last.blank;
            next_routes.push(routes_from(last.end).filter(|route| !undoes(route)).collect());
        }
        for blank in 0..size.cells() as u8 {
            next_routes.push(routes_from(blank).collect());
        }
        let costs = (0..size.cells() as u32).map(|tile| scoring.cost(tile).into()).collect();
        Self { goal, costs, moves, next_routes }
    }

    /// What stands for the last move at the start, where none has been made.
    pub fn no_move(&self, start: &Position) -> MoveId {
        (self.moves.len() + start.blank()) as MoveId
    }

    pub fn is_goal(&self, tiles: &impl PackedTiles) -> bool {
        let mut cells = 0..self.goal.size().cells();
        cells.all(|cell| self.goal.of_tile(tiles.tile(cell)) == self.goal.of_cell(cell))
    }

    /// The boards that are one move away, in order, except the one that `last_move` came from.
    #[inline]
    pub fn children<T: PackedTiles>(
        &self,
        tiles: T,
        last_move: MoveId,
    ) -> impl Iterator<Item = Child<T>> {
        self.next_routes[usize::from(last_move)].iter().filter_map(move |&route| {
            let tile = tiles.tile(route.tile_cell.into());
            let is_legal = tile != 0 && tiles.tile(route.blank.into()) == 0;
            let cost = self.costs[tile as usize];
            is_legal.then(|| Child { tiles: route.follow(tiles), route, tile, cost })
        })
    }

    /// Some moves, as the blank's steps.
    pub fn steps(&self, moves: &[MoveId]) -> Steps {
        self.goal.example().steps_of(moves.iter().map(|&id| self.moves[usize::from(id)]))
    }

    /// A board in the form that the rest of slidebase uses.
    pub fn position(&self, tiles: &impl PackedTiles) -> Position {
        let tiles = (0..self.goal.size().cells()).map(|cell| tiles.tile(cell)).collect();
        self.goal.example().rearranged(tiles).expect("moves only rearrange the tiles")
    }
}

/// By their direction in `order`, then by their blank's cell, and then the shortest first.
fn all_moves(size: Size, scoring: &Scoring, order: Order) -> Vec<(Push, Route)> {
    let mut moves = Vec::new();
    for step in order.moves() {
        for blank in 0..size.cells() {
            let Some(tile) = size.neighbour(blank, step) else { continue };
            let ends = size.cells_beyond(blank, step).take(scoring.metric().reach());
            for (end, tiles) in ends.zip(1..) {
                let id = moves.len() as MoveId;
                let route = Route { id, blank: blank as u8, tile_cell: tile as u8, end: end as u8 };
                moves.push((Push { blank, step, tiles }, route));
            }
        }
    }
    moves
}

impl Route {
    #[inline]
    fn follow<T: PackedTiles>(self, mut tiles: T) -> T {
        tiles.slide(self.tile_cell.into(), self.blank.into());
        // The rest of a push goes on in the same direction.
        let stride = self.tile_cell.wrapping_sub(self.blank);
        let mut blank = self.tile_cell;
        while blank != self.end {
            let next = blank.wrapping_add(stride);
            tiles.slide(next.into(), blank.into());
            blank = next;
        }
        tiles
    }
}
