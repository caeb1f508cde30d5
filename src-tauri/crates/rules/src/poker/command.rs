//! The parts of commands that both poker games take.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{Chips, PlayerId};

/// Everyone who went out in one hand.
#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Hand {
    pub players: Vec<Bust>,
    /// The seat that had the button. A Sit & Go needs it when stacks were equal.
    #[serde(default)]
    pub button: Option<NonZeroU8>,
    /// Who paid the ante, under a tournament's big blind ante.
    #[serde(default)]
    pub big_blind: Option<PlayerId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Bust {
    pub player: PlayerId,
    /// At the start of the hand, before any ante.
    #[serde(default)]
    pub stack: Option<Chips>,
    /// Those who share the bounty.
    #[serde(default)]
    pub by: Vec<PlayerId>,
}

impl Hand {
    /// With no stacks, and nobody named for a bounty.
    pub fn of(players: impl IntoIterator<Item = PlayerId>) -> Self {
        let players = players.into_iter().map(|player| Bust { player, stack: None, by: Vec::new() }).collect();
        Self { players, ..Self::default() }
    }
}

/// A change to an earlier elimination, which is named by the player who now holds it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Correction {
    /// It was `other` who went out. If they are out too, the two change places.
    GiveTo {
        player: PlayerId,
        other: PlayerId,
    },
    Reorder {
        player: PlayerId,
        slot: RelativePlace,
        other: PlayerId,
    },
    /// `player` went out earlier, unnoticed.
    Insert {
        player: PlayerId,
        slot: RelativePlace,
        other: PlayerId,
    },
    Remove {
        player: PlayerId,
    },
}

/// Where a finish lies beside another player's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum RelativePlace {
    Above,
    Tied,
    Below,
}
