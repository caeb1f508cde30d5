//! Excel's workbooks up to 2003.

use std::io::Cursor;

use calamine::{Data, DataRef, Reader, XlsError, XlsOptions};

use super::book::{Book, Markup, Merge, Sheet, shown_sheets, unreadable};
use super::sheet::{Extent, SheetRows};
use super::xls_records::{Records, SheetRecords};
use crate::cells::options::ReadOptions;
use crate::cells::row::Row;
use crate::error::RosterError;
use crate::limits::MAX_CELLS;

pub(super) struct Xls<'a> {
    book: calamine::Xls<Cursor<&'a [u8]>>,
    records: Records,
}

impl<'a> Xls<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, RosterError> {
        let mut options = XlsOptions::default();
        options.max_cells = MAX_CELLS as usize;
        let book = calamine::Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
            XlsError::CellLimitExceeded { .. } => RosterError::RosterTooManyCells { limit: MAX_CELLS },
            other => unreadable(other),
        })?;
        let records = Records::read(bytes, book.has_1904_epoch())?;
        Ok(Self { book, records })
    }

    fn records_of(&self, name: &str) -> Option<SheetRecords> {
        self.records.sheet(self.book.sheets_metadata().iter().position(|sheet| sheet.name == name)?)
    }

    fn rows(
        &mut self,
        name: &str,
        records: &SheetRecords,
        extent: Extent,
        options: &ReadOptions,
    ) -> Result<Vec<Row>, RosterError> {
        let range = self.book.worksheet_range(name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut rows = SheetRows::new(extent);
        for (row, column, value) in range.used_cells() {
            if !rows.wants_more() {
                break;
            }
            options.report(row as u64, range.height() as u64)?;
            let position = (top + row as u32, left + column as u32);
            rows.push_value(position, &borrowed(value), self.records.format_at(records, position))?;
        }
        rows.finish()
    }
}

impl Book for Xls<'_> {
    fn samples(&mut self, options: &ReadOptions) -> Result<Vec<(String, Vec<Row>)>, RosterError> {
        let (names, unformatted) = (shown_sheets(self.book.sheets_metadata()).into_iter(), SheetRecords::default());
        names.map(|name| self.rows(&name, &unformatted, Extent::Sample, options).map(|rows| (name, rows))).collect()
    }

    fn sheet(&mut self, name: &str, options: &ReadOptions) -> Result<Option<Sheet>, RosterError> {
        let Some(records) = self.records_of(name) else { return Ok(None) };
        let rows = self.rows(name, &records, Extent::Whole, options)?;
        let merges = self.book.merge_cells_by_sheet_name(name).map_err(unreadable)?.into_iter().map(Merge::from);
        Ok(Some(Sheet { rows, markup: Markup { hidden_lines: records.hidden_lines, merges: merges.collect() } }))
    }
}

fn borrowed(value: &Data) -> DataRef<'_> {
    match value {
        Data::Empty => DataRef::Empty,
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => DataRef::SharedString(text),
        Data::Int(number) => DataRef::Int(*number),
        Data::Float(number) => DataRef::Float(*number),
        Data::DateTime(moment) => DataRef::DateTime(*moment),
        Data::Bool(truth) => DataRef::Bool(*truth),
        Data::Error(error) => DataRef::Error(error.clone()),
    }
}
