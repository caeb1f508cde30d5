//! From the clipboard's text to rows of cells.
//!
//! This is not CSV with tabs. A spreadsheet puts quotes around a copied cell only if it holds a line break or a tab, so
//! a CSV reader would drop the quotation marks that many questions begin with.

use super::row::Row;
use crate::quoted::unquote;

/// A tab inside quotation marks. That may be one quoted cell, or two cells that each hold a quotation mark.
pub(crate) struct AmbiguousQuote {
    pub(crate) line: u32,
}

/// The rows that are not empty. The lines of `text` must end in `\n`.
pub(crate) fn rows(text: &str) -> impl Iterator<Item = Result<Row, AmbiguousQuote>> {
    let (mut rest, mut line) = (text.trim_start_matches('\u{feff}'), 1);
    std::iter::from_fn(move || {
        let mut gap = 0;
        while !rest.is_empty() {
            let text = std::mem::take(&mut rest);
            let Some((mut row, after)) = split_row(line, text) else { return Some(Err(AmbiguousQuote { line })) };
            line += text[..text.len() - after.len()].matches('\n').count() as u32;
            rest = after;
            if !row.is_empty() {
                row.gap = gap;
                return Some(Ok(row));
            }
            gap += 1;
        }
        None
    })
}

/// Splits off the first row, and returns it with the rest of the text. `None` if a tab is inside quotation marks.
fn split_row(line: u32, mut text: &str) -> Option<(Row, &str)> {
    let mut cells = Vec::new();
    loop {
        let (cell, after) = quoted(text).unwrap_or_else(|| {
            let (cell, after) = text.split_at(text.find(['\t', '\n']).unwrap_or(text.len()));
            (cell.into(), after)
        });
        if cell.contains('\t') {
            return None;
        }
        cells.push(cell);
        let Some(next) = after.strip_prefix('\t') else {
            let row = Row::of(line, cells.iter().map(String::as_str));
            return Some((row, after.strip_prefix('\n').unwrap_or(after)));
        };
        text = next;
    }
}

/// The cell and what follows it, if the spreadsheet quoted it.
fn quoted(text: &str) -> Option<(String, &str)> {
    unquote(text).filter(|(cell, after)| {
        let had_to_be = cell.contains(['\n', '\t', '"']);
        had_to_be && (after.is_empty() || after.starts_with(['\t', '\n']))
    })
}
