#![expect(missing_docs, reason = "each variant's message is its documentation")]

/// Why boards or a picture cannot be drawn. A lookup that fails has the table's own error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExploreError {
    #[error("asked for {wanted}, but the number of such boards is {available}")]
    TooFew { wanted: usize, available: usize },
    #[error(
        "this picture would draw {cells} cells, and the limit is {limit}; draw fewer moves or a smaller board"
    )]
    PictureTooLarge { cells: u64, limit: u64 },
}
