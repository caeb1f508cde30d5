//! Collecting rows, up to the limits.

use super::row::Row;
use crate::error::RosterError;
use crate::limits::{MAX_CELLS, MAX_ROWS, SAMPLE_ROWS};

#[derive(Default)]
pub(super) struct RowList {
    rows: Vec<Row>,
    cells: usize,
}

impl RowList {
    /// Rows must be pushed from the top. The limit allows some extra rows for titles and a header.
    pub(super) fn push(&mut self, mut row: Row) -> Result<(), RosterError> {
        self.cells += row.filled().count();
        if self.cells > MAX_CELLS as usize {
            return Err(RosterError::RosterTooManyCells { limit: MAX_CELLS });
        }
        if self.rows.len() == MAX_ROWS as usize + SAMPLE_ROWS {
            return Err(RosterError::RosterTooManyRows { limit: MAX_ROWS });
        }
        row.gap = self.rows.last().map_or(0, |above| row.line.saturating_sub(above.last_line + 1));
        self.rows.push(row);
        Ok(())
    }

    pub(super) fn len(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn into_vec(self) -> Vec<Row> {
        self.rows
    }
}
