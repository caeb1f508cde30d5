//! The questions in a table, once its layout is known.

use gyoji_rules::quiz::Question;

use super::split_cells::cut_row;
use crate::cells::Table;
use crate::error::{ListError, PasteError, RosterError, beginning};
use crate::field::ListField;
use crate::layout::Layout;
use crate::limits::MAX_QUESTIONS;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct QuestionList {
    pub rows: Vec<QuestionRow>,
    /// The rows that the sheet hides, which are left out.
    pub hidden_lines: Vec<u32>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct QuestionRow {
    /// Where the row starts in the file, counted from 1.
    pub line: u32,
    pub question: Question,
}

pub(crate) fn read(table: &Table, layout: &Layout) -> Result<QuestionList, ListError> {
    let columns = layout.column(ListField::Question).zip(layout.column(ListField::Answer));
    let (asked, answered) = columns.ok_or(RosterError::RosterNeedsQuestion)?;
    if let Some(cut) = cut_row(table, layout) {
        return Err(cut.into());
    }
    let (mut rows, numbered) = (Vec::new(), layout.column(ListField::Number));
    for row in layout.body(&table.rows) {
        let line = row.line;
        if let Some(column) = [asked, answered].into_iter().find(|&column| row.is_error(column)) {
            return Err(RosterError::RosterErrorCell { line, text: beginning(row.cell(column)) }.into());
        }
        let (question, answer) = match (row.cell(asked), row.cell(answered)) {
            // An empty row, which its author numbered in advance.
            ("", "") => continue,
            ("", _) => return Err(PasteError::QuestionMissing { line }.into()),
            (_, "") => return Err(PasteError::AnswerMissing { line }.into()),
            (question, answer) => (question.into(), answer.into()),
        };
        if rows.len() == MAX_QUESTIONS as usize {
            return Err(RosterError::RosterTooManyRows { limit: MAX_QUESTIONS }.into());
        }
        let number = numbered.map_or_else(|| (rows.len() + 1).to_string(), |column| row.cell(column).into());
        let [reading, note] = [ListField::Reading, ListField::Note]
            .map(|field| layout.column(field).map_or("", |column| row.cell(column)).into());
        rows.push(QuestionRow { line, question: Question { number, question, answer, reading, note } });
    }
    if rows.is_empty() {
        return Err(PasteError::PasteEmpty.into());
    }
    Ok(QuestionList { rows, hidden_lines: layout.body(&table.hidden_rows).iter().map(|row| row.line).collect() })
}
