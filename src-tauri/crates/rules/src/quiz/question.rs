//! Questions. The record names them by their row, and never holds their text.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use specta::Type;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Type)]
pub struct QuestionSetId(pub u32);

/// A row of a question set, counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
pub struct QuestionRef {
    pub set: QuestionSetId,
    pub row: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RowSpan {
    pub set: QuestionSetId,
    pub rows: Range<u32>,
}

#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct QuizQuestion {
    /// As its author numbered it, which need not be its number in a round.
    pub number: String,
    pub question: String,
    pub answer: String,
    /// How its hard words are pronounced. This and the note are for the reader alone.
    pub reading: String,
    /// Such as other answers to accept.
    pub note: String,
}

impl QuizQuestion {
    pub fn for_the_room(self) -> Self {
        Self { reading: String::new(), note: String::new(), ..self }
    }
}

impl QuestionRef {
    pub(super) fn next(self) -> Self {
        Self { row: self.row.saturating_add(1), ..self }
    }
}
