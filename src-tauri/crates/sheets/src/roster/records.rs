//! From text to rows of cells.

use csv::{ReaderBuilder, StringRecord};

#[derive(Debug, Clone)]
pub(super) struct Record {
    pub line: u32,
    /// Such a quote swallows the lines after it.
    pub has_unclosed_quote: bool,
    cells: StringRecord,
}

impl Record {
    /// Trimmed, with the empty ones in their places.
    pub(super) fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(trim)
    }

    pub(super) fn filled_cells(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// Empty where the row stops short.
    pub(super) fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", trim)
    }

    pub(super) fn width(&self) -> usize {
        self.cells.len()
    }
}

/// The rows that have something in them.
pub(super) fn records(text: &str, separator: u8) -> impl Iterator<Item = Record> {
    let mut reader =
        ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut cells = StringRecord::new();
    std::iter::from_fn(move || {
        loop {
            let start = reader.position().clone();
            // A flexible reader has no way to fail on valid text in memory.
            if !reader.read_record(&mut cells).ok()? {
                return None;
            }
            if is_blank(&cells) {
                continue;
            }
            // The reader's position is from before the empty lines that it skips.
            let source = text.get(start.byte() as usize..reader.position().byte() as usize)?;
            let empty_lines = source.len() - source.trim_start_matches('\n').len();
            return Some(Record {
                line: start.line() as u32 + empty_lines as u32,
                has_unclosed_quote: cells.as_slice().contains('\n') && source.matches('"').count() % 2 == 1,
                cells: cells.clone(),
            });
        }
    })
}

/// A spreadsheet's empty row is blank whichever separator it is read with.
fn is_blank(cells: &StringRecord) -> bool {
    cells.as_slice().chars().all(|c| is_padding(c) || matches!(c, ',' | ';'))
}

fn trim(cell: &str) -> &str {
    cell.trim_matches(is_padding)
}

/// Pasting and joining files leave zero-width spaces and byte-order marks behind.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '\u{200B}' | '\u{FEFF}')
}
