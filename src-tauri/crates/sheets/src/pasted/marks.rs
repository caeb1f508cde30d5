//! A paper's marks.

use gyoji_rules::quiz::Mark;
use unicode_normalization::UnicodeNormalization;

use super::PasteError;
use super::cells::{Row, rows};

const NAME: &[&str] = &["name", "player", "氏名", "名前", "お名前", "プレイヤー"];
const SCORE: &[&str] = &["score", "points", "mark", "marks", "total", "得点", "点数", "合計"];
const TIE_BREAK: &[&str] = &["tiebreak", "tiebreaker", "estimate", "近似値", "タイブレーク"];
/// A header may have a title above it.
const HEADER_WITHIN: usize = 5;
const QUOTED_CHARS: usize = 20;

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

/// Rows of name, score and tie-break. The first or the last may be left out, and a header may name them in any order.
pub fn read_marks(text: &str) -> Result<Vec<PastedMark>, PasteError> {
    let rows = rows(text)?;
    let header = rows.iter().take(HEADER_WITHIN).enumerate().find_map(|(index, row)| Some((index + 1, headed(row)?)));
    let (first, columns) = header.unwrap_or_else(|| {
        // Entry numbers may stand before the names.
        let name = rows[0].cells.iter().take(2).position(|cell| !cell.is_empty() && whole_number(cell).is_none());
        let score = name.map_or(0, |name| name + 1);
        (0, Columns { name, score, tie_break: Some(score + 1) })
    });
    let marks: Vec<PastedMark> = rows[first..].iter().map(|row| columns.read(row)).collect::<Result<_, _>>()?;
    if marks.iter().any(|pasted| pasted.mark.is_some()) { Ok(marks) } else { Err(PasteError::PasteEmpty) }
}

fn headed(row: &Row) -> Option<Columns> {
    Some(Columns { name: row.column(NAME), score: row.column(SCORE)?, tie_break: row.column(TIE_BREAK) })
}

impl Columns {
    fn read(&self, row: &Row) -> Result<PastedMark, PasteError> {
        let name = self.name.map(|column| row.cell(column).to_owned());
        if name.as_deref() == Some("") {
            return Err(PasteError::NameMissing { line: row.line });
        }
        let tie_break = self.tie_break.map(|column| number_in(row, column)).transpose()?.flatten();
        Ok(PastedMark { name, mark: number_in(row, self.score)?.map(|score| Mark { score, tie_break }) })
    }
}

fn number_in<T: TryFrom<i64>>(row: &Row, column: usize) -> Result<Option<T>, PasteError> {
    let cell = row.cell(column);
    let number = whole_number(cell).and_then(|number| T::try_from(number).ok());
    if number.is_none() && !cell.is_empty() {
        return Err(PasteError::NotAWholeNumber { line: row.line, text: cell.chars().take(QUOTED_CHARS).collect() });
    }
    Ok(number)
}

/// Commas count only between groups of three, since 12,5 is a decimal in much of Europe.
fn whole_number(cell: &str) -> Option<i64> {
    let cell: String = cell.nfkc().collect();
    cell.split(',').skip(1).all(|group| group.len() == 3).then(|| cell.replace(',', "").parse().ok()).flatten()
}
