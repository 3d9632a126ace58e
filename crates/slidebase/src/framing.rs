//! The checks that a table file of any kind must pass, whatever its header holds.

use crate::TableError;

/// Fails unless a file starts with `magic`. One that ends inside it passes, and is later found too short.
pub fn check_magic(file: &[u8], magic: &[u8]) -> Result<(), TableError> {
    if file.is_empty() {
        return Err(TableError::Empty);
    }
    if !magic.starts_with(&file[..file.len().min(magic.len())]) {
        return Err(TableError::NotATable);
    }
    Ok(())
}

/// Fails unless a file has just the length that its header implies.
pub fn check_length(file: &[u8], expected: usize) -> Result<(), TableError> {
    let found = file.len();
    if found < expected {
        return Err(TableError::CutShort { found, expected });
    }
    if found > expected {
        return Err(TableError::TooLong { found, expected });
    }
    Ok(())
}
