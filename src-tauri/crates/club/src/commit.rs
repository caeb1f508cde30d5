//! The last step of every command: store it, and only then apply it.

use gyoji_rules::{Entry, Instant, Record, Refusal};
use gyoji_store::{Alongside, GameId, Store, StoredGame};

use crate::played::{Decided, Played, with_record};
use crate::{Club, Problem, Result};

pub(crate) enum Step {
    Do(Decided),
    Undo,
    Redo,
}

/// Where an entry is written, and with what.
struct Filing<'a> {
    store: &'a mut Store,
    game: GameId,
    at: Instant,
    alongside: &'a Alongside,
}

impl Club {
    /// Returns the new revision, as does every command to a game.
    pub fn undo(&mut self, id: GameId, at: Option<Instant>) -> Result<u32> {
        let at = self.look(id)?.moment(at)?;
        self.commit(id, at, Step::Undo, Vec::new())
    }

    pub fn redo(&mut self, id: GameId, at: Option<Instant>) -> Result<u32> {
        let at = self.look(id)?.moment(at)?;
        self.check_not_taken_back(id)?;
        self.commit(id, at, Step::Redo, Vec::new())
    }

    /// The newcomers join the club with it, or not at all.
    pub(crate) fn commit(
        &mut self,
        id: GameId,
        at: Instant,
        step: Step,
        alongside: impl Into<Alongside>,
    ) -> Result<u32> {
        self.check_brings_no_double(id, &step, at)?;
        let (now, alongside) = (self.now(), alongside.into());
        let game = self.open.get_mut(&id).ok_or(Problem::UnknownGame { game: id })?;
        let filing = Filing { store: &mut self.store, game: id, at, alongside: &alongside };
        let revision = match (step, &mut game.record) {
            (Step::Undo, played) => with_record!(played, record => filing.file(record.undo()?, record)),
            (Step::Redo, played) => with_record!(played, record => filing.file(record.redo()?, record)),
            (Step::Do(Decided::Mtt(events)), Played::Mtt(record)) => filing.file(record.entry_for(events), record),
            (Step::Do(Decided::Sng(events)), Played::Sng(record)) => filing.file(record.entry_for(events), record),
            (Step::Do(Decided::Quiz(events)), Played::Quiz(record)) => filing.file(record.entry_for(events), record),
            (Step::Do(_), _) => Err(Refusal::NotInThisGame.into()),
        }?;

        game.catch_up_to(at, now);
        self.take_in(alongside);
        self.list_if_over(id);
        self.renew_proposal(id);
        self.note_change();
        Ok(revision)
    }
}

impl Filing<'_> {
    fn file<G: StoredGame>(self, entry: Entry<G::Event>, record: &mut Record<G>) -> Result<u32> {
        self.store.append(self.game, record.revision() + 1, self.at, &entry, self.alongside)?;
        record.commit(self.at, entry);
        Ok(record.revision())
    }
}
