//! From the clipboard's text to rows of cells.
//!
//! This is not CSV with tabs. A spreadsheet puts quotes around a copied cell only if it holds a line break or a tab, so
//! a CSV reader would eat the quotation marks that many a question begins with.

use unicode_normalization::UnicodeNormalization;

use super::PasteError;

const MAX_MEGABYTES: u32 = 5;
const MAX_ROWS: u32 = 10_000;

pub(super) struct Row {
    pub(super) line: u32,
    /// Trimmed, with the empty ones in their places.
    pub(super) cells: Vec<String>,
}

impl Row {
    /// Empty where the row stops short.
    pub(super) fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// The column that has one of these headings, whatever its case, width or punctuation.
    pub(super) fn column(&self, headings: &[&str]) -> Option<usize> {
        self.cells.iter().position(|cell| {
            let key: String =
                cell.nfkc().filter(|c| c.is_alphanumeric() || *c == '#').flat_map(char::to_lowercase).collect();
            headings.contains(&key.as_str())
        })
    }
}

/// The rows that have something in them, from the first column that has.
pub(super) fn rows(text: &str) -> Result<Vec<Row>, PasteError> {
    if text.len() > MAX_MEGABYTES as usize * 1_000_000 {
        return Err(PasteError::PasteTooLarge { limit_megabytes: MAX_MEGABYTES });
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (mut rows, mut rest, mut line) = (Vec::new(), text.as_str(), 1);
    while !rest.is_empty() {
        let (cells, after) = split_row(rest);
        let row = Row { line, cells };
        line += rest[..rest.len() - after.len()].matches('\n').count() as u32;
        rest = after;
        if row.filled() > 0 {
            rows.push(row);
        }
        if rows.len() > MAX_ROWS as usize {
            return Err(PasteError::PasteTooManyRows { limit: MAX_ROWS });
        }
    }
    let indent = rows.iter().filter_map(|row| row.cells.iter().position(|cell| !cell.is_empty())).min();
    let indent = indent.ok_or(PasteError::PasteEmpty)?;
    rows.iter_mut().for_each(|row| drop(row.cells.drain(..indent)));
    Ok(rows)
}

fn split_row(mut text: &str) -> (Vec<String>, &str) {
    let mut cells = Vec::new();
    loop {
        let (cell, after) = quoted(text).unwrap_or_else(|| {
            let (cell, after) = text.split_at(text.find(['\t', '\n']).unwrap_or(text.len()));
            (cell.into(), after)
        });
        cells.push(cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')).into());
        match after.strip_prefix('\t') {
            Some(after) => text = after,
            None => return (cells, after.strip_prefix('\n').unwrap_or(after)),
        }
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
