//! Headings, and cells that know what they hold.

use std::borrow::Cow;

use chrono::NaiveDateTime;
use gyoji_rules::Money;
use gyoji_rules::quiz::TieBreakValue;
use gyoji_words::{Label, MoneyFormat, Words};

use super::error::SpreadsheetError;

pub(super) enum Cell<'a> {
    Blank,
    Text(Cow<'a, str>),
    Number(i64),
    Hundredths(i64),
    TieBreak(TieBreakValue),
    Money(Money, MoneyFormat<'a>),
    /// Local time.
    Time(NaiveDateTime),
}

impl<'a> Cell<'a> {
    pub(super) fn text(text: impl Into<Cow<'a, str>>) -> Self {
        Some(text.into()).filter(|text| !text.is_empty()).map_or(Self::Blank, Self::Text)
    }

    pub(super) fn number(number: impl Into<i64>) -> Self {
        Self::Number(number.into())
    }
}

impl From<Option<Self>> for Cell<'_> {
    fn from(cell: Option<Self>) -> Self {
        cell.unwrap_or(Self::Blank)
    }
}

/// A table's rows, which end in an error if the export is cancelled.
pub(super) trait Rows<'a>: Iterator<Item = Result<Vec<Cell<'a>>, SpreadsheetError>> {}

impl<'a, T: Iterator<Item = Result<Vec<Cell<'a>>, SpreadsheetError>>> Rows<'a> for T {}

pub(super) struct Column<'a, Row> {
    heading: Label,
    is_used: bool,
    cell: Box<dyn Fn(&'a Row) -> Cell<'a> + 'a>,
}

pub(super) fn column<'a, Row>(heading: Label, cell: impl Fn(&'a Row) -> Cell<'a> + 'a) -> Column<'a, Row> {
    Column { heading, is_used: true, cell: Box::new(cell) }
}

impl<Row> Column<'_, Row> {
    pub(super) fn only_if(self, is_used: bool) -> Self {
        Self { is_used, ..self }
    }
}

pub(super) struct Table<'a> {
    pub title: String,
    pub headings: Vec<String>,
    pub len: usize,
    /// Each row is made as it is written.
    pub row: Box<dyn Fn(usize) -> Vec<Cell<'a>> + 'a>,
}

impl<'a> Table<'a> {
    pub(super) fn new<Row>(
        words: &Words,
        title: Label,
        rows: &'a [Row],
        columns: impl IntoIterator<Item = Column<'a, Row>>,
    ) -> Self {
        let columns: Vec<_> = columns.into_iter().filter(|column| column.is_used).collect();
        Self {
            title: words.say(title),
            headings: columns.iter().map(|column| words.say(column.heading)).collect(),
            len: rows.len(),
            row: Box::new(move |index| columns.iter().map(|column| (column.cell)(&rows[index])).collect()),
        }
    }
}
