//! Undo and redo, and what stands in their way beside the rules.

use gyoji_rules::{AnyRecord, Entry, Game, Instant, PlayerId, Record, each_game, quiz};
use gyoji_store::{GameId, RosterChange};

use super::commit::Direction;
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
        games.check_nobody_is_in_twice(&snapshot, Direction::Undo, at)?;
        games.check_nobody_is_in_two_groups(&snapshot, Direction::Undo, at)?;
        games.check_pot_after(&snapshot, Direction::Undo, at)?;
        let flights = games.following_undo(&snapshot, Direction::Undo, at)?;
        self.commit_with_flights(flights, |games| games.commit_undo_or_redo(id, at, Direction::Undo, change))
    }

    pub fn redo(&mut self, id: GameId, at: Option<Instant>) -> Result<u32> {
        let (games, snapshot) = (self.read(), self.read().snapshot(id)?);
        let at = snapshot.moment(at)?;
        games.check_import_stands(&snapshot)?;
        games.check_nobody_is_in_twice(&snapshot, Direction::Redo, at)?;
        games.check_nobody_is_in_two_groups(&snapshot, Direction::Redo, at)?;
        games.check_pot_after(&snapshot, Direction::Redo, at)?;
        let (flights, change) = (games.following_undo(&snapshot, Direction::Redo, at)?, RosterChange::default());
        self.commit_with_flights(flights, |games| games.commit_undo_or_redo(id, at, Direction::Redo, change))
    }
}

impl Games<'_> {
    /// Redoing the registration of an import that was taken back would enter people who are no longer in the club.
    fn check_import_stands(&self, snapshot: &GameSnapshot) -> Result<()> {
        match each_game!(&snapshot.open.record, record => record.redoable()) {
            Some(revision) if self.store().is_taken_back(snapshot.row.id, revision)? => {
                Err(Problem::ImportTakenBack.into())
            }
            _ => Ok(()),
        }
    }

    /// Whoever was taken out of a group may have been entered in another since.
    fn check_nobody_is_in_two_groups(&self, snapshot: &GameSnapshot, direction: Direction, at: Instant) -> Result<()> {
        let AnyRecord::Quiz(record) = &snapshot.open.record else { return Ok(()) };
        let (step, coming_in): (_, fn(&quiz::Event) -> Vec<PlayerId>) = match direction {
            Direction::Undo => (record.undoable(), quiz::Event::leaving),
            Direction::Redo => (record.redoable(), quiz::Event::joining),
        };
        let players: Vec<PlayerId> = step.iter().flat_map(|&step| record.events(step)).flat_map(coming_in).collect();
        if players.is_empty() {
            return Ok(());
        }
        let context = quiz::Context { now: at, others: &self.other_rounds(snapshot)? };
        Ok(record.state().check_in_no_other_group(&players, context)?)
    }

    /// A game may once have held two players who have been merged since. An undo or a redo must not go back to that.
    fn check_nobody_is_in_twice(&self, snapshot: &GameSnapshot, direction: Direction, at: Instant) -> Result<()> {
        if snapshot.row.is_demo || self.roster.survivors().next().is_none() {
            return Ok(());
        }
        let mut trial = self.store().any_record(snapshot.row)?;
        each_game!(&mut trial, record => record.commit(at, direction.entry(record)?));
        let is_in_twice =
            |&it: &PlayerId| self.roster.ids_of(it).filter(|&id| trial.state().has_entered(id)).count() > 1;
        let twice = self.roster.survivors().find(is_in_twice);
        twice.map_or(Ok(()), |player| Err(Problem::WouldBeInTwice { player }.into()))
    }
}

impl GameSnapshot<'_> {
    pub(crate) fn status_of_step(&self, revision: u32) -> StepStatus {
        each_game!(&self.open.record, record => StepStatus {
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
