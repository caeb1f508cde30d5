//! Making the next round, or its groups, from the rankings of earlier ones.

use gyoji_rules::quiz::{Origin, Quiz, Seed, Settings, Setup, Take, deal};
use gyoji_rules::{Names, Person};
use gyoji_store::{ContestChoice, GameId, NewRound, ShownNames};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Contests, ContestsMut};
use crate::games::GameSnapshot;
use crate::{Result, text};

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, Type)]
pub struct NextRound {
    /// Groups add A, B, C to it.
    pub name: String,
    pub settings: Settings,
    /// Completed rounds.
    pub sources: Vec<GameId>,
    pub take: Take,
    pub groups: u32,
    /// For the best rank, the second best, and so on. The winners of two groups share a rank.
    pub head_starts: Vec<u32>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct DealtGroup {
    pub name: String,
    /// By seat.
    pub players: Vec<DealtPlayer>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct DealtPlayer {
    pub person: Person,
    pub earlier_rank: u32,
    pub head_start: u32,
}

impl Contests<'_> {
    /// What `create_next_round` would make.
    pub fn preview_next_round(&self, next: &NextRound) -> Result<Vec<DealtGroup>> {
        let groups = self.plan(next)?.into_iter().map(|NewRound { name, setup, shown_names }| {
            let players = setup.seeds.into_iter().map(|Seed { player: id, rank, head_start }| {
                let shown = shown_names.get(&id).map(|name| Person { id, name: name.clone() });
                DealtPlayer { person: shown.unwrap_or_else(|| self.roster.person(id)), earlier_rank: rank, head_start }
            });
            DealtGroup { name, players: players.collect() }
        });
        Ok(groups.collect())
    }

    fn plan(&self, next: &NextRound) -> Result<Vec<NewRound>> {
        let (name, mut sources) = (text::name(&next.name)?, next.sources.clone());
        sources.sort_unstable();
        sources.dedup();
        let snapshots: Vec<GameSnapshot> = sources.iter().map(|&id| self.games.snapshot(id)).collect::<Result<_>>()?;
        let ranking = self.games.taken_from(&sources, next.take)?;
        let groups = deal(&ranking, next.groups, &next.head_starts, &next.settings)?;

        let question_set = snapshots.iter().rev().find_map(|snapshot| snapshot.state.quiz().ok()?.question_set());
        let follows_second_chance =
            snapshots.iter().all(|snapshot| snapshot.state.quiz().is_ok_and(Quiz::is_second_chance));
        let taken = ranking.iter().map(|seed| seed.player).collect();
        let origin = Origin { sources: sources.iter().map(|id| id.0).collect(), take: next.take, taken };
        let rounds = (0..).zip(groups).map(|(index, seeds)| {
            let shown = snapshots.iter().flat_map(|snapshot| snapshot.shown_names().clone());
            let shown_names: ShownNames = shown.filter(|(id, _)| seeds.iter().any(|seed| seed.player == *id)).collect();
            let name = if next.groups == 1 { name.clone() } else { format!("{name} {}", group_label(index)) };
            let setup = Setup {
                seeds,
                origin: Some(origin.clone()),
                question_set,
                follows_second_chance,
                ..next.settings.into()
            };
            NewRound { name, setup, shown_names }
        });
        Ok(rounds.collect())
    }
}

impl ContestsMut<'_> {
    /// All the groups or none. They join the contest of their sources, which becomes one if it was not.
    pub fn create_next_round(&mut self, next: &NextRound) -> Result<Vec<GameId>> {
        let planned = self.read().plan(next)?;
        let rows = || next.sources.iter().filter_map(|&id| Some(&self.read().games.get(id).ok()?.row));
        let contest = match rows().find_map(|row| row.contest) {
            Some(id) => ContestChoice::Existing { id },
            None => ContestChoice::New { name: rows().next().map(|row| row.name.clone()).unwrap_or_default() },
        };
        self.games_mut().add_to_contest(contest, &next.sources, planned)
    }
}

/// A to Z, and then numbers.
fn group_label(index: usize) -> String {
    ('A'..='Z').nth(index).map_or_else(|| (index + 1).to_string(), String::from)
}
