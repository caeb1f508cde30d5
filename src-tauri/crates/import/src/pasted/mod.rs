//! Cells that were copied from a spreadsheet: a question set, or a paper's marks.

mod header;
mod marks;
pub(crate) mod questions;
mod rows;

use serde::Serialize;
use specta::Type;

pub use marks::{PastedMark, read_marks};
pub use questions::read_questions;

const MAX_ROWS: u32 = 10_000;

/// Why pasted text was refused. Lines count from 1.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum PasteError {
    PasteEmpty,
    PasteTooLarge {
        limit_megabytes: u32,
    },
    PasteTooManyRows {
        limit: u32,
    },
    /// Quotes with a tab between them.
    PasteAmbiguousQuote {
        line: u32,
    },
    PasteAmbiguousColumns {
        line: u32,
        first: String,
        second: String,
    },
    /// It may be a note, or a row that would be lost.
    PasteAboveHeader {
        line: u32,
    },
    QuestionsNeedHeader,
    MarksNeedHeader,
    QuestionMissing {
        line: u32,
    },
    AnswerMissing {
        line: u32,
    },
    NameMissing {
        line: u32,
    },
    ScoreMissing {
        line: u32,
    },
    /// `text` is the beginning of the cell.
    NotAWholeNumber {
        line: u32,
        text: String,
    },
}
