//! Where a list begins, and which column is taken as what.

use std::collections::BTreeMap;

use super::{ListError, ListField};
use crate::cells::{RosterError, Row};

pub(crate) struct Layout {
    /// Titles and the header are above it.
    pub(crate) first_line: u32,
    fields: BTreeMap<usize, ListField>,
}

/// A layout that was worked out from the rows, with any reason to think that another is meant.
pub(crate) struct Guess {
    pub(crate) layout: Layout,
    pub(crate) has_header: bool,
    pub(crate) line_doubt: Option<ListError>,
    pub(crate) column_doubt: Option<ListError>,
}

impl Layout {
    pub(crate) fn new(first_line: u32, taken: impl IntoIterator<Item = (usize, ListField)>) -> Self {
        Self { first_line, fields: taken.into_iter().collect() }
    }

    pub(crate) fn field(&self, column: usize) -> Option<ListField> {
        self.fields.get(&column).copied()
    }

    pub(crate) fn column(&self, wanted: ListField) -> Option<usize> {
        self.taken().find(|&(_, field)| field == wanted).map(|(column, _)| column)
    }

    pub(crate) fn taken(&self) -> impl Iterator<Item = (usize, ListField)> {
        self.fields.iter().map(|(&column, &field)| (column, field))
    }

    /// The row just above the list.
    pub(super) fn above<'a>(&self, rows: &'a [Row]) -> Option<&'a Row> {
        rows.iter().take_while(|row| row.line < self.first_line).last()
    }

    /// Without the header again, where two lists were joined.
    pub(crate) fn body<'a>(&self, rows: &'a [Row], is_header: fn(&Row) -> bool) -> impl Iterator<Item = &'a Row> {
        let (first_line, header) = (self.first_line, self.above(rows).filter(|row| is_header(row)));
        rows.iter()
            .filter(move |row| row.line >= first_line && header.is_none_or(|header| !row.texts().eq(header.texts())))
    }

    pub(super) fn check(&self) -> Result<(), RosterError> {
        let single = || self.taken().filter(|&(_, field)| field != ListField::Tags);
        for (second, field) in single() {
            if let Some((first, _)) = single().find(|&(first, other)| first < second && other.clashes_with(field)) {
                return Err(RosterError::RosterColumnsClash { first: first as u32 + 1, second: second as u32 + 1 });
            }
        }
        Ok(())
    }
}
