//! Why a list was refused. Lines count from 1.

use serde::Serialize;
use specta::Type;
use thiserror::Error;

#[derive(Debug, Clone, PartialEq, Eq, Error, Serialize, Type)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum RosterError {
    #[error("the file is larger than {limit_megabytes} MB")]
    RosterTooLarge { limit_megabytes: u32 },

    #[error("the list has more than {limit} rows")]
    RosterTooManyRows { limit: u32 },

    #[error("the list has more than {limit} filled cells")]
    RosterTooManyCells { limit: u32 },

    #[error("the workbook unpacks to more than {limit_megabytes} MB")]
    RosterUnpacksTooLarge { limit_megabytes: u32 },

    #[error("the workbook has no sheet \"{text}\"")]
    RosterNoSuchSheet { text: String },

    #[error("sheets \"{first}\" and \"{second}\" could each be the list")]
    RosterAmbiguousSheets { first: String, second: String },

    #[error("the list has no header, and its first column holds numbers")]
    RosterNamesAreNumbers,

    /// Of columns that were chosen, here and in the next two. They count from 1.
    #[error("columns {first} and {second} are taken as the same thing")]
    RosterColumnsClash { first: u32, second: u32 },

    #[error("no column is taken as the name")]
    RosterNeedsName,

    #[error("no column is taken as the question, or none as the answer")]
    RosterNeedsQuestion,

    #[error("the reading was called off")]
    CalledOff,

    #[error("the file is an archive, or a workbook that is old, locked or damaged; save the list as XLSX or CSV")]
    RosterIsWorkbook,

    #[error("the file is not text; save the list as CSV")]
    RosterNotText,

    #[error("line {line} has characters that cannot be read; save the list as CSV in UTF-8")]
    RosterUnreadableText { line: u32 },

    #[error("the list has no names")]
    RosterEmpty,

    #[error("the header on line {line} has no name column; call one \"Name\"")]
    RosterNoNameColumn { line: u32 },

    #[error("columns \"{first}\" and \"{second}\" on line {line} mean the same; rename or remove one")]
    RosterAmbiguousColumns { line: u32, first: String, second: String },

    #[error("line {line} may or may not be a player; start the file with a header such as \"Name,Club\"")]
    RosterAmbiguousHeader { line: u32 },

    #[error("line {line} could be one name or several columns; start the file with a header such as \"Name\"")]
    RosterAmbiguousSeparator { line: u32 },

    #[error("line {line} has more than {columns} columns; quote text that holds a separator, or name every column")]
    RosterExtraCells { line: u32, columns: u32 },

    #[error("a quotation mark on line {line} is never closed")]
    RosterUnclosedQuote { line: u32 },
}
