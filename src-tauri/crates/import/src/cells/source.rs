//! Choosing the reader for a file or a paste.

use super::decode::{decode, with_plain_line_ends};
use super::options::ReadOptions;
use super::row::Row;
use super::row_list::RowList;
use super::separator::Separator;
use super::table::Table;
use super::{copied, delimited, workbook};
use crate::error::RosterError;
use crate::limits::{MAX_ROSTER_BYTES, megabytes};

#[derive(Debug, Clone, Copy)]
pub enum ListSource<'a> {
    File(&'a [u8]),
    Pasted(&'a str),
}

impl ListSource<'_> {
    /// For a source that the director is not asked about: any doubt or damage refuses it.
    pub(crate) fn plain_rows(self, header: fn(&[Row]) -> Option<(usize, &Row)>) -> Result<Vec<Row>, RosterError> {
        // A spreadsheet copies its cells with tabs, so a comma in a paste is part of a number.
        let separator = matches!(self, Self::Pasted(_)).then_some(Separator::Tab);
        let table =
            self.read(&ReadOptions { sheet: None, separator, encoding: None, header, keep_going: &|_, _| true })?;
        table.damage.or(table.doubt).map_or(Ok(table.rows), Err)
    }

    /// Reads the cells. A table that is returned has at least one row.
    pub(crate) fn read(self, options: &ReadOptions) -> Result<Table, RosterError> {
        let size = match self {
            Self::File(bytes) => bytes.len(),
            Self::Pasted(text) => text.len(),
        };
        if size as u64 > MAX_ROSTER_BYTES {
            return Err(RosterError::RosterTooLarge { limit_megabytes: megabytes(MAX_ROSTER_BYTES) });
        }
        let table = match self {
            Self::File(bytes) if workbook::is_workbook(bytes) => workbook::read(bytes, options)?,
            Self::File(bytes) => text_file(bytes, options)?,
            Self::Pasted(text) => pasted(&with_plain_line_ends(text), options)?,
        };
        if table.rows.is_empty() { Err(table.damage.unwrap_or(RosterError::RosterEmpty)) } else { Ok(table) }
    }
}

fn text_file(bytes: &[u8], options: &ReadOptions) -> Result<Table, RosterError> {
    let decoded = decode(bytes, options.encoding)?;
    let table = delimited::read(&decoded.text, options)?;
    Ok(Table { encoding: Some(decoded.encoding), damage: decoded.damage.or(table.damage), ..table })
}

fn pasted(text: &str, options: &ReadOptions) -> Result<Table, RosterError> {
    if !options.separator.map_or_else(|| text.contains('\t'), |separator| separator == Separator::Tab) {
        return delimited::read(text, options);
    }
    let mut rows = RowList::default();
    for row in copied::rows(text) {
        let row = row.map_err(|copied::AmbiguousQuote { line }| RosterError::RosterUnclosedQuote { line })?;
        rows.push(row.restored())?;
    }
    Ok(Table { rows: rows.into_vec(), separator: Some(Separator::Tab), ..Table::default() })
}
