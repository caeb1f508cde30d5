//! Where a list begins and ends, and which column is taken as what.

use std::collections::BTreeMap;

use crate::cells::Row;
use crate::doubt::Doubt;
use crate::error::RosterError;
use crate::field::ListField;

pub(crate) struct Layout<'a> {
    pub(crate) header: Option<&'a Row>,
    /// The line on which the list begins, below any titles and the header.
    pub(crate) first_line: u32,
    /// `None` if it runs to the end.
    pub(crate) last_line: Option<u32>,
    pub(crate) fields: BTreeMap<usize, ListField>,
}

/// A layout that was worked out from the rows and the choices, with the first doubt about it.
pub(crate) struct Guess<'a> {
    pub(crate) layout: Layout<'a>,
    pub(crate) doubt: Option<Doubt>,
}

impl Layout<'_> {
    pub(crate) fn field(&self, column: usize) -> Option<ListField> {
        self.fields.get(&column).copied()
    }

    pub(crate) fn column(&self, wanted: ListField) -> Option<usize> {
        self.mapped_columns().find(|&(_, field)| field == wanted).map(|(column, _)| column)
    }

    pub(crate) fn mapped_columns(&self) -> impl Iterator<Item = (usize, ListField)> {
        self.fields.iter().map(|(&column, &field)| (column, field))
    }

    /// The rows from the first line to the last. It skips repeats of the header, which appear where two lists were
    /// joined.
    pub(crate) fn body<'r>(&self, rows: &'r [Row]) -> Vec<&'r Row> {
        let lines = self.first_line..=self.last_line.unwrap_or(u32::MAX);
        let is_header = |row: &Row| self.header.is_some_and(|header| row.texts().eq(header.texts()));
        rows.iter().filter(|row| lines.contains(&row.line) && !is_header(row)).collect()
    }

    pub(crate) fn check(&self) -> Result<(), RosterError> {
        let mut first_columns: Vec<(usize, ListField)> = Vec::new();
        for (second, field) in self.mapped_columns() {
            match first_columns.iter().find(|(_, earlier)| earlier.overlaps(field)) {
                Some(&(_, earlier)) if earlier == field && field.may_repeat() => {}
                Some(&(first, _)) => {
                    return Err(RosterError::RosterColumnsClash { first: first as u32 + 1, second: second as u32 + 1 });
                }
                None => first_columns.push((second, field)),
            }
        }
        Ok(())
    }
}
