use slidebase::{Board, Move};

/// One move, seen from the tile that it slides.
pub struct Slide {
    pub tile: u8,
    /// The board afterwards.
    pub board: Board,
}

/// Plays `moves` on `board`, up to the first that is illegal.
pub fn slides(board: Board, moves: &[Move]) -> impl Iterator<Item = Slide> {
    moves.iter().scan(board, |board, &step| {
        let next = board.after(step)?;
        let tile = board.tiles()[next.blank()];
        *board = next;
        Some(Slide { tile, board: next })
    })
}
