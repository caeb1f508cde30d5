//! Money and chips, both whole numbers.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Neg, Sub};

use serde::{Deserialize, Serialize};
use specta::Type;

pub(crate) const MAX_BUY_IN: Money = Money(100_000_000_000);

/// Whole minor units of a tournament's currency.
///
/// The limits on prices and entries keep every amount below 2^53, so that a window holds it exactly.
/// Overflow checks stay on in release builds: arithmetic here never wraps.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Type)]
pub struct Money(pub i64);

/// Tournament chips, which have no cash value.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
pub struct Chips(pub i64);

impl Money {
    pub const ZERO: Self = Self(0);

    /// `part / whole` of this amount, rounded down to a multiple of `unit`.
    pub(crate) fn share(self, part: i64, whole: i64, unit: Self) -> Self {
        let exact = i128::from(self.0) * i128::from(part) / i128::from(whole.max(1));
        i64::try_from(exact).map_or(self, |exact| Self(exact - exact % unit.0.max(1)))
    }

    /// The same figure as it is typed in a currency with another major unit: 50 dollars become 50 yen.
    pub(crate) fn retyped(self, Self(from): Self, Self(to): Self) -> Self {
        Self((self.0 * to + from / 2) / from)
    }

    /// The largest of 1, 5, 10, 50, 100 and so on that is no more than this.
    pub(crate) fn note_within(self) -> Self {
        let power = 10_i64.pow(self.0.max(1).ilog10());
        Self(if self.0 >= 5 * power { 5 * power } else { power })
    }
}

impl Add for Money {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Money {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Money {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Money {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<u32> for Money {
    type Output = Self;
    fn mul(self, count: u32) -> Self {
        Self(self.0 * i64::from(count))
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}
