//! What a season knows of one game.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::Points;
use crate::refusal::ensure;
use crate::{Currency, Money, PlayerId, Refusal};

const MAX_WEIGHT: u32 = 100;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SeasonNight {
    pub facts: NightFacts,
    pub weight: Weight,
    /// In any order, each with their place.
    pub players: Vec<(PlayerId, u32, PlayerFacts)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct NightFacts {
    pub currency: Currency,
    pub players: u32,
    pub entries: u32,
    /// All that one usual entry costs.
    pub buy_in: Money,
    pub pool: Money,
    /// What everyone spent.
    pub takings: Money,
}

/// What one player did in one game, beside their place.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash, Serialize, Type)]
pub struct PlayerFacts {
    /// On entries, rebuys and add-ons, with their fees and bounties.
    pub spent: Money,
    pub rebuys: u32,
    pub add_ons: u32,
    pub knockouts: u32,
    /// Prizes and bounties.
    pub winnings: Money,
}

/// What a game's points are multiplied by, in hundredths.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Weight(pub u32);

/// A made-up game, for showing what a rule gives. Money is in whole units.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
pub struct SampleNight {
    pub players: u32,
    pub buy_in: u32,
    /// Of the player whose points are shown. Each costs a buy-in.
    pub rebuys: u16,
    pub knockouts: u16,
}

impl Weight {
    pub const ONE: Self = Self(100);

    pub fn validate(self) -> Result<(), Refusal> {
        ensure(self.0 <= MAX_WEIGHT * Self::ONE.0, Refusal::WeightOutOfRange { max: MAX_WEIGHT })
    }

    pub(super) fn of(self, points: Points) -> Points {
        Points(points.0 * i64::from(self.0)).divided_by(Self::ONE.0.into())
    }
}
