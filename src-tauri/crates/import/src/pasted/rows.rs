//! The rows of a paste, and the title above them.

use crate::cells::copied::{self, AmbiguousQuote};
use crate::cells::{Row, with_plain_line_ends};
use crate::error::PasteError;

const MAX_MEGABYTES: u32 = 5;
const MAX_ROWS: u32 = 10_000;

/// The rows that have something in them. There is at least one.
pub(super) fn rows(text: &str) -> Result<Vec<Row>, PasteError> {
    if text.len() > MAX_MEGABYTES as usize * 1_000_000 {
        return Err(PasteError::PasteTooLarge { limit_megabytes: MAX_MEGABYTES });
    }
    let rows: Result<Vec<Row>, _> = copied::rows(&with_plain_line_ends(text)).take(MAX_ROWS as usize + 1).collect();
    match rows.map_err(|AmbiguousQuote { line }| PasteError::PasteAmbiguousQuote { line })? {
        rows if rows.is_empty() => Err(PasteError::PasteEmpty),
        rows if rows.len() > MAX_ROWS as usize => Err(PasteError::PasteTooManyRows { limit: MAX_ROWS }),
        rows => Ok(rows),
    }
}

/// Drops the first row if it is a title: a single cell with a blank row under it.
pub(super) fn below_title(rows: &[Row]) -> &[Row] {
    match rows {
        [title, next, ..] if title.is_lone_cell() && !next.is_lone_cell() && next.line > title.line + 1 => &rows[1..],
        _ => rows,
    }
}
