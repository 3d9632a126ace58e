use std::fs;
use std::num::NonZeroUsize;

use slidebase_board::{Position, Size};
use slidebase_cpu::Budget;
use slidebase_search::{Layout, PatternFile};
use slidebase_storage::StorageError;

/// Patterns of two and three tiles, which divide the 3x3 in many ways.
const MANY_3X3: &str = "aab/acb/cc. aaa/bbc/bc. abb/aac/cc. aab/ccb/dd. abc/abc/dd.";

#[test]
fn a_released_file_of_format_1_opens_whole() {
    let file = PatternFile::verify("../../tests/released/3x3-blank8.pat".as_ref(), &Budget::new());
    assert_eq!(file.unwrap().name(), "3x3-blank8.pat");
}

#[test]
fn in_either_format_every_changed_byte_is_found_and_no_setting_changes_one() {
    finds_every_changed_byte("aab/abb/cc.", 64);
    finds_every_changed_byte(MANY_3X3, 256);
}

fn finds_every_changed_byte(picture: &str, header_len: usize) {
    let directory = tempfile::tempdir().unwrap();
    let file = PatternFile::of(Layout::from_picture(picture).unwrap());
    let path = directory.path().join(file.name());
    file.save(directory.path(), &Budget::new().threads(NonZeroUsize::new(3)).portable(true))
        .unwrap();
    assert_eq!(PatternFile::verify(&path, &Budget::new()).unwrap(), file);
    let good = fs::read(&path).unwrap();
    assert_eq!(good.len(), file.entries_and_bytes().1);

    let flaw = |bytes: &[u8]| {
        fs::write(&path, bytes).unwrap();
        let verified = PatternFile::verify(&path, &Budget::new());
        let Err(StorageError::BadTable { flaw, .. }) = verified else { panic!("{verified:?}") };
        flaw
    };
    // Only a proof says this. Any other flaw is found as the file is opened.
    const WRONG: &str = "the tables are wrong, though their checksum matches";
    for offset in (0..header_len).chain((header_len..good.len()).step_by(37)) {
        let mut bytes = good.clone();
        bytes[offset] ^= 4;
        assert_ne!(flaw(&bytes), WRONG);
        assert_ne!(flaw(&good[..offset]), WRONG);
    }

    let mut resealed = good;
    resealed[header_len + 36] ^= 1;
    let body = crc32fast::hash(&resealed[header_len..]);
    resealed[32..36].copy_from_slice(&body.to_le_bytes());
    let header = crc32fast::hash(&resealed[..60]);
    resealed[60..64].copy_from_slice(&header.to_le_bytes());
    assert_eq!(flaw(&resealed), WRONG);
}

/// By the words of `docs/format.md` alone.
#[test]
fn an_entry_of_format_2_is_where_the_manual_says() {
    let directory = tempfile::tempdir().unwrap();
    let file = PatternFile::of(Layout::from_picture("aab/ccb/dd.").unwrap());
    file.save(directory.path(), &Budget::new()).unwrap();
    let bytes = fs::read(directory.path().join("3x3-blank8.pat")).unwrap();
    assert_eq!(
        (&bytes[..16], &bytes[64..72]),
        (&b"SLIDEPAT\x02\0\0\0\x03\x03\x08\0"[..], &[3, 0, 0, 0, 36, 0, 0, 0][..])
    );
    // Two tiles have 36 sets of cells, and the four that shut a corner in have two regions. So each of
    // the two orders has one word.
    assert_eq!(bytes.len(), 256 + 4 * 2 * 8);
    let bit = |order: usize, class: usize| (bytes[256 + 8 * order + class / 8] >> (class % 8)) & 1;
    // The first sets are the cells 0 and 1, 0 and 2, and 1 and 2. They are 0, 1 and 2 moves from home,
    // or with the two tiles swapped, 4, 5 and 4.
    assert_eq!([0, 1, 2].map(|class| bit(0, class)), [0, 0, 1]);
    assert_eq!([0, 1, 2].map(|class| bit(1, class)), [0, 0, 0]);
}

#[test]
fn every_goal_of_13_to_25_cells_has_a_file_within_the_manuals_sizes() {
    for (rows, columns) in (2..=5).flat_map(|rows| (rows..=13).map(move |columns| (rows, columns)))
    {
        let cells = rows * columns;
        // The other cells are mirror images of these.
        for blank in
            (0..cells).filter(|blank| blank / columns <= rows / 2 && blank % columns <= columns / 2)
        {
            let mut tiles: Vec<u32> = (1..cells as u32).collect();
            tiles.insert(blank, 0);
            let goal = Position::new(tiles, Size::new(rows, columns).ok()).unwrap();
            let bytes = PatternFile::for_goal(&goal).map(|file| file.entries_and_bytes().1);
            let most = if cells <= 16 { 500_000_000 } else { 1_500_000_000 };
            assert_eq!(bytes.map(|bytes| bytes < most), (13..=25).contains(&cells).then_some(true));
        }
    }
}
