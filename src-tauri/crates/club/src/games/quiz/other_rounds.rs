//! The other rounds of a round's contest.

use std::collections::HashSet;

use gyoji_rules::quiz::{Quiz, Seed, Status, Take, merge_rankings};
use gyoji_store::{ContestChoice, ContestId, GameId, GameRow, NewRound};

use crate::games::snapshot::GameSnapshot;
use crate::games::{Games, GamesMut};
use crate::{Problem, Result, text};

impl<'a> Games<'a> {
    /// Those that have a round, oldest first.
    pub(crate) fn contests(&self) -> impl DoubleEndedIterator<Item = (ContestId, &'a str)> + use<'a> {
        self.state.known_games.contests()
    }

    pub(crate) fn contest_name(&self, row: &GameRow) -> Option<String> {
        self.state.known_games.contest_name(row.contest?).map(str::to_owned)
    }

    /// The rounds of its contest, itself among them, oldest first. It opens them, and skips any that cannot be read.
    pub(crate) fn rounds_with(&self, row: &GameRow) -> impl Iterator<Item = (GameSnapshot<'a>, &'a Quiz)> + use<'a> {
        let games = *self;
        let rounds = self.ids_in_contest_of(row).into_iter().filter_map(move |id| games.snapshot(id).ok());
        rounds.filter_map(|round| round.state.quiz().ok().map(|quiz| (round, quiz)))
    }

    /// The round, and the others that were dealt from the same players and are not cancelled.
    pub(crate) fn groups_with(&self, snapshot: &GameSnapshot) -> impl Iterator<Item = (GameSnapshot<'a>, &'a Quiz)> {
        let own = snapshot.state.quiz().ok().filter(|quiz| quiz.origin().is_some());
        self.rounds_with(snapshot.row).filter(move |(round, quiz)| {
            let is_cancelled = quiz.status(round.now) == Status::Cancelled;
            round.row.id == snapshot.row.id || (own.is_some_and(|own| own.is_dealt_like(quiz)) && !is_cancelled)
        })
    }

    /// The players whom these completed rounds send on, as one ranking.
    pub(crate) fn taken_from(&self, sources: &[GameId], take: Take) -> Result<Vec<Seed>> {
        let rankings = sources.iter().map(|&id| {
            let snapshot = self.snapshot(id)?;
            let quiz = snapshot.state.quiz()?;
            match quiz.status(snapshot.now) {
                Status::Completed => Ok(quiz.give(take)),
                _ => Err(Problem::EarlierRoundUnfinished { round: snapshot.row.name.clone() }.into()),
            }
        });
        let (mut ranking, mut people) = (merge_rankings(rankings.collect::<Result<_>>()?), HashSet::new());
        ranking.retain(|seed| people.insert(self.roster.survivor(seed.player)));
        Ok(ranking)
    }

    fn ids_in_contest_of(&self, row: &GameRow) -> Vec<GameId> {
        row.contest.map_or_else(|| vec![row.id], |contest| self.state.known_games.rounds_of(contest).collect())
    }
}

impl GamesMut<'_> {
    /// Moves the `existing` rounds into the contest, each with the rest of its own, and creates the `new` ones in it.
    pub(crate) fn add_to_contest(
        &mut self,
        contest: ContestChoice,
        existing: &[GameId],
        new: Vec<NewRound>,
    ) -> Result<Vec<GameId>> {
        let contest = match contest {
            ContestChoice::New { name } => ContestChoice::New { name: text::name(&name)? },
            ContestChoice::Existing { id } => self.check_contest(id).map(|()| contest)?,
        };
        let mut moved = Vec::new();
        for &id in existing {
            moved.extend(self.read().ids_in_contest_of(&self.read().get(id)?.row));
        }
        let now = self.shared.now();
        let (id, rows) = self.shared.write(|store| store.add_to_contest(&contest, &moved, &new, now))?;
        if let ContestChoice::New { name } = contest {
            self.state.known_games.name_contest(id, name);
        }
        moved.into_iter().for_each(|round| self.state.known_games.set_contest(round, Some(id)));
        let created = rows
            .into_iter()
            .zip(new)
            .map(|(row, NewRound { setup, shown_names, .. })| self.add_known::<Quiz>(row, setup, shown_names));
        created.collect()
    }

    pub(crate) fn rename_contest(&mut self, id: ContestId, name: String) -> Result<()> {
        self.check_contest(id)?;
        self.shared.write(|store| store.rename_contest(id, &name))?;
        self.state.known_games.name_contest(id, name);
        Ok(())
    }

    fn check_contest(&self, id: ContestId) -> Result<()> {
        self.state.known_games.contest_name(id).map(drop).ok_or(Problem::UnknownContest.into())
    }
}
