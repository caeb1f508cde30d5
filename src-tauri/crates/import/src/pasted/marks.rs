//! A paper's marks.

use gyoji_rules::quiz::{MORE_TIE_BREAKS, Mark, TieBreakValue};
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
const TIE_BREAK: &[&str] = &[
    "tiebreak",
    "tiebreaker",
    "estimate",
    "guess",
    "近似値",
    "近似値クイズ",
    "タイブレーク",
    "同点時の判定",
    "tiebreak1",
    "近似値1",
];
/// The second tie-break, and the third.
const MORE: [&[&str]; MORE_TIE_BREAKS] = [
    &["tiebreak2", "tiebreaker2", "近似値2", "タイブレーク2", "同点時の判定2"],
    &["tiebreak3", "tiebreaker3", "近似値3", "タイブレーク3", "同点時の判定3"],
];
/// The tie-breaks that are guesses at a true value.
const ESTIMATE: &[&str] = &["estimate", "guess", "近似値", "近似値クイズ", "近似値1"];
const READING: &[&str] = &["reading", "ふりがな", "フリガナ", "よみがな", "読み"];
const AFFILIATION: &[&str] =
    &["affiliation", "club", "team", "school", "所属", "所属名", "所属団体", "学校", "学校名", "サークル", "チーム"];
/// Words that appear in place of a name in a row of totals or averages.
const SUMMARY: &[&str] = &["total", "average", "mean", "合計", "平均", "平均点", "最高点"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PastedMarks {
    pub rows: Vec<PastedMark>,
    /// Whether the tie-breaks are headed as estimates of a true value.
    pub are_estimates: bool,
}

impl PastedMarks {
    pub fn has_tie_breaks(&self) -> bool {
        self.rows.iter().any(|row| row.mark.is_some_and(|mark| mark.tie_break.is_some()))
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PastedMark {
    /// `None` if only numbers were pasted. The marks are then given to the players in order of seat.
    pub name: Option<String>,
    pub reading: String,
    pub affiliation: String,
    /// `None` where the score is blank.
    pub mark: Option<Mark>,
}

#[derive(Default)]
struct Columns {
    name: Option<usize>,
    reading: Option<usize>,
    affiliation: Option<usize>,
    score: usize,
    tie_break: Option<usize>,
    more_tie_breaks: [Option<usize>; MORE_TIE_BREAKS],
    holds_estimates: bool,
}

/// How a column writes its numbers.
#[derive(Clone, Copy)]
struct Notation {
    group: char,
    decimal: char,
}

const DECIMAL_POINT: Notation = Notation { group: ',', decimal: '.' };
const DECIMAL_COMMA: Notation = Notation { group: '.', decimal: ',' };

/// Reads rows of name, score and tie-break. The name or the tie-break may be left out. A header may name the columns in
/// any order, and is required if there are any other columns except entry numbers.
pub fn read_marks(text: &str) -> Result<PastedMarks, PasteError> {
    let rows = rows(text)?;
    // A row with a number in it is a player, even one called Mark.
    let is_nameless_header = |row: &Row| row.has(SCORE) && !row.texts().any(is_figure);
    let header = header::find(&rows, |row| row.has(NAME) && row.has(SCORE));
    let (columns, body) = match header.or_else(|| header::find(&rows, is_nameless_header)) {
        Some(header) => headed(&header)?,
        None => unheaded(below_title(&rows))?,
    };
    let players = body.into_iter().filter(|row| !columns.name.is_some_and(|name| is_one_of(row.cell(name), SUMMARY)));
    let notation = Notation::of(players.clone().filter_map(|row| Some(row.cell(columns.tie_break?))));
    let rows: Vec<PastedMark> =
        players.filter_map(|row| columns.read(row, notation).transpose()).collect::<Result<_, _>>()?;
    if rows.iter().all(|pasted| pasted.mark.is_none()) {
        return Err(PasteError::PasteEmpty);
    }
    Ok(PastedMarks { rows, are_estimates: columns.holds_estimates })
}

fn headed<'a>(header: &Header<'a>) -> Result<(Columns, Vec<&'a Row>), PasteError> {
    let score = header.column(SCORE)?.ok_or(PasteError::MarksNeedHeader)?;
    let columns = Columns {
        name: header.column(NAME)?,
        reading: header.row.columns(READING).next(),
        affiliation: header.row.columns(AFFILIATION).next(),
        score,
        tie_break: header.column(TIE_BREAK)?,
        more_tie_breaks: MORE.map(|headings| header.row.columns(headings).next()),
        holds_estimates: header.row.has(ESTIMATE),
    };
    let body = header.body(|row| is_figure(row.cell(score)))?;
    // An unknown column may say whose the scores are, so they must not be given out in order of seat.
    let is_read = |column| {
        column == score || Some(column) == columns.tie_break || columns.more_tie_breaks.contains(&Some(column))
    };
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
        // Ambiguous: these may be entry numbers and scores, or scores and tie-breaks.
        (None, &[first, _]) if counts_up(first) => return Err(PasteError::MarksNeedHeader),
        // A second column of text may be an affiliation, a reading or half of the name.
        (Some(_), [next, _]) if is_text(next) => return Err(PasteError::MarksNeedHeader),
        (_, &[score]) => (score, None),
        (_, &[score, tie_break]) => (score, Some(tie_break)),
        _ => return Err(PasteError::MarksNeedHeader),
    };
    // Ambiguous: a name alone in the first row may be a title, or a player who handed nothing in.
    if name.is_some() && rows[0].is_lone_cell() {
        return Err(PasteError::MarksNeedHeader);
    }
    Ok((Columns { name: name.map(|name| used[name]), score, tie_break, ..Columns::default() }, rows.iter().collect()))
}

impl Columns {
    /// `None` for a row with no name or score, such as one that was only numbered in advance.
    fn read(&self, row: &Row, notation: Notation) -> Result<Option<PastedMark>, PasteError> {
        let name = self.name.map(|column| row.cell(column).to_owned());
        let text_in = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        let (line, score, tie_break) = (row.line, row.cell(self.score), text_in(self.tie_break));
        let score = unless_blank(score, whole_number, |text| PasteError::NotAWholeNumber { line, text })?;
        let tie_break =
            unless_blank(tie_break, |cell| notation.read(cell), |text| PasteError::NotATieBreak { line, text })?;
        let mut more_tie_breaks = [None; MORE_TIE_BREAKS];
        for (value, column) in more_tie_breaks.iter_mut().zip(self.more_tie_breaks) {
            *value = unless_blank(
                text_in(column),
                |cell| notation.read(cell),
                |text| PasteError::NotATieBreak { line, text },
            )?;
        }
        let (reading, affiliation) = (text_in(self.reading).to_owned(), text_in(self.affiliation).to_owned());
        match (name.as_deref(), score, tie_break) {
            (Some(""), None, None) => Ok(None),
            (Some(""), ..) => Err(PasteError::NameMissing { line }),
            (_, None, Some(_)) => Err(PasteError::ScoreMissing { line }),
            _ => Ok(Some(PastedMark {
                name,
                reading,
                affiliation,
                mark: score.map(|score| Mark { score, tie_break, more_tie_breaks }),
            })),
        }
    }
}

/// `refusal` is given the beginning of a cell that cannot be read.
fn unless_blank<T>(
    cell: &str,
    read: impl Fn(&str) -> Option<T>,
    refusal: impl Fn(String) -> PasteError,
) -> Result<Option<T>, PasteError> {
    (!cell.is_empty()).then(|| read(cell).ok_or_else(|| refusal(beginning(cell)))).transpose()
}

/// Whether the cell is meant as a number, even one that is no valid score, such as 12.5, 80% or 1.2E+11.
fn is_figure(cell: &str) -> bool {
    cell.chars().any(char::is_numeric) && cell.chars().all(|c| !c.is_alphabetic() || matches!(c, 'E' | '点'))
}

fn whole_number(cell: &str) -> Option<i32> {
    DECIMAL_POINT.plain(cell)?.parse().ok()
}

impl Notation {
    /// Decimal points are assumed, since 1,200 could be either, unless a cell such as 12,5 shows that commas mark the
    /// decimals.
    fn of<'a>(mut cells: impl Iterator<Item = &'a str>) -> Self {
        let needs_comma = |cell| DECIMAL_POINT.read(cell).is_none() && DECIMAL_COMMA.read(cell).is_some();
        if cells.any(needs_comma) { DECIMAL_COMMA } else { DECIMAL_POINT }
    }

    fn read(self, cell: &str) -> Option<TieBreakValue> {
        TieBreakValue::parse(&self.plain(cell)?)
    }

    /// Rewrites a number with a decimal point and no thousands separators. `None` if a separator is not between groups
    /// of three digits.
    fn plain(self, cell: &str) -> Option<String> {
        let cell = cell.nfkc().collect::<String>().replace('−', "-");
        let cell = cell.strip_suffix('点').unwrap_or(&cell);
        let (whole, fraction) = cell.split_once(self.decimal).unwrap_or((cell, ""));
        let is_grouped = whole.split_once(self.group).is_none_or(|(first, rest)| {
            let first = first.trim_start_matches(['-', '+']);
            (1..=3).contains(&first.len()) && !first.starts_with('0') && rest.split(self.group).all(|it| it.len() == 3)
        });
        (is_grouped && !fraction.contains(self.group)).then(|| cell.replace(self.group, "").replace(self.decimal, "."))
    }
}
