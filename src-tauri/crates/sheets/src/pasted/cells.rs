//! From the clipboard's text to rows of cells.
//!
//! This is not CSV with tabs. A spreadsheet puts quotes around a copied cell only if it holds a line break or a tab, so
//! a CSV reader would eat the quotation marks that many a question begins with.

use std::collections::BTreeSet;

use super::PasteError;

const MAX_MEGABYTES: u32 = 5;
const MAX_ROWS: u32 = 10_000;
const QUOTED_CHARS: usize = 20;

pub(super) struct Row {
    pub(super) line: u32,
    /// Trimmed, with the empty ones in their places up to the last that is filled.
    pub(super) cells: Vec<String>,
}

impl Row {
    /// Empty where the row stops short.
    pub(super) fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&column| !self.cell(column).is_empty())
    }

    pub(super) fn is_lone_cell(&self) -> bool {
        self.filled().count() == 1
    }
}

/// The rows that have something in them. There is at least one.
pub(super) fn rows(text: &str) -> Result<Vec<Row>, PasteError> {
    if text.len() > MAX_MEGABYTES as usize * 1_000_000 {
        return Err(PasteError::PasteTooLarge { limit_megabytes: MAX_MEGABYTES });
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let (mut rows, mut rest, mut line) = (Vec::new(), text.as_str(), 1);
    while !rest.is_empty() {
        let (cells, after) = split_row(rest).ok_or(PasteError::PasteAmbiguousQuote { line })?;
        rows.extend((!cells.is_empty()).then_some(Row { line, cells }));
        line += rest[..rest.len() - after.len()].matches('\n').count() as u32;
        rest = after;
        if rows.len() > MAX_ROWS as usize {
            return Err(PasteError::PasteTooManyRows { limit: MAX_ROWS });
        }
    }
    if rows.is_empty() { Err(PasteError::PasteEmpty) } else { Ok(rows) }
}

/// The columns that any of the rows has something in, from the left.
pub(super) fn used_columns<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Vec<usize> {
    rows.into_iter().flat_map(Row::filled).collect::<BTreeSet<_>>().into_iter().collect()
}

/// Without a first row that is a lone cell with a blank row under it.
pub(super) fn below_title(rows: &[Row]) -> &[Row] {
    match rows {
        [title, next, ..] if title.is_lone_cell() && !next.is_lone_cell() && next.line > title.line + 1 => &rows[1..],
        _ => rows,
    }
}

/// Enough of a cell for a message to point at it.
pub(super) fn beginning(cell: &str) -> String {
    cell.chars().take(QUOTED_CHARS).collect()
}

/// `None` if quotes hold a tab: that may be one cell, or a quotation mark in each of two.
fn split_row(mut text: &str) -> Option<(Vec<String>, &str)> {
    let mut cells: Vec<String> = Vec::new();
    loop {
        let (cell, after) = quoted(text).unwrap_or_else(|| {
            let (cell, after) = text.split_at(text.find(['\t', '\n']).unwrap_or(text.len()));
            (cell.into(), after)
        });
        if cell.contains('\t') {
            return None;
        }
        cells.push(cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')).into());
        let Some(next) = after.strip_prefix('\t') else {
            cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
            return Some((cells, after.strip_prefix('\n').unwrap_or(after)));
        };
        text = next;
    }
}

/// The cell and what follows it, if the spreadsheet quoted it.
fn quoted(text: &str) -> Option<(String, &str)> {
    let inside = text.strip_prefix('"')?;
    let mut end = inside.find('"')?;
    while inside[end..].starts_with("\"\"") {
        end += 2 + inside[end + 2..].find('"')?;
    }
    let (cell, after) = (&inside[..end], &inside[end + 1..]);
    let had_to_be = cell.contains(['\n', '\t', '"']);
    (had_to_be && (after.is_empty() || after.starts_with(['\t', '\n']))).then(|| (cell.replace("\"\"", "\""), after))
}
