//! How a list was read, for the director to check and change.

use encoding_rs::{Encoding, UTF_8};
use serde::Serialize;
use specta::Type;

use crate::cells::{Separator, Table, USUAL_ENCODINGS, used_columns};
use crate::choices::{ListChoices, ListKind};
use crate::field::ListField;
use crate::layout::Layout;

const COLUMNS_SHOWN: usize = 100;
const EXAMPLES_SHOWN: usize = 3;
const CHARS_SHOWN: usize = 40;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct ListOutline {
    pub kind: ListKind,
    /// The worksheet that was read. `None` unless the source is a workbook.
    pub sheet: Option<String>,
    pub sheets: Vec<String>,
    /// `None` unless the source is a text file whose encoding may need choosing.
    pub encoding: Option<ListEncoding>,
    /// `None` for a workbook.
    pub separator: Option<Separator>,
    pub first_line: u32,
    /// `None` if the list runs to the end.
    pub last_line: Option<u32>,
    /// The columns that are not empty.
    pub columns: Vec<ListColumn>,
    /// The fields that the director can choose for a column.
    pub fields: Vec<ListField>,
    /// Neither a header nor the director has said which column is which.
    pub is_guess: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct ListEncoding {
    pub name: String,
    /// The director did not choose it.
    pub is_detected: bool,
    /// The encodings to choose from, including this one.
    pub offered: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct ListColumn {
    /// Counted from 0.
    pub index: u32,
    /// Its cell in the header, or else in the row above the list.
    pub heading: String,
    pub examples: Vec<String>,
    pub field: Option<ListField>,
}

impl ListOutline {
    pub(crate) fn new(kind: ListKind, table: &Table, layout: &Layout, choices: &ListChoices) -> Self {
        let columns = columns(table, layout);
        // `output_encoding` is UTF-8 for every form of Unicode.
        let is_open = |encoding: &&'static Encoding| encoding.output_encoding() != UTF_8 || choices.encoding.is_some();
        Self {
            kind,
            sheet: table.sheet.clone(),
            sheets: table.sheets.clone(),
            encoding: table
                .encoding
                .filter(|it| is_open(it) || table.damage.is_some())
                .map(|it| ListEncoding::of(it, choices)),
            separator: table.separator,
            first_line: layout.first_line,
            last_line: layout.last_line,
            fields: match kind {
                ListKind::Players => ListField::OF_PLAYERS.into(),
                ListKind::Questions => ListField::OF_QUESTIONS.into(),
            },
            is_guess: layout.header.is_none() && choices.columns.is_none() && columns.len() > 1,
            columns,
        }
    }
}

impl ListEncoding {
    fn of(encoding: &'static Encoding, choices: &ListChoices) -> Self {
        let unusual = (!USUAL_ENCODINGS.contains(&encoding)).then_some(encoding);
        let offered = USUAL_ENCODINGS.into_iter().chain(unusual).map(|it| it.name().to_owned()).collect();
        Self { name: encoding.name().to_owned(), is_detected: choices.encoding.is_none(), offered }
    }
}

fn columns(table: &Table, layout: &Layout) -> Vec<ListColumn> {
    let shown = |cell: &str| cell.chars().take(CHARS_SHOWN).collect::<String>();
    let above = layout.header.or_else(|| table.rows.iter().take_while(|row| row.line < layout.first_line).last());
    let body = layout.body(&table.rows);
    let used = used_columns(above.into_iter().chain(body.iter().copied())).into_iter().enumerate();
    used.filter(|&(position, index)| position < COLUMNS_SHOWN || layout.field(index).is_some())
        .map(|(_, index)| ListColumn {
            index: index as u32,
            heading: above.map_or_else(String::new, |row| shown(row.cell(index))),
            examples: body.iter().take(EXAMPLES_SHOWN).map(|row| shown(row.cell(index))).collect(),
            field: layout.field(index),
        })
        .collect()
}
