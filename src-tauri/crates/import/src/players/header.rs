//! Finding the header of a list of players, and any sign that it is really a player.

use std::cmp::Reverse;

use super::cell_kind::CellKind;
use super::column_profile::Profile;
use super::odd_rows::is_caption;
use crate::cells::Row;
use crate::headings::{Heading, headings_in, label_of};
use crate::layout::Layout;
use crate::limits::SAMPLE_ROWS;

/// The header and its number of known headings. Of the rows with a heading for names, it is the first with the most
/// headings. Failing that, it is the first row of several cells, if that has other known headings.
pub(crate) fn header(rows: &[Row]) -> Option<(usize, &Row)> {
    let sample = rows.iter().take(SAMPLE_ROWS);
    let with_name = sample.clone().filter(|row| has_name_heading(row)).min_by_key(|row| Reverse(known_headings(row)));
    let without = || sample.clone().find(|row| !row.is_lone_cell()).filter(|row| is_nameless_header(row));
    with_name.or_else(without).map(|row| (known_headings(row), row))
}

/// The header of a list whose first line the director has chosen.
pub(super) fn header_for(rows: &[Row], first_line: u32) -> Option<&Row> {
    let just_above = rows.iter().take_while(|row| row.line < first_line).last();
    // Sorting a sheet can move its header in among the players. But a row there with only one known heading is more
    // likely a player with a note.
    let elsewhere = || header(rows).filter(|&(known, row)| known > 1 || row.line < first_line).map(|(_, row)| row);
    just_above.filter(|row| has_name_heading(row)).or_else(elsewhere)
}

/// How many of the row's cells are headings that a list of players may have.
pub(super) fn known_headings(row: &Row) -> usize {
    headings_in(row).filter(|(_, heading)| heading.is_of_players()).count()
}

/// The first row above the header that may be a player, whom the header would cut off.
pub(super) fn player_above<'a>(rows: &'a [Row], header: &Row, name_column: usize) -> Option<&'a Row> {
    let above = &rows[..rows.partition_point(|row| row.line < header.line)];
    let width = header.filled().count();
    let is_captioned = |row: &Row| row.texts().any(|cell| is_caption(cell) || label_of(cell).is_some());
    let is_like_a_player = |row: &&Row| {
        row.filled().count() >= width.min(2) && CellKind::of(row.cell(name_column)).is_name() && !is_captioned(row)
    };
    let is_as_wide = |row: &&Row| row.filled().count() >= width.max(2);
    let players: Vec<&Row> = above.iter().filter(is_like_a_player).collect();
    match players[..] {
        [first, _, ..] => Some(first),
        [only] if is_as_wide(&only) && header.gap == 0 => Some(only),
        // One known word is weak evidence: "player" may be somebody's note.
        _ => above.iter().find(is_as_wide).filter(|_| known_headings(header) == 1),
    }
}

/// Whether the header may really be a player: it has only one known heading, and its cell above the names looks like a
/// name.
pub(super) fn may_be_a_player(header: &Row, body: &[&Row], layout: &Layout) -> bool {
    let is_like_the_names = |(column, _)| {
        let cell = header.cell(column);
        Heading::of(cell).is_none() && Profile::of(body, column).has_kind(CellKind::of(cell))
    };
    known_headings(header) == 1 && layout.mapped_columns().filter(|(_, field)| field.is_name()).all(is_like_the_names)
}

fn has_name_heading(row: &Row) -> bool {
    headings_in(row).any(|(_, heading)| heading.is_of_a_name())
}

fn is_nameless_header(row: &Row) -> bool {
    let is_read =
        |(_, heading)| matches!(heading, Heading::Reading | Heading::Affiliation | Heading::Note | Heading::Tags);
    known_headings(row) > 1 || headings_in(row).any(is_read)
}
