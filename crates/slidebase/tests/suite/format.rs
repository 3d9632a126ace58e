use std::fs;

use proptest::prelude::*;
use slidebase::{FormatError, Header, LookupError, Table};

use crate::{board, committed, plain, seeded};

fn good_bytes() -> Vec<u8> {
    fs::read(committed(board("123456780"))).unwrap()
}

fn error(bytes: &[u8]) -> FormatError {
    Table::from_bytes(bytes).unwrap_err()
}

/// Makes both checksums fit whatever the bytes now hold.
fn reseal(bytes: &mut [u8]) {
    let body = crc32fast::hash(&bytes[Header::LEN..]);
    bytes[32..36].copy_from_slice(&body.to_le_bytes());
    let header = crc32fast::hash(&bytes[..60]);
    bytes[60..64].copy_from_slice(&header.to_le_bytes());
}

/// These are the released files of format version 1, and must open in every release.
#[test]
fn the_committed_tables_keep_their_checksums() {
    for (goal, checksum) in
        [("123456780", 0x3EEA_0499), ("123456708", 0x6635_DCF6), ("123405678", 0x80A2_7E1B)]
    {
        let path = committed(board(goal));
        // SAFETY: no test writes to the committed tables.
        #[expect(unsafe_code)]
        let mapped = unsafe { Table::map(&path) }.unwrap();
        assert_eq!(mapped.header().body_checksum, checksum);
        assert_eq!(mapped.header(), Table::read(path).unwrap().header());
    }
}

#[test]
fn each_kind_of_damage_is_named() {
    let good = good_bytes();
    let expected = good.len();
    assert_eq!(error(b""), FormatError::Empty);
    assert_eq!(error(b"283104765\n"), FormatError::NotATable);
    assert_eq!(error(&good[..20]), FormatError::CutShort { found: 20, expected: 64 });
    assert_eq!(error(&good[..1000]), FormatError::CutShort { found: 1000, expected });
    let longer = [&good[..], b"\n"].concat();
    assert_eq!(error(&longer), FormatError::TooLong { found: expected + 1, expected });

    let mut newer = good;
    newer[8] = 2;
    reseal(&mut newer);
    assert_eq!(error(&newer), FormatError::Newer { found: 2 });
}

#[test]
fn no_flipped_bit_goes_unnoticed() {
    let mut bytes = good_bytes();
    for bit in (0..8 * Header::LEN).chain((8 * Header::LEN..8 * bytes.len()).step_by(1009)) {
        bytes[bit / 8] ^= 1 << (bit % 8);
        assert!(Table::from_bytes(&bytes).is_err(), "bit {bit}");
        bytes[bit / 8] ^= 1 << (bit % 8);
    }
}

#[test]
fn a_sealed_header_with_impossible_fields_is_refused() {
    for (offset, value) in [(8, 0), (12, 0), (13, 200), (14, 0), (15, 1), (16, 81), (24, 1)] {
        let mut bytes = good_bytes();
        bytes[offset] = value;
        reseal(&mut bytes);
        assert_eq!(error(&bytes), FormatError::Header, "offset {offset}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_sealed_body_of_nonsense_gives_no_false_solution(seed: u64, order in "udlr|rldu") {
        let (mut bytes, mut dice) = (good_bytes(), plain::Dice(seed));
        for _ in 0..dice.below(100_000) {
            let at = Header::LEN + dice.below(bytes.len() - Header::LEN);
            bytes[at] = dice.below(256) as u8;
        }
        reseal(&mut bytes);
        let (table, goal) = (Table::from_bytes(bytes).unwrap(), board("123456780"));
        let solver = table.solver(goal).unwrap().with_order(order.parse().unwrap());
        for _ in 0..1000 {
            let board = solver.ranking().unrank(dice.below(181_440)).unwrap();
            match solver.solve(&board) {
                Ok(solution) => {
                    let end = plain::replay(board.tiles(), 3, &solution.unwrap().to_string());
                    prop_assert_eq!(end.as_deref(), Some(goal.tiles()));
                }
                Err(error) => prop_assert_eq!(error, LookupError::Damaged),
            }
        }
    }
}
