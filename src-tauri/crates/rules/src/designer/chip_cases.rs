//! Common cases of chips, and the brief that the designer opens with.

use serde::Serialize;

use super::DesignGoals;
use crate::{ChipCount, ChipSet, Chips};

/// Above this, a home case runs out of small chips.
const MAX_HOME_PLAYERS: u32 = 30;

/// A case for the director to start from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum ChipCase {
    #[serde(rename = "home_300")]
    Home300,
    #[serde(rename = "home_500")]
    Home500,
    #[serde(rename = "card_room")]
    CardRoom,
}

impl ChipCase {
    pub const ALL: [Self; 3] = [Self::Home300, Self::Home500, Self::CardRoom];

    pub fn chips(self) -> ChipSet {
        let colours: &[(i64, u32)] = match self {
            Self::Home300 => &[(25, 100), (100, 100), (500, 50), (1_000, 50)],
            Self::Home500 => &[(25, 150), (100, 150), (500, 75), (1_000, 75), (5_000, 50)],
            Self::CardRoom => &[(100, 1_500), (500, 1_000), (1_000, 1_500), (5_000, 800), (25_000, 300)],
        };
        ChipSet(colours.iter().map(|&(value, count)| ChipCount::plain(Chips(value), count)).collect())
    }
}

impl ChipSet {
    /// With 50 chips of a new colour, worth five of the largest.
    pub fn with_larger_colour(mut self) -> Self {
        let value = self.values().last().map_or(0, |largest| largest.0.saturating_mul(5));
        self.0.push(ChipCount::plain(Chips(value.max(1)), 50));
        self
    }
}

impl DesignGoals {
    /// A four-hour evening. Without `chips`, the case is one that suits the field.
    pub fn suggested(players: u32, chips: Option<ChipSet>) -> Self {
        let case = if players > MAX_HOME_PLAYERS { ChipCase::CardRoom } else { ChipCase::Home500 };
        Self {
            players,
            extra_entries: 0,
            minutes: 240,
            chips: chips.unwrap_or_else(|| case.chips()),
            big_blind_ante: false,
            break_every: 80,
            break_minutes: 10,
        }
    }
}
