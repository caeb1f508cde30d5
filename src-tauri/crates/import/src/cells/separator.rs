//! What separates the cells in a line of text.

use serde::{Deserialize, Serialize};
use specta::Type;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Separator {
    Comma,
    Semicolon,
    Tab,
    /// Every line is one cell.
    None,
}

impl Separator {
    /// Whether people also write it in a name or a sentence, so that it may have split a cell.
    pub(crate) fn is_punctuation(self) -> bool {
        matches!(self, Self::Comma | Self::Semicolon)
    }

    pub(super) fn byte(self) -> u8 {
        match self {
            Self::Comma => b',',
            Self::Semicolon => b';',
            Self::Tab => b'\t',
            // Text never holds this byte, so no line is split.
            Self::None => 0,
        }
    }
}
