//! A pasted question set.

use super::rows::rows;
use crate::cells::Table;
use crate::choices::ListChoices;
use crate::error::ListError;
use crate::layout::Guess;
use crate::questions::{self, QuestionRow};

/// Reads rows of number, question and answer in the same way as a file. A paste has no preview in which to settle a
/// doubt, so a doubt is a refusal.
pub fn read_questions(text: &str) -> Result<Vec<QuestionRow>, ListError> {
    let table = Table { rows: rows(text)?, ..Table::default() };
    match questions::guess(&table, &ListChoices::default()) {
        Guess { doubt: Some(doubt), .. } => Err(doubt.reason),
        Guess { layout, .. } => Ok(questions::read(&table, &layout)?.rows),
    }
}
