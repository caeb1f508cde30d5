//! A table as UTF-8 with a byte-order mark, and CRLF. Money is a plain number in major units.

use std::borrow::Cow;

use csv::{Terminator, WriterBuilder};

use super::SpreadsheetError;
use super::table::{Cell, Rows, Table};
use crate::figures::decimal;

/// Without it, Excel reads UTF-8 as the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

#[derive(Clone, Copy)]
pub(super) struct Dialect {
    pub separator: u8,
    pub decimal_mark: &'static str,
    pub guard: fn(&str) -> Cow<'_, str>,
}

pub(super) fn write<'a>(table: &Table, rows: impl Rows<'a>, dialect: Dialect) -> Result<Vec<u8>, SpreadsheetError> {
    let written = |cell: &Cell| match cell {
        Cell::Blank => String::new(),
        Cell::Text(text) => (dialect.guard)(text).into_owned(),
        Cell::Number(number) => number.to_string(),
        Cell::Hundredths(number) => decimal(*number, 2).replace(',', "").replace('.', dialect.decimal_mark),
        Cell::TieBreak(value) => value.to_string().replace('.', dialect.decimal_mark),
        Cell::Money(amount) => table.money.plain(*amount).replace('.', dialect.decimal_mark),
        // The one order of year, month and day that no locale reads another way.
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
