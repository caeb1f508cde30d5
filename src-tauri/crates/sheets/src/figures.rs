//! Numbers as text. English and Japanese both group by commas and use a decimal point.

use gyoji_rules::{Currency, Money, Span};

/// How the amounts on one sheet are written: all with decimals, or none.
#[derive(Debug, Clone, Copy)]
pub(crate) struct MoneyFormat {
    currency: Currency,
    shows_decimals: bool,
}

impl MoneyFormat {
    pub(crate) fn covering(currency: Currency, amounts: impl IntoIterator<Item = Money>) -> Self {
        let shows_decimals = amounts.into_iter().any(|amount| split(amount, currency).minor != 0);
        Self { currency, shows_decimals }
    }

    /// For people: `$1,234.50`.
    pub(crate) fn printed(self, amount: Money) -> String {
        let Parts { sign, major, minor } = split(amount, self.currency);
        format!("{sign}{}{}{}", self.currency.symbol(), grouped(major), self.decimals(minor))
    }

    pub(crate) fn unless_zero(self, amount: Money) -> String {
        if amount == Money::ZERO { String::new() } else { self.printed(amount) }
    }

    /// A gain or a loss: `+$5`.
    pub(crate) fn signed(self, amount: Money) -> String {
        signed(amount.0, self.printed(amount))
    }

    /// For spreadsheets: `1234.50`.
    pub(crate) fn plain(self, amount: Money) -> String {
        let Parts { sign, major, minor } = split(amount, self.currency);
        format!("{sign}{major}{}", self.decimals(minor))
    }

    pub(crate) fn major_units(self, amount: Money) -> f64 {
        amount.0 as f64 / 10_f64.powi(self.currency.decimals() as i32)
    }

    /// A cell's format: `"$"#,##0.00`. Excel shows it with the separators of whoever opens it.
    pub(crate) fn for_excel(self) -> String {
        let symbol = Some(self.currency.symbol()).filter(|symbol| !symbol.is_empty());
        format!("{}#,##0{}", symbol.map(|symbol| format!("\"{symbol}\"")).unwrap_or_default(), self.decimals(0))
    }

    fn decimals(self, minor: u64) -> String {
        let width = self.currency.decimals() as usize;
        if self.shows_decimals { format!(".{minor:0width$}") } else { String::new() }
    }
}

struct Parts {
    sign: &'static str,
    major: u64,
    minor: u64,
}

fn split(Money(amount): Money, currency: Currency) -> Parts {
    let unit = 10_u64.pow(currency.decimals());
    let size = amount.unsigned_abs();
    Parts { sign: if amount < 0 { "-" } else { "" }, major: size / unit, minor: size % unit }
}

/// `1,234,567`.
pub(crate) fn grouped(number: impl Into<i128>) -> String {
    let number = number.into();
    match number / 1_000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), (number % 1_000).abs()),
    }
}

/// Puts a plus before the text of a gain. That of a loss has its minus already.
pub(crate) fn signed(number: i64, text: String) -> String {
    if number > 0 { format!("+{text}") } else { text }
}

/// A count of tenths, hundredths and so on, without trailing zeros: 250 to two places is `2.5`.
pub(crate) fn decimal(number: impl Into<i128>, places: u32) -> String {
    let (number, unit, width) = (number.into(), 10_i128.pow(places), places as usize);
    let fraction = format!(".{:0width$}", number % unit);
    grouped(number / unit) + fraction.trim_end_matches(['0', '.'])
}

/// `2.5×`.
pub(crate) fn multiplier(hundredths: u32) -> String {
    decimal(hundredths, 2) + "×"
}

/// `2:05`.
pub(crate) fn hours_and_minutes(span: Span) -> String {
    let minutes = span.0 / Span::minutes(1).0;
    format!("{}:{:02}", minutes / 60, minutes % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_in_threes() {
        let written = [0, 999, 1_000, 1_002_030, -45_006].map(grouped);
        assert_eq!(written, ["0", "999", "1,000", "1,002,030", "-45,006"]);
    }

    #[test]
    fn whole_amounts_drop_their_decimals() {
        let format = MoneyFormat::covering(Currency::Usd, [Money(500), Money(123_400)]);
        assert_eq!(format.printed(Money(123_400)), "$1,234");
    }

    #[test]
    fn one_odd_amount_gives_every_amount_decimals() {
        let format = MoneyFormat::covering(Currency::Eur, [Money(5), Money(123_400)]);
        assert_eq!(format.printed(Money(123_400)), "€1,234.00");
        assert_eq!(format.printed(Money(-5)), "-€0.05");
        assert_eq!(format.plain(Money(123_400)), "1234.00");
    }

    #[test]
    fn a_multiplier_has_only_the_decimals_that_it_needs() {
        assert_eq!([250, 305, 1_000, 1_000_000].map(multiplier), ["2.5×", "3.05×", "10×", "10,000×"]);
    }

    #[test]
    fn hours_run_past_a_day() {
        assert_eq!(hours_and_minutes(Span::minutes(25 * 60 + 5)), "25:05");
    }
}
