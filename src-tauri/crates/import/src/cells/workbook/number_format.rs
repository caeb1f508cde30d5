//! A number as its cell shows it: `50%`, `3/4`, `7月20日`, `007`.

use std::panic::catch_unwind;

use ssfmt::{DateSystem, FormatOptions};

use super::japanese_dates;

/// Excel's own limit.
const MAX_CODE_CHARS: usize = 255;

/// A workbook does not record its author's region, so a date in the region's own format is written year-month-day,
/// which nobody misreads.
const REGIONAL_DATE: &str = "yyyy-mm-dd";

#[derive(Default)]
pub(super) struct NumberFormat {
    pattern: Pattern,
    date_system: DateSystem,
}

#[derive(Default)]
enum Pattern {
    #[default]
    General,
    Parsed(ssfmt::NumberFormat),
    /// A code with an era or a weekday, which ssfmt does not know.
    Japanese(String),
}

impl NumberFormat {
    /// `code` is the workbook's own format code for that id, if it has one.
    pub(super) fn new(id: u32, code: Option<&str>, is_from_1904: bool) -> Self {
        let pattern = match code.or_else(|| built_in(id)).map(without_regional_marks) {
            Some(code) if code.eq_ignore_ascii_case("general") || code == "@" => Pattern::General,
            Some(code) if code.chars().count() > MAX_CODE_CHARS => Pattern::General,
            Some(code) if japanese_dates::has_era_or_weekday(code) => Pattern::Japanese(code.to_owned()),
            Some(code) => ssfmt::NumberFormat::parse(code).map_or(Pattern::General, Pattern::Parsed),
            None => Pattern::General,
        };
        Self { pattern, date_system: if is_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 } }
    }

    pub(super) fn show(&self, number: f64) -> String {
        let shown = match &self.pattern {
            Pattern::General => None,
            Pattern::Parsed(format) => self.apply(format, number),
            Pattern::Japanese(code) => japanese_dates::written_out(code, number, self.date_system)
                .and_then(|code| self.apply(&ssfmt::NumberFormat::parse(&code).ok()?, number)),
        };
        // A spreadsheet keeps 15 digits, and so hides the error in 0.1 + 0.2.
        shown.unwrap_or_else(|| format!("{number:.14e}").parse().unwrap_or(number).to_string())
    }

    /// `None` where the format cannot show the number, as with a date before 1900.
    fn apply(&self, format: &ssfmt::NumberFormat, number: f64) -> Option<String> {
        let options = FormatOptions { date_system: self.date_system, ..FormatOptions::default() };
        // ssfmt overflows on some codes that no spreadsheet would accept, such as seconds with ten decimals.
        catch_unwind(|| format.try_format(number, &options)).ok()?.ok().filter(|shown| !shown.is_empty())
    }
}

/// The formats that a workbook names by number alone. The East Asian ones are Japanese Excel's.
fn built_in(id: u32) -> Option<&'static str> {
    Some(match id {
        14 | 30 => REGIONAL_DATE,
        22 => "yyyy-mm-dd h:mm",
        27 | 36 | 50 | 57 => "ge.m.d",
        28 | 29 | 51 | 54 | 58 => "ggge年m月d日",
        31 => "yyyy年m月d日",
        32 => "h時mm分",
        33 => "h時mm分ss秒",
        34 | 52 | 55 => "yyyy年m月",
        35 | 53 | 56 => "m月d日",
        5 | 6 | 41 | 42 => "#,##0",
        7 | 8 | 43 | 44 => "#,##0.00",
        47 => "mm:ss.0",
        _ => return ssfmt::format_code_from_id(id),
    })
}

/// These marks mean "the system's own date or time format", and the code after them is only a placeholder.
fn without_regional_marks(code: &str) -> &str {
    match code.split_once(']').map(|(mark, _)| mark.to_ascii_lowercase()).as_deref() {
        Some("[$-f800" | "[$-x-sysdate") => REGIONAL_DATE,
        Some("[$-f400" | "[$-x-systime") => "h:mm:ss",
        _ => code,
    }
}
