//! What can be wrong with questions, marks, and grids of blinds or prizes.

use serde::Serialize;
use specta::Type;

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
    /// A tab inside quotation marks.
    PasteAmbiguousQuote {
        line: u32,
    },
    PasteAmbiguousColumns {
        line: u32,
        first: String,
        second: String,
    },
    /// A row above the header looks like data, and would be lost if it were taken for a title.
    PasteAboveHeader {
        line: u32,
    },
    QuestionsNeedHeader {
        line: u32,
    },
    MarksNeedHeader,
    StructureNeedsHeader,
    PrizesUnclear,
    NotANumber {
        line: u32,
        text: String,
    },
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
    NotATieBreak {
        line: u32,
        text: String,
    },
}
