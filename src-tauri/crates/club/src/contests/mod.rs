//! Contests, which group quiz rounds, and the question sets that rounds read. A round in no contest is a contest of one.

mod next_round;
mod questions;
mod suggestions;

use gyoji_rules::quiz::{Quiz, QuizListing, Take};
use gyoji_rules::{Inspect, Person};
use gyoji_store::{ContestChoice, ContestId, GameId, Store};
use serde::Serialize;
use specta::Type;

pub use self::next_round::{Course, DealtGroup, DealtPlayer, NextRound};
pub use self::questions::preview_questions;
pub use self::suggestions::{HeadStartBand, NextRoundChoices, RoundName, SuggestedRound};

use super::FieldChange;
use crate::games::{GameSnapshot, Games, GamesMut, GamesState};
use crate::roster::Roster;
use crate::shared::Shared;
use crate::{Result, text};

/// Reads the club's contests and question sets.
#[derive(Clone, Copy)]
pub struct Contests<'a> {
    store: &'a Store,
    roster: &'a Roster,
    games: Games<'a>,
}

/// Changes the club's contests and question sets. A contest's next round is a new game.
pub struct ContestsMut<'a> {
    shared: &'a mut Shared,
    roster: &'a mut Roster,
    games: &'a mut GamesState,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Contest {
    /// `None` for a round on its own.
    pub name: Option<ContestName>,
    /// Oldest first.
    pub rounds: Vec<ContestRound>,
    /// The likeliest sources of a next round: the round that was asked about, and the other groups that were dealt with
    /// it.
    pub next_sources: Vec<GameId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct ContestName {
    pub id: ContestId,
    pub name: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct ContestRound {
    pub id: GameId,
    pub name: String,
    pub listing: QuizListing,
    /// The rounds that it took its players from.
    pub sources: Vec<GameId>,
    pub take: Option<Take>,
    /// From 1. The groups of one round share a stage.
    pub stage: u32,
    /// Those who are certain to go through, best first.
    pub qualifiers: Vec<Person>,
    pub field_change: Option<FieldChange>,
}

impl<'a> Contests<'a> {
    pub(crate) fn new(shared: &'a Shared, roster: &'a Roster, games: &'a GamesState) -> Self {
        Self { store: shared.store(), roster, games: Games::new(shared, roster, games) }
    }

    pub fn of_round(&self, id: GameId) -> Result<Contest> {
        let snapshot = self.games.snapshot(id)?;
        let mut rounds = Vec::new();
        for (round, quiz) in self.games.rounds_with(snapshot.row) {
            let sources: Vec<_> =
                quiz.origin().iter().flat_map(|origin| &origin.sources).copied().map(GameId).collect();
            rounds.push(ContestRound {
                id: round.row.id,
                name: round.row.name.clone(),
                listing: quiz.listing(round.now),
                stage: suggestions::stage_after(&sources, &rounds),
                sources,
                take: quiz.origin().map(|origin| origin.take),
                qualifiers: qualifiers(&round, quiz),
                field_change: self.games.field_change(&round),
            });
        }
        snapshot.state.quiz()?;
        Ok(Contest {
            name: snapshot
                .row
                .contest
                .zip(self.games.contest_name(snapshot.row))
                .map(|(id, name)| ContestName { id, name }),
            rounds,
            next_sources: self.games.groups_with(&snapshot).map(|(group, _)| group.row.id).collect(),
        })
    }

    /// Latest first.
    pub fn all(&self) -> Vec<ContestName> {
        self.games.contests().rev().map(|(id, name)| ContestName { id, name: name.into() }).collect()
    }
}

impl<'a> ContestsMut<'a> {
    pub(crate) fn new(shared: &'a mut Shared, roster: &'a mut Roster, games: &'a mut GamesState) -> Self {
        Self { shared, roster, games }
    }

    /// The other rounds of any contest that it is in come along, since rounds draw on each other.
    pub fn join(&mut self, id: GameId, contest: ContestChoice) -> Result<()> {
        self.read().games.snapshot(id)?.state.quiz()?;
        self.games_mut().add_to_contest(contest, &[id], Vec::new()).map(drop)
    }

    pub fn rename(&mut self, id: ContestId, name: &str) -> Result<()> {
        self.games_mut().rename_contest(id, text::name(name)?)
    }

    fn read(&self) -> Contests<'_> {
        Contests::new(self.shared, self.roster, self.games)
    }

    fn games_mut(&mut self) -> GamesMut<'_> {
        GamesMut::new(self.shared, self.roster, self.games)
    }
}

fn qualifiers(snapshot: &GameSnapshot, quiz: &Quiz) -> Vec<Person> {
    let certain = quiz.standings(snapshot, snapshot.now).into_iter().filter(|tile| tile.qualifies);
    certain.map(|tile| tile.person).collect()
}
