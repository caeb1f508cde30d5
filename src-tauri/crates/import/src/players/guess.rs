//! Guesses where a list of players begins and ends and what its columns hold, from the choices, the header and the
//! cells.

use super::ending::first_row_beyond;
use super::header::{header, header_for, may_be_a_player, player_above};
use super::odd_rows::odd_rows;
use super::person::{body, member_number_column, name_column};
use super::{headed, unheaded};
use crate::cells::{Row, Table};
use crate::choices::ListChoices;
use crate::doubt::{Doubt, ListSetting};
use crate::error::{RosterError, beginning};
use crate::layout::{Guess, Layout};

pub(crate) fn guess<'a>(table: &'a Table, choices: &ListChoices) -> Guess<'a> {
    let rows = &table.rows[..];
    let header = choices.first_line.map_or_else(|| Some(header(rows)?.1), |line| header_for(rows, line));
    let first_line = choices.first_line.unwrap_or(header.map_or(1, |header| header.line + 1));
    let mut layout = Layout { header, first_line, last_line: choices.last_line, fields: Default::default() };

    let mut column_doubt = choose_columns(&mut layout, rows, choices);
    let start_doubt =
        if choices.first_line.is_none() { find_start(&mut layout, rows, column_doubt.is_none()) } else { None };
    let end_doubt = if choices.last_line.is_none() { find_end(&mut layout, rows) } else { None };
    if start_doubt.is_some() || end_doubt.is_some() {
        // Guess the columns again, without the rows that have just been left out.
        column_doubt = choose_columns(&mut layout, rows, choices);
    }
    // The order in which to ask. The end is judged from the column of names, so with a header the columns come first.
    // Without one, the columns are judged from the rows, so the end comes first.
    let doubts =
        if header.is_some() { [start_doubt, column_doubt, end_doubt] } else { [start_doubt, end_doubt, column_doubt] };
    Guess { layout, doubt: doubts.into_iter().flatten().next() }
}

fn choose_columns(layout: &mut Layout, rows: &[Row], choices: &ListChoices) -> Option<Doubt> {
    let (fields, reason) = match (choices.fields(), layout.header) {
        (Some(chosen), _) => (chosen, None),
        (None, Some(header)) => headed::columns(header, &layout.body(rows)),
        (None, None) => unheaded::columns(&layout.body(rows)),
    };
    layout.fields = fields.into_iter().collect();
    reason.map(Doubt::of_columns)
}

fn find_start(layout: &mut Layout, rows: &[Row], are_columns_settled: bool) -> Option<Doubt> {
    let (body, names) = (layout.body(rows), name_column(layout)?);
    let (line, otherwise) = if let Some(header) = layout.header {
        let is_a_player = are_columns_settled && may_be_a_player(header, &body, layout);
        let first_player = player_above(rows, header, names).or(is_a_player.then_some(header))?;
        (header.line, first_player.line)
    } else {
        let titles = unheaded::titles(&body);
        let left_out = titles + usize::from(unheaded::begins_with_a_heading(&body[titles..], names));
        layout.first_line = body[..left_out].last()?.line + 1;
        (body[0].line, body[0].line)
    };
    Some(Doubt::new(RosterError::RosterAmbiguousHeader { line }, ListSetting::FirstLine { otherwise }))
}

fn find_end(layout: &mut Layout, rows: &[Row]) -> Option<Doubt> {
    let (body, names) = (body(layout, rows), name_column(layout)?);
    let (list, beyond) =
        body.split_at(first_row_beyond(&body, &odd_rows(&body, names, member_number_column(layout)), names)?);
    layout.last_line = Some(list.last()?.line);
    let text = beginning(beyond[0].texts().next()?);
    let otherwise = rows.last()?.line;
    Some(Doubt::new(
        RosterError::RosterAmbiguousEnd { line: beyond[0].line, text },
        ListSetting::LastLine { otherwise },
    ))
}
