//! A file's amounts, which are in major units, as money.

use std::cell::Cell;

use gyoji_rules::{Currency, Money};

use crate::error::NightError;
use crate::figures::money;

pub(super) struct Amounts {
    currency: Currency,
    has_rounded: Cell<bool>,
}

impl Amounts {
    pub(super) fn new(currency: Currency) -> Self {
        Self { currency, has_rounded: Cell::new(false) }
    }

    /// `None` if it is too large.
    pub(super) fn of(&self, major_units: f64) -> Option<Money> {
        let (amount, is_exact) = money(major_units, self.currency)?;
        self.has_rounded.set(self.has_rounded.get() || !is_exact);
        Some(amount)
    }

    /// Whether a fraction of a cent was dropped. A fraction of a point is refused, since it is surely some currency's.
    pub(super) fn has_rounded(&self) -> Result<bool, NightError> {
        match (self.has_rounded.get(), self.currency) {
            (true, Currency::Points) => Err(NightError::AmountsHaveDecimals),
            (has_rounded, _) => Ok(has_rounded),
        }
    }
}
