//! A paper's marks.

use gyoji_rules::quiz::Mark;
use unicode_normalization::UnicodeNormalization;

use super::header::{self, Header, is_one_of};
use super::rows::{below_title, rows};
use crate::cells::{Row, used_columns};
use crate::error::{PasteError, beginning};

const NAME: &[&str] = &[
    "name",
    "player",
    "playername",
    "fullname",
    "氏名",
    "名前",
    "お名前",
    "プレイヤー",
    "プレイヤー名",
    "参加者",
    "参加者名",
];
const SCORE: &[&str] = &["score", "points", "mark", "marks", "total", "得点", "点数", "合計", "合計点", "スコア"];
const TIE_BREAK: &[&str] = &["tiebreak", "tiebreaker", "estimate", "近似値", "近似値クイズ", "タイブレーク"];
/// What stands in the place of a name in the rows that sum a list up.
const SUMMARY: &[&str] = &["total", "average", "mean", "合計", "平均", "平均点", "最高点"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PastedMark {
    /// `None` where only numbers were pasted, which then go down the seats.
    pub name: Option<String>,
    /// `None` where the score is blank.
    pub mark: Option<Mark>,
}

struct Columns {
    name: Option<usize>,
    score: usize,
    tie_break: Option<usize>,
}

/// Rows of name, score and tie-break. The first or the last may be left out. A header may name the columns in any
/// order, and there must be one if there are others than these and entry numbers.
pub fn read_marks(text: &str) -> Result<Vec<PastedMark>, PasteError> {
    let rows = rows(text)?;
    // A row with a number in it is a player, even one called Mark.
    let is_nameless_header = |row: &Row| row.has(SCORE) && !row.texts().any(is_figure);
    let header = header::find(&rows, |row| row.has(NAME) && row.has(SCORE));
    let (columns, body) = match header.or_else(|| header::find(&rows, is_nameless_header)) {
        Some(header) => headed(&header)?,
        None => unheaded(below_title(&rows))?,
    };
    let players = body.into_iter().filter(|row| !columns.name.is_some_and(|name| is_one_of(row.cell(name), SUMMARY)));
    let marks: Vec<PastedMark> = players.filter_map(|row| columns.read(row).transpose()).collect::<Result<_, _>>()?;
    if marks.iter().any(|pasted| pasted.mark.is_some()) { Ok(marks) } else { Err(PasteError::PasteEmpty) }
}

fn headed<'a>(header: &Header<'a>) -> Result<(Columns, Vec<&'a Row>), PasteError> {
    let score = header.column(SCORE)?.ok_or(PasteError::MarksNeedHeader)?;
    let columns = Columns { name: header.column(NAME)?, score, tie_break: header.column(TIE_BREAK)? };
    let body = header.body(|row| is_figure(row.cell(score)))?;
    // Another column may say whose the scores are, and then they must not go down the seats.
    let is_read = |column| column == score || Some(column) == columns.tie_break;
    if columns.name.is_none() && !used_columns(body.iter().copied()).into_iter().all(is_read) {
        return Err(PasteError::MarksNeedHeader);
    }
    Ok((columns, body))
}

fn unheaded(rows: &[Row]) -> Result<(Columns, Vec<&Row>), PasteError> {
    let used = used_columns(rows);
    let is_text = |&column: &usize| {
        let cells = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        cells.clone().filter(|cell| !is_figure(cell)).count() * 2 > cells.count()
    };
    let counts_up =
        |column| rows.len() > 1 && (1..).zip(rows).all(|(n, row)| whole_number(row.cell(column)) == Some(n));
    // Entry numbers may stand before the names.
    let name = used.iter().take(2).position(is_text);
    let (score, tie_break) = match (name, &used[name.map_or(0, |name| name + 1)..]) {
        (_, []) => return Err(PasteError::PasteEmpty),
        // Entry numbers and scores, or scores and tie-breaks.
        (None, &[first, _]) if counts_up(first) => return Err(PasteError::MarksNeedHeader),
        (_, &[score]) => (score, None),
        (_, &[score, tie_break]) => (score, Some(tie_break)),
        _ => return Err(PasteError::MarksNeedHeader),
    };
    // A title, or a player who handed nothing in.
    if name.is_some() && rows[0].is_lone_cell() {
        return Err(PasteError::MarksNeedHeader);
    }
    Ok((Columns { name: name.map(|name| used[name]), score, tie_break }, rows.iter().collect()))
}

impl Columns {
    /// `None` for a row that was only numbered in advance.
    fn read(&self, row: &Row) -> Result<Option<PastedMark>, PasteError> {
        let name = self.name.map(|column| row.cell(column).to_owned());
        let score = number_in(row, self.score)?;
        let tie_break = self.tie_break.map(|column| number_in(row, column)).transpose()?.flatten();
        match (name.as_deref(), score, tie_break) {
            (Some(""), None, None) => Ok(None),
            (Some(""), ..) => Err(PasteError::NameMissing { line: row.line }),
            (_, None, Some(_)) => Err(PasteError::ScoreMissing { line: row.line }),
            _ => Ok(Some(PastedMark { name, mark: score.map(|score| Mark { score, tie_break }) })),
        }
    }
}

fn number_in<T: TryFrom<i64>>(row: &Row, column: usize) -> Result<Option<T>, PasteError> {
    let cell = row.cell(column);
    let number = whole_number(cell).and_then(|number| T::try_from(number).ok());
    if number.is_none() && !cell.is_empty() {
        return Err(PasteError::NotAWholeNumber { line: row.line, text: beginning(cell) });
    }
    Ok(number)
}

/// Meant as a number, whether or not it is one that a score can be: 12.5, 80% or 1.2E+11.
fn is_figure(cell: &str) -> bool {
    cell.chars().any(char::is_numeric) && cell.chars().all(|c| !c.is_alphabetic() || matches!(c, 'E' | '点'))
}

/// Commas count only between groups of three, since 12,5 is a decimal in much of Europe.
fn whole_number(cell: &str) -> Option<i64> {
    let cell = cell.nfkc().collect::<String>().replace('−', "-");
    let cell = cell.strip_suffix('点').unwrap_or(&cell);
    let is_grouped = cell.split_once(',').is_none_or(|(first, rest)| {
        let first = first.trim_start_matches(['-', '+']);
        (1..=3).contains(&first.len()) && !first.starts_with('0') && rest.split(',').all(|group| group.len() == 3)
    });
    is_grouped.then(|| cell.replace(',', "").parse().ok()).flatten()
}
