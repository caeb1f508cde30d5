//! A question set.

use gyoji_rules::quiz::Question;

use super::PasteError;
use super::cells::{Row, rows};

const NUMBER: &[&str] = &["no", "number", "#", "id", "番号", "問題番号"];
const QUESTION: &[&str] = &["question", "questions", "q", "問題", "問題文", "問"];
const ANSWER: &[&str] = &["answer", "answers", "a", "答え", "答", "解答", "回答", "正解"];
/// A header may have a title above it.
const HEADER_WITHIN: usize = 5;

struct Columns {
    number: Option<usize>,
    question: usize,
    answer: usize,
}

/// Rows of number, question and answer. The numbers may be left out, and a header may name the columns in any order.
pub fn read_questions(text: &str) -> Result<Vec<Question>, PasteError> {
    let rows = rows(text)?;
    let header = rows.iter().take(HEADER_WITHIN).enumerate().find_map(|(index, row)| Some((index + 1, headed(row)?)));
    let (first, columns) = header.unwrap_or_else(|| {
        let first = usize::from(rows.len() > 1 && rows[0].filled() == 1 && rows[1].filled() > 1);
        let is_numbered = rows[first].cells.len() > 2 && is_number(rows[first].cell(0));
        let question = usize::from(is_numbered);
        (first, Columns { number: is_numbered.then_some(0), question, answer: question + 1 })
    });

    let mut questions = Vec::new();
    for row in &rows[first..] {
        let (question, answer) = match (row.cell(columns.question), row.cell(columns.answer)) {
            // Authors number their rows in advance.
            ("", "") => continue,
            ("", _) => return Err(PasteError::QuestionMissing { line: row.line }),
            (_, "") => return Err(PasteError::AnswerMissing { line: row.line }),
            (question, answer) => (question.into(), answer.into()),
        };
        let number = columns.number.map_or_else(|| (questions.len() + 1).to_string(), |at| row.cell(at).into());
        questions.push(Question { number, question, answer });
    }
    if questions.is_empty() { Err(PasteError::PasteEmpty) } else { Ok(questions) }
}

fn headed(row: &Row) -> Option<Columns> {
    Some(Columns { number: row.column(NUMBER), question: row.column(QUESTION)?, answer: row.column(ANSWER)? })
}

/// Such as 12, Q12, 2R-12 or 第12問: short, and a good part of it digits.
fn is_number(cell: &str) -> bool {
    let (digits, others): (Vec<char>, Vec<char>) = cell.chars().partition(|c| c.is_numeric());
    !digits.is_empty() && others.len() <= 3 && !cell.ends_with(['?', '？', '='])
}
