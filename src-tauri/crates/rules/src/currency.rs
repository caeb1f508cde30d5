//! The currencies that a tournament can be played in.

pub use iso_currency::Currency as IsoCurrency;
use iso_currency::IntoEnumIterator;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use specta::Type;

use crate::Money;

/// An ISO 4217 code, or `POINTS` for plain numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Type)]
#[specta(type = String)]
pub enum Currency {
    Points,
    Iso(IsoCurrency),
}

impl Currency {
    /// All that a stored game may have, with those that have been withdrawn.
    pub fn all() -> impl Iterator<Item = Self> {
        let money = IsoCurrency::iter().filter(|currency| !currency.is_fund() && !currency.is_special());
        std::iter::once(Self::Points).chain(money.map(Self::Iso))
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|currency| currency.code() == code)
    }

    /// What is paid with in a country, which is given by its two letters. A country's own comes before a neighbour's.
    pub fn of_country(country: &str) -> Option<Self> {
        let used =
            IsoCurrency::from_country(country.parse().ok()?).into_iter().filter_map(|it| Self::from_code(it.code()));
        used.filter(|currency| currency.is_current()).min_by_key(|currency| !currency.code().starts_with(country))
    }

    pub fn is_current(self) -> bool {
        // The library has Venezuela's bolívar as replaced, but ISO 4217 lists both of its codes.
        !matches!(self, Self::Iso(currency) if currency.is_superseded().is_some() && currency != IsoCurrency::VES)
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Points => "POINTS",
            Self::Iso(currency) => currency.code(),
        }
    }

    /// How many digits of a [`Money`] amount lie behind the decimal point. Stored amounts depend on it,
    /// so a test holds it fixed whatever a later version of the library says.
    pub fn decimals(self) -> u32 {
        match self {
            Self::Points => 0,
            Self::Iso(currency) => currency.exponent().unwrap_or(0).into(),
        }
    }

    /// One dollar, yen or point.
    pub fn major_unit(self) -> Money {
        Money(10_i64.pow(self.decimals()))
    }

    /// What stands before an amount on paper: a sign that is known everywhere, or else the code.
    pub fn symbol(self) -> String {
        use IsoCurrency::*;
        let Self::Iso(currency) = self else { return String::new() };
        let sign = match currency {
            JPY => "¥",
            USD => "$",
            EUR => "€",
            GBP => "£",
            AUD => "A$",
            BRL => "R$",
            CAD => "CA$",
            CNY => "CN¥",
            HKD => "HK$",
            ILS => "₪",
            INR => "₹",
            KRW => "₩",
            MXN => "MX$",
            NZD => "NZ$",
            PHP => "₱",
            TWD => "NT$",
            VND => "₫",
            other => return format!("{} ", other.code()),
        };
        sign.to_owned()
    }
}

impl Serialize for Currency {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for Currency {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let code = String::deserialize(deserializer)?;
        let expected = "POINTS, or an ISO 4217 code such as EUR";
        Self::from_code(&code).ok_or_else(|| de::Error::invalid_value(de::Unexpected::Str(&code), &expected))
    }
}
