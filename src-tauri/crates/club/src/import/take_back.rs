//! Taking an import back.

use gyoji_rules::{Entry, Game, Instant, Record};
use gyoji_store::{Alongside, GameId, ImportId, ImportRow, ImportStep};
use serde::Serialize;
use specta::Type;

use crate::commit::Step;
use crate::played::{Played, with_record};
use crate::{Club, Problem, Result};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct PastImport {
    pub id: ImportId,
    pub at: Instant,
    /// `None` for a pasted list.
    pub file: Option<String>,
    pub added: u32,
    pub registered: u32,
    pub game: Option<GameId>,
    pub game_name: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct TakenBack {
    pub removed: u32,
    /// Those who have been edited, or named in a game, since.
    pub kept: u32,
    /// How many entries to the game were undone with it.
    pub unregistered: u32,
}

impl Club {
    /// Those that have not been taken back, latest first.
    pub fn imports(&self) -> Result<Vec<PastImport>> {
        let past = |ImportRow { id, at, file, added, registered, registration }| {
            let game = registration.map(|(game, _)| game);
            let game_name = game.and_then(|game| self.catalogue.get(&game)).map(|game| game.row.name.clone());
            PastImport { id, at, file, added, registered, game, game_name }
        };
        Ok(self.store.imports()?.into_iter().map(past).collect())
    }

    /// Removes those whom it added and undoes its registration, together or not at all. It cannot be redone.
    pub fn take_back_import(&mut self, id: ImportId) -> Result<TakenBack> {
        let import = self.store.imports()?.into_iter().find(|import| import.id == id).ok_or(Problem::UnknownImport)?;
        let (mut leavers, mut undo) = (self.store.untouched_since(id)?, None);
        if let Some((game, revision)) = import.registration {
            let look = self.look(game)?;
            let (stands, is_last, was_built_on) = with_record!(&look.game.record, record => {
                (record.stands(revision), record.undoable() == Some(revision), was_built_on(record, revision))
            });
            if stands && !is_last {
                return Err(Problem::ImportOvertaken { tournament: look.row.name.clone() }.into());
            }
            if was_built_on {
                leavers.clear();
            }
            undo = stands.then_some((game, look.now));
        }
        let removed = leavers.len() as u32;
        let change = Alongside { newcomers: Vec::new(), import: Some(ImportStep::TakenBack { id, leavers }) };
        match undo {
            Some((game, at)) => drop(self.commit(game, at, Step::Undo, change)?),
            None => self.commit_alone(change)?,
        }
        Ok(TakenBack { removed, kept: import.added - removed, unregistered: undo.map_or(0, |_| import.registered) })
    }

    /// A redo would register people who are no longer in the club.
    pub(crate) fn check_not_taken_back(&self, game: GameId) -> Result<()> {
        match with_record!(&self.look_at_open(game)?.game.record, record => record.redoable()) {
            Some(revision) if self.store.is_taken_back(game, revision)? => Err(Problem::ImportTakenBack.into()),
            _ => Ok(()),
        }
    }
}

/// Whether anything was done while the registration stood. Such a step, as the draw for seats, may name any of them.
fn was_built_on<G: Game>(record: &Record<G>, registration: u32) -> bool {
    let mut stands = true;
    record.entries().iter().skip(registration as usize).any(|(_, entry)| match *entry {
        Entry::Did { .. } | Entry::Noted { .. } => stands,
        Entry::Undid { revision, .. } | Entry::Redid { revision } => {
            stands ^= revision == registration;
            false
        }
    })
}
