//! From CSV and its like to rows of cells.

use csv::{ReaderBuilder, StringRecord};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::row::is_padding;
use super::{Reader, RosterError, Row, SAMPLE_ROWS, Table, within_limits};
use crate::formula_guard::unguard;

const SAMPLE_BYTES: usize = 64 * 1024;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Separator {
    Comma,
    Semicolon,
    Tab,
    /// Every line is one cell.
    None,
}

impl Separator {
    /// Of equals the last wins: names hold commas more often than semicolons, and those more often than tabs.
    const TRIED: [Self; 3] = [Self::Comma, Self::Semicolon, Self::Tab];

    fn byte(self) -> u8 {
        match self {
            Self::Comma => b',',
            Self::Semicolon => b';',
            Self::Tab => b'\t',
            // Never occurs in text.
            Self::None => 0,
        }
    }
}

impl Reader<'_> {
    pub(super) fn delimited(&self, text: &str) -> Result<Table, RosterError> {
        let (separator, doubt) = self.separator.map_or_else(|| self.likeliest_separator(text), |chosen| (chosen, None));
        let rows = records(text, separator).map(|Record { row, end, has_unclosed_quote }| {
            self.report(end, text.len() as u64)?;
            if has_unclosed_quote { Err(RosterError::RosterUnclosedQuote { line: row.line }) } else { Ok(row) }
        });
        Ok(Table { rows: within_limits(rows)?, separator: Some(separator), doubt, ..Table::default() })
    }

    /// The one that shows the best header, or else the one that splits most rows.
    fn likeliest_separator(&self, text: &str) -> (Separator, Option<RosterError>) {
        let opening = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
        let samples = Separator::TRIED.map(|separator| {
            (separator, records(opening, separator).take(SAMPLE_ROWS).map(|record| record.row).collect::<Vec<_>>())
        });
        let headed = samples.iter().filter_map(|(separator, rows)| Some((*separator, (self.header)(rows)?)));
        if let Some((separator, (_, header))) = headed.max_by_key(|(_, (known, header))| (*known, header.width)) {
            // Under a lone heading, "D'Angelo, René" is one name.
            return (if header.width == 1 { Separator::None } else { separator }, None);
        }
        let is_split = |row: &&Row| row.width > 1;
        let likeliest = samples.iter().max_by_key(|(_, rows)| rows.iter().filter(is_split).count());
        match likeliest {
            Some((separator, rows)) if rows.iter().filter(is_split).count() * 2 > rows.len() => (*separator, None),
            _ => {
                let split = likeliest.and_then(|(_, rows)| rows.iter().find(is_split));
                (Separator::None, split.map(|row| RosterError::RosterAmbiguousSeparator { line: row.line }))
            }
        }
    }
}

struct Record {
    row: Row,
    /// In bytes.
    end: u64,
    /// Such a quote swallows the lines after it.
    has_unclosed_quote: bool,
}

/// The rows that have something in them.
fn records(text: &str, separator: Separator) -> impl Iterator<Item = Record> {
    let mut reader =
        ReaderBuilder::new().delimiter(separator.byte()).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut cells = StringRecord::new();
    let records = std::iter::from_fn(move || {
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
            let end = reader.position().byte();
            let source = text.get(start.byte() as usize..end as usize)?;
            let empty_lines = source.len() - source.trim_start_matches('\n').len();
            return Some(Record {
                row: Row::of(start.line() as u32 + empty_lines as u32, cells.iter()).map_cells(unguard),
                end,
                has_unclosed_quote: cells.as_slice().contains('\n') && source.matches('"').count() % 2 == 1,
            });
        }
    });
    records.filter(|record| !is_separator_hint(&record.row))
}

/// A spreadsheet's empty row is blank whichever separator it is read with.
fn is_blank(cells: &StringRecord) -> bool {
    cells.as_slice().chars().all(|c| is_padding(c) || matches!(c, ',' | ';'))
}

/// The `sep=;` with which some programs begin a file, for Excel's sake.
fn is_separator_hint(row: &Row) -> bool {
    row.line == 1 && row.cell(0).starts_with("sep=")
}
