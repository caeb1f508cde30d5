//! Undo and redo, and what stands in their way beside the rules.

use gyoji_rules::{Entry, Game, Instant, PlayerId, Record};
use gyoji_store::{GameId, RosterChange};

use super::commit::Step;
use super::played::{Played, with_record};
use super::snapshot::GameSnapshot;
use super::{Games, GamesMut};
use crate::{Problem, Result};

/// What has become of one command in a record.
pub(crate) struct StepStatus {
    /// It is not undone.
    pub(crate) stands: bool,
    /// It is what an undo would take back.
    pub(crate) is_last: bool,
    /// Something else was done while it stood, even if that was undone later.
    pub(crate) was_built_on: bool,
}

impl GamesMut<'_> {
    /// Returns the new revision, as does every command to a game.
    pub fn undo(&mut self, id: GameId, at: Option<Instant>) -> Result<u32> {
        self.undo_with(id, at, RosterChange::default())
    }

    pub(crate) fn undo_with(&mut self, id: GameId, at: Option<Instant>, change: RosterChange) -> Result<u32> {
        let (games, snapshot) = (self.read(), self.read().snapshot(id)?);
        let at = snapshot.moment(at)?;
        games.check_nobody_is_in_twice(&snapshot, &Step::Undo, at)?;
        self.commit(id, at, Step::Undo, change)
    }

    pub fn redo(&mut self, id: GameId, at: Option<Instant>) -> Result<u32> {
        let (games, snapshot) = (self.read(), self.read().snapshot(id)?);
        let at = snapshot.moment(at)?;
        games.check_import_stands(&snapshot)?;
        games.check_nobody_is_in_twice(&snapshot, &Step::Redo, at)?;
        self.commit(id, at, Step::Redo, RosterChange::default())
    }
}

impl Games<'_> {
    /// Redoing the registration of an import that was taken back would enter people who are no longer in the club.
    fn check_import_stands(&self, snapshot: &GameSnapshot) -> Result<()> {
        match with_record!(&snapshot.open.record, record => record.redoable()) {
            Some(revision) if self.store().is_taken_back(snapshot.row.id, revision)? => {
                Err(Problem::ImportTakenBack.into())
            }
            _ => Ok(()),
        }
    }

    /// A game may once have held two players who have been merged since. An undo or a redo must not go back to that.
    fn check_nobody_is_in_twice(&self, snapshot: &GameSnapshot, step: &Step, at: Instant) -> Result<()> {
        if snapshot.row.is_demo || self.roster.survivors().next().is_none() {
            return Ok(());
        }
        let mut trial = Played::read(self.store(), snapshot.row)?;
        with_record!(&mut trial, record => {
            let entry = if matches!(step, Step::Undo) { record.undo() } else { record.redo() }?;
            record.commit(at, entry);
        });
        let is_in_twice =
            |&it: &PlayerId| self.roster.ids_of(it).filter(|&id| trial.state().has_entered(id)).count() > 1;
        let twice = self.roster.survivors().find(is_in_twice);
        twice.map_or(Ok(()), |player| Err(Problem::WouldBeInTwice { player }.into()))
    }
}

impl GameSnapshot<'_> {
    pub(crate) fn status_of_step(&self, revision: u32) -> StepStatus {
        with_record!(&self.open.record, record => StepStatus {
            stands: record.stands(revision),
            is_last: record.undoable() == Some(revision),
            was_built_on: was_built_on(record, revision),
        })
    }
}

fn was_built_on<G: Game>(record: &Record<G>, step: u32) -> bool {
    let mut stands = true;
    record.entries().iter().skip(step as usize).any(|(_, entry)| match *entry {
        Entry::Did { .. } | Entry::Noted { .. } => stands,
        Entry::Undid { revision, .. } | Entry::Redid { revision } => {
            stands ^= revision == step;
            false
        }
    })
}
