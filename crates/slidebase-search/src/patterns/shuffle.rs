//! What one slide does to a class's bitmap of orders.
//!
//! A tile that goes up or down passes a few others in reading order, which changes only their
//! digits of the rank. So, as in the full search, many bits go the same way and move together.

/// The bits that one word fetches from another by the same rotation.
#[derive(Clone, Copy)]
struct OrderPiece {
    mask: u64,
    to: u16,
    from: u16,
    rotation: u8,
    /// How many pieces of the same word come before it.
    turn: u8,
}

#[derive(Default)]
pub struct OrderShuffle(Vec<OrderPiece>);

impl OrderShuffle {
    /// `sources` has, for each order's rank, the rank whose bit it fetches.
    pub fn learn(sources: &[u16]) -> Self {
        let mut pieces: Vec<OrderPiece> = Vec::new();
        for (word, sources) in sources.chunks(64).enumerate() {
            let first = pieces.len();
            for (&source, bit) in sources.iter().zip(0..) {
                let from = source / 64;
                let rotation = ((64 + bit - source % 64) % 64) as u8;
                let mask = 1 << bit;
                let of_this_word = &mut pieces[first..];
                let turn = of_this_word.len() as u8;
                let is_alike =
                    |piece: &&mut OrderPiece| piece.from == from && piece.rotation == rotation;
                match of_this_word.iter_mut().find(is_alike) {
                    Some(piece) => piece.mask |= mask,
                    None => pieces.push(OrderPiece { mask, to: word as u16, from, rotation, turn }),
                }
            }
        }
        // Neighbouring pieces then write different words, and need not wait for each other.
        pieces.sort_by_key(|piece| piece.turn);
        Self(pieces)
    }

    /// Adds to `out` the bits that it fetches from `source`.
    #[inline(always)]
    pub fn fetch(&self, source: &[u64], out: &mut [u64]) {
        for piece in &self.0 {
            out[usize::from(piece.to)] |=
                source[usize::from(piece.from)].rotate_left(piece.rotation.into()) & piece.mask;
        }
    }
}
