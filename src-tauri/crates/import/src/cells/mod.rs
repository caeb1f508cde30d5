//! The one way from a file's bytes, or the clipboard's text, to rows of cells. It knows nothing of what they mean.

pub(crate) mod copied;
mod decode;
mod delimited;
mod error;
mod row;
mod workbook;

pub(crate) use self::decode::with_plain_line_ends;
pub use self::delimited::Separator;
pub use self::error::RosterError;
pub(crate) use self::row::{Row, used_columns};
use crate::formula_guard::unguard;

pub const MAX_ROSTER_BYTES: u64 = 20_000_000;
pub(crate) const MAX_ROWS: u32 = 100_000;
const MAX_CELLS: u32 = 3_000_000;
const MAX_UNPACKED_BYTES: u64 = 200_000_000;

/// How far down a header is looked for.
pub(crate) const SAMPLE_ROWS: usize = 50;

#[derive(Debug, Clone, Copy)]
pub enum ListSource<'a> {
    File(&'a [u8]),
    Pasted(&'a str),
}

pub(crate) struct Reader<'a> {
    pub(crate) sheet: Option<&'a str>,
    pub(crate) separator: Option<Separator>,
    /// The header among a list's first rows, with how many of its headings are known. It tells which separator or
    /// sheet is meant.
    pub(crate) header: fn(&[Row]) -> Option<(usize, &Row)>,
    /// Is told how much of how much is done, and says whether to go on.
    pub(crate) go_on: &'a dyn Fn(u64, u64) -> bool,
}

#[derive(Default)]
pub(crate) struct Table {
    /// Those that have something in them. There is at least one.
    pub(crate) rows: Vec<Row>,
    /// Of text.
    pub(crate) separator: Option<Separator>,
    /// Of a workbook.
    pub(crate) sheet: Option<String>,
    pub(crate) sheets: Vec<String>,
    /// Why another separator or sheet may be the one that is meant.
    pub(crate) doubt: Option<RosterError>,
}

impl Reader<'_> {
    pub(crate) fn read(&self, source: ListSource) -> Result<Table, RosterError> {
        let size = match source {
            ListSource::File(bytes) => bytes.len(),
            ListSource::Pasted(text) => text.len(),
        };
        if size as u64 > MAX_ROSTER_BYTES {
            return Err(RosterError::RosterTooLarge { limit_megabytes: megabytes(MAX_ROSTER_BYTES) });
        }
        let table = match source {
            ListSource::File(bytes) if workbook::is_one(bytes) => self.workbook(bytes)?,
            ListSource::File(bytes) => self.delimited(&decode::text(bytes)?)?,
            ListSource::Pasted(text) => self.pasted(&with_plain_line_ends(text))?,
        };
        if table.rows.is_empty() { Err(RosterError::RosterEmpty) } else { Ok(table) }
    }

    fn pasted(&self, text: &str) -> Result<Table, RosterError> {
        if !self.separator.map_or_else(|| text.contains('\t'), |separator| separator == Separator::Tab) {
            return self.delimited(text);
        }
        let rows = copied::rows(text).map(|row| match row {
            Ok(row) => Ok(row.map_cells(unguard)),
            Err(copied::AmbiguousQuote { line }) => Err(RosterError::RosterUnclosedQuote { line }),
        });
        Ok(Table { rows: within_limits(rows)?, separator: Some(Separator::Tab), ..Table::default() })
    }

    fn report(&self, done: u64, of: u64) -> Result<(), RosterError> {
        if (self.go_on)(done, of) { Ok(()) } else { Err(RosterError::CalledOff) }
    }
}

/// Stops at the first row that is too much. Titles and a header get some room on top of the list's own rows.
fn within_limits(rows: impl Iterator<Item = Result<Row, RosterError>>) -> Result<Vec<Row>, RosterError> {
    let (mut kept, mut cells) = (Vec::new(), 0);
    for row in rows {
        let row = row?;
        cells += row.filled().count();
        if cells > MAX_CELLS as usize {
            return Err(RosterError::RosterTooManyCells { limit: MAX_CELLS });
        }
        if kept.len() == MAX_ROWS as usize + SAMPLE_ROWS {
            return Err(RosterError::RosterTooManyRows { limit: MAX_ROWS });
        }
        kept.push(row);
    }
    Ok(kept)
}

const fn megabytes(bytes: u64) -> u32 {
    (bytes / 1_000_000) as u32
}
