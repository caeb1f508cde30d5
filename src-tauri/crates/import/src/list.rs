//! A list of players or of questions, from a file or the clipboard.

use crate::cells::{ListSource, ReadOptions, Row};
use crate::choices::{ListChoices, ListKind};
use crate::doubt::{Doubt, ListSetting};
use crate::error::{ListError, RosterError};
use crate::layout::Guess;
use crate::outline::ListOutline;
use crate::players::{self, Roster};
use crate::questions::{self, QuestionList};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct List {
    pub outline: ListOutline,
    /// Why the list might be meant to be read differently. Settling this doubt may bring up another.
    pub doubt: Option<Doubt>,
    /// The rows, read as the outline says.
    pub contents: Result<ListContents, ListError>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ListContents {
    Players(Roster),
    Questions(QuestionList),
}

/// Reads an XLSX, XLS or ODS workbook, or text separated by commas, semicolons or tabs. A header may name the columns
/// in any order, below a title. `keep_going` is called with the work done and the total, and returns `false` to cancel.
///
/// # Errors
///
/// When there are no cells to show: the source is too large, damaged, empty or not a list.
pub fn read_list(
    source: ListSource,
    choices: &ListChoices,
    keep_going: &dyn Fn(u64, u64) -> bool,
) -> Result<List, RosterError> {
    let table = source.read(&ReadOptions {
        sheet: choices.sheet.as_deref(),
        separator: choices.separator,
        encoding: choices.encoding.as_deref(),
        header: match choices.kind {
            Some(ListKind::Players) => players::header,
            Some(ListKind::Questions) => questions::header,
            None => any_header,
        },
        keep_going,
    })?;
    let likely_kind = || if questions::are_questions(&table.rows) { ListKind::Questions } else { ListKind::Players };
    let kind = choices.kind.unwrap_or_else(likely_kind);
    let Guess { layout, doubt } = match kind {
        ListKind::Players => players::guess(&table, choices),
        ListKind::Questions => questions::guess(&table, choices),
    };
    let outline = ListOutline::new(kind, &table, &layout, choices);
    if let Some(damage) = &table.damage {
        return Ok(List { outline, doubt: None, contents: Err(damage.clone().into()) });
    }
    let contents = layout.check().map_err(ListError::from).and_then(|()| match kind {
        ListKind::Players => Ok(ListContents::Players(players::read(&table, &layout, choices)?)),
        ListKind::Questions => questions::read(&table, &layout).map(ListContents::Questions),
    });
    let setting = if table.sheet.is_some() { ListSetting::Sheet } else { ListSetting::Separator };
    Ok(List { outline, doubt: table.doubt.clone().map(|reason| Doubt::new(reason, setting)).or(doubt), contents })
}

fn any_header(rows: &[Row]) -> Option<(usize, &Row)> {
    questions::header(rows).or_else(|| players::header(rows))
}
