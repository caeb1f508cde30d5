//! One row of cells.

use std::collections::BTreeSet;

#[derive(Debug, Clone)]
pub(crate) struct Row {
    /// Where it starts, counted from 1.
    pub(crate) line: u32,
    /// With the empty cells at its end.
    pub(crate) width: usize,
    /// Only those that are filled, by column, so that one far to the right costs no more than any other.
    cells: Vec<(usize, Box<str>)>,
}

impl Row {
    pub(super) fn new(line: u32) -> Self {
        Self { line, width: 0, cells: Vec::new() }
    }

    pub(super) fn of<'a>(line: u32, cells: impl Iterator<Item = &'a str>) -> Self {
        let mut row = Self::new(line);
        cells.enumerate().for_each(|(column, cell)| row.push(column, cell));
        row
    }

    /// `column` is at least the width so far.
    pub(super) fn push(&mut self, column: usize, cell: &str) {
        self.width = column + 1;
        let cell = cell.trim_matches(is_padding);
        if !cell.is_empty() {
            self.cells.push((column, cell.into()));
        }
    }

    pub(super) fn map_cells(mut self, change: fn(&str) -> &str) -> Self {
        for (_, cell) in self.cells.iter_mut().filter(|(_, cell)| change(cell) != &**cell) {
            *cell = change(cell).into();
        }
        self
    }

    /// Trimmed, and empty where the row stops short.
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.binary_search_by_key(&column, |(column, _)| *column).map_or("", |index| &self.cells[index].1)
    }

    /// The cells that have something in them, each with its column.
    pub(crate) fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(|(column, cell)| (*column, &**cell))
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        self.filled().map(|(_, cell)| cell)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub(crate) fn is_lone_cell(&self) -> bool {
        self.cells.len() == 1
    }
}

/// The columns that any of the rows has something in, from the left.
pub(crate) fn used_columns<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Vec<usize> {
    let mut used = BTreeSet::new();
    used.extend(rows.into_iter().flat_map(Row::filled).map(|(column, _)| column));
    used.into_iter().collect()
}

/// Pasting and joining files leave zero-width spaces and byte-order marks behind.
pub(super) fn is_padding(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '\u{200B}' | '\u{FEFF}')
}
