//! Levels and breaks. With no header, the columns are told apart by what they hold.

use gyoji_rules::{Blinds, Chips, Period, Structure};

use super::{has_digit, number_in};
use crate::cells::{ListSource, Row, used_columns};
use crate::error::{ListError, PasteError, beginning};
use crate::figures::{number, whole_numbers};
use crate::headings::{Column, below, header_among, key};

const SMALL: Column = Column("sb|small|smallblind|smallblinds|スモール|スモールブラインド");
const BIG: Column = Column("bb|big|bigblind|bigblinds|ビッグ|ビッグブラインド");
const BOTH: Column = Column("blinds|blind|sbbb|ブラインド");
const ANTE: Column = Column("ante|antes|bbante|bba|bigblindante|アンティ|bbアンティ|アンテ");
const MINUTES: Column = Column("minutes|min|mins|duration|length|leveltime|levellength|分|時間|長さ|dauer");
/// It may hold each level's length, or when it starts.
const TIME: Column = Column("time|タイム");
const BREAK_WORDS: [&str; 9] =
    ["break", "dinner", "pause", "chipup", "colorup", "colourup", "休憩", "ブレイク", "ブレーク"];
const SLASHES: [char; 3] = ['/', '／', '-'];
const LONGEST_LEVEL: u32 = 240;

#[derive(Default)]
struct Layout {
    /// The column of both blinds, if there is no `big`.
    small: usize,
    big: Option<usize>,
    ante: Option<usize>,
    minutes: Option<usize>,
}

/// A row that gives no length gets `usual_minutes`. Breaks before the first level and after the last are left out.
pub fn read_structure(source: ListSource, usual_minutes: u32) -> Result<Structure, ListError> {
    let all = source.plain_rows(header)?;
    let header = header(&all).map(|(_, header)| header);
    let rows: Vec<&Row> = header.map_or_else(|| all.iter().collect(), |header| below(&all, header).collect());
    // A title or a remark is one cell of words.
    let is_remark = |row: &Row| row.is_lone_cell() && blinds_in(row.texts().next().unwrap_or_default()).is_none();
    let rows: Vec<&Row> = rows.into_iter().filter(|row| is_break(row) || !is_remark(row)).collect();
    let levels: Vec<&Row> = rows.iter().copied().filter(|row| !is_break(row) && row.texts().any(has_digit)).collect();
    let layout = match header {
        Some(header) => Layout::by_header(header, &levels)?,
        None => Layout::by_contents(&levels).ok_or(PasteError::StructureNeedsHeader)?,
    };
    let periods = rows.iter().filter(|row| is_break(row) || row.texts().any(has_digit));
    let mut periods = periods.map(|row| layout.period(row, usual_minutes)).collect::<Result<Vec<_>, _>>()?;
    periods.truncate(periods.iter().rposition(|period| period.blinds().is_some()).ok_or(PasteError::PasteEmpty)? + 1);
    Ok(Structure(periods.into_iter().skip_while(|period| period.blinds().is_none()).collect()))
}

fn header(rows: &[Row]) -> Option<(usize, &Row)> {
    let is_header = |row: &Row| (SMALL.is_in(row) && BIG.is_in(row)) || (BOTH.is_in(row) && !row.is_lone_cell());
    header_among(rows, &[SMALL, BIG, BOTH, ANTE, MINUTES, TIME], is_header)
}

/// A level may have a remark such as "break after", but then it has blinds too.
fn is_break(row: &Row) -> bool {
    let has_blinds = row.texts().any(|cell| blinds_in(cell).is_some()) || row.texts().filter_map(number).count() > 3;
    !has_blinds && row.texts().map(key).any(|key| BREAK_WORDS.iter().any(|word| key.contains(word)))
}

/// `100/200`, or with an ante `100/200/25`.
fn blinds_in(cell: &str) -> Option<Vec<f64>> {
    let parts: Vec<f64> = cell.split(SLASHES).map(number).collect::<Option<_>>()?;
    (matches!(parts.len(), 2 | 3) && parts[0] <= parts[1]).then_some(parts)
}

/// `20`, `20 min`, `20:00`, `0:20` or `1:30:00`.
fn minutes_in(cell: &str) -> Option<u32> {
    match whole_numbers(cell)[..] {
        [hours, minutes, _] if cell.contains(':') => hours.checked_mul(60)?.checked_add(minutes),
        [hours @ 0..=2, minutes] if cell.contains(':') => (hours * 60).checked_add(minutes),
        [minutes, 0] if cell.contains(':') => Some(minutes),
        [hours] if ["hour", "時間"].iter().any(|unit| key(cell).contains(unit)) => hours.checked_mul(60),
        [minutes] => Some(minutes),
        _ => None,
    }
}

impl Layout {
    fn by_header(header: &Row, levels: &[&Row]) -> Result<Self, PasteError> {
        let (small, big) = match (SMALL.in_header(header)?, BIG.in_header(header)?) {
            (Some(small), Some(big)) => (small, Some(big)),
            _ => (BOTH.in_header(header)?.ok_or(PasteError::StructureNeedsHeader)?, None),
        };
        let time = TIME.in_header(header)?.filter(|&column| !only_rises(levels, column));
        Ok(Self { small, big, ante: ANTE.in_header(header)?, minutes: MINUTES.in_header(header)?.or(time) })
    }

    fn by_contents(levels: &[&Row]) -> Option<Self> {
        let columns = used_columns(levels.iter().copied());
        let most = |holds: &dyn Fn(&Row) -> bool| 2 * levels.iter().filter(|row| holds(row)).count() > levels.len();
        let both = columns.iter().find(|&&column| most(&|row| blinds_in(row.cell(column)).is_some()));
        let doubles = |row: &Row, pair: &[usize]| {
            number(row.cell(pair[0])).is_some_and(|it| Some(2.0 * it) == number(row.cell(pair[1])))
        };
        let mut layout = match both {
            Some(&small) => Self { small, ..Self::default() },
            None => {
                let pair = columns.windows(2).find(|pair| most(&|row| doubles(row, pair)))?;
                Self { small: pair[0], big: Some(pair[1]), ..Self::default() }
            }
        };
        let last_big_blind = layout.blinds(levels.last()?).ok()?[1];
        for &column in columns.iter().filter(|&&it| it != layout.small && Some(it) != layout.big) {
            let cells = || levels.iter().map(|row| row.cell(column));
            let is_left = column < layout.small;
            let is_numbering =
                is_left && (only_rises(levels, column) || cells().all(|cell| whole_numbers(cell) == [1]));
            if is_numbering || !cells().any(has_digit) {
                continue;
            }
            // Antes grow with the blinds, and lengths do not.
            let lengths: Option<Vec<u32>> =
                cells().map(|cell| minutes_in(cell).filter(|it| (1..=LONGEST_LEVEL).contains(it))).collect();
            let is_length = lengths.is_some_and(|all| {
                is_left
                    || all.is_sorted_by(|above, below| above >= below)
                    || all.iter().all(|&it| f64::from(it) * 20.0 < last_big_blind)
            });
            let slot = if is_length { &mut layout.minutes } else { &mut layout.ante };
            if slot.replace(column).is_some() || (is_left && !is_length) {
                return None;
            }
        }
        Some(layout)
    }

    fn period(&self, row: &Row, usual_minutes: u32) -> Result<Period, PasteError> {
        let own = self.minutes.map(|column| row.cell(column)).filter(|cell| has_digit(cell));
        if is_break(row) {
            let said = || row.texts().filter_map(minutes_in).last();
            return Ok(Period::rest(own.and_then(minutes_in).or_else(said).unwrap_or(usual_minutes)));
        }
        let not_minutes = |cell: &str| PasteError::NotANumber { line: row.line, text: beginning(cell) };
        let minutes = own.map_or(Ok(usual_minutes), |cell| minutes_in(cell).ok_or_else(|| not_minutes(cell)))?;
        let [small_blind, big_blind, ante] = self.blinds(row)?.map(|chips| Chips(chips.round() as i64));
        Ok(Period::level(minutes, Blinds::new(small_blind, big_blind, ante)))
    }

    fn blinds(&self, row: &Row) -> Result<[f64; 3], PasteError> {
        let cell = row.cell(self.small);
        let parts = match self.big {
            Some(big) => vec![number_in(row, cell)?, number_in(row, row.cell(big))?],
            None => blinds_in(cell).ok_or_else(|| PasteError::NotANumber { line: row.line, text: beginning(cell) })?,
        };
        let ante =
            self.ante.map(|column| row.cell(column)).filter(|cell| has_digit(cell)).map(|cell| number_in(row, cell));
        Ok([parts[0], parts[1], ante.transpose()?.or(parts.get(2).copied()).unwrap_or(0.0)])
    }
}

/// As the levels' numbers and starting times do.
fn only_rises(levels: &[&Row], column: usize) -> bool {
    levels.len() > 1
        && levels.iter().map(|row| whole_numbers(row.cell(column))).is_sorted_by(|above, below| above < below)
}
