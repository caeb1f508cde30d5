//! A blind structure or a table of prizes, as it stands in a spreadsheet. The rules check what is read.

mod prizes;
mod structure;

pub use prizes::read_prizes;
pub use structure::read_structure;

use crate::cells::Row;
use crate::error::{PasteError, beginning};
use crate::figures::number;

fn number_in(row: &Row, cell: &str) -> Result<f64, PasteError> {
    number(cell).ok_or_else(|| PasteError::NotANumber { line: row.line, text: beginning(cell) })
}

/// Not blank, a dash or a word.
fn has_digit(cell: &str) -> bool {
    cell.contains(char::is_numeric)
}
