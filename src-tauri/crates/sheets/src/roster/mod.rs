//! Lists of players, as spreadsheets save them and people type them.

mod columns;
mod decode;
mod error;
mod field;
mod layout;
mod records;

pub use self::error::RosterError;
use self::layout::Layout;
use self::records::records;

pub const MAX_ROSTER_BYTES: u64 = 20_000_000;
const MAX_ROWS: u32 = 100_000;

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

/// Reads text separated by commas, semicolons or tabs, in any common encoding.
///
/// A header may name the columns in any order, below a title. Without one they are name, note and affiliation.
///
/// # Errors
///
/// When the file is too large, is not text, names nobody, or could be read in two ways.
pub fn read_roster(bytes: &[u8]) -> Result<Roster, RosterError> {
    if bytes.len() as u64 > MAX_ROSTER_BYTES {
        return Err(RosterError::RosterTooLarge { limit_megabytes: (MAX_ROSTER_BYTES / 1_000_000) as u32 });
    }
    let text = decode::text(bytes)?;
    let layout = Layout::of(&text)?;

    let mut roster = Roster::default();
    for record in records(&text, layout.separator) {
        if record.has_unclosed_quote {
            return Err(RosterError::RosterUnclosedQuote { line: record.line });
        }
        if !layout.is_data(&record) {
            continue;
        }
        if roster.rows.len() + roster.skipped_lines.len() == MAX_ROWS as usize {
            return Err(RosterError::RosterTooManyRows { limit: MAX_ROWS });
        }
        match layout.columns.read(&record)? {
            Some(row) => roster.rows.push(row),
            None => roster.skipped_lines.push(record.line),
        }
    }
    if roster.rows.is_empty() { Err(RosterError::RosterEmpty) } else { Ok(roster) }
}
