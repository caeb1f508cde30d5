//! A table as UTF-8 with a byte-order mark, and CRLF. Money is a plain number in major units.

use std::borrow::Cow;

use csv::{Terminator, WriterBuilder};
use gyoji_words::Figures;

use super::error::SpreadsheetError;
use super::table::{Cell, Rows, Table};

/// Without it, Excel reads UTF-8 as the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

#[derive(Clone, Copy)]
pub(super) struct Dialect {
    pub separator: u8,
    pub decimal_mark: &'static str,
    /// Protects text that a spreadsheet would take for a formula, a number or a date.
    pub guard: fn(&str) -> Cow<'_, str>,
}

pub(super) fn write<'a>(table: &Table, rows: impl Rows<'a>, dialect: Dialect) -> Result<Vec<u8>, SpreadsheetError> {
    let plain = Figures::plain();
    let decimal = |text: String| text.replace('.', dialect.decimal_mark);
    let written = |cell: &Cell| match cell {
        Cell::Blank => String::new(),
        Cell::Text(text) => (dialect.guard)(text).into_owned(),
        Cell::Number(number) => number.to_string(),
        Cell::Hundredths(number) => decimal(plain.decimal(*number, 2)),
        Cell::TieBreak(value) => decimal(value.to_string()),
        Cell::Money(amount, format) => decimal(plain.fixed(format.shown_units(*amount), format.places())),
        // Every locale reads year-month-day the same way.
        Cell::Time(time) => time.format("%Y-%m-%d %H:%M:%S").to_string(),
    };
    let mut writer = WriterBuilder::new()
        .delimiter(dialect.separator)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(&table.headings)?;
    for row in rows {
        writer.write_record(row?.iter().map(written))?;
    }
    Ok(writer.into_inner().map_err(|error| csv::Error::from(error.into_error()))?)
}
