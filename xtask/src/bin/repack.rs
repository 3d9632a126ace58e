//! Compresses a gzip file again, in place. Zopfli is slow, but makes it a twentieth smaller.

use std::fs;

use flate2::read::GzDecoder;

fn main() -> xtask::Result {
    let path = std::env::args_os().nth(1).ok_or("give the file to compress again")?;
    let packed = fs::read(&path)?;
    let mut repacked = Vec::new();
    let contents = GzDecoder::new(&packed[..]);
    zopfli::compress(zopfli::Options::default(), zopfli::Format::Gzip, contents, &mut repacked)?;
    Ok(fs::write(path, repacked)?)
}
