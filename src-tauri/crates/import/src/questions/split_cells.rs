//! Rows in which a comma or a semicolon without quotation marks has cut the question or the answer in two.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::cells::{Row, Separator, Table};
use crate::error::RosterError;
use crate::field::ListField;
use crate::layout::Layout;

pub(super) const QUESTION_MARKS: [char; 2] = ['?', '？'];
const SENTENCE_ENDS: [char; 8] = ['?', '？', '.', '。', '!', '！', ':', '…'];

/// The first row that was cut in two. No choice can fix it: the file must be changed.
pub(super) fn cut_row(table: &Table, layout: &Layout) -> Option<RosterError> {
    table.separator.filter(|it| it.is_punctuation())?;
    let body = layout.body(&table.rows);
    let width = layout.header.map_or_else(|| usual_width(&body), |header| header.width);
    wider_than(&body, width).or_else(|| {
        // If the row leaves its last column empty, a cut does not make it too wide, so look at its punctuation instead.
        let question = layout.column(ListField::Question)?;
        let is_cut = |row: &&&Row| {
            !row.cell(question).ends_with(SENTENCE_ENDS)
                && row.cell(question + 1).ends_with(QUESTION_MARKS)
                && !row.cell(question + 2).is_empty()
        };
        body.iter().find(is_cut).map(|row| RosterError::RosterCutQuestion { line: row.line })
    })
}

/// Looks for a cell beyond the last heading in a few rows. It may be a comment, or the end of a row that was cut before
/// a spreadsheet padded every row to the same width.
pub(super) fn stray_cell(separator: Option<Separator>, header: &Row, body: &[&Row]) -> Option<RosterError> {
    separator.filter(|it| it.is_punctuation())?;
    let width = header.filled().last()?.0 + 1;
    let strays: Vec<&Row> = body.iter().copied().filter(|row| !row.cell(width).is_empty()).collect();
    wider_than(&strays, width).filter(|_| strays.len() * 2 <= body.len())
}

/// Looks for a few rows in which a space follows the separator after an unfinished question or after the answer. That
/// suggests a comma within a sentence.
pub(super) fn spaced_cell(separator: Option<Separator>, layout: &Layout, body: &[&Row]) -> Option<RosterError> {
    separator.filter(|it| it.is_punctuation())?;
    let (question, answer) = layout.column(ListField::Question).zip(layout.column(ListField::Answer))?;
    let is_cut = |row: &&&Row| {
        let is_unfinished = !row.cell(question).ends_with(SENTENCE_ENDS) && !row.cell(question + 2).is_empty();
        (is_unfinished && row.follows_a_space(question + 1) && !row.follows_a_space(question + 2))
            || (row.follows_a_space(answer + 1) && !row.follows_a_space(answer))
    };
    let first = body.iter().find(is_cut).filter(|_| body.iter().filter(is_cut).count() * 2 <= body.len())?;
    Some(RosterError::RosterCutQuestion { line: first.line })
}

fn wider_than(rows: &[&Row], width: usize) -> Option<RosterError> {
    let too_wide = rows.iter().find(|row| row.filled().any(|(column, _)| column >= width))?;
    Some(RosterError::RosterExtraCells { line: too_wide.line, columns: width as u32 })
}

/// The commonest width of a row, not counting titles.
fn usual_width(rows: &[&Row]) -> usize {
    let mut counts = HashMap::new();
    rows.iter().filter(|row| !row.is_lone_cell()).for_each(|row| *counts.entry(row.width).or_insert(0) += 1);
    counts.into_iter().max_by_key(|&(width, count)| (count, Reverse(width))).map_or(usize::MAX, |(width, _)| width)
}
