//! A contest groups rounds. A round that is in none is a contest of one.

use gyoji_rules::Person;
use gyoji_rules::quiz::{Quiz, QuizListing, Status, Take};
use gyoji_store::{ContestChoice, ContestId, GameId, GameRow, NewRound};
use serde::Serialize;
use specta::Type;

use super::FieldChange;
use super::suggestions::stage_after;
use crate::games::Look;
use crate::{Club, Problem, Result, text};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Contest {
    /// `None` for a round on its own.
    pub name: Option<ContestName>,
    /// Oldest first.
    pub rounds: Vec<ContestRound>,
    /// What a round after the one asked about would likeliest draw on: it, and the other groups of its deal.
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
    /// Those who are certain, best first.
    pub qualifiers: Vec<Person>,
    pub field_change: Option<FieldChange>,
}

impl Club {
    pub fn contest_of(&mut self, id: GameId) -> Result<Contest> {
        self.load_contest_of(id)?;
        let look = self.look_at_open(id)?;
        let mut rounds = Vec::new();
        for (round, quiz) in self.rounds_with(&look) {
            let sources: Vec<_> =
                quiz.origin().iter().flat_map(|origin| &origin.sources).copied().map(GameId).collect();
            rounds.push(ContestRound {
                id: round.row.id,
                name: round.row.name.clone(),
                listing: quiz.listing(round.now),
                stage: stage_after(&sources, &rounds),
                sources,
                take: quiz.origin().map(|origin| origin.take),
                qualifiers: qualifiers(&round, quiz),
                field_change: self.field_change(&round).map(|change| change.named(&round)),
            });
        }
        look.state.quiz()?;
        Ok(Contest {
            name: look.row.contest.zip(self.contest_name(look.row)).map(|(id, name)| ContestName { id, name }),
            rounds,
            next_sources: self.groups_with(&look).map(|(group, _)| group.row.id).collect(),
        })
    }

    /// Latest first.
    pub fn contests(&self) -> Vec<ContestName> {
        let has_round = |id| self.catalogue.values().any(|game| game.row.contest == Some(id));
        let contests = self.contests.iter().rev().filter(|&(&id, _)| has_round(id));
        contests.map(|(&id, name)| ContestName { id, name: name.clone() }).collect()
    }

    /// The other rounds of any contest that it is in come along, since rounds draw on each other.
    pub fn join_contest(&mut self, id: GameId, contest: ContestChoice) -> Result<()> {
        self.look(id)?.state.quiz()?;
        self.add_to_contest(contest, &[id], Vec::new()).map(drop)
    }

    pub fn rename_contest(&mut self, id: ContestId, name: &str) -> Result<()> {
        let name = text::name(name)?;
        let known = self.contests.get_mut(&id).ok_or(Problem::UnknownContest)?;
        self.store.rename_contest(id, &name)?;
        *known = name;
        self.note_change();
        Ok(())
    }

    pub(crate) fn contest_name(&self, row: &GameRow) -> Option<String> {
        self.contests.get(&row.contest?).cloned()
    }

    /// Returns the rows of the new rounds, which are not yet catalogued.
    pub(super) fn add_to_contest(
        &mut self,
        contest: ContestChoice,
        existing: &[GameId],
        new: Vec<NewRound>,
    ) -> Result<Vec<(GameRow, NewRound)>> {
        let contest = match contest {
            ContestChoice::New { name } => ContestChoice::New { name: text::name(&name)? },
            ContestChoice::Existing { id } if self.contests.contains_key(&id) => contest,
            ContestChoice::Existing { .. } => return Err(Problem::UnknownContest.into()),
        };
        let existing: Vec<GameId> = existing.iter().flat_map(|&id| self.ids_in_contest_of(id)).collect();
        let (id, rows) = self.store.add_to_contest(&contest, &existing, &new, (self.time)())?;
        if let ContestChoice::New { name } = contest {
            self.contests.insert(id, name);
        }
        for game in self.catalogue.values_mut().filter(|game| existing.contains(&game.row.id)) {
            game.row.contest = Some(id);
        }
        self.note_change();
        Ok(rows.into_iter().zip(new).collect())
    }

    /// Opens the round and the others of its contest. One of those that cannot be read does not stop this one.
    pub(super) fn load_contest_of(&mut self, id: GameId) -> Result<()> {
        self.load(id)?;
        for round in self.ids_in_contest_of(id) {
            self.load(round).ok();
        }
        Ok(())
    }

    /// The open rounds of its contest, itself among them, oldest first.
    pub(super) fn rounds_with<'a>(&'a self, look: &Look) -> impl Iterator<Item = (Look<'a>, &'a Quiz)> + use<'a> {
        let (own, contest) = (look.row.id, look.row.contest);
        let open = self.open.keys().filter_map(|&id| self.look_at_open(id).ok());
        let rounds =
            open.filter(move |round| round.row.id == own || (contest.is_some() && round.row.contest == contest));
        rounds.filter_map(|round| round.state.quiz().ok().map(|quiz| (round, quiz)))
    }

    pub(super) fn rounds_beside<'a>(&'a self, look: &'a Look) -> impl Iterator<Item = (Look<'a>, &'a Quiz)> {
        self.rounds_with(look).filter(|(round, _)| round.row.id != look.row.id)
    }

    /// The round, and the others that were dealt from the same players and are not cancelled.
    pub(super) fn groups_with<'a>(&'a self, look: &'a Look) -> impl Iterator<Item = (Look<'a>, &'a Quiz)> {
        let own = look.state.quiz().ok().filter(|quiz| quiz.origin().is_some());
        self.rounds_with(look).filter(move |(round, quiz)| {
            let is_cancelled = quiz.status(round.now) == Status::Cancelled;
            round.row.id == look.row.id || (own.is_some_and(|own| own.is_dealt_like(quiz)) && !is_cancelled)
        })
    }

    fn ids_in_contest_of(&self, id: GameId) -> Vec<GameId> {
        let Some(contest) = self.catalogue.get(&id).and_then(|game| game.row.contest) else { return vec![id] };
        self.catalogue.values().filter(|game| game.row.contest == Some(contest)).map(|game| game.row.id).collect()
    }
}

fn qualifiers(look: &Look, quiz: &Quiz) -> Vec<Person> {
    let certain = quiz.standings(look, look.now).into_iter().filter(|tile| tile.qualifies);
    certain.map(|tile| tile.person).collect()
}
