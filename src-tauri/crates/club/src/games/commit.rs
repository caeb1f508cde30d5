//! The last step of every command: store it, and only then apply it.

use gyoji_rules::{Entry, Instant, Record, Refusal};
use gyoji_store::{GameId, RosterChange, StoredGame};

use super::GamesMut;
use super::played::{Decided, Played, with_record};
use crate::shared::Shared;
use crate::{Problem, Result};

pub(super) enum Step {
    Do(Decided),
    Undo,
    Redo,
}

/// Where an entry is written, and with what.
struct Writer<'a> {
    shared: &'a mut Shared,
    game: GameId,
    at: Instant,
    change: &'a RosterChange,
}

impl GamesMut<'_> {
    /// The change to the roster is stored with the step, or not at all. The game must be open.
    pub(super) fn commit(&mut self, id: GameId, at: Instant, step: Step, change: RosterChange) -> Result<u32> {
        let now = self.shared.now();
        let game = self.state.catalogue.open_mut(id).ok_or(Problem::UnknownGame { game: id })?;
        let writer = Writer { shared: self.shared, game: id, at, change: &change };
        let revision = match (step, &mut game.record) {
            (Step::Undo, played) => with_record!(played, record => writer.append(record.undo()?, record)),
            (Step::Redo, played) => with_record!(played, record => writer.append(record.redo()?, record)),
            (Step::Do(Decided::Mtt(events)), Played::Mtt(record)) => writer.append(record.entry_for(events), record),
            (Step::Do(Decided::Sng(events)), Played::Sng(record)) => writer.append(record.entry_for(events), record),
            (Step::Do(Decided::Quiz(events)), Played::Quiz(record)) => writer.append(record.entry_for(events), record),
            (Step::Do(_), _) => Err(Refusal::NotInThisGame.into()),
        }?;

        game.catch_up_to(at, now);
        self.roster.apply(change);
        self.list_if_over(id);
        self.renew_proposal(id);
        Ok(revision)
    }
}

impl Writer<'_> {
    fn append<G: StoredGame>(self, entry: Entry<G::Event>, record: &mut Record<G>) -> Result<u32> {
        self.shared.write(|store| store.append(self.game, record.revision() + 1, self.at, &entry, self.change))?;
        record.commit(self.at, entry);
        Ok(record.revision())
    }
}
