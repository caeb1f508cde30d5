//! A question set.

use gyoji_rules::quiz::Question;

use super::PasteError;
use super::cells::{Row, below_title, rows, used_columns};
use super::header::{self, Header};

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
    let (columns, body) = match header::find(&rows, |row| row.has(QUESTION) && row.has(ANSWER)) {
        Some(header) => headed(&header)?,
        None => unheaded(&rows)?,
    };
    let mut questions = Vec::new();
    for row in body {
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

fn headed<'a>(header: &Header<'a>) -> Result<(Columns, Vec<&'a Row>), PasteError> {
    let (question, answer) = header.column(QUESTION)?.zip(header.column(ANSWER)?).ok_or(PasteError::PasteEmpty)?;
    let body = header.body(|row| !row.cell(question).is_empty() && !row.cell(answer).is_empty())?;
    // The numbers' own heading is often blank.
    let unnamed = || (0..question).find(|&column| header.row.cell(column).is_empty() && is_numbered(&body, column));
    Ok((Columns { number: header.row.columns(NUMBER).next().or_else(unnamed), question, answer }, body))
}

fn unheaded(rows: &[Row]) -> Result<(Columns, Vec<&Row>), PasteError> {
    let first = &rows[0];
    let is_question = first.cells.last().is_some_and(|cell| cell.ends_with(['?', '？']));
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
