//! Rows among the players that may be a title, a total or a remark.

use std::collections::HashMap;

use super::cell_kind::CellKind;
use super::column_profile::{Profile, has_columns};
use super::numbering::{Numbering, without_marker};
use crate::cells::Row;
use crate::headings::{Heading, label_of};

/// Whether each row may be something other than a player, judged by its cell in the `column` of names. A row with a
/// member number is always a player.
pub(super) fn odd_rows(rows: &[&Row], column: usize, member_numbers: Option<usize>) -> Vec<bool> {
    let labels: Vec<Option<&str>> = rows.iter().map(|row| label_of(row.cell(column))).collect();
    let mut uses = HashMap::new();
    labels.iter().flatten().for_each(|label| *uses.entry(*label).or_insert(0) += 1);
    // A label that most rows use is a name: the teams of a pub quiz may well be Table 1, Table 2 and Table 3.
    let is_rare = |label: &str| uses[label] * 2 <= rows.len();

    let is_numbered = Numbering::of(rows.iter().map(|row| row.cell(column))).is_usual;
    let is_table_of_names = has_columns(rows) && Profile::of(rows, column).kind.is_some_and(CellKind::is_name);
    let is_odd = |(index, (row, label)): (usize, (&&Row, Option<&str>))| {
        let name = row.cell(column);
        let is_unlike_a_name = || !CellKind::of(name).is_name();
        !name.is_empty()
            && member_numbers.is_none_or(|numbers| !row.cell(numbers).contains(char::is_numeric))
            && (label.is_some_and(is_rare)
                || is_caption(name)
                || is_example(row)
                || (is_numbered && without_marker(name).is_none() && (index == 0 || is_unlike_a_name()))
                || (is_table_of_names && row.is_lone_cell() && row.gap > 0 && is_unlike_a_name()))
    };
    rows.iter().zip(labels).enumerate().map(is_odd).collect()
}

/// Whether an import may ask if a row with this name is a player.
pub fn is_odd_name(name: &str) -> bool {
    label_of(name).is_some() || is_caption(name)
}

/// A heading, a count such as "12 players", a footnote, a dividing line, or words that introduce something.
pub(super) fn is_caption(cell: &str) -> bool {
    let words = cell.trim_start_matches(|c: char| c.is_numeric() || c.is_whitespace());
    let is_counted = words.len() < cell.len();
    let is_heading =
        |it: Heading| it.is_of_a_name() || (!is_counted && matches!(it, Heading::Affiliation | Heading::Note));
    cell.ends_with([':', '：'])
        || ["※", "# ", "//"].iter().any(|mark| cell.starts_with(mark))
        || cell.chars().all(|c| "-–—_=*~.…`| ".contains(c))
        || Heading::of(words).is_some_and(is_heading)
}

/// The sample that an entry form shows above its first real row.
fn is_example(row: &Row) -> bool {
    row.texts().next().is_some_and(|cell| matches!(cell, "例" | "記入例" | "（例）" | "(例)" | "Example" | "e.g."))
}
