//! Tables for the 5x5 that build in a moment.

/// Patterns of four tiles. With their mirror images, they divide the tiles in dozens of ways, so a
/// search has to choose among them as it does with the real tables.
pub const SMALL_5X5: &str = "aabbc/aabbc/ddeec/ddeec/ffff. aaaab/ccddb/ccddb/eeffb/eeff. \
                             aaabb/acccb/ddceb/ddfee/fffe. aabbb/aacbd/eccdd/eecfd/efff.";
