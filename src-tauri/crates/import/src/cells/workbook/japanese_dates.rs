//! The parts of a date format that only Japanese spreadsheets have: the era (`ggge`) and the weekday (`aaa`).

use ssfmt::DateSystem;
use ssfmt::date_serial::{serial_to_date, serial_to_weekday};

/// Year, month and day.
type Date = (i32, u32, u32);

/// Latest first: the first day, and the name as `g`, `gg` and `ggg` write it.
const ERAS: [(Date, [&str; 3]); 5] = [
    ((2019, 5, 1), ["R", "令", "令和"]),
    ((1989, 1, 8), ["H", "平", "平成"]),
    ((1926, 12, 25), ["S", "昭", "昭和"]),
    ((1912, 7, 30), ["T", "大", "大正"]),
    ((1868, 1, 1), ["M", "明", "明治"]),
];
const WEEKDAYS: [&str; 7] = ["日", "月", "火", "水", "木", "金", "土"];

pub(super) fn has_era_or_weekday(code: &str) -> bool {
    let is_era = |token: &str| token.starts_with(['g', 'G']);
    !code.to_ascii_lowercase().contains("general") && tokens(code).any(|token| is_era(token) || is_weekday(token))
}

/// Replaces the era and the weekday in a format code with quoted text for that date.
pub(super) fn written_out(code: &str, serial: f64, system: DateSystem) -> Option<String> {
    const YEAR_10000: f64 = 2_958_466.0;
    let date = (1.0..YEAR_10000).contains(&serial).then(|| serial_to_date(serial, system))??;
    let ((first_year, ..), era) = ERAS.into_iter().find(|&(start, _)| start <= date)?;
    let year = date.0 - first_year + 1;
    let weekday = WEEKDAYS.get(serial_to_weekday(serial, system).checked_sub(1)? as usize)?;
    let written = tokens(code).map(|token| match token.to_ascii_lowercase().as_str() {
        "g" | "gg" | "ggg" => format!("\"{}\"", era[token.len() - 1]),
        "e" if year == 1 && code.contains("gannen") => "\"元\"".to_owned(),
        "e" => format!("\"{year}\""),
        "ee" => format!("\"{year:02}\""),
        "aaa" => format!("\"{weekday}\""),
        "aaaa" => format!("\"{weekday}曜日\""),
        _ => token.to_owned(),
    });
    Some(written.collect())
}

fn is_weekday(token: &str) -> bool {
    token.eq_ignore_ascii_case("aaa") || token.eq_ignore_ascii_case("aaaa")
}

/// Quoted text, a part in brackets, an escaped character, or a run of one character.
fn tokens(mut code: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut characters = code.chars();
        let first = characters.next()?;
        let rest = characters.as_str();
        let after = match first {
            '"' => rest.split_once('"').map_or("", |(_, after)| after),
            '[' => rest.split_once(']').map_or("", |(_, after)| after),
            '\\' | '_' | '*' => rest.strip_prefix(|_| true).unwrap_or(""),
            _ => rest.trim_start_matches(first),
        };
        let token = &code[..code.len() - after.len()];
        code = after;
        Some(token)
    })
}
