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
    /// Their place in the contest's paper, which follows them through every round.
    pub paper_rank: Option<u32>,
    /// The number of their team in the new round.
    pub team: Option<u32>,
}

/// How a ranking is dealt into groups.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Dealing {
    /// 1, 2, 3, 3, 2, 1.
    #[default]
    Snake,
    /// 1, 2, 3, 1, 2, 3.
    InTurn,
}

impl Seed {
    /// The rank of someone who was in no earlier round.
    pub(super) const UNRANKED: u32 = 0;

    pub fn new(player: PlayerId, rank: u32) -> Self {
        Self { player, rank, head_start: 0, paper_rank: None, team: None }
    }
}

/// Every round's first, then every second, and so on. Someone in two rounds keeps their better rank.
pub fn merge_rankings(rankings: Vec<Vec<Seed>>) -> Vec<Seed> {
    let mut merged: Vec<Seed> = rankings.into_iter().flatten().collect();
    merged.sort_by_key(|seed| seed.rank);
    let mut seen = HashSet::new();
    merged.retain(|seed| seen.insert(seed.player));
    merged
}

/// `head_starts` go by rank, so the winners of two groups get the same.
pub fn deal(
    ranking: &[Seed],
    groups: u32,
    dealing: Dealing,
    head_starts: &[u32],
    settings: &Settings,
) -> Result<Vec<Vec<Seed>>, QuizRefusal> {
    settings.validate()?;
    ensure(!ranking.is_empty(), QuizRefusal::NobodyToTake)?;
    Setting::Groups.within(groups, 1..=MAX_GROUPS.min(count(ranking.len())))?;
    ensure(count(ranking.len()).div_ceil(groups) <= MAX_PLAYERS, QuizRefusal::RoundFull { max: MAX_PLAYERS })?;
    head_starts.iter().try_for_each(|&points| settings.check_head_start(points))?;

    let groups = groups as usize;
    let back = (0..groups).rev().filter(|_| dealing == Dealing::Snake);
    let mut dealt = vec![Vec::new(); groups];
    with_head_starts(ranking, head_starts)
        .zip((0..groups).chain(back).cycle())
        .for_each(|(seed, group)| dealt[group].push(seed));
    Ok(dealt)
}

/// Going down the ranking, each gets the first course of their `preferences` that has a place left, or else the first
/// of any that has. Between equal ranks the paper's decides. Courses count from 1.
pub fn fill_courses(
    ranking: &[Seed],
    places: &[u32],
    preferences: &[(PlayerId, Vec<u32>)],
    head_starts: &[u32],
) -> Result<Vec<Vec<Seed>>, QuizRefusal> {
    let (players, courses) = (count(ranking.len()), count(places.len()));
    ensure(players > 0, QuizRefusal::NobodyToTake)?;
    Setting::Groups.within(courses, 1..=MAX_GROUPS)?;
    places.iter().try_for_each(|&places| Setting::Players.within(places, 1..=MAX_PLAYERS))?;
    preferences
        .iter()
        .flat_map(|(_, wanted)| wanted)
        .try_for_each(|&course| Setting::Course.within(course, 1..=courses))?;
    let mut seeds: Vec<Seed> = with_head_starts(ranking, head_starts).collect();
    seeds.sort_by_key(|seed| (seed.rank, seed.paper_rank.unwrap_or(u32::MAX)));
    let mut filled = vec![Vec::new(); places.len()];
    for seed in seeds {
        let wanted = preferences.iter().filter(|(player, _)| *player == seed.player).flat_map(|(_, wanted)| wanted);
        let mut choices = wanted.map(|&course| course as usize - 1).chain(0..places.len());
        let course = choices.find(|&course| count(filled[course].len()) < places[course]);
        filled[course.ok_or(QuizRefusal::CoursesTooSmall { players, places: places.iter().sum() })?].push(seed);
    }
    Ok(filled)
}

fn with_head_starts(ranking: &[Seed], head_starts: &[u32]) -> impl Iterator<Item = Seed> {
    ranking.iter().map(|&seed| {
        // A shared place uses up the places after it, but a rank that nobody here holds uses up none.
        let ahead = ranking.partition_point(|other| other.rank < seed.rank);
        let turn = ahead.min(seed.rank.saturating_sub(ranking[0].rank) as usize);
        Seed { head_start: head_starts.get(turn).copied().unwrap_or(0), ..seed }
    })
}
