//! Making the next round, or its groups, from the rankings of earlier ones.

use gyoji_rules::quiz::{Dealing, Origin, Quiz, Seed, Settings, Setup, Take, deal, fill_courses};
use gyoji_rules::{GameSettings, Names, Person, PlayerId};
use gyoji_store::{ContestChoice, GameId, NewRound, ShownNames};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::suggestions::stage_after;
use super::{Contests, ContestsMut};
use crate::games::GameSnapshot;
use crate::{Result, text};

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, Type)]
pub struct NextRound {
    /// Groups add their label to it, and courses their name.
    pub name: String,
    pub settings: Settings,
    /// Completed rounds.
    pub sources: Vec<GameId>,
    pub take: Take,
    pub groups: u32,
    /// For the best rank, the second best, and so on. The winners of two groups share a rank.
    pub head_starts: Vec<u32>,
    pub dealing: Dealing,
    /// For the first group, the second, and so on. Those without one are A, B, C.
    pub labels: Vec<String>,
    /// With any, these are the groups, and `settings`, `groups` and `dealing` are not looked at.
    pub courses: Vec<Course>,
    /// Each player's courses, the most wanted first, from 1.
    pub preferences: Vec<(PlayerId, Vec<u32>)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, Type)]
pub struct Course {
    pub name: String,
    pub settings: Settings,
    pub places: u32,
}

impl NextRound {
    /// The qualifiers, in one group.
    pub fn new(name: &str, settings: Settings, sources: Vec<GameId>) -> Self {
        Self {
            name: name.into(),
            settings,
            sources,
            take: Take::Qualifiers,
            groups: 1,
            head_starts: Vec::new(),
            dealing: Dealing::Snake,
            labels: Vec::new(),
            courses: Vec::new(),
            preferences: Vec::new(),
        }
    }

    /// Each group's name, settings and seeds.
    fn dealt(&self, ranking: &[Seed]) -> Result<Vec<(String, &Settings, Vec<Seed>)>> {
        let name = text::name(&self.name)?;
        if self.courses.is_empty() {
            let groups = deal(ranking, self.groups, self.dealing, &self.head_starts, &self.settings)?;
            let named = groups.into_iter().enumerate().map(|(index, seeds)| {
                let label = self.labels.get(index).map_or_else(|| Ok(group_label(index)), |label| text::name(label))?;
                Ok((if self.groups == 1 { name.clone() } else { format!("{name} {label}") }, &self.settings, seeds))
            });
            return named.collect();
        }
        let places = Vec::from_iter(self.courses.iter().map(|course| course.places));
        let filled = self.courses.iter().zip(fill_courses(ranking, &places, &self.preferences, &self.head_starts)?);
        let named = filled.map(|(course, seeds)| {
            course.settings.validate()?;
            Ok((format!("{name} {}", text::name(&course.name)?), &course.settings, seeds))
        });
        named.collect()
    }
}

/// A team of an earlier round, with the name that it was given there.
type Team<'a> = (Option<&'a str>, Vec<PlayerId>);

/// Puts each team where the one member who was dealt for it is.
fn with_team_mates(setup: &mut Setup, teams: &[Team], ranking: &[Seed]) {
    for (number, dealt) in (1..).zip(std::mem::take(&mut setup.seeds)) {
        let (name, members) = teams
            .iter()
            .find(|(_, members)| members.contains(&dealt.player))
            .cloned()
            .unwrap_or((None, vec![dealt.player]));
        setup.team_names.extend(name.map(|name| (number, name.to_owned())));
        let seeds = members.iter().filter_map(|&member| ranking.iter().find(|seed| seed.player == member));
        // A team's head start is given once.
        setup.seeds.extend(
            seeds.map(|&seed| Seed { team: Some(number), ..if seed.player == dealt.player { dealt } else { seed } }),
        );
    }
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
            let players = setup.seeds.into_iter().map(|Seed { player: id, rank, head_start, .. }| {
                let shown = shown_names.get(&id).map(|name| Person { id, name: name.clone() });
                DealtPlayer { person: shown.unwrap_or_else(|| self.roster.person(id)), earlier_rank: rank, head_start }
            });
            DealtGroup { name, players: players.collect() }
        });
        Ok(groups.collect())
    }

    fn plan(&self, next: &NextRound) -> Result<Vec<NewRound>> {
        let mut sources = next.sources.clone();
        sources.sort_unstable();
        sources.dedup();
        let snapshots: Vec<GameSnapshot> = sources.iter().map(|&id| self.games.snapshot(id)).collect::<Result<_>>()?;
        let ranking = self.games.taken_from(&sources, next.take)?;
        let keeps_teams = next.courses.is_empty() && next.settings.players_a_team().is_some();
        let teams: Vec<Team> = snapshots
            .iter()
            .filter_map(|it| it.state.quiz().ok())
            .flat_map(Quiz::teams)
            .filter(|_| keeps_teams)
            .collect();
        let is_team_mate = |seed: &Seed| teams.iter().any(|(_, members)| members[1..].contains(&seed.player));
        let groups = next.dealt(&Vec::from_iter(ranking.iter().copied().filter(|seed| !is_team_mate(seed))))?;
        let contests = sources.iter().map(|&id| self.of_round(id)).collect::<Result<Vec<_>>>()?;
        let earlier_stage = contests.iter().map(|contest| stage_after(&sources, &contest.rounds) - 1).max();

        let question_set = snapshots.iter().rev().find_map(|snapshot| snapshot.state.quiz().ok()?.question_set());
        let follows_second_chance =
            snapshots.iter().all(|snapshot| snapshot.state.quiz().is_ok_and(Quiz::is_second_chance));
        let taken = ranking.iter().map(|seed| seed.player).collect();
        let origin = Origin { sources: sources.iter().map(|id| id.0).collect(), take: next.take, taken };
        let rounds = groups.into_iter().map(|(name, settings, seeds)| {
            let mut setup = Setup {
                seeds,
                origin: Some(origin.clone()),
                question_set,
                follows_second_chance,
                earlier_stage,
                ..settings.clone().into()
            };
            if !teams.is_empty() {
                with_team_mates(&mut setup, &teams, &ranking);
            }
            let shown = snapshots.iter().flat_map(|snapshot| snapshot.shown_names().clone());
            let shown_names: ShownNames =
                shown.filter(|(id, _)| setup.seeds.iter().any(|seed| seed.player == *id)).collect();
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
        let created = self.games_mut().add_to_contest(contest, &next.sources, planned)?;
        // A round that was over before the paper was corrected hands on the ranks that it was played with.
        created.first().into_iter().for_each(|&round| self.games_mut().renew_paper_ranks(round));
        Ok(created)
    }
}

/// A to Z, and then numbers.
fn group_label(index: usize) -> String {
    ('A'..='Z').nth(index).map_or_else(|| (index + 1).to_string(), String::from)
}
