//! A file of release 756996c opens today, because today's build writes the same bytes.

use std::fs;

use slidebase::TableId;
use slidebase_build::{Builder, StoredTable};
use tempfile::tempdir;

fn same_bytes_open(large: bool) -> usize {
    let rows = include_str!("../../../../tests/released/tables.tsv").lines();
    let rows = rows.filter_map(|row| row.split_once('\t'));
    let files = rows.map(|(name, checksum)| (TableId::from_path(name.as_ref()).unwrap(), checksum));
    let check = |(id, checksum): &(TableId, &str)| {
        let directory = tempdir().unwrap();
        let header = Builder::new().save(*id, directory.path()).unwrap();
        let path = directory.path().join(id.file_name());
        assert_eq!(format!("{:08x}", crc32fast::hash(&fs::read(&path).unwrap())), *checksum);
        assert_eq!(StoredTable::open(&path).unwrap().header(), header);
    };
    files.filter(|(id, _)| id.is_large() == large).inspect(check).count()
}

#[test]
fn small_tables_keep_their_bytes() {
    assert_eq!(same_bytes_open(false), 11);
}

#[test]
#[ignore = "builds 12-cell tables"]
fn large_tables_keep_their_bytes() {
    assert_eq!(same_bytes_open(true), 2);
}
