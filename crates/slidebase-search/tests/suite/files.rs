use std::fs;
use std::num::NonZeroUsize;

use slidebase_build::Builder;
use slidebase_search::{Layout, PatternFile, PatternFlaw, SearchError};

#[test]
fn every_changed_byte_is_found_and_no_setting_changes_one() {
    let directory = tempfile::tempdir().unwrap();
    let builder = Builder::new();
    let file = PatternFile::of(Layout::from_picture("aab/abb/cc.").unwrap());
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
    for offset in (0..64).chain((64..good.len()).step_by(37)) {
        let mut bytes = good.clone();
        bytes[offset] ^= 4;
        flaw(&bytes, open);
        flaw(&good[..offset], open);
    }

    let mut resealed = good;
    resealed[100] ^= 1;
    let body = crc32fast::hash(&resealed[64..]);
    resealed[32..36].copy_from_slice(&body.to_le_bytes());
    let header = crc32fast::hash(&resealed[..60]);
    resealed[60..64].copy_from_slice(&header.to_le_bytes());
    assert_eq!(
        flaw(&resealed, |path| PatternFile::verify(path, Builder::new()).err()),
        PatternFlaw::Wrong
    );
}
