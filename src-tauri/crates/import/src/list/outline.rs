//! How a list was taken, for the director to check and change.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Layout, ListField};
use crate::cells::{Separator, Table, used_columns};

const COLUMNS_SHOWN: usize = 100;
const EXAMPLES_SHOWN: usize = 3;
const CHARS_SHOWN: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum ListKind {
    Players,
    Questions,
}

/// What the director has settled. The rest is worked out.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize, Type)]
pub struct ListChoices {
    pub kind: Option<ListKind>,
    pub sheet: Option<String>,
    pub separator: Option<Separator>,
    pub first_line: Option<u32>,
    /// The columns that are read, counted from 0.
    pub columns: Option<Vec<(u32, ListField)>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct ListOutline {
    pub kind: ListKind,
    /// Of a workbook.
    pub sheet: Option<String>,
    pub sheets: Vec<String>,
    /// Of text.
    pub separator: Option<Separator>,
    pub first_line: u32,
    /// Those that have something in them.
    pub columns: Vec<ListColumn>,
    /// What a column can be taken as.
    pub fields: Vec<ListField>,
    /// Neither a header nor the director has said which column is which.
    pub is_guess: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct ListColumn {
    /// From 0.
    pub index: u32,
    /// Its cell in the row above the list.
    pub heading: String,
    pub examples: Vec<String>,
    pub field: Option<ListField>,
}

impl ListOutline {
    pub(super) fn new(kind: ListKind, table: &Table, layout: &Layout, is_guess: bool) -> Self {
        let shown = |cell: &str| cell.chars().take(CHARS_SHOWN).collect::<String>();
        let (above, body) = (layout.above(&table.rows), table.rows.iter().filter(|row| row.line >= layout.first_line));
        let used = used_columns(above.into_iter().chain(body.clone())).into_iter().enumerate();
        let used = used.filter(|&(position, index)| position < COLUMNS_SHOWN || layout.field(index).is_some());
        let columns: Vec<ListColumn> = used
            .map(|(_, index)| ListColumn {
                index: index as u32,
                heading: above.map_or_else(String::new, |row| shown(row.cell(index))),
                examples: body.clone().take(EXAMPLES_SHOWN).map(|row| shown(row.cell(index))).collect(),
                field: layout.field(index),
            })
            .collect();
        Self {
            kind,
            sheet: table.sheet.clone(),
            sheets: table.sheets.clone(),
            separator: table.separator,
            first_line: layout.first_line,
            fields: match kind {
                ListKind::Players => ListField::OF_PLAYERS.into(),
                ListKind::Questions => ListField::OF_QUESTIONS.into(),
            },
            is_guess: is_guess && columns.len() > 1,
            columns,
        }
    }
}
