//! From the rankings of earlier rounds to the seats of the next.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use specta::Type;

use super::Settings;
use super::state::MAX_PLAYERS;
use crate::quiz::QuizRefusal;
use crate::quiz::refusal::ensure;
use crate::{GameSettings, PlayerId, Setting, count};

const MAX_GROUPS: u32 = 100;

/// Whom a round takes from the rounds before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Take {
    Qualifiers,
    /// For a second chance.
    Others,
    Everyone,
}

/// Where a round's players came from. The groups of one deal have the same.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// The ids of the games.
    pub sources: Vec<u32>,
    pub take: Take,
    /// Everyone whom the sources gave, in any group, when the director last looked.
    pub taken: Vec<PlayerId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed {
    pub player: PlayerId,
    /// The place in the earlier round, from 1. The winners of two groups are both 1.
    pub rank: u32,
    pub head_start: u32,
}

/// Every round's first, then every second, and so on. Someone in two rounds keeps their better rank.
pub fn merge_rankings(rankings: Vec<Vec<Seed>>) -> Vec<Seed> {
    let mut merged: Vec<Seed> = rankings.into_iter().flatten().collect();
    merged.sort_by_key(|seed| seed.rank);
    let mut seen = HashSet::new();
    merged.retain(|seed| seen.insert(seed.player));
    merged
}

/// Deals in snake order: 1, 2, 3, 3, 2, 1. `head_starts` go by rank, so the winners of two groups get the same.
pub fn deal(
    ranking: &[Seed],
    groups: u32,
    head_starts: &[u32],
    settings: &Settings,
) -> Result<Vec<Vec<Seed>>, QuizRefusal> {
    settings.validate()?;
    ensure(!ranking.is_empty(), QuizRefusal::NobodyToTake)?;
    Setting::Groups.within(groups, 1..=MAX_GROUPS.min(count(ranking.len())))?;
    ensure(count(ranking.len()).div_ceil(groups) <= MAX_PLAYERS, QuizRefusal::RoundFull { max: MAX_PLAYERS })?;
    head_starts.iter().try_for_each(|&points| settings.check_head_start(points))?;

    let groups = groups as usize;
    let snake = (0..groups).chain((0..groups).rev()).cycle();
    let mut dealt = vec![Vec::new(); groups];
    for (&seed, group) in ranking.iter().zip(snake) {
        // A shared place uses up the places after it, but a rank that nobody here holds uses up none.
        let ahead = ranking.partition_point(|other| other.rank < seed.rank);
        let turn = ahead.min(seed.rank.saturating_sub(ranking[0].rank) as usize);
        let head_start = head_starts.get(turn).copied().unwrap_or(0);
        dealt[group].push(Seed { head_start, ..seed });
    }
    Ok(dealt)
}
