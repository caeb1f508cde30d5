//! Finding the columns of a small table whose headings are listed beside its reader.

use super::lookup::key;
use crate::cells::Row;
use crate::error::{PasteError, beginning};
use crate::limits::SAMPLE_ROWS;

/// The headings of one column, as their [`key`]s with `|` between.
#[derive(Clone, Copy)]
pub(crate) struct Column(pub(crate) &'static str);

impl Column {
    /// A unit in brackets is passed over, as in "Prize (€)".
    fn heads(self, cell: &str) -> bool {
        let key = key(cell.split(['(', '（', '[']).next().unwrap_or(cell));
        self.0.split('|').any(|heading| heading == key)
    }

    pub(crate) fn is_in(self, row: &Row) -> bool {
        row.texts().any(|cell| self.heads(cell))
    }

    /// Two columns of one meaning are refused, since either could be the one that is wanted.
    pub(crate) fn in_header(self, header: &Row) -> Result<Option<usize>, PasteError> {
        let mut found = header.filled().filter(|(_, cell)| self.heads(cell));
        match (found.next(), found.next()) {
            (Some((_, first)), Some((_, second))) => Err(PasteError::PasteAmbiguousColumns {
                line: header.line,
                first: beginning(first),
                second: beginning(second),
            }),
            (only, _) => Ok(only.map(|(column, _)| column)),
        }
    }
}

/// The first row near the top that `is_header`, with how many of these columns it has.
pub(crate) fn header_among<'a>(
    rows: &'a [Row],
    columns: &[Column],
    is_header: impl Fn(&Row) -> bool,
) -> Option<(usize, &'a Row)> {
    let header = rows.iter().take(SAMPLE_ROWS).find(|row| is_header(row))?;
    Some((columns.iter().filter(|column| column.is_in(header)).count(), header))
}

/// The rows below the header, without any that repeat it.
pub(crate) fn below<'a>(rows: &'a [Row], header: &'a Row) -> impl Iterator<Item = &'a Row> {
    rows.iter().filter(|row| row.line > header.line && !row.filled().eq(header.filled()))
}
