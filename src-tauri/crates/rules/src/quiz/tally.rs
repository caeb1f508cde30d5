//! How one player is doing.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};
use specta::Type;

use super::PlayerState;
use crate::Instant;

/// The part of a tally that a result keeps.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Score {
    pub(super) points: u32,
    pub(super) correct: u32,
    pub(super) misses: u32,
    /// What counts against the limit: the misses, or in Swedish10 what they cost.
    pub(super) penalty: u32,
    pub(super) state: PlayerState,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(super) struct Tally {
    pub(super) score: Score,
    pub(super) head_start: u32,
    pub(super) is_on_streak: bool,
    /// The last question that the player sits out.
    pub(super) frozen_through: u32,
    /// The question that they last missed.
    pub(super) last_missed: u32,
    /// The number of the entry, and 0 if there is none.
    pub(super) last_correct: u32,
    /// Among the winners, from 1.
    pub(super) place: Option<u32>,
    pub(super) finished_at: Option<Instant>,
    pub(super) tier_since: Option<Instant>,
    pub(super) tiers: Tiers,
}

/// Answers, by the Swedish10 tier that the player was in when giving them.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct Tiers(pub [TierCount; 4]);

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct TierCount {
    pub correct: u32,
    pub wrong: u32,
}

impl AddAssign for Tiers {
    fn add_assign(&mut self, other: Self) {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            own.correct += other.correct;
            own.wrong += other.wrong;
        }
    }
}
