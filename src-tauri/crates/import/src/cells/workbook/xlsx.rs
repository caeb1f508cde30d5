//! Excel's workbooks since 2007.

use std::io::Cursor;

use calamine::{Reader, Style};

use super::archive::Archive;
use super::book::{Book, Sheet, shown_sheets, unreadable};
use super::number_format::NumberFormat;
use super::sheet::{Extent, SheetRows};
use super::xlsx_markup;
use crate::cells::options::ReadOptions;
use crate::cells::row::Row;
use crate::error::RosterError;

/// Excel's own formats have the ids below this.
const FIRST_CUSTOM_FORMAT: u32 = 164;

pub(super) struct Xlsx<'a> {
    book: calamine::Xlsx<Cursor<&'a [u8]>>,
    archive: Archive<'a>,
    /// The number format of each style, by the style's index. They are the same for every worksheet.
    formats: Option<Vec<NumberFormat>>,
}

impl<'a> Xlsx<'a> {
    pub(super) fn open(bytes: &'a [u8], archive: Archive<'a>) -> Result<Self, RosterError> {
        Ok(Self { book: calamine::Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?, archive, formats: None })
    }

    /// Reads cell by cell, because calamine's ranges are dense and one distant cell would make a range of gigabytes.
    fn rows(&mut self, name: &str, extent: Extent, options: &ReadOptions) -> Result<Vec<Row>, RosterError> {
        let is_from_1904 = self.book.has_1904_epoch();
        let mut cells = self.book.worksheet_cells_reader(name).map_err(unreadable)?;
        let formats = self
            .formats
            .get_or_insert_with(|| cells.styles().iter().map(|style| format_of(style, is_from_1904)).collect());
        let last_row = if extent == Extent::Whole { cells.dimensions().end.0 } else { 0 };
        let (mut rows, general) = (SheetRows::new(extent), NumberFormat::default());
        while rows.wants_more()
            && let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)?
        {
            options.report(cell.get_position().0.min(last_row).into(), last_row.into())?;
            rows.push_value(cell.get_position(), cell.get_value(), formats.get(style).unwrap_or(&general))?;
        }
        rows.finish()
    }
}

impl Book for Xlsx<'_> {
    fn samples(&mut self, options: &ReadOptions) -> Result<Vec<(String, Vec<Row>)>, RosterError> {
        let names = shown_sheets(self.book.sheets_metadata()).into_iter();
        names.map(|name| self.rows(&name, Extent::Sample, options).map(|rows| (name, rows))).collect()
    }

    fn sheet(&mut self, name: &str, options: &ReadOptions) -> Result<Option<Sheet>, RosterError> {
        if !self.book.sheet_names().iter().any(|sheet| sheet == name) {
            return Ok(None);
        }
        let markup = xlsx_markup::read(&mut self.archive, name, options)?;
        Ok(Some(Sheet { rows: self.rows(name, Extent::Whole, options)?, markup }))
    }
}

fn format_of(style: &Style, is_from_1904: bool) -> NumberFormat {
    let Some(format) = &style.number_format else { return NumberFormat::default() };
    let (id, code) = (format.format_id.unwrap_or(0), format.format_code.as_str());
    // Where the workbook gives no code, calamine supplies one: American for a date, and General for those it lacks.
    let is_supplied = id < FIRST_CUSTOM_FORMAT && matches!(code, "General" | "mm-dd-yy" | "m/d/yy h:mm" | "mmss.0");
    NumberFormat::new(id, (!is_supplied).then_some(code), is_from_1904)
}
