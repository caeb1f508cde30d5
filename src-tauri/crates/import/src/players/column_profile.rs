//! What a column looks like, judged by its first rows.

use std::collections::{BTreeMap, HashSet};

use super::cell_kind::CellKind;
use crate::cells::{Row, used_columns};

const JUDGED_ROWS: usize = 200;
const JUDGED_COLUMNS: usize = 50;

#[derive(Clone, Copy)]
pub(super) struct Profile {
    pub(super) column: usize,
    /// The commonest kind of cell. `None` if the column is empty.
    pub(super) kind: Option<CellKind>,
    /// Several cells, and nearly all of those that are filled, are of that kind.
    pub(super) is_uniform: bool,
    /// Nearly every row has something in it.
    pub(super) is_full: bool,
    /// How many different cells it has.
    pub(super) distinct: usize,
    pub(super) mean_chars: f64,
    filled: usize,
}

impl Profile {
    pub(super) fn of(rows: &[&Row], column: usize) -> Self {
        let rows = judged(rows);
        let cells: Vec<&str> = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
        let mut counts = BTreeMap::new();
        cells.iter().for_each(|cell| *counts.entry(CellKind::of(cell)).or_insert(0) += 1);
        let (kind, count) = counts.into_iter().max_by_key(|&(_, count)| count).unzip();
        Self {
            column,
            kind,
            is_uniform: count.is_some_and(|count| count > 1 && is_nearly_all(count, cells.len())),
            is_full: !cells.is_empty() && is_nearly_all(cells.len(), rows.len()),
            distinct: cells.iter().collect::<HashSet<_>>().len(),
            mean_chars: cells.iter().flat_map(|cell| cell.chars()).count() as f64 / cells.len().max(1) as f64,
            filled: cells.len(),
        }
    }

    /// A profile of each column that is not empty, from the left.
    pub(super) fn of_each(rows: &[&Row]) -> Vec<Self> {
        let columns = used_columns(judged(rows).iter().copied()).into_iter().take(JUDGED_COLUMNS);
        columns.map(|column| Self::of(rows, column)).collect()
    }

    pub(super) fn has_kind(&self, kind: CellKind) -> bool {
        self.kind == Some(kind)
    }

    /// A column of names is nearly full, and has few repeats.
    pub(super) fn could_be_names(&self) -> bool {
        self.kind.is_some_and(CellKind::is_name) && self.is_full && self.is_varied()
    }

    pub(super) fn is_varied(&self) -> bool {
        self.distinct * 2 > self.filled
    }

    /// A key to compare columns by: the greater is more likely to hold the names.
    pub(super) fn likeness_to_names(&self) -> (Option<CellKind>, usize) {
        (self.kind, self.distinct)
    }
}

/// Whether nearly all of several rows have more than one cell.
pub(super) fn has_columns(rows: &[&Row]) -> bool {
    let rows = judged(rows);
    !rows.is_empty() && is_nearly_all(rows.iter().filter(|row| !row.is_lone_cell()).count(), rows.len())
}

fn judged<'a, 'r>(rows: &'a [&'r Row]) -> &'a [&'r Row] {
    &rows[..rows.len().min(JUDGED_ROWS)]
}

fn is_nearly_all(count: usize, of: usize) -> bool {
    count * 3 >= of * 2
}
