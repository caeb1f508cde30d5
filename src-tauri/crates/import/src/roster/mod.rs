//! Lists of players, as spreadsheets save them and people type them.

mod guess;
mod person;

pub(crate) use self::guess::{guess, header};
use crate::cells::{MAX_ROWS, RosterError, Row};
use crate::list::{Layout, ListField};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Roster {
    pub rows: Vec<RosterRow>,
    /// Rows with something in them, but no name.
    pub skipped_lines: Vec<u32>,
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
}

pub(crate) fn read(rows: &[Row], layout: &Layout) -> Result<Roster, RosterError> {
    if !layout.taken().any(|(_, field)| field.is_name()) {
        return Err(RosterError::RosterNeedsName);
    }
    let mut roster = Roster::default();
    for row in layout.body(rows, |row| headings(row).next().is_some()) {
        if roster.rows.len() + roster.skipped_lines.len() == MAX_ROWS as usize {
            return Err(RosterError::RosterTooManyRows { limit: MAX_ROWS });
        }
        match person::read(row, layout) {
            Some(person) => roster.rows.push(person),
            None => roster.skipped_lines.push(row.line),
        }
    }
    if roster.rows.is_empty() { Err(RosterError::RosterEmpty) } else { Ok(roster) }
}

fn headings(row: &Row) -> impl Iterator<Item = (usize, ListField)> {
    row.filled().filter_map(|(column, cell)| Some((column, ListField::headed(cell)?)))
}
