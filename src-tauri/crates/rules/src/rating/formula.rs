//! How one game moves its four players' ratings.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::Four;
use crate::setting::in_wholes;
use crate::{Refusal, Setting};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RatingRules {
    /// A lead of this much makes a player ten times as likely to finish above another.
    pub scale: u32,
    /// K for a game of the reference length, which is in tenths of a minute.
    pub k: u32,
    pub reference_tenths: u32,
    /// How K grows with a game's expected length: 50 is its square root, and 100 in proportion.
    pub exponent_hundredths: u32,
    /// 2nd gains at least this, at the cost of 3rd and 4th.
    pub second_minimum: u32,
    /// Players who begin at or below this pay no part of that.
    pub protected_up_to: u32,
}

/// A rated game's own constants, frozen at its finish.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Stakes {
    pub rules: RatingRules,
    /// The expected length for the multiplier that was drawn, not the time really played.
    pub expected_tenths: u32,
}

impl RatingRules {
    pub(crate) fn validate(&self) -> Result<(), Refusal> {
        Setting::RatingScale.within(self.scale, 1..=1_000_000)?;
        Setting::RatingK.within(self.k, 1..=1_000)?;
        Setting::RatingReferenceMinutes.within(in_wholes(self.reference_tenths, 10), 1..=1_000)?;
        Setting::RatingExponent.within(in_wholes(self.exponent_hundredths, 100), 0..=1)?;
        Setting::RatingSecondMinimum.within(self.second_minimum, 0..=1_000)?;
        Setting::RatingProtectedUpTo.within(self.protected_up_to, 0..=1_000_000)
    }
}

impl Stakes {
    /// Both are in finishing order. A rating never falls below 0, and the change is what was really lost.
    pub fn changes(self, ratings: Four<i64>) -> Four<i64> {
        let Self { rules, expected_tenths } = self;
        let length = f64::from(expected_tenths) / f64::from(rules.reference_tenths);
        let k = f64::from(rules.k) * length.powf(f64::from(rules.exponent_hundredths) / 100.0);
        let expected = |own: i64, other: i64| 1.0 / (1.0 + 10f64.powf((other - own) as f64 / f64::from(rules.scale)));
        let base: Four<f64> = std::array::from_fn(|place| {
            let rivals = ratings.iter().enumerate().filter(|(rival, _)| *rival != place);
            let surprise = rivals.map(|(rival, &theirs)| f64::from(place < rival) - expected(ratings[place], theirs));
            k / 3.0 * surprise.sum::<f64>()
        });
        let top_up = (f64::from(rules.second_minimum) - base[1]).max(0.0);
        std::array::from_fn(|place| {
            let share = match place {
                1 => top_up,
                2 | 3 if ratings[place] > i64::from(rules.protected_up_to) => -top_up / 2.0,
                _ => 0.0,
            };
            // Halves go upward, also below zero.
            ((base[place] + share + 0.5).floor() as i64).max(-ratings[place])
        })
    }
}
