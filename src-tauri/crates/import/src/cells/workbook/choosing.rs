//! Which kind of workbook a file is, and which of its sheets holds the list.

use std::collections::HashSet;
use std::rc::Rc;

use super::archive::Archive;
use super::book::{Book, Merge, Sheet};
use super::ods::Ods;
use super::xls::Xls;
use super::xlsx::Xlsx;
use crate::cells::options::ReadOptions;
use crate::cells::row::Row;
use crate::cells::table::Table;
use crate::error::RosterError;
use crate::limits::{MAX_CELLS, MAX_UNPACKED_BYTES};

/// The container of XLSX, ODS and Numbers files.
const ZIP: &[u8] = b"PK\x03\x04";
/// The container of XLS, and of any workbook with a password.
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";

pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Table, RosterError> {
    let mut book = open(bytes, options)?;
    let samples = book.samples(options)?;
    let (name, doubt) = match options.sheet {
        Some(name) => (name.to_owned(), None),
        None => likeliest_sheet(&samples, options)?,
    };
    let sheet = book.sheet(&name, options)?.ok_or_else(|| RosterError::RosterNoSuchSheet { text: name.clone() })?;
    let (rows, hidden_rows) = as_shown(sheet)?;
    let sheets = samples.into_iter().map(|(name, _)| name).collect();
    Ok(Table { rows, hidden_rows, sheet: Some(name), sheets, doubt, ..Table::default() })
}

fn open<'a>(bytes: &'a [u8], options: &ReadOptions) -> Result<Box<dyn Book + 'a>, RosterError> {
    if bytes.starts_with(COMPOUND_FILE) {
        return Ok(Box::new(Xls::open(bytes)?));
    }
    let archive = Archive::open(bytes, options)?;
    Ok(if Ods::is_in(&archive) { Box::new(Ods(archive)) } else { Box::new(Xlsx::open(bytes, archive)?) })
}

/// The first worksheet with a header, or else the first that is not empty. There is a doubt if a second one qualifies.
fn likeliest_sheet(
    samples: &[(String, Vec<Row>)],
    options: &ReadOptions,
) -> Result<(String, Option<RosterError>), RosterError> {
    let has_header = |rows: &[Row]| (options.header)(rows).is_some();
    let any_has_header = samples.iter().any(|(_, rows)| has_header(rows));
    let likely = samples.iter().filter(|(_, rows)| if any_has_header { has_header(rows) } else { !rows.is_empty() });
    let mut names = likely.map(|(name, _)| name.clone());
    let first = names.next().ok_or(RosterError::RosterEmpty)?;
    let doubt = names.next().map(|second| RosterError::RosterAmbiguousSheets { first: first.clone(), second });
    Ok((first, doubt))
}

/// Separates the visible rows from the hidden ones, and returns them in that order.
fn as_shown(Sheet { mut rows, markup }: Sheet) -> Result<(Vec<Row>, Vec<Row>), RosterError> {
    // Every row of a sheet is as wide as the widest, as it is when the sheet is saved as text.
    let width = rows.iter().map(|row| row.width).max().unwrap_or(0);
    rows.iter_mut().for_each(|row| row.width = width);
    spread_merged_cells(&mut rows, &markup.merges)?;

    let hidden_lines: HashSet<u32> = markup.hidden_lines.into_iter().collect();
    let mut gap_above_hidden = 0;
    let is_hidden = |row: &mut Row| {
        row.gap += std::mem::take(&mut gap_above_hidden);
        hidden_lines.contains(&row.line).then(|| gap_above_hidden = row.gap).is_some()
    };
    let hidden_rows = rows.extract_if(.., is_hidden).collect();
    Ok((rows, hidden_rows))
}

/// Gives a merged cell's text to every row that it spans. A team's name is often written once, beside all its players.
fn spread_merged_cells(rows: &mut [Row], merges: &[Merge]) -> Result<(), RosterError> {
    let (mut cells, mut bytes) = (0, 0);
    for merge in merges {
        let Ok(top) = rows.binary_search_by_key(&merge.line, |row| row.line) else { continue };
        let text: Rc<str> = rows[top].cell(merge.column).into();
        if text.is_empty() || rows[top].is_error(merge.column) {
            continue;
        }
        for row in rows[top + 1..].iter_mut().take_while(|row| row.line <= merge.last_line) {
            (cells, bytes) = (cells + 1, bytes + text.len() as u64);
            if cells > MAX_CELLS || bytes > MAX_UNPACKED_BYTES {
                return Err(RosterError::RosterTooManyCells { limit: MAX_CELLS });
            }
            row.push_merged(merge.column, Rc::clone(&text));
        }
    }
    Ok(())
}
