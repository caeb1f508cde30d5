//! Amounts of money.

use gyoji_rules::{Currency, Money};

use crate::figures::Figures;

/// How the amounts on one sheet are written: all with decimals, or none, so that they line up.
#[derive(Debug, Clone, Copy)]
pub struct MoneyFormat<'a> {
    figures: &'a Figures,
    currency: Currency,
    places: u32,
}

impl Figures {
    /// One amount by itself. A whole one goes without decimals.
    pub fn money(&self, amount: Money, currency: Currency) -> String {
        self.money_format(currency, [amount]).amount(amount)
    }

    /// A format that shows decimals if any of `amounts` needs them.
    pub fn money_format(&self, currency: Currency, amounts: impl IntoIterator<Item = Money>) -> MoneyFormat<'_> {
        let unit = 10_i64.pow(currency.decimals());
        let needs_decimals = amounts.into_iter().any(|Money(amount)| amount % unit != 0);
        MoneyFormat { figures: self, currency, places: if needs_decimals { currency.decimals() } else { 0 } }
    }
}

impl MoneyFormat<'_> {
    /// `$1,234.50`.
    pub fn amount(self, amount: Money) -> String {
        let sign = if amount < Money::ZERO { "-" } else { "" };
        format!("{sign}{}{}", self.currency.symbol(), self.figures.fixed(self.shown_units(amount).abs(), self.places))
    }

    /// Empty for zero.
    pub fn unless_zero(self, amount: Money) -> String {
        if amount == Money::ZERO { String::new() } else { self.amount(amount) }
    }

    /// A gain or a loss: `+$5`.
    pub fn signed(self, amount: Money) -> String {
        format!("{}{}", if amount > Money::ZERO { "+" } else { "" }, self.amount(amount))
    }

    /// The amount in units of its last decimal place that is shown: dollars or cents.
    pub fn shown_units(self, Money(amount): Money) -> i64 {
        amount / 10_i64.pow(self.currency.decimals() - self.places)
    }

    /// How many decimal places are shown.
    pub fn places(self) -> u32 {
        self.places
    }

    /// The currency of the amounts.
    pub fn currency(self) -> Currency {
        self.currency
    }
}
