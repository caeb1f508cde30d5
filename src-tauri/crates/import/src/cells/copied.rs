//! From the clipboard's text to rows of cells.
//!
//! This is not CSV with tabs. A spreadsheet puts quotes around a copied cell only if it holds a line break or a tab, so
//! a CSV reader would eat the quotation marks that many a question begins with.

use super::Row;

/// Quotes with a tab between them: that may be one cell, or a quotation mark in each of two.
pub(crate) struct AmbiguousQuote {
    pub(crate) line: u32,
}

/// The rows that have something in them. Lines end in `\n`.
pub(crate) fn rows(text: &str) -> impl Iterator<Item = Result<Row, AmbiguousQuote>> {
    let (mut rest, mut line) = (text.trim_start_matches('\u{feff}'), 1);
    std::iter::from_fn(move || {
        while !rest.is_empty() {
            let text = std::mem::take(&mut rest);
            let Some((row, after)) = split_row(line, text) else { return Some(Err(AmbiguousQuote { line })) };
            line += text[..text.len() - after.len()].matches('\n').count() as u32;
            rest = after;
            if !row.is_empty() {
                return Some(Ok(row));
            }
        }
        None
    })
}

/// `None` if quotes hold a tab.
fn split_row(line: u32, mut text: &str) -> Option<(Row, &str)> {
    let mut row = Row::new(line);
    loop {
        let (cell, after) = quoted(text).unwrap_or_else(|| {
            let (cell, after) = text.split_at(text.find(['\t', '\n']).unwrap_or(text.len()));
            (cell.into(), after)
        });
        if cell.contains('\t') {
            return None;
        }
        row.push(row.width, &cell);
        let Some(next) = after.strip_prefix('\t') else {
            return Some((row, after.strip_prefix('\n').unwrap_or(after)));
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
