//! A released file opens today, because today's build writes the same bytes.

use slidebase::TableId;
use slidebase_build::StoredTable;

use crate::{plain, shared_tables};

/// Returns the number of files. `checksum` takes the one in the list from a file's bytes.
fn same_bytes_open(list: &'static str, checksum: fn(&[u8]) -> u32, large: bool) -> usize {
    let mut files = 0;
    for row in plain::rows(list) {
        let id = TableId::from_path(row[0].as_ref()).unwrap();
        if id.is_large() == large {
            assert_eq!(format!("{:08x}", checksum(&shared_tables::bytes(id))), row[1]);
            let table = StoredTable::open(&shared_tables::path(id)).unwrap();
            let distances = table.solver_in(id.goal(), id.metric()).unwrap().distances().unwrap();
            assert_eq!((table.header().id, distances.len()), (id, id.boards()));
            files += 1;
        }
    }
    files
}

fn single_tile(large: bool) -> usize {
    same_bytes_open(include_str!("../../../../tests/released/tables.tsv"), crc32fast::hash, large)
}

fn multi_tile(large: bool) -> usize {
    let list = include_str!("../../../../tests/released/multi-tile-tables.tsv");
    same_bytes_open(list, |bytes| crc32fast::hash(&bytes[..60]), large)
}

#[test]
fn small_tables_keep_their_bytes() {
    assert_eq!((single_tile(false), multi_tile(false)), (11, 11));
}

#[test]
#[ignore = "builds 12-cell tables"]
fn large_tables_keep_their_bytes() {
    assert_eq!((single_tile(true), multi_tile(true)), (2, 2));
}
