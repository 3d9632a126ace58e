use core::fmt;

/// The way the **blank** goes, written `u`, `d`, `l` or `r`. A tile slides the opposite way.
///
/// The discriminants are the codes in a table's parent plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Move {
    Up = 0,
    Down = 1,
    Left = 2,
    Right = 3,
}

impl Move {
    /// The four moves, in the default [`Order`].
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move that undoes this one.
    pub const fn opposite(self) -> Self {
        Self::from_code(self as u8 ^ 1)
    }

    /// `u`, `d`, `l` or `r`.
    #[inline]
    pub const fn letter(self) -> char {
        // Unlike indexing, this is done for many moves at once in vector lanes.
        let is_down_or_right = self as u8 & 1 == 1;
        let is_sideways = self as u8 & 2 == 2;
        let vertical = if is_down_or_right { b'd' } else { b'u' };
        let sideways = if is_down_or_right { b'r' } else { b'l' };
        (if is_sideways { sideways } else { vertical }) as char
    }

    /// The letter of each step, as in `uldr`.
    #[cfg(feature = "alloc")]
    pub fn letters(steps: &[Self]) -> alloc::string::String {
        steps.iter().map(|step| step.letter()).collect()
    }

    /// The moves that take back `steps`.
    #[cfg(feature = "alloc")]
    pub fn undone(steps: &[Self]) -> alloc::vec::Vec<Self> {
        steps.iter().rev().map(|step| step.opposite()).collect()
    }

    /// The move in the low two bits. Unlike indexing `ALL`, the match compiles to nothing.
    #[inline]
    pub const fn from_code(code: u8) -> Self {
        match code & 3 {
            0 => Self::Up,
            1 => Self::Down,
            2 => Self::Left,
            _ => Self::Right,
        }
    }

    /// This move's bit in a set of moves.
    #[inline]
    pub const fn bit(self) -> u32 {
        1 << self as u32
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// The order that picks among shortest solutions, written as four letters. The default is `udlr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order(pub(crate) [Move; 4]);

impl Order {
    /// `dlru`.
    pub const ALPHABETICAL: Self = Self([Move::Down, Move::Left, Move::Right, Move::Up]);

    /// The four moves, most preferred first.
    pub const fn moves(self) -> [Move; 4] {
        self.0
    }
}

impl Default for Order {
    fn default() -> Self {
        Self(Move::ALL)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for step in self.0 {
            write!(f, "{step}")?;
        }
        Ok(())
    }
}
