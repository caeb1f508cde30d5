//! Numbers as a locale writes them. The locale need not be that of the language around them.

use std::fmt::Display;

use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_decimal::options::GroupingStrategy;
use icu_locale_core::Locale;

/// Writes numbers for one locale. The examples are in English.
#[derive(Debug, Clone)]
pub struct Figures(DecimalFormatter);

impl Figures {
    /// `tag` is a locale such as `de-CH`. One that is not known gets `1,234.5`.
    pub fn of_locale(tag: &str) -> Self {
        Self::new(tag.parse().unwrap_or(Locale::UNKNOWN), GroupingStrategy::Auto)
    }

    /// As a program reads them: `1234.5`.
    pub fn plain() -> Self {
        Self::new(Locale::UNKNOWN, GroupingStrategy::Never)
    }

    fn new(locale: Locale, grouping: GroupingStrategy) -> Self {
        Self(
            DecimalFormatter::try_new(locale.into(), grouping.into())
                .expect("any locale falls back to the root's data"),
        )
    }

    /// `1,234,567`.
    pub fn number(&self, number: impl Into<i128>) -> String {
        self.fixed(number, 0)
    }

    /// A gain or a loss: `+12`, `0` or `-12`.
    pub fn signed(&self, number: i64) -> String {
        format!("{}{}", if number > 0 { "+" } else { "" }, self.number(number))
    }

    /// A count of tenths, hundredths and so on, with every place: 250 to two places is `2.50`.
    pub fn fixed(&self, units: impl Into<i128>, places: u32) -> String {
        self.write(&scaled(units.into(), places))
    }

    /// The same without trailing zeros: `2.5`.
    pub fn decimal(&self, units: impl Into<i128>, places: u32) -> String {
        let mut decimal = scaled(units.into(), places);
        decimal.absolute.trim_end();
        self.write(&decimal)
    }

    /// A number that displays itself as `-1234.5`, with all its digits.
    pub fn exact(&self, number: impl Display) -> String {
        let plain = number.to_string();
        plain.parse().map_or(plain, |decimal| self.write(&decimal))
    }

    /// `2.5×`.
    pub fn multiplier(&self, hundredths: u32) -> String {
        self.decimal(hundredths, 2) + "×"
    }

    fn write(&self, decimal: &Decimal) -> String {
        self.0.format(decimal).to_string()
    }
}

fn scaled(units: i128, places: u32) -> Decimal {
    let mut decimal = Decimal::from(units);
    decimal.absolute.multiply_pow10(-(places as i16));
    // Shifting a zero leaves it as it is, with no places.
    decimal.absolute.pad_end(-(places as i16));
    decimal
}
