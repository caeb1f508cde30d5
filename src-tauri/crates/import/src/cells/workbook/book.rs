//! What each kind of workbook provides.

use crate::cells::options::ReadOptions;
use crate::cells::row::Row;
use crate::error::RosterError;

pub(super) const SHEETS_OFFERED: usize = 100;

pub(super) trait Book {
    /// The names and first rows of the sheets that are not hidden, up to [`SHEETS_OFFERED`].
    fn samples(&mut self, options: &ReadOptions) -> Result<Vec<(String, Vec<Row>)>, RosterError>;

    /// `None` if no sheet has that name.
    fn sheet(&mut self, name: &str, options: &ReadOptions) -> Result<Option<Sheet>, RosterError>;
}

pub(super) struct Sheet {
    pub(super) rows: Vec<Row>,
    pub(super) markup: Markup,
}

/// A worksheet's hidden rows and merged cells.
#[derive(Default)]
pub(super) struct Markup {
    pub(super) hidden_lines: Vec<u32>,
    pub(super) merges: Vec<Merge>,
}

/// A merged cell. Its text is in the first of its lines.
pub(super) struct Merge {
    pub(super) column: usize,
    pub(super) line: u32,
    pub(super) last_line: u32,
}

impl From<calamine::Dimensions> for Merge {
    fn from(calamine::Dimensions { start, end }: calamine::Dimensions) -> Self {
        Self { column: start.1 as usize, line: start.0.saturating_add(1), last_line: end.0.saturating_add(1) }
    }
}

pub(super) fn shown_sheets(sheets: &[calamine::Sheet]) -> Vec<String> {
    let is_shown = |sheet: &&calamine::Sheet| {
        sheet.typ == calamine::SheetType::WorkSheet && sheet.visible == calamine::SheetVisible::Visible
    };
    sheets.iter().filter(is_shown).map(|sheet| sheet.name.clone()).take(SHEETS_OFFERED).collect()
}

pub(super) fn unreadable<Cause>(_: Cause) -> RosterError {
    RosterError::RosterIsWorkbook
}
