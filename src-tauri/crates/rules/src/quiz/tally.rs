//! How one player is doing.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};
use specta::Type;

use super::PlayerState;
use crate::Instant;

/// The part of a tally that a result keeps.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Score {
    pub(super) points: i32,
    pub(super) correct: u32,
    pub(super) misses: u32,
    /// The × that count against the limit: mostly the misses, and in Swedish10 what they cost.
    pub(super) penalty: u32,
    pub(super) state: PlayerState,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(super) struct Tally {
    pub(super) score: Score,
    /// What the rule's lists are read by. The score's own counts go on over all sets.
    pub(super) in_set: Counts,
    pub(super) in_stage: Counts,
    /// Correct answers on even questions, and on odd ones.
    pub(super) by_parity: [u32; 2],
    pub(super) head_start: u32,
    /// The N of a rule in which each player chooses one.
    pub(super) chosen: u32,
    /// Out for the rest of the set, or out while their team plays on.
    pub(super) is_benched: bool,
    /// Until something that a rival does frees them.
    pub(super) is_locked: bool,
    /// Their state does not follow from their own score, so no change of points takes it back.
    pub(super) is_decreed: bool,
    pub(super) has_reached_goal: bool,
    pub(super) sets_won: u32,
    pub(super) left_after_set: Option<u32>,
    /// How they did in a set's play-off. The lower is better.
    pub(super) play_off: i32,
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
    /// The number of that entry.
    pub(super) finished_on: Option<u32>,
    pub(super) tier_since: Option<Instant>,
    pub(super) tiers: Tiers,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(super) struct Counts {
    pub(super) correct: u32,
    pub(super) misses: u32,
}

impl Tally {
    pub(super) fn is_in_play(&self) -> bool {
        self.score.state == PlayerState::Playing && !self.is_benched
    }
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
