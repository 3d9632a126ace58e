//! Tables that are built once for the tests of every crate, since 12 cells take seconds each.

#![allow(dead_code, reason = "each crate's tests use a part")]

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use slidebase::TableId;
use slidebase_build::{Budget, build_file};

/// The table's file. Tests may read it, and must not change it.
pub fn path(id: TableId) -> PathBuf {
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join("tables");
    fs::create_dir_all(&directory).unwrap();
    let path = directory.join(id.file_name());
    let lock = File::create(path.with_extension("lock")).unwrap();
    lock.lock().unwrap();
    // A file that is older than this program may come from an older builder.
    if modified(&path) < modified(&std::env::current_exe().unwrap()) {
        build_file(id, &directory, &Budget::new()).unwrap();
    }
    path
}

/// A directory that holds the table.
pub fn directory(id: TableId) -> PathBuf {
    path(id).parent().unwrap().into()
}

pub fn bytes(id: TableId) -> Vec<u8> {
    fs::read(path(id)).unwrap()
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}
