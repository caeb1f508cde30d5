//! Numbers as people type them, in any region's notation.

use gyoji_rules::{Currency, Money};
use unicode_normalization::UnicodeNormalization;

/// Above any amount or blind, and exact in a float even in minor units.
const LARGEST: f64 = 1e12;

/// `1,200`, `1.200,50`, `$12.50`, `1.5k`, `33.3%` or `３００円`. It is never below zero.
pub(crate) fn number(cell: &str) -> Option<f64> {
    let text: String = cell.nfkc().filter(|&it| !it.is_whitespace() && !matches!(it, '\'' | '’')).collect();
    let (start, end) = (text.find(|it: char| it.is_ascii_digit())?, text.rfind(|it: char| it.is_ascii_digit())? + 1);
    let (before, digits, after) = (&text[..start], &text[start..end], &text[end..]);
    // What stands around it is a currency or a unit, which is short.
    if before.contains(['-', '−', '(', '▲']) || before.chars().count() > 5 || after.chars().count() > 8 {
        return None;
    }
    let scale = match after {
        "k" | "K" => 1e3,
        "万" | "万円" => 1e4,
        "M" => 1e6,
        _ => 1.0,
    };
    let is_bare_fraction = before == "." || (before.ends_with('.') && !before.contains(char::is_alphabetic));
    let digits = if is_bare_fraction { format!("0.{digits}") } else { digits.to_owned() };
    let plain = without_grouping(&digits, after == "%" || scale > 1.0)?;
    plain.parse::<f64>().ok().map(|number| number * scale).filter(|&number| number <= LARGEST)
}

/// A last mark with three digits behind it groups thousands, unless the number is known to be `small`.
fn without_grouping(digits: &str, small: bool) -> Option<String> {
    if !digits.chars().all(|it| it.is_ascii_digit() || matches!(it, '.' | ',')) {
        return None;
    }
    let Some((whole, last)) = digits.rsplit_once(['.', ',']) else { return Some(digits.to_owned()) };
    let mark = &digits[whole.len()..=whole.len()];
    let has_other_mark = whole.contains(['.', ',']) && !whole.contains(mark);
    let is_decimal =
        last.len() != 3 || has_other_mark || small || whole == "0" || (whole.len() > 3 && !whole.contains(mark));
    let mut groups = whole.split(['.', ',']);
    let first = groups.next()?;
    // India groups by two.
    if !groups.clone().all(|group| matches!(group.len(), 2 | 3)) || (is_decimal && whole.contains(mark)) {
        return None;
    }
    Some(format!("{first}{}{}{last}", groups.collect::<String>(), if is_decimal { "." } else { "" }))
}

/// Each run of digits, as in `10–12` or `2024/3/1`.
pub(crate) fn whole_numbers(cell: &str) -> Vec<u32> {
    let text: String = cell.nfkc().collect();
    text.split(|it: char| !it.is_ascii_digit()).filter_map(|run| run.parse().ok()).collect()
}

/// The nearest amount, and whether that is exact. `None` if it is too large.
pub(crate) fn money(major_units: f64, currency: Currency) -> Option<(Money, bool)> {
    let minor = major_units * currency.major_unit().0 as f64;
    (major_units.abs() <= LARGEST).then(|| (Money(minor.round() as i64), (minor - minor.round()).abs() < 1e-4))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_in_any_notation() {
        let cases = [
            ("1,200", 1_200.0),
            ("1.200", 1_200.0),
            ("1.200,50 €", 1_200.5),
            ("$1,200.50", 1_200.5),
            ("1 200,5 kr", 1_200.5),
            ("CHF 1’200", 1_200.0),
            ("₹1,20,000", 120_000.0),
            ("３００円", 300.0),
            ("1.5k", 1_500.0),
            ("33.333%", 33.333),
            ("0.125", 0.125),
            ("$.50", 0.5),
            ("1234.567", 1_234.567),
        ];
        for (cell, expected) in cases {
            assert_eq!(number(cell), Some(expected), "{cell}");
        }
    }

    #[test]
    fn what_is_not_one_number_is_refused() {
        for cell in ["", "none", "-20", "(20)", "100/200", "1.2.3", "3 or 4", "seat for event 2", "9999999999999999"] {
            assert_eq!(number(cell), None, "{cell}");
        }
    }
}
