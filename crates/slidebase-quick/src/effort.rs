/// How much time to trade for a shorter solution, from 1 to 9. The default is 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Effort(u8);

impl Effort {
    /// The quickest, which suits a game.
    pub const LEAST: Self = Self(1);

    /// `None` unless the level is from 1 to 9.
    pub const fn new(level: u8) -> Option<Self> {
        if matches!(level, 1..=9) { Some(Self(level)) } else { None }
    }

    /// The greatest effort whose beam is no wider on a small board, or else the least.
    #[doc(hidden)]
    pub fn widest_within(width: u64) -> Self {
        (1..=9).map(Self).rfind(|effort| effort.width() as u64 <= width).unwrap_or(Self::LEAST)
    }

    /// The beam's width on a small board. The least effort makes only one attempt with it.
    #[doc(hidden)]
    pub fn width(self) -> usize {
        const WIDTHS: [usize; 9] = [96, 80, 140, 240, 700, 2_000, 6_000, 20_000, 80_000];
        WIDTHS[usize::from(self.0) - 1]
    }
}

impl Default for Effort {
    fn default() -> Self {
        Self(4)
    }
}
