//! The people in a table, once its layout is known.

use super::numbering::Numbering;
use super::odd_rows::odd_rows;
use super::person::{Person, body, member_number_column, name_column};
use super::roster::{Roster, RosterRow, SkipReason, SkippedRow};
use crate::cells::Table;
use crate::choices::ListChoices;
use crate::error::{RosterError, beginning};
use crate::field::ListField;
use crate::layout::Layout;
use crate::limits::MAX_ROWS;

pub(crate) fn read(table: &Table, layout: &Layout, choices: &ListChoices) -> Result<Roster, RosterError> {
    let names = name_column(layout).ok_or(RosterError::RosterNeedsName)?;
    let body = body(layout, &table.rows);
    if body.len() > MAX_ROWS as usize {
        return Err(RosterError::RosterTooManyRows { limit: MAX_ROWS });
    }
    let numbering = Numbering::of(body.iter().map(|row| row.cell(names)));
    let member_numbers = member_number_column(layout);

    let mut roster = Roster::default();
    for (row, is_odd) in body.iter().zip(odd_rows(&body, names, member_numbers)) {
        let (line, person) = (row.line, Person { row, layout });
        let written = person.name();
        let name =
            if layout.header.is_some() { numbering.strip_if_counting(&written) } else { numbering.strip(&written) };
        if name.is_empty() || person.name_is_an_error() {
            let reason = if name.is_empty() { SkipReason::NoName } else { SkipReason::ErrorCell };
            roster.skipped.push(SkippedRow { line, text: beginning(name), reason });
            continue;
        }
        roster.rows.push(RosterRow {
            line,
            name: name.to_owned(),
            reading: person.detail(ListField::Reading),
            affiliation: person.detail(ListField::Affiliation),
            note: person.detail(ListField::Note),
            tags: person.tags(),
            member_number: member_numbers.map_or("", |column| row.cell(column)).to_owned(),
            other_cells: person.other_cells(),
            // By choosing a row as the first or last line, the director has said that it is a player.
            is_odd: is_odd && ![choices.first_line, choices.last_line].contains(&Some(line)),
        });
    }
    for row in layout.body(&table.hidden_rows) {
        let text = beginning(&Person { row, layout }.name());
        roster.skipped.push(SkippedRow { line: row.line, text, reason: SkipReason::Hidden });
    }
    if roster.rows.is_empty() { Err(RosterError::RosterEmpty) } else { Ok(roster) }
}
