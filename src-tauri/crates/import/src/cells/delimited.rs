//! From text separated by commas, semicolons or tabs to rows of cells.

use csv::{ReaderBuilder, StringRecord};

use super::options::ReadOptions;
use super::row::{Row, is_padding};
use super::row_list::RowList;
use super::separator::Separator;
use super::table::Table;
use crate::error::RosterError;
use crate::limits::{SAMPLE_BYTES, SAMPLE_ROWS};
use crate::quoted::quote;

/// If two separators fit equally well, the later one wins: names hold commas more often than semicolons, and semicolons
/// more often than tabs.
const TRIED: [Separator; 3] = [Separator::Comma, Separator::Semicolon, Separator::Tab];

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Table, RosterError> {
    let (separator, doubt) =
        options.separator.map_or_else(|| likeliest_separator(text, options), |chosen| (chosen, None));
    let (mut rows, mut damage) = (RowList::default(), None);
    for Record { row, end, has_unclosed_quote } in records(text, separator) {
        options.report(end, text.len() as u64)?;
        if has_unclosed_quote {
            damage = Some(RosterError::RosterUnclosedQuote { line: row.line });
            break;
        }
        rows.push(row)?;
    }
    Ok(Table { rows: rows.into_vec(), separator: Some(separator), doubt, damage, ..Table::default() })
}

/// The separator that gives the best header, or else the one that splits the most rows, with a doubt if it is unclear.
fn likeliest_separator(text: &str, options: &ReadOptions) -> (Separator, Option<RosterError>) {
    let opening = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let samples = TRIED.map(|separator| {
        (separator, records(opening, separator).take(SAMPLE_ROWS).map(|record| record.row).collect::<Vec<_>>())
    });
    let headers = samples.iter().filter_map(|(separator, rows)| Some((*separator, (options.header)(rows)?)));
    let header = headers.max_by_key(|(_, (known, header))| (*known, header.width));
    let heading_line = match header {
        Some((separator, (_, header))) if header.width > 1 => return (separator, None),
        Some((_, (_, lone_heading))) => Some(lone_heading.line),
        None => None,
    };

    // Under a single heading, "D'Angelo, René" is one name. "Jo,North" has no space after the comma, so it is two
    // cells.
    let is_below = |row: &&Row| heading_line.is_none_or(|line| row.line > line);
    let is_split = |row: &&Row| row.width > 1 && !(heading_line.is_some() && row.follows_a_space(1) && row.width == 2);
    let counted = samples.iter().map(|(separator, rows)| {
        let split: Vec<&Row> = rows.iter().filter(is_below).filter(is_split).collect();
        (*separator, split.len() * 2 > rows.iter().filter(is_below).count(), split)
    });
    match counted.max_by_key(|(.., split)| split.len()) {
        Some((separator, true, _)) => (separator, None),
        Some((_, false, split)) => {
            (Separator::None, split.first().map(|row| RosterError::RosterAmbiguousSeparator { line: row.line }))
        }
        None => (Separator::None, None),
    }
}

struct Record {
    row: Row,
    /// Where the record ends in the text, in bytes.
    end: u64,
    /// An unclosed quote makes the reader swallow the lines after it.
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
            // A flexible reader cannot fail on valid text in memory.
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
                row: Row::of(start.line() as u32 + empty_lines as u32, &cells).restored(),
                end,
                has_unclosed_quote: !quotes_its_line_breaks(source, &cells),
            });
        }
    });
    records.filter(|record| !is_separator_hint(&record.row))
}

/// Detects an unclosed quote. The reader accepts a stray quotation mark, and joins all lines up to the next one. So
/// each cell of several lines must appear in the source exactly as CSV would quote it.
fn quotes_its_line_breaks(mut source: &str, cells: &StringRecord) -> bool {
    cells
        .iter()
        .filter(|cell| cell.contains('\n'))
        .all(|cell| source.split_once(&quote(cell)).map(|(_, rest)| source = rest).is_some())
}

/// A spreadsheet's empty row is blank whichever separator it is read with.
fn is_blank(cells: &StringRecord) -> bool {
    cells.as_slice().chars().all(|c| is_padding(c) || matches!(c, ',' | ';'))
}

/// The `sep=;` with which some programs begin a file, for Excel's sake.
fn is_separator_hint(row: &Row) -> bool {
    row.line == 1 && row.cell(0).starts_with("sep=")
}
