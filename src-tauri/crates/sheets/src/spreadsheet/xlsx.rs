//! A table as a workbook of one sheet.

use gyoji_words::Figures;
use rust_xlsxwriter::{ExcelDateTime, Format, FormatBorder, Workbook};

use super::error::SpreadsheetError;
use super::table::{Cell, Rows, Table};

const TIME_FORMAT: &str = "yyyy-mm-dd hh:mm:ss";

/// Widths are in digits.
const MAX_WIDTH: usize = 70;
const PADDING: usize = 2;
const FILTER_BUTTON: usize = 2;

pub(super) fn write<'a>(table: &Table, rows: impl Rows<'a>, figures: &Figures) -> Result<Vec<u8>, SpreadsheetError> {
    let heading = Format::new().set_bold().set_border_bottom(FormatBorder::Thin);
    // With the text format, `007` is still text after someone edits its cell.
    let [text, number, fraction, time] =
        ["@", "#,##0", "#,##0.00", TIME_FORMAT].map(|code| Format::new().set_num_format(code));

    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_freeze_panes(1, 0)?;
    // A translated title may be too long for a worksheet, or hold a slash. The sheet then keeps its default name.
    sheet.set_name(&table.title).ok();
    sheet.write_row_with_format(0, 0, &table.headings, &heading)?;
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
                    width_of(&figures.number(value))
                }
                Cell::Hundredths(value) => {
                    sheet.write_number_with_format(row, column, value as f64 / 100.0, &fraction)?;
                    width_of(&figures.fixed(value, 2))
                }
                Cell::TieBreak(value) => {
                    let format = number_format("", value.decimals().len());
                    sheet.write_number_with_format(row, column, value.to_f64(), &format)?;
                    width_of(&figures.exact(value))
                }
                Cell::Money(amount, money) => {
                    let major_units = money.shown_units(amount) as f64 / 10_f64.powi(money.places() as i32);
                    let format = number_format(&money.currency().symbol(), money.places() as usize);
                    sheet.write_number_with_format(row, column, major_units, &format)?;
                    width_of(&money.amount(amount))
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

/// Such as `"$"#,##0.00`. Excel shows it with the separators of whoever opens the file.
fn number_format(symbol: &str, places: usize) -> Format {
    let symbol = if symbol.is_empty() { String::new() } else { format!("\"{symbol}\"") };
    let decimals = if places == 0 { String::new() } else { format!(".{}", "0".repeat(places)) };
    Format::new().set_num_format(format!("{symbol}#,##0{decimals}"))
}

/// The library's own fitting takes a kanji to be as narrow as a letter.
fn width_of(text: &str) -> usize {
    const FIRST_WIDE: char = '\u{2E80}';
    text.chars().map(|character| if character < FIRST_WIDE { 1 } else { 2 }).sum()
}
