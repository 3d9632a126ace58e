//! Compresses a gzip file again, in place. Zopfli is slow, but makes it a twentieth smaller.

use std::fs;

use flate2::read::GzDecoder;

fn main() -> xtask::Result {
    let path = std::env::args_os().nth(1).ok_or("give the file to compress again")?;
    let packed = fs::read(&path)?;
    let mut repacked = Vec::new();
    let contents = GzDecoder::new(&packed[..]);
    // Code, tables and text each want blocks of their own, which is more than the default allows.
    let options = zopfli::Options { maximum_block_splits: 40, ..Default::default() };
    zopfli::compress(options, zopfli::Format::Gzip, contents, &mut repacked)?;
    Ok(fs::write(path, repacked)?)
}
