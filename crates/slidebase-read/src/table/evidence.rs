/// What may show that there is a table.
#[derive(Clone, Copy, PartialEq)]
pub enum Evidence {
    /// A row that has a board, or two that have one in the same place among other numbers.
    Row,
    /// No more lines will come, so one such row will do, and so will a heading that names the boards.
    Any,
}
