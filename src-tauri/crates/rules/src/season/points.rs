//! Points, and the built-in formulas. Only integers are used, so every computer gives the same points.

use std::iter::Sum;

use serde::{Deserialize, Serialize};
use specta::Type;

/// In hundredths.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
pub struct Points(pub i64);

impl Points {
    pub const fn whole(points: i64) -> Self {
        Self(points * 100)
    }

    pub fn is_whole(self) -> bool {
        self == Self::whole(self.0 / 100)
    }

    /// To the nearest hundredth, with a half going up.
    pub(super) fn divided_by(self, shares: i64) -> Self {
        Self((2 * self.0 + shares).div_euclid(2 * shares))
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self(points.map(|points| points.0).sum())
    }
}

/// Of place P among N players.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum PointsFormula {
    /// The rule's own list.
    Table,
    /// N − P + 1
    Linear,
    /// 100 × (N − P + 1) ÷ N
    Percent,
    /// 10 × √(N ÷ P)
    SquareRoot,
    /// 10 + 10 × log₂(N ÷ P)
    Logarithm,
    /// The rule's own expression.
    Custom,
}

impl PointsFormula {
    /// `place` is from 1 to `players`. A league's own formula needs more facts, and is not worked out here.
    pub(super) fn points(self, table: &[Points], place: u32, players: u32) -> Points {
        let (p, n) = (i64::from(place), i64::from(players));
        match self {
            Self::Custom => Points::default(),
            Self::Table => table.get(place as usize - 1).copied().unwrap_or_default(),
            Self::Linear => Points::whole(n - p + 1),
            Self::Percent => Points::whole(100 * (n - p + 1)).divided_by(n),
            // The root of four times the square counts halves of a hundredth, which is enough to round by.
            Self::SquareRoot => Points((4 * TEN.0 * TEN.0 * n / p).isqrt()).divided_by(2),
            Self::Logarithm => Points(TEN.0 * (LOG_UNIT + log2(n, p))).divided_by(LOG_UNIT),
        }
    }
}

const TEN: Points = Points::whole(10);
const LOG_BITS: u32 = 36;
const LOG_UNIT: i64 = 1 << LOG_BITS;

/// Of a ratio of at least 1, in parts of [`LOG_UNIT`]. Squaring doubles a logarithm, and so brings up its next bit.
fn log2(numerator: i64, denominator: i64) -> i64 {
    const ONE: i128 = 1 << 62;
    let mut log = i64::from((numerator / denominator).ilog2());
    let mut rest = i128::from(numerator) * ONE / i128::from(denominator << log);
    for _ in 0..LOG_BITS {
        (rest, log) = (rest * rest / ONE, log * 2);
        if rest >= 2 * ONE {
            (rest, log) = (rest / 2, log + 1);
        }
    }
    log
}
