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
    /// The line on which the row starts, counted from 1.
    pub line: u32,
    pub name: String,
    pub reading: String,
    pub affiliation: String,
    pub note: String,
    pub tags: Vec<String>,
    /// Empty unless a column is headed as member numbers.
    pub member_number: String,
    /// The cells that are not read, on one line. They may be all that tells two rows apart.
    pub other_cells: String,
    /// It may be a title, a total or a remark instead of a person.
    pub is_odd: bool,
}

/// A row that is not empty, but gives no player.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SkippedRow {
    pub line: u32,
    /// The beginning of its cell in the column of names.
    pub text: String,
    pub reason: SkipReason,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum SkipReason {
    NoName,
    /// The worksheet hides it, by a filter or by hand.
    Hidden,
    /// The name is a formula's error, such as `#N/A`.
    ErrorCell,
}
