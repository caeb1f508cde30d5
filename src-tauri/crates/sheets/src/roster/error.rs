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

    #[error("the file is a workbook or an archive; save the list as CSV")]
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
