/// How much time to trade for a shorter solution, from 1 to 9. The default is 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Effort(u8);

/// How much an effort's round does with its width. Each does what the one before does, and more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Thoroughness {
    Forwards,
    BothWays,
    WithSecondLooks,
}

impl Effort {
    /// The quickest, which suits a game.
    pub const LEAST: Self = Self(1);
    pub(crate) const MOST: Self = Self(9);
    const DEFAULT: Self = Self(4);

    /// `None` unless the level is from 1 to 9.
    pub const fn new(level: u8) -> Option<Self> {
        if matches!(level, 1..=9) { Some(Self(level)) } else { None }
    }

    /// The greatest effort whose beam is no wider on a small board, or else the least.
    #[doc(hidden)]
    pub fn widest_within(width: u64) -> Self {
        (1..=9).map(Self).rfind(|effort| effort.width() as u64 <= width).unwrap_or(Self::LEAST)
    }

    /// The width of its widest beam on a small board.
    #[doc(hidden)]
    pub fn width(self) -> usize {
        const WIDTHS: [usize; 9] = [96, 240, 240, 240, 700, 2_000, 6_000, 20_000, 80_000];
        WIDTHS[usize::from(self.0) - 1]
    }

    pub(crate) fn thoroughness(self) -> Thoroughness {
        match self.0 {
            ..=2 => Thoroughness::Forwards,
            3 => Thoroughness::BothWays,
            _ => Thoroughness::WithSecondLooks,
        }
    }

    /// The efforts whose rounds it makes, from the least to itself. From 2 to the default they have one
    /// width, so the last of those does the work of the others.
    #[doc(hidden)]
    pub fn rounds(self) -> impl Iterator<Item = Self> {
        let later = self.0.clamp(2, Self::DEFAULT.0)..=self.0;
        std::iter::once(Self::LEAST).chain(later.map(Self))
    }
}

impl Default for Effort {
    fn default() -> Self {
        Self::DEFAULT
    }
}
