//! What the director has chosen about how to read a list. Whatever is `None` is guessed.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::cells::Separator;
use crate::field::ListField;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum ListKind {
    Players,
    Questions,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize, Type)]
pub struct ListChoices {
    pub kind: Option<ListKind>,
    pub sheet: Option<String>,
    /// A label of the WHATWG's Encoding Standard, such as `macintosh`.
    pub encoding: Option<String>,
    pub separator: Option<Separator>,
    pub first_line: Option<u32>,
    pub last_line: Option<u32>,
    /// The columns that are read, counted from 0.
    pub columns: Option<Vec<(u32, ListField)>>,
}

impl ListChoices {
    pub(crate) fn fields(&self) -> Option<Vec<(usize, ListField)>> {
        Some(self.columns.as_ref()?.iter().map(|&(column, field)| (column as usize, field)).collect())
    }
}
