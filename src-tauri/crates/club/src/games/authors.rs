//! Several people working on one game: who gave each step, and commands that were chosen from a view that is out of date.

use gyoji_rules::{AnyCommand, ByGame, Entry, Game, Record, Refusal, each_game};
use gyoji_store::{Author, DeviceId, GameId};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::Games;
use super::snapshot::GameSnapshot;
use crate::{Failure, Problem, Result};

/// The moment that a view shows. A command is sent with that of the view from which it was chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ViewMoment {
    revision: u32,
    /// A poker game's level or break, which turns without a command.
    period: Option<u32>,
}

impl Games<'_> {
    /// Refuses a command that may have lost its meaning since. The sender's own steps do not count: they know of those,
    /// even if their screen lags behind.
    pub fn check_still_meant(&self, id: GameId, command: &AnyCommand, moment: ViewMoment) -> Result<()> {
        let (snapshot, sender) = (self.snapshot(id)?, self.sender());
        let mut unseen = snapshot.unseen_steps(sender, moment)?;
        let is_outdated = match (&snapshot.open.record, command) {
            (ByGame::Mtt(record), ByGame::Mtt(command)) => unseen.any(|step| outdates(record, step, command)),
            (ByGame::Sng(record), ByGame::Sng(command)) => unseen.any(|step| outdates(record, step, command)),
            (ByGame::Quiz(record), ByGame::Quiz(command)) => unseen.any(|step| outdates(record, step, command)),
            _ => false,
        };
        let present = snapshot.view_moment();
        let has_acted_since =
            || (moment.revision + 1..=present.revision).any(|step| snapshot.device_of(step) == sender);
        let has_level_turned = command.is_for_this_level() && present.period != moment.period && !has_acted_since();
        if is_outdated || has_level_turned { Err(Problem::ViewOutOfDate.into()) } else { Ok(()) }
    }

    /// An undo or a redo is of the step that the view named, unless someone else has acted since.
    pub fn check_same_step(&self, id: GameId, moment: ViewMoment) -> Result<()> {
        let snapshot = self.snapshot(id)?;
        let is_passed_over = |step: u32| each_game!(&snapshot.open.record, record => matches!(record.entries()[step as usize - 1].1, Entry::Noted { .. }));
        let is_same = snapshot.unseen_steps(self.sender(), moment)?.all(is_passed_over);
        if is_same { Ok(()) } else { Err(Problem::ViewOutOfDate.into()) }
    }

    /// Refuses unless the step that an undo would take back is the sender's own.
    pub fn check_own_step(&self, id: GameId) -> Result<()> {
        let snapshot = self.snapshot(id)?;
        let step = snapshot.undoable().ok_or(Refusal::NothingToUndo)?;
        if snapshot.device_of(step) == self.sender() { Ok(()) } else { Err(Problem::StepIsAnothers.into()) }
    }

    /// Adds the place to the refusal of a bust that someone else has reported already.
    pub fn with_place(&self, id: GameId, failure: Failure) -> Failure {
        let Failure::Refused(Refusal::AlreadyOut { player }) = failure else { return failure };
        let standings = self.poker(id, None).map(|(poker, _)| poker.standings()).unwrap_or_default();
        let finish = standings.iter().find(|standing| standing.player == player).and_then(|standing| standing.finish);
        finish.map_or(failure, |finish| Problem::AlreadyOutIn { player, place: finish.place }.into())
    }

    /// `None` is the main computer.
    fn sender(&self) -> Option<DeviceId> {
        self.shared.author.as_ref().map(|author| author.device)
    }
}

impl GameSnapshot<'_> {
    pub(super) fn view_moment(&self) -> ViewMoment {
        let period = self.poker().ok().map(|poker| poker.clock_view(self.now).period);
        ViewMoment { revision: self.open.record.revision(), period }
    }

    /// `None` is the main computer.
    pub(crate) fn author_of(&self, step: u32) -> Option<Author> {
        self.open.authors.get(&step).cloned()
    }

    /// Who gave the step that an undo would take back.
    pub(super) fn undo_author(&self) -> Option<Author> {
        self.author_of(self.undoable()?)
    }

    fn undoable(&self) -> Option<u32> {
        each_game!(&self.open.record, record => record.undoable())
    }

    fn device_of(&self, step: u32) -> Option<DeviceId> {
        self.open.authors.get(&step).map(|author| author.device)
    }

    /// What others have done since. A moment that lies ahead of the record is from before a restore.
    fn unseen_steps(&self, sender: Option<DeviceId>, moment: ViewMoment) -> Result<impl Iterator<Item = u32>> {
        let revision = self.open.record.revision();
        if moment.revision > revision {
            return Err(Problem::ViewOutOfDate.into());
        }
        Ok((moment.revision + 1..=revision).filter(move |&step| self.device_of(step) != sender))
    }
}

/// Undoing or redoing a step changes as much as doing it.
fn outdates<G: Game>(record: &Record<G>, step: u32, command: &G::Command) -> bool {
    record.events(record.subject(step)).iter().any(|event| record.state().is_outdated_by(command, event))
}
