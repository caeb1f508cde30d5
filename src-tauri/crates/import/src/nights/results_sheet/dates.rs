//! A column of dates. Which part comes first is decided for the whole column.

use chrono::NaiveDate;

use crate::error::{NightError, beginning};
use crate::figures::whole_numbers;
use crate::headings::key;
use crate::nights::DateOrder;

const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const YEARS: std::ops::RangeInclusive<u32> = 1970..=2999;

pub(super) struct Dates {
    order: Option<DateOrder>,
}

impl Dates {
    /// One date such as `13/1/2024` settles it, but `13/01/24` could begin with its year. Nobody writes the month
    /// first with dots.
    pub(super) fn of<'a>(mut cells: impl Iterator<Item = &'a str>, chosen: Option<DateOrder>) -> Self {
        let shown = |cell: &str| match whole_numbers(cell)[..] {
            _ if month_name(cell).is_some() => None,
            [13..=31, 1..=12, (32..), ..] => Some(DateOrder::DayFirst),
            [1..=12, 13..=31, _, ..] => Some(DateOrder::MonthFirst),
            [1..=31, 1..=12, _, ..] if cell.matches('.').count() >= 2 => Some(DateOrder::DayFirst),
            _ => None,
        };
        Self { order: chosen.or_else(|| cells.find_map(shown)) }
    }

    /// A time of day may follow, and is passed over.
    pub(super) fn read(&self, cell: &str, line: u32) -> Result<NaiveDate, NightError> {
        let (year, month, day) = match (month_name(cell), &whole_numbers(cell)[..], self.order) {
            (Some(month), &[year @ (1000..), day, ..] | &[day, year, ..], _) => (year, month, day),
            (None, &[year @ (1000..), month, day, ..], _) => (year, month, day),
            (None, &[day, month, year, ..], Some(DateOrder::DayFirst)) => (year, month, day),
            (None, &[month, day, year, ..], Some(DateOrder::MonthFirst)) => (year, month, day),
            (None, &[year, month, day, ..], Some(DateOrder::YearFirst)) => (year, month, day),
            (None, &[day, month, year @ (32..), ..], None) if day == month => (year, month, day),
            (None, &[_, 1..=12, _, ..], None) => {
                return Err(NightError::DateAmbiguous { line, text: beginning(cell) });
            }
            _ => (0, 0, 0),
        };
        let year = if year < 70 {
            year + 2000
        } else if year < 100 {
            year + 1900
        } else {
            year
        };
        // A Japanese date begins with its year or its era, so a short one could be misread.
        let is_plain = !cell.contains(['年', '令', '平']) && !cell.starts_with(['R', 'H'])
            || whole_numbers(cell).first() == Some(&year);
        let date =
            NaiveDate::from_ymd_opt(year.cast_signed(), month, day).filter(|_| YEARS.contains(&year) && is_plain);
        date.ok_or_else(|| NightError::NotADate { line, text: beginning(cell) })
    }
}

/// The hour and the minute after a date, as one number. They tell two nights of one day apart.
pub(super) fn time_of_day(cell: &str) -> Option<u32> {
    let (hour, rest) = cell.split_once(':')?;
    Some(whole_numbers(hour).last()?.saturating_mul(60).saturating_add(*whole_numbers(rest).first()?))
}

fn month_name(cell: &str) -> Option<u32> {
    let key = key(cell);
    (1..).zip(MONTHS).find_map(|(month, name)| key.contains(name).then_some(month))
}
