//! Making the next round, or its groups, from the rankings of earlier ones.

use std::collections::HashSet;

use gyoji_rules::quiz::{Origin, Quiz, Seed, Settings, Setup, Status, Take, deal, merge_rankings};
use gyoji_rules::{Names, Person, Record};
use gyoji_store::{ContestChoice, GameId, NewRound, ShownNames};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::games::Look;
use crate::played::Played;
use crate::{Club, Problem, Result, text};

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

impl Club {
    /// What `create_next_round` would make.
    pub fn preview_next_round(&mut self, next: &NextRound) -> Result<Vec<DealtGroup>> {
        let groups = self.plan(next)?.into_iter().map(|NewRound { name, setup, shown_names }| {
            let players = setup.seeds.into_iter().map(|Seed { player: id, rank, head_start }| {
                let shown = shown_names.get(&id).map(|name| Person { id, name: name.clone() });
                DealtPlayer { person: shown.unwrap_or_else(|| self.roster.person(id)), earlier_rank: rank, head_start }
            });
            DealtGroup { name, players: players.collect() }
        });
        Ok(groups.collect())
    }

    /// All the groups or none. They join the contest of their sources, which becomes one if it was not.
    pub fn create_next_round(&mut self, next: &NextRound) -> Result<Vec<GameId>> {
        let planned = self.plan(next)?;
        let rows = || next.sources.iter().filter_map(|id| Some(&self.catalogue.get(id)?.row));
        let contest = match rows().find_map(|row| row.contest) {
            Some(id) => ContestChoice::Existing { id },
            None => ContestChoice::New { name: rows().next().map(|row| row.name.clone()).unwrap_or_default() },
        };
        let mut ids = Vec::new();
        for (row, NewRound { setup, shown_names, .. }) in self.add_to_contest(contest, &next.sources, planned)? {
            let id = self.catalogue_new(row, Played::Quiz(Record::new(setup).into()));
            self.open.entry(id).and_modify(|game| game.shown_names = shown_names);
            ids.push(id);
        }
        Ok(ids)
    }

    /// Their players as one ranking. The rounds must be open.
    pub(super) fn taken_from(&self, sources: &[GameId], take: Take) -> Result<Vec<Seed>> {
        let rankings = sources.iter().map(|&id| {
            let look = self.look_at_open(id)?;
            let quiz = look.state.quiz()?;
            match quiz.status(look.now) {
                Status::Completed => Ok(quiz.give(take)),
                _ => Err(Problem::EarlierRoundUnfinished { round: look.row.name.clone() }.into()),
            }
        });
        let (mut ranking, mut people) = (merge_rankings(rankings.collect::<Result<_>>()?), HashSet::new());
        ranking.retain(|seed| people.insert(self.roster.survivor(seed.player)));
        Ok(ranking)
    }

    fn plan(&mut self, next: &NextRound) -> Result<Vec<NewRound>> {
        let (name, mut sources) = (text::name(&next.name)?, next.sources.clone());
        sources.sort_unstable();
        sources.dedup();
        sources.iter().try_for_each(|&id| self.load_contest_of(id))?;
        let ranking = self.taken_from(&sources, next.take)?;
        let groups = deal(&ranking, next.groups, &next.head_starts, &next.settings)?;

        let looks: Vec<Look> = sources.iter().map(|&id| self.look_at_open(id)).collect::<Result<_>>()?;
        let question_set = looks.iter().rev().find_map(|look| look.state.quiz().ok()?.question_set());
        let follows_second_chance = looks.iter().all(|look| look.state.quiz().is_ok_and(Quiz::is_second_chance));
        let taken = ranking.iter().map(|seed| seed.player).collect();
        let origin = Origin { sources: sources.iter().map(|id| id.0).collect(), take: next.take, taken };
        let rounds = (0..).zip(groups).map(|(index, seeds)| {
            let shown = looks.iter().flat_map(|look| look.game.shown_names.clone());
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

/// A to Z, and then numbers.
fn group_label(index: usize) -> String {
    ('A'..='Z').nth(index).map_or_else(|| (index + 1).to_string(), String::from)
}
