//! Finding where a list of players begins, and what its columns hold.

use std::cmp::Reverse;

use super::headings;
use crate::cells::{RosterError, Row, SAMPLE_ROWS};
use crate::list::{Guess, Layout, ListField};

/// The order that quiz scorers already use.
const WITHOUT_HEADER: [ListField; 3] = [ListField::Name, ListField::Note, ListField::Affiliation];

/// The first row with the most headings among those that name a name column, with how many it has.
/// Failing that, the first row of several cells, if it has any heading: it is a header that lacks one.
pub(crate) fn header(rows: &[Row]) -> Option<(usize, &Row)> {
    let sample = rows.iter().take(SAMPLE_ROWS);
    let with_name = sample.clone().filter(|row| headings(row).any(|(_, field)| field.is_name()));
    let row = with_name
        .min_by_key(|row| Reverse(headings(row).count()))
        .or_else(|| sample.clone().find(|row| !row.is_lone_cell()))?;
    Some((headings(row).count(), row)).filter(|&(known, _)| known > 0)
}

pub(crate) fn guess(rows: &[Row]) -> Guess {
    header(rows).map_or_else(|| without_header(rows), |(known, header)| with_header(rows, header, known))
}

fn with_header(rows: &[Row], header: &Row, known: usize) -> Guess {
    let line = header.line;
    // One known word is weak evidence: "player" may be somebody's note, with more people above it.
    let width = header.filled().count().max(2);
    let mut above = rows.iter().take_while(|row| row.line < line);
    let is_unsure = known == 1 && above.any(|row| row.filled().count() >= width);

    let (mut taken, mut clash) = (Vec::<(usize, ListField)>::new(), None);
    for (column, field) in headings(header) {
        match taken.iter().find(|(_, earlier)| earlier.clashes_with(field)) {
            Some(&(earlier, _)) => clash = clash.or(Some((earlier, column))),
            None => taken.push((column, field)),
        }
    }
    let layout = Layout::new(line + 1, taken);
    let column_doubt = if let Some((first, second)) = clash {
        let (first, second) = (header.cell(first).to_owned(), header.cell(second).to_owned());
        Some(RosterError::RosterAmbiguousColumns { line, first, second })
    } else if !layout.taken().any(|(_, field)| field.is_name()) {
        Some(RosterError::RosterNoNameColumn { line })
    } else {
        extra_cells(rows, &layout, header.width)
    };
    Guess {
        layout,
        has_header: true,
        line_doubt: is_unsure.then(|| RosterError::RosterAmbiguousHeader { line }.into()),
        column_doubt: column_doubt.map(Into::into),
    }
}

fn without_header(rows: &[Row]) -> Guess {
    let has_columns = rows.iter().any(|row| !row.is_lone_cell());
    let title = possible_title(rows).filter(|_| has_columns);
    // A sheet's list need not begin in its first column.
    let margin = rows.iter().filter_map(|row| row.filled().next()).map(|(column, _)| column).min().unwrap_or(0);
    let layout = Layout::new(title.map_or(1, |title| title.line + 1), (margin..).zip(WITHOUT_HEADER));
    let mut names = rows.iter().filter(|row| row.line >= layout.first_line).map(|row| row.cell(margin));
    let column_doubt = if has_columns && names.all(|name| !name.contains(char::is_alphabetic)) {
        Some(RosterError::RosterNamesAreNumbers)
    } else {
        extra_cells(rows, &layout, margin + WITHOUT_HEADER.len())
    };
    Guess {
        layout,
        has_header: false,
        line_doubt: title.map(|title| RosterError::RosterAmbiguousHeader { line: title.line }.into()),
        column_doubt: column_doubt.map(Into::into),
    }
}

/// A lone cell at the top, set apart from the rows below by its shape or by a blank line.
fn possible_title(rows: &[Row]) -> Option<&Row> {
    let [first, second, ..] = rows else { return None };
    (first.is_lone_cell() && (first.width == 1 || second.line > first.line + 1)).then_some(first)
}

/// An unquoted separator pushes the rest of its row into the wrong columns.
fn extra_cells(rows: &[Row], layout: &Layout, width: usize) -> Option<RosterError> {
    let is_too_wide = |row: &&Row| row.line >= layout.first_line && row.filled().any(|(column, _)| column >= width);
    rows.iter().find(is_too_wide).map(|row| RosterError::RosterExtraCells { line: row.line, columns: width as u32 })
}
