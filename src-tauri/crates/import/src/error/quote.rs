//! Quoting a cell in an error message.

const QUOTED_CHARS: usize = 20;

/// Enough of a cell for a message to point at it.
pub(crate) fn beginning(cell: &str) -> String {
    cell.chars().take(QUOTED_CHARS).collect()
}
