//! One row of cells.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::formula_guard::{is_formula_error, unguard};

#[derive(Debug, Clone)]
pub(crate) struct Row {
    /// The line on which it starts, counted from 1.
    pub(crate) line: u32,
    /// The line on which it ends. In a text file, a cell may run over several lines.
    pub(super) last_line: u32,
    /// How many blank lines are above it.
    pub(crate) gap: u32,
    /// The number of cells, including empty ones at the end.
    pub(crate) width: usize,
    /// Only the filled cells, in order of column, so that a cell far to the right takes no extra memory.
    cells: Vec<Cell>,
    /// The merged cells that reach down into this row, by column.
    merged: Vec<(usize, Rc<str>)>,
}

#[derive(Debug, Clone)]
struct Cell {
    column: usize,
    text: Box<str>,
    is_error: bool,
    follows_a_space: bool,
}

impl Row {
    pub(super) fn new(line: u32) -> Self {
        Self { line, last_line: line, gap: 0, width: 0, cells: Vec::new(), merged: Vec::new() }
    }

    /// Makes a row from the cells of a text file or a paste.
    pub(crate) fn of<'a>(line: u32, cells: impl IntoIterator<Item = &'a str>) -> Self {
        let mut row = Self::new(line);
        for (column, cell) in cells.into_iter().enumerate() {
            row.last_line += cell.matches('\n').count() as u32;
            row.push(column, cell, false);
        }
        row
    }

    /// Cells must be pushed from left to right.
    pub(super) fn push(&mut self, column: usize, text: &str, is_error: bool) {
        self.width = column + 1;
        let (follows_a_space, text) = (text.starts_with(' '), text.trim_matches(is_padding));
        if !text.is_empty() {
            self.cells.push(Cell { column, text: text.into(), is_error, follows_a_space });
        }
    }

    pub(super) fn push_merged(&mut self, column: usize, text: Rc<str>) {
        self.merged.push((column, text));
    }

    /// Undoes what saving as text did to the cells: `#N/A` is marked as an error, and `'007` becomes `007`.
    pub(super) fn restored(mut self) -> Self {
        for cell in &mut self.cells {
            cell.is_error = is_formula_error(&cell.text);
            if let Some(bare) = unguard(&cell.text) {
                cell.text = bare.into();
            }
        }
        self
    }

    /// The cell's trimmed text, which is empty if the row has no such cell.
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.find(column).map_or("", |cell| &cell.text)
    }

    /// Whether the cell shows a formula's error, such as `#N/A`.
    pub(crate) fn is_error(&self, column: usize) -> bool {
        self.find(column).is_some_and(|cell| cell.is_error)
    }

    /// Whether a space came before the cell, as in "Berg, Anna". Programs write no space after a separator, so one
    /// suggests that the comma was typed as punctuation.
    pub(crate) fn follows_a_space(&self, column: usize) -> bool {
        self.find(column).is_some_and(|cell| cell.follows_a_space)
    }

    /// The merged cells that begin in a row above, each with its column.
    pub(crate) fn merged(&self) -> impl Iterator<Item = (usize, &str)> {
        self.merged.iter().map(|(column, text)| (*column, &**text))
    }

    /// The cells that have something in them, each with its column.
    pub(crate) fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(|cell| (cell.column, &*cell.text))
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

    fn find(&self, column: usize) -> Option<&Cell> {
        self.cells.binary_search_by_key(&column, |cell| cell.column).ok().map(|index| &self.cells[index])
    }
}

/// The columns that any of the rows has something in, from the left.
pub(crate) fn used_columns<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Vec<usize> {
    let mut used = BTreeSet::new();
    used.extend(rows.into_iter().flat_map(Row::filled).map(|(column, _)| column));
    used.into_iter().collect()
}

/// Whether to trim this character from a cell. Besides spaces, pasting and joining files leave zero-width spaces,
/// direction marks and byte-order marks behind.
pub(crate) fn is_padding(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}')
}
