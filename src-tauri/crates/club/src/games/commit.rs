//! The last step of every command: store it, and only then apply it.

use gyoji_rules::{AnyRecord, Entry, Instant, OneOfTheGames, Record, Refusal, Replay, each_game};
use gyoji_store::{GameId, RosterChange};

use super::GamesMut;
use crate::shared::Shared;
use crate::{Problem, Result};

#[derive(Clone, Copy)]
pub(super) enum Direction {
    Undo,
    Redo,
}

impl Direction {
    pub(super) fn entry<G: Replay>(self, record: &Record<G>) -> Result<Entry<G::Event>> {
        Ok(match self {
            Self::Undo => record.undo()?,
            Self::Redo => record.redo()?,
        })
    }
}

/// Where an entry is written, and with what.
struct Writer<'a> {
    shared: &'a mut Shared,
    game: GameId,
    at: Instant,
    change: &'a RosterChange,
}

impl GamesMut<'_> {
    /// The change to the roster is stored with the events, or not at all. The game must be open.
    pub(super) fn commit<G: OneOfTheGames>(
        &mut self,
        id: GameId,
        at: Instant,
        events: Vec<G::Event>,
        change: RosterChange,
    ) -> Result<u32> {
        self.commit_alone::<G>(id, at, events, change).inspect(|_| self.renew_paper_ranks(id))
    }

    /// The same, with nothing that follows from it in other games.
    pub(super) fn commit_alone<G: OneOfTheGames>(
        &mut self,
        id: GameId,
        at: Instant,
        events: Vec<G::Event>,
        change: RosterChange,
    ) -> Result<u32> {
        self.commit_entry(id, at, change, |record, writer| {
            let record = G::own_record(record).ok_or(Refusal::NotInThisGame)?;
            writer.append(record.entry_for(events), record)
        })
    }

    /// One command to each of two open games, both or neither.
    pub(super) fn commit_together<G: OneOfTheGames>(
        &mut self,
        commands: [(GameId, Instant, Vec<G::Event>); 2],
    ) -> Result<()> {
        let mut entries = Vec::new();
        for (id, at, events) in commands {
            let game = self.state.known_games.open_mut(id).ok_or(Problem::UnknownGame { game: id })?;
            let record = G::own_record(&mut game.record).ok_or(Refusal::NotInThisGame)?;
            entries.push((id, record.revision() + 1, at, record.entry_for(events)));
        }
        let author = self.shared.author.clone();
        self.shared.write(|store| {
            for (&(id, revision, at, _), author) in entries.iter().zip(author.iter().cycle()) {
                store.save_author(id, revision, at, author)?;
            }
            store.append_together(&entries)
        })?;
        entries.into_iter().try_for_each(|(id, revision, at, entry)| {
            let apply = |record: &mut AnyRecord, _: Writer| {
                G::own_record(record).ok_or(Refusal::NotInThisGame)?.commit(at, entry);
                Ok(revision)
            };
            self.commit_entry(id, at, RosterChange::default(), apply).map(drop)
        })
    }

    pub(super) fn commit_undo_or_redo(
        &mut self,
        id: GameId,
        at: Instant,
        direction: Direction,
        change: RosterChange,
    ) -> Result<u32> {
        self.commit_entry(
            id,
            at,
            change,
            |record, writer| each_game!(record, record => writer.append(direction.entry(record)?, record)),
        )
        .inspect(|_| self.renew_paper_ranks(id))
    }

    fn commit_entry(
        &mut self,
        id: GameId,
        at: Instant,
        change: RosterChange,
        write: impl FnOnce(&mut AnyRecord, Writer) -> Result<u32>,
    ) -> Result<u32> {
        let now = self.shared.now();
        let game = self.state.known_games.open_mut(id).ok_or(Problem::UnknownGame { game: id })?;
        let revision = write(&mut game.record, Writer { shared: self.shared, game: id, at, change: &change })?;

        game.catch_up_to(at, now);
        game.authors.extend(self.shared.author.clone().map(|author| (revision, author)));
        self.roster.apply(change);
        self.list_if_over(id);
        self.renew_proposal(id);
        Ok(revision)
    }
}

impl Writer<'_> {
    fn append<G: Replay>(self, entry: Entry<G::Event>, record: &mut Record<G>) -> Result<u32> {
        let (revision, author) = (record.revision() + 1, self.shared.author.clone());
        self.shared.write(|store| {
            // A device's command is part of a batch, so these two are one transaction.
            author.iter().try_for_each(|author| store.save_author(self.game, revision, self.at, author))?;
            store.append(self.game, revision, self.at, &entry, self.change)
        })?;
        record.commit(self.at, entry);
        Ok(record.revision())
    }
}
