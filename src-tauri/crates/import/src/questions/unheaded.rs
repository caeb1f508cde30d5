//! A question set with no recognised header.

use super::split_cells::QUESTION_MARKS;
use crate::cells::{Row, used_columns};
use crate::error::PasteError;
use crate::field::ListField;
use crate::headings::{Heading, headings_in};
use crate::limits::SAMPLE_ROWS;

pub(super) fn asks(row: &Row) -> bool {
    row.texts().any(|cell| cell.ends_with(QUESTION_MARKS))
}

/// How many rows at the top are titles: a lone cell with a blank row under it, and one above numbered rows.
pub(super) fn titles(rows: &[&Row]) -> usize {
    let is_title = |row: &Row| row.is_lone_cell() && !asks(row);
    let spaced =
        usize::from(matches!(rows, [title, next, ..] if is_title(title) && !next.is_lone_cell() && next.gap > 0));
    match &rows[spaced..] {
        [title, rest @ ..] if is_title(title) => {
            let is_above_numbers =
                matches!(used_columns(rest.iter().copied())[..], [number, _, _] if is_numbered(rest, number));
            spaced + usize::from(is_above_numbers)
        }
        _ => spaced,
    }
}

/// Question and answer, with or without a number before them. Any other shape gives a guess, with a doubt.
pub(super) fn columns(body: &[&Row]) -> (Vec<(usize, ListField)>, Option<PasteError>) {
    let line = body.first().map_or(1, |row| row.line);
    let used = used_columns(body.iter().copied());
    let doubt = match used[..] {
        [number, _, _] if is_numbered(body, number) => {
            return (used.into_iter().zip(ListField::OF_QUESTIONS).collect(), None);
        }
        [question, _] if !is_numbered(body, question) => None,
        [_] | [_, _] => Some(PasteError::AnswerMissing { line }),
        _ => Some(PasteError::QuestionsNeedHeader { line }),
    };
    // Guess the column whose cells end in question marks and the one after it, or else the last two.
    let is_asking =
        |&column: &usize| body.iter().take(SAMPLE_ROWS).any(|row| row.cell(column).ends_with(QUESTION_MARKS));
    let last_but_one = used.len().saturating_sub(2);
    let question = used[..last_but_one].iter().position(is_asking).unwrap_or(last_but_one);
    (used.into_iter().skip(question).zip([ListField::Question, ListField::Answer]).collect(), doubt)
}

/// Whether the first row may be a header: one of its headings is known, or it is short words above rows of questions.
pub(super) fn begins_with_a_header(body: &[&Row], question: usize) -> bool {
    let [first, rest @ ..] = body else { return false };
    // A lone Q or A may well be an answer.
    let is_half_known = headings_in(first)
        .any(|(column, it)| matches!(it, Heading::Question | Heading::Answer) && first.cell(column).len() > 1);
    let is_short =
        |cell: &str| !cell.contains(' ') && cell.chars().count() <= 12 && cell.chars().all(char::is_alphabetic);
    let is_above_questions = rest.iter().filter(|row| asks(row)).count() * 2 > rest.len();
    !asks(first)
        && (is_half_known || (!first.cell(question).is_empty() && first.texts().all(is_short) && is_above_questions))
}

/// Whether the column holds numbers. It ignores rows of one cell, which may be section titles, and blank cells, since a
/// spare question may have no number.
pub(super) fn is_numbered(rows: &[&Row], column: usize) -> bool {
    let cells = rows.iter().filter(|row| !row.is_lone_cell()).map(|row| row.cell(column));
    let mut filled = cells.filter(|cell| !cell.is_empty()).peekable();
    filled.peek().is_some() && filled.all(is_number)
}

/// Whether it is a question's number, such as 12, Q12, 2R-12 or 第12問: digits, with at most three other characters.
fn is_number(cell: &str) -> bool {
    let (digits, others): (Vec<char>, Vec<char>) = cell.chars().partition(|c| c.is_numeric());
    !digits.is_empty() && others.len() <= 3 && !cell.contains(['?', '？', '=', '＝', '+', '＋', '×', '÷', '*'])
}
