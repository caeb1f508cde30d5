//! One list of prizes by place, or a table of shares with a row or a column for each size of field.

use gyoji_rules::{Currency, Payouts, PrizeRow};

use super::{has_digit, number_in};
use crate::cells::{ListSource, Row, used_columns};
use crate::error::{ListError, PasteError};
use crate::figures::{money, number, whole_numbers};
use crate::headings::key;

/// More places than the rules pay. It keeps a slip such as `1–99999999` from filling the memory.
const MOST_PLACES: u32 = 10_000;
const UP_TO: [&str; 4] = ["upto", "まで", "以下", "orfewer"];

/// Bare figures that add up to 100 are percentages, unless the director is editing `amounts`.
pub fn read_prizes(source: ListSource, currency: Currency, amounts: bool) -> Result<Payouts, ListError> {
    let all = source.plain_rows(|_| None)?;
    // A title is one cell above wider rows, and a heading or a total has a word where the place would be.
    let is_wide = all.iter().any(|row| !row.is_lone_cell());
    let grid: Vec<&Row> =
        all.iter().filter(|row| row.texts().any(has_digit) && !(is_wide && row.is_lone_cell())).collect();
    let columns = used_columns(grid.iter().copied());
    let (&first, rest) = columns.split_first().ok_or(PasteError::PasteEmpty)?;
    let rows: Vec<&Row> = grid.iter().copied().filter(|row| has_digit(row.cell(first))).collect();

    let across = rows.iter().map(|row| (row.cell(first), filled(rest.iter().map(|&column| (*row, row.cell(column))))));
    let heads = grid.first().filter(|row| !has_digit(row.cell(first)));
    let down =
        heads.iter().flat_map(|heads| rest.iter().map(|&column| (heads.cell(column), by_place(&rows, first, column))));
    if let Some(table) = table(across.collect()).or_else(|| table(down.collect())) {
        return Ok(table?);
    }
    let cells = match (&rows[..], rest) {
        ([only], _) if whole_numbers(only.cell(first)) != [1] => filled(only.texts().map(|cell| (*only, cell))),
        (_, []) => filled(rows.iter().map(|row| (*row, row.cell(first)))),
        _ if rows.first().is_none_or(|row| whole_numbers(row.cell(first)).first() != Some(&1)) => Vec::new(),
        (_, &[column]) => by_place(&rows, first, column),
        // A percentage and what it comes to.
        (_, &[one, other]) => {
            let lists = [one, other].map(|column| by_place(&rows, first, column));
            lists.into_iter().find(|cells| has_percent(cells) != amounts).unwrap_or_default()
        }
        _ => Vec::new(),
    };
    Ok(list(&cells, currency, amounts)?)
}

type Cells<'a> = Vec<(&'a Row, &'a str)>;

fn filled<'a>(cells: impl Iterator<Item = (&'a Row, &'a str)>) -> Cells<'a> {
    cells.filter(|(_, cell)| has_digit(cell) && number(cell) != Some(0.0)).collect()
}

/// A row for `10–12` gives each of those places its prize.
fn by_place<'a>(rows: &[&'a Row], places: usize, column: usize) -> Cells<'a> {
    let cells = rows.iter().flat_map(|&row| {
        let times = if let [from, to] = whole_numbers(row.cell(places))[..] {
            to.saturating_sub(from).saturating_add(1)
        } else {
            1
        };
        (0..times).map(move |_| (row, row.cell(column)))
    });
    filled(cells.take(MOST_PLACES as usize))
}

fn has_percent(cells: &Cells) -> bool {
    cells.iter().any(|(_, cell)| cell.contains(['%', '％']))
}

/// What they add up to, if it is about 100 or about 1.
fn whole(cells: &Cells) -> Option<f64> {
    let sum: f64 = cells.iter().map(|(_, cell)| number(cell)).sum::<Option<f64>>()?;
    [100.0, 1.0].into_iter().find(|whole| (sum / whole - 1.0).abs() < 0.005)
}

/// In hundredths of a percent. Thirds and the like are topped up to a whole, in first place.
fn shares(cells: &Cells) -> Result<Vec<u32>, PasteError> {
    let scale = 10_000.0 / whole(cells).unwrap_or(100.0);
    let share = |&(row, cell): &(&Row, &str)| Ok((number_in(row, cell)? * scale).round() as u32);
    let mut shares = cells.iter().map(share).collect::<Result<Vec<_>, _>>()?;
    let short = 10_000_u64.saturating_sub(shares.iter().copied().map(u64::from).sum());
    if short < shares.len() as u64 {
        shares[0] += short as u32;
    }
    Ok(shares)
}

/// Each line has the size of field that it is for. `None` unless most lines are whole.
fn table(mut lines: Vec<(&str, Cells)>) -> Option<Result<Payouts, PasteError>> {
    lines.retain(|(size, cells)| has_digit(size) && !cells.is_empty());
    let wholes = lines.iter().filter(|(_, cells)| whole(cells).is_some()).count();
    if wholes < 2 || 2 * wholes <= lines.len() || lines.iter().all(|(_, cells)| cells.len() == 1) {
        return None;
    }
    let mut next = 2;
    let rows = lines.iter().map(|(size, cells)| {
        let numbers = whole_numbers(size);
        let is_limit = numbers.len() == 1
            && (size.starts_with(['<', '≤', '〜', '～', '~']) || UP_TO.iter().any(|it| key(size).contains(it)));
        let from_entries = numbers.first().copied().filter(|_| !is_limit).unwrap_or(next);
        next = numbers.last().map_or(next, |last| last.saturating_add(1));
        Ok(PrizeRow { from_entries, shares: shares(cells)? })
    });
    Some(rows.collect::<Result<_, _>>().map(|rows| Payouts::Table { rows }))
}

fn list(cells: &Cells, currency: Currency, amounts: bool) -> Result<Payouts, PasteError> {
    if cells.is_empty() {
        return Err(PasteError::PrizesUnclear);
    }
    let is_bare = cells.iter().all(|(_, cell)| cell.chars().all(|it| it.is_numeric() || matches!(it, '.' | ',')));
    if has_percent(cells) || (is_bare && !amounts && whole(cells).is_some()) {
        return Ok(Payouts::Shares { shares: shares(cells)? });
    }
    let amount = |&(row, cell): &(&Row, &str)| Ok(money(number_in(row, cell)?, currency).unwrap_or_default().0);
    Ok(Payouts::Amounts { amounts: cells.iter().map(amount).collect::<Result<_, _>>()?, as_typed: None })
}
