//! A question set.

use gyoji_rules::quiz::Question;

use super::header::{self, Header};
use super::rows::{below_title, rows};
use super::{MAX_ROWS, PasteError};
use crate::cells::{RosterError, Row, SAMPLE_ROWS, used_columns};
use crate::list::{Guess, Layout, ListError, ListField};

const NUMBER: &[&str] = &["no", "number", "num", "#", "q#", "qno", "id", "番号", "問題番号", "問題no", "通し番号"];
const QUESTION: &[&str] = &["question", "questions", "questiontext", "q", "問題", "問題文", "問", "問い", "設問"];
const ANSWER: &[&str] = &["answer", "answers", "correctanswer", "a", "答え", "答", "解答", "回答", "正解", "正答"];

struct Columns {
    number: Option<usize>,
    question: usize,
    answer: usize,
}

/// Rows of number, question and answer. The numbers may be left out. A header may name the columns in any order, and
/// there must be one if there are other columns too.
pub fn read_questions(text: &str) -> Result<Vec<Question>, PasteError> {
    let rows = rows(text)?;
    let (columns, body) = match header::find(&rows, is_header) {
        Some(header) => headed(&header)?,
        None => unheaded(&rows)?,
    };
    columns.read(body)
}

pub(crate) fn read(rows: &[Row], layout: &Layout) -> Result<Vec<Question>, ListError> {
    let (question, answer) = layout
        .column(ListField::Question)
        .zip(layout.column(ListField::Answer))
        .ok_or(RosterError::RosterNeedsQuestion)?;
    let questions =
        Columns { number: layout.column(ListField::Number), question, answer }.read(layout.body(rows, is_header))?;
    if questions.len() > MAX_ROWS as usize {
        return Err(RosterError::RosterTooManyRows { limit: MAX_ROWS }.into());
    }
    Ok(questions)
}

/// With how many of its headings are known.
pub(crate) fn header(rows: &[Row]) -> Option<(usize, &Row)> {
    let row = header::find(rows, is_header)?.row;
    Some(([NUMBER, QUESTION, ANSWER].into_iter().filter(|headings| row.has(headings)).count(), row))
}

/// By their header, or because most of them ask something.
pub(crate) fn are_questions(rows: &[Row]) -> bool {
    let sample = &rows[..rows.len().min(SAMPLE_ROWS)];
    let asking = sample.iter().filter(|row| row.texts().any(|cell| cell.ends_with(['?', '？'])));
    header(rows).is_some() || asking.count() * 2 > sample.len()
}

/// As `read_questions` takes the rows, or where that refuses, a first try for the director to put right.
pub(crate) fn guess(rows: &[Row]) -> Guess {
    let header = header::find(rows, is_header);
    let found = header.as_ref().map_or_else(|| unheaded(rows), headed);
    let first_line = match (&header, &found) {
        (Some(header), _) => header.row.line + 1,
        (None, Ok((_, body))) => body.first().map_or(1, |row| row.line),
        (None, Err(_)) => 1,
    };
    let columns = match (&found, &header) {
        (Ok((columns, _)), _) => [columns.number, Some(columns.question), Some(columns.answer)],
        (Err(_), Some(header)) => [NUMBER, QUESTION, ANSWER].map(|headings| header.row.columns(headings).next()),
        (Err(_), None) => {
            let mut used = used_columns(rows);
            let answer = used.pop();
            [None, used.pop(), answer]
        }
    };
    let taken = columns.into_iter().zip(ListField::OF_QUESTIONS).filter_map(|(column, field)| Some((column?, field)));
    let (line_doubt, column_doubt) = match found.err() {
        Some(error @ PasteError::PasteAboveHeader { .. }) => (Some(error.into()), None),
        error => (None, error.map(Into::into)),
    };
    Guess { layout: Layout::new(first_line, taken), has_header: header.is_some(), line_doubt, column_doubt }
}

fn is_header(row: &Row) -> bool {
    row.has(QUESTION) && row.has(ANSWER)
}

impl Columns {
    fn read<'a>(&self, body: impl IntoIterator<Item = &'a Row>) -> Result<Vec<Question>, PasteError> {
        let mut questions = Vec::new();
        for row in body {
            let (question, answer) = match (row.cell(self.question), row.cell(self.answer)) {
                // Authors number their rows in advance.
                ("", "") => continue,
                ("", _) => return Err(PasteError::QuestionMissing { line: row.line }),
                (_, "") => return Err(PasteError::AnswerMissing { line: row.line }),
                (question, answer) => (question.into(), answer.into()),
            };
            let number = self.number.map_or_else(|| (questions.len() + 1).to_string(), |at| row.cell(at).into());
            questions.push(Question { number, question, answer });
        }
        if questions.is_empty() { Err(PasteError::PasteEmpty) } else { Ok(questions) }
    }
}

fn headed<'a>(header: &Header<'a>) -> Result<(Columns, Vec<&'a Row>), PasteError> {
    let (question, answer) = header.column(QUESTION)?.zip(header.column(ANSWER)?).ok_or(PasteError::PasteEmpty)?;
    let body = header.body(|row| !row.cell(question).is_empty() && !row.cell(answer).is_empty())?;
    // The numbers' own heading is often blank.
    let unnamed = || (0..question).find(|&column| header.row.cell(column).is_empty() && is_numbered(&body, column));
    Ok((Columns { number: header.row.columns(NUMBER).next().or_else(unnamed), question, answer }, body))
}

fn unheaded(rows: &[Row]) -> Result<(Columns, Vec<&Row>), PasteError> {
    let first = &rows[0];
    let is_question = first.texts().last().is_some_and(|cell| cell.ends_with(['?', '？']));
    let mut body: Vec<&Row> = if is_question { rows } else { below_title(rows) }.iter().collect();
    // Above numbered rows a lone cell is a title even with no blank row under it.
    if let [title, rest @ ..] = &body[..]
        && title.is_lone_cell()
        && !is_question
        && matches!(used_columns(rest.iter().copied())[..], [number, _, _] if is_numbered(rest, number))
    {
        body.remove(0);
    }
    let line = body[0].line;
    // Half a header is not a question. A lone Q or A may well be an answer.
    let is_heading = |column| body[0].cell(column).len() > 1;
    if body[0].columns(QUESTION).chain(body[0].columns(ANSWER)).any(is_heading) {
        return Err(PasteError::QuestionsNeedHeader);
    }
    let columns = match used_columns(body.iter().copied())[..] {
        [number, question, answer] if is_numbered(&body, number) => Columns { number: Some(number), question, answer },
        [question, answer] if !is_numbered(&body, question) => Columns { number: None, question, answer },
        [_] | [_, _] => return Err(PasteError::AnswerMissing { line }),
        _ => return Err(PasteError::QuestionsNeedHeader),
    };
    Ok((columns, body))
}

/// Lone cells may be the titles of sections, and a spare question may have no number.
fn is_numbered(rows: &[&Row], column: usize) -> bool {
    let cells = rows.iter().filter(|row| !row.is_lone_cell()).map(|row| row.cell(column));
    let mut filled = cells.filter(|cell| !cell.is_empty()).peekable();
    filled.peek().is_some() && filled.all(is_number)
}

/// Such as 12, Q12, 2R-12 or 第12問: short, and a good part of it digits.
fn is_number(cell: &str) -> bool {
    let (digits, others): (Vec<char>, Vec<char>) = cell.chars().partition(|c| c.is_numeric());
    !digits.is_empty() && others.len() <= 3 && !cell.contains(['?', '？', '=', '＝', '+', '＋', '×', '÷', '*'])
}
