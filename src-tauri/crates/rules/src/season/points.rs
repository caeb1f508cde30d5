//! What a place is worth. Only integers are used, so every computer gives the same points.

use std::iter::Sum;

use serde::{Deserialize, Serialize};
use specta::Type;

/// In hundredths.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
pub struct Points(pub u64);

impl Points {
    pub const fn whole(points: u64) -> Self {
        Self(points * 100)
    }

    pub fn is_whole(self) -> bool {
        self == Self::whole(self.0 / 100)
    }

    /// To the nearest hundredth, with a half going up.
    pub(super) fn divided_by(self, shares: u64) -> Self {
        Self((2 * self.0 + shares) / (2 * shares))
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
}

impl PointsFormula {
    /// `place` is from 1 to `players`.
    pub(super) fn points(self, table: &[Points], place: u32, players: u32) -> Points {
        let (p, n) = (u64::from(place), u64::from(players));
        match self {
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
const LOG_UNIT: u64 = 1 << LOG_BITS;

/// Of a ratio of at least 1, in parts of [`LOG_UNIT`]. Squaring doubles a logarithm, and so brings up its next bit.
fn log2(numerator: u64, denominator: u64) -> u64 {
    const ONE: u128 = 1 << 62;
    let mut log = u64::from((numerator / denominator).ilog2());
    let mut rest = u128::from(numerator) * ONE / u128::from(denominator << log);
    for _ in 0..LOG_BITS {
        (rest, log) = (rest * rest / ONE, log * 2);
        if rest >= 2 * ONE {
            (rest, log) = (rest / 2, log + 1);
        }
    }
    log
}
