//! A question about a list, and the choice that answers it.

use serde::Serialize;
use specta::Type;

use crate::error::ListError;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Doubt {
    pub reason: ListError,
    pub setting: ListSetting,
}

/// The choice that would settle a doubt. For a first or last line, the outline shows the likelier answer, and
/// `otherwise` is the alternative.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ListSetting {
    Sheet,
    Separator,
    FirstLine { otherwise: u32 },
    LastLine { otherwise: u32 },
    Columns,
}

impl Doubt {
    pub(crate) fn new(reason: impl Into<ListError>, setting: ListSetting) -> Self {
        Self { reason: reason.into(), setting }
    }

    pub(crate) fn of_columns(reason: impl Into<ListError>) -> Self {
        Self::new(reason, ListSetting::Columns)
    }
}
