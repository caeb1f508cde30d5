//! Which kind of workbook a file is, and which of its sheets holds the list.

use std::collections::HashSet;
use std::rc::Rc;

use super::archive::Archive;
use super::book::{Book, Merge, Sheet};
use super::ods::Ods;
use super::xls::Xls;
use super::xlsx::Xlsx;
use crate::cells::request::Request;
use crate::cells::row::Row;
use crate::cells::table::Table;
use crate::error::RosterError;
use crate::limits::{MAX_CELLS, MAX_UNPACKED_BYTES};

/// The container of XLSX, ODS and Numbers files.
const ZIP: &[u8] = b"PK\x03\x04";
/// The container of XLS, and of any workbook with a password.
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";

pub(crate) fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

pub(crate) fn read(bytes: &[u8], request: &Request) -> Result<Table, RosterError> {
    let mut book = open(bytes, request)?;
    let openings = book.openings(request)?;
    let (name, doubt) = match request.sheet {
        Some(name) => (name.to_owned(), None),
        None => likeliest_sheet(&openings, request)?,
    };
    let sheet = book.sheet(&name, request)?.ok_or_else(|| RosterError::RosterNoSuchSheet { text: name.clone() })?;
    let (rows, hidden_rows) = as_shown(sheet)?;
    let sheets = openings.into_iter().map(|(name, _)| name).collect();
    Ok(Table { rows, hidden_rows, sheet: Some(name), sheets, doubt, ..Table::default() })
}

fn open<'a>(bytes: &'a [u8], request: &Request) -> Result<Box<dyn Book + 'a>, RosterError> {
    if bytes.starts_with(COMPOUND_FILE) {
        return Ok(Box::new(Xls::open(bytes)?));
    }
    let archive = Archive::open(bytes, request)?;
    Ok(if Ods::is_in(&archive) { Box::new(Ods(archive)) } else { Box::new(Xlsx::open(bytes, archive)?) })
}

/// The first with a header, or else the first with anything in it.
fn likeliest_sheet(
    openings: &[(String, Vec<Row>)],
    request: &Request,
) -> Result<(String, Option<RosterError>), RosterError> {
    let has_header = |rows: &[Row]| (request.header)(rows).is_some();
    let any_has_header = openings.iter().any(|(_, rows)| has_header(rows));
    let likely = openings.iter().filter(|(_, rows)| if any_has_header { has_header(rows) } else { !rows.is_empty() });
    let mut names = likely.map(|(name, _)| name.clone());
    let first = names.next().ok_or(RosterError::RosterEmpty)?;
    let doubt = names.next().map(|second| RosterError::RosterAmbiguousSheets { first: first.clone(), second });
    Ok((first, doubt))
}

/// The rows that are shown, and those that are hidden.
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

/// A team's name is often written once, in a cell that is merged down beside its players.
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
