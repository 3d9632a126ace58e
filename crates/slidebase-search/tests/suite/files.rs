use std::fs;
use std::num::NonZeroUsize;

use slidebase_board::{Position, Size};
use slidebase_build::Builder;
use slidebase_search::{Layout, PatternFile, PatternFlaw, SearchError};

use crate::MANY_3X3;

#[test]
fn in_either_format_every_changed_byte_is_found_and_no_setting_changes_one() {
    finds_every_changed_byte("aab/abb/cc.", 64);
    finds_every_changed_byte(MANY_3X3, 256);
}

fn finds_every_changed_byte(picture: &str, header_len: usize) {
    let directory = tempfile::tempdir().unwrap();
    let builder = Builder::new();
    let file = PatternFile::of(Layout::from_picture(picture).unwrap());
    let path = directory.path().join(file.name());
    file.save(directory.path(), builder.threads(NonZeroUsize::new(3)).portable(true)).unwrap();
    assert_eq!(PatternFile::verify(&path, builder).unwrap(), file);
    let good = fs::read(&path).unwrap();
    assert_eq!(good.len(), file.entries_and_bytes().1);

    let flaw = |bytes: &[u8], check: fn(&std::path::Path) -> Option<SearchError>| {
        fs::write(&path, bytes).unwrap();
        let Some(SearchError::BadTable { flaw, .. }) = check(&path) else { panic!() };
        flaw
    };
    let open = |path: &std::path::Path| PatternFile::open(path, Builder::new()).err();
    for offset in (0..header_len).chain((header_len..good.len()).step_by(37)) {
        let mut bytes = good.clone();
        bytes[offset] ^= 4;
        flaw(&bytes, open);
        flaw(&good[..offset], open);
    }

    let mut resealed = good;
    resealed[header_len + 36] ^= 1;
    let body = crc32fast::hash(&resealed[header_len..]);
    resealed[32..36].copy_from_slice(&body.to_le_bytes());
    let header = crc32fast::hash(&resealed[..60]);
    resealed[60..64].copy_from_slice(&header.to_le_bytes());
    assert_eq!(
        flaw(&resealed, |path| PatternFile::verify(path, Builder::new()).err()),
        PatternFlaw::Wrong
    );
}

/// By the words of `docs/format.md` alone.
#[test]
fn an_entry_of_format_2_is_where_the_manual_says() {
    let directory = tempfile::tempdir().unwrap();
    let file = PatternFile::of(Layout::from_picture("aab/ccb/dd.").unwrap());
    file.save(directory.path(), Builder::new()).unwrap();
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
fn every_goal_of_13_to_25_cells_has_a_file_of_the_advised_size() {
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
