//! A list of players or of questions, from a file or the clipboard.

mod field;
mod layout;
mod outline;

use gyoji_rules::quiz::Question;

pub use self::field::ListField;
pub(crate) use self::layout::{Guess, Layout};
pub use self::outline::{ListChoices, ListColumn, ListKind, ListOutline};
use crate::cells::{ListSource, Reader, RosterError, Row};
use crate::pasted::{PasteError, questions};
use crate::roster::{self, Roster};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct List {
    pub outline: ListOutline,
    /// Why the list could be meant in another way. A choice settles it.
    pub doubt: Option<ListError>,
    /// As the outline takes it.
    pub contents: Result<ListContents, ListError>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ListContents {
    Players(Roster),
    Questions(Vec<Question>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ListError {
    Roster(RosterError),
    Paste(PasteError),
}

/// Reads an XLSX workbook, or text separated by commas, semicolons or tabs in any common encoding. A header may name
/// the columns in any order, below a title. `go_on` is told how much of how much is done.
///
/// # Errors
///
/// When there are no cells to show: the source is too large, damaged, empty or not a list.
pub fn read_list(
    source: ListSource,
    choices: &ListChoices,
    go_on: &dyn Fn(u64, u64) -> bool,
) -> Result<List, RosterError> {
    let table = Reader { sheet: choices.sheet.as_deref(), separator: choices.separator, header, go_on }.read(source)?;
    let rows = &table.rows;
    let kind = choices
        .kind
        .unwrap_or_else(|| if questions::are_questions(rows) { ListKind::Questions } else { ListKind::Players });
    let Guess { mut layout, has_header, mut line_doubt, mut column_doubt } = match kind {
        ListKind::Players => roster::guess(rows),
        ListKind::Questions => questions::guess(rows),
    };
    if let Some(first_line) = choices.first_line {
        (layout.first_line, line_doubt) = (first_line, None);
    }
    if let Some(columns) = &choices.columns {
        let taken = columns.iter().map(|&(column, field)| (column as usize, field));
        (layout, column_doubt) = (Layout::new(layout.first_line, taken), None);
    }
    let contents = layout.check().map_err(ListError::from).and_then(|()| match kind {
        ListKind::Players => Ok(ListContents::Players(roster::read(rows, &layout)?)),
        ListKind::Questions => questions::read(rows, &layout).map(ListContents::Questions),
    });
    let outline = ListOutline::new(kind, &table, &layout, !has_header && choices.columns.is_none());
    Ok(List { outline, doubt: table.doubt.map(ListError::from).or(line_doubt).or(column_doubt), contents })
}

fn header(rows: &[Row]) -> Option<(usize, &Row)> {
    questions::header(rows).or_else(|| roster::header(rows))
}

impl From<RosterError> for ListError {
    fn from(error: RosterError) -> Self {
        Self::Roster(error)
    }
}

impl From<PasteError> for ListError {
    fn from(error: PasteError) -> Self {
        Self::Paste(error)
    }
}
