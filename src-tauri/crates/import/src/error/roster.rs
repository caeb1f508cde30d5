//! What can be wrong with a file, or with the list in it.

use serde::Serialize;
use specta::Type;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum RosterError {
    CalledOff,

    // The file as a whole.
    RosterTooLarge {
        limit_megabytes: u32,
    },
    RosterTooManyRows {
        limit: u32,
    },
    RosterTooManyCells {
        limit: u32,
    },
    RosterUnpacksTooLarge {
        limit_megabytes: u32,
    },
    /// An archive of another kind, or a workbook that is locked or damaged.
    RosterIsWorkbook,
    RosterNotText,
    RosterEmpty,

    // One line of it.
    RosterUnreadableText {
        line: u32,
    },
    RosterUnclosedQuote {
        line: u32,
    },
    RosterExtraCells {
        line: u32,
        columns: u32,
    },
    /// An unquoted separator seems to have split the question or the answer in two.
    RosterCutQuestion {
        line: u32,
    },
    /// A formula's error, such as `#N/A`.
    RosterErrorCell {
        line: u32,
        text: String,
    },

    // What the director chose.
    RosterNoSuchSheet {
        text: String,
    },
    RosterUnknownEncoding {
        text: String,
    },
    RosterNoSuchRow {
        line: u32,
    },
    /// Two columns were chosen for the same field. They count from 1.
    RosterColumnsClash {
        first: u32,
        second: u32,
    },
    RosterNeedsName,
    RosterNeedsQuestion,

    // Questions about the list.
    RosterAmbiguousSheets {
        first: String,
        second: String,
    },
    RosterAmbiguousSeparator {
        line: u32,
    },
    /// The line may be a title, a header or a row of the list.
    RosterAmbiguousHeader {
        line: u32,
    },
    /// From this line on, the rows may be another table or a footer.
    RosterAmbiguousEnd {
        line: u32,
        text: String,
    },
    RosterAmbiguousColumns {
        line: u32,
        first: String,
        second: String,
    },
    RosterNoNameColumn {
        line: u32,
    },
    /// The header names only first names or only last names, and the column headed `text` may hold the rest.
    RosterHalfNames {
        line: u32,
        text: String,
    },
    RosterNamesAreNumbers {
        line: u32,
    },
    /// No header says what the columns hold, and they do not look like name, note and affiliation.
    RosterUnsureColumns {
        line: u32,
    },
    RosterMultipleChoice {
        line: u32,
    },

    // Questions about one row.
    RosterMaybeSamePerson {
        line: u32,
        other_line: u32,
        text: String,
    },
    RosterWhichMember {
        line: u32,
        text: String,
    },
    RosterMaybeNoPlayer {
        line: u32,
        text: String,
    },
}
