//! The people in a list.

use serde::Serialize;
use specta::Type;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Roster {
    pub rows: Vec<RosterRow>,
    pub skipped: Vec<SkippedRow>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RosterRow {
    /// Where the row starts in the file, counted from 1.
    pub line: u32,
    pub name: String,
    pub reading: String,
    pub affiliation: String,
    pub note: String,
    pub tags: Vec<String>,
    /// Empty unless a column is headed as that.
    pub member_number: String,
    /// The cells that are not read, on one line. They may be all that tells two rows apart.
    pub other_cells: String,
    /// It may be a title, a total or a remark instead of a person.
    pub is_odd: bool,
}

/// A row that has something in it, but is nobody.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SkippedRow {
    pub line: u32,
    /// What stands where the name would.
    pub text: String,
    pub reason: SkipReason,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum SkipReason {
    NoName,
    /// By the sheet, as a filter does.
    Hidden,
    /// The name is a formula's error, such as `#N/A`.
    ErrorCell,
}
