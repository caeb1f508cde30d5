//! The row that names the columns.

use unicode_normalization::UnicodeNormalization;

use crate::cells::Row;
use crate::error::{PasteError, beginning};

/// A header may have a title and notes above it.
const HEADER_WITHIN: usize = 10;

/// Whether the cell is one of the headings, ignoring case, width and punctuation.
pub(super) fn is_one_of(cell: &str, headings: &[&str]) -> bool {
    let key: String = cell.nfkc().filter(|c| c.is_alphanumeric() || *c == '#').flat_map(char::to_lowercase).collect();
    headings.contains(&key.as_str())
}

/// The first row near the top that passes for a header, with the rows above it.
pub(super) fn find(rows: &[Row], is_header: impl Fn(&Row) -> bool) -> Option<Header<'_>> {
    let index = rows.iter().take(HEADER_WITHIN).position(is_header)?;
    Some(Header { above: &rows[..index], row: &rows[index], below: &rows[index + 1..] })
}

pub(super) struct Header<'a> {
    above: &'a [Row],
    pub(super) row: &'a Row,
    below: &'a [Row],
}

impl<'a> Header<'a> {
    /// Two columns of one meaning are refused, since either could be the one that is wanted.
    pub(super) fn column(&self, headings: &[&str]) -> Result<Option<usize>, PasteError> {
        let mut columns = self.row.columns(headings);
        match (columns.next(), columns.next()) {
            (Some(first), Some(second)) => Err(PasteError::PasteAmbiguousColumns {
                line: self.row.line,
                first: beginning(self.row.cell(first)),
                second: beginning(self.row.cell(second)),
            }),
            (only, _) => Ok(only),
        }
    }

    /// The rows below the header, skipping repeats of it. It is refused if a row above the header looks like data.
    pub(super) fn body(&self, is_data: impl Fn(&Row) -> bool) -> Result<Vec<&'a Row>, PasteError> {
        match self.above.iter().find(|row| is_data(row)) {
            Some(row) => Err(PasteError::PasteAboveHeader { line: row.line }),
            None => Ok(self.below.iter().filter(|row| !row.filled().eq(self.row.filled())).collect()),
        }
    }
}

impl Row {
    pub(super) fn columns(&self, headings: &[&str]) -> impl Iterator<Item = usize> {
        self.filled().filter(|(_, cell)| is_one_of(cell, headings)).map(|(column, _)| column)
    }

    pub(super) fn has(&self, headings: &[&str]) -> bool {
        self.columns(headings).next().is_some()
    }
}
