//! A table as a workbook of one sheet.

use rust_xlsxwriter::{ExcelDateTime, Format, FormatBorder, Workbook};

use super::SpreadsheetError;
use super::table::{Cell, Rows, Table};
use crate::figures::grouped;
use crate::quiz::tie_break_text;

const TIME_FORMAT: &str = "yyyy-mm-dd hh:mm:ss";

/// Widths are in digits.
const MAX_WIDTH: usize = 70;
const PADDING: usize = 2;
const FILTER_BUTTON: usize = 2;

pub(super) fn write<'a>(table: &Table, rows: impl Rows<'a>) -> Result<Vec<u8>, SpreadsheetError> {
    let heading = Format::new().set_bold().set_border_bottom(FormatBorder::Thin);
    // With the text format, `007` is still text after someone edits its cell.
    let [text, number, fraction, money, time] = ["@", "#,##0", "#,##0.00", &table.money.for_excel(), TIME_FORMAT]
        .map(|code| Format::new().set_num_format(code));

    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name(table.title)?.set_freeze_panes(1, 0)?;
    sheet.write_row_with_format(0, 0, table.headings.iter().copied(), &heading)?;
    let mut widths: Vec<usize> = table.headings.iter().map(|heading| width_of(heading) + FILTER_BUTTON).collect();
    for (row, cells) in (1..).zip(rows) {
        for ((column, cell), widest) in (0..).zip(cells?).zip(&mut widths) {
            let width = match cell {
                Cell::Blank => 0,
                Cell::Text(value) => {
                    sheet.write_string_with_format(row, column, &*value, &text)?;
                    width_of(&value)
                }
                Cell::Number(value) => {
                    sheet.write_number_with_format(row, column, value as f64, &number)?;
                    grouped(value).len()
                }
                Cell::Hundredths(value) => {
                    sheet.write_number_with_format(row, column, value as f64 / 100.0, &fraction)?;
                    grouped(value / 100).len() + ".00".len()
                }
                Cell::TieBreak(value) => {
                    let code = format!("#,##0.{}", "0".repeat(value.decimals().len()));
                    let format = Format::new().set_num_format(code.trim_end_matches('.'));
                    sheet.write_number_with_format(row, column, value.to_f64(), &format)?;
                    tie_break_text(value).len()
                }
                Cell::Money(value) => {
                    sheet.write_number_with_format(row, column, table.money.major_units(value), &money)?;
                    width_of(&table.money.printed(value))
                }
                Cell::Time(value) => {
                    let value = ExcelDateTime::from_timestamp(value.and_utc().timestamp())?;
                    sheet.write_datetime_with_format(row, column, value, &time)?;
                    TIME_FORMAT.len()
                }
            };
            *widest = width.max(*widest);
        }
    }
    for (column, width) in (0..).zip(&widths) {
        sheet.set_column_width(column, (width + PADDING).min(MAX_WIDTH) as f64)?;
    }
    sheet.autofilter(0, 0, table.len as u32, widths.len() as u16 - 1)?.set_repeat_rows(0, 0)?;
    Ok(workbook.save_to_buffer()?)
}

/// The library's own fitting takes a kanji to be as narrow as a letter.
fn width_of(text: &str) -> usize {
    const FIRST_WIDE: char = '\u{2E80}';
    text.chars().map(|character| if character < FIRST_WIDE { 1 } else { 2 }).sum()
}
