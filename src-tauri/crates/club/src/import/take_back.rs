//! Taking an import back.

use std::collections::{BTreeMap, HashSet};

use gyoji_rules::{Entry, Game, Instant, PlayerId, Record};
use gyoji_store::{Alongside, GameId, ImportId, ImportRow, ImportStep, Player};
use serde::Serialize;
use specta::Type;

use super::details::empty;
use crate::commit::Step;
use crate::played::{Played, with_record};
use crate::{Club, Problem, Result};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct PastImport {
    pub id: ImportId,
    pub at: Instant,
    /// `None` for a pasted list.
    pub file: Option<String>,
    /// With those whom it took over from an earlier import that was taken back.
    pub added: u32,
    pub registered: u32,
    pub game: Option<GameId>,
    pub game_name: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct TakenBack {
    pub removed: u32,
    /// Those who have been edited, named in a game or imported again since.
    pub kept: u32,
    /// How many entries to the game were undone with it.
    pub unregistered: u32,
    /// How many members lost the details that it had filled in.
    pub emptied: u32,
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

    /// Removes those whom it added, empties what it filled in and undoes its registration, together or not at all. It
    /// cannot be redone. Whoever is also in a later import stays as they are, until that one is taken back.
    pub fn take_back_import(&mut self, id: ImportId) -> Result<TakenBack> {
        let import = self.store.imports()?.into_iter().find(|import| import.id == id).ok_or(Problem::UnknownImport)?;
        let (mut untouched, mut undo) = (self.store.untouched_since(id)?, None);
        if let Some((game, revision)) = import.registration {
            let look = self.look(game)?;
            let (stands, is_last, was_built_on) = with_record!(&look.game.record, record => {
                (record.stands(revision), record.undoable() == Some(revision), was_built_on(record, revision))
            });
            if stands && !is_last {
                return Err(Problem::ImportOvertaken { tournament: look.row.name.clone() }.into());
            }
            if was_built_on {
                untouched.clear();
            }
            undo = stands.then_some((game, look.now));
        }
        let listed_later = self.store.listed_after(id)?;
        let (passed_on, leavers): (Vec<_>, Vec<_>) = untouched.into_iter().partition(|it| listed_later.contains(it));
        let emptied = self.without_fills(id, &listed_later)?;
        let taken_back = TakenBack {
            removed: leavers.len() as u32,
            kept: import.added - leavers.len() as u32,
            unregistered: undo.map_or(0, |_| import.registered),
            emptied: emptied.len() as u32,
        };
        let step = ImportStep::TakenBack { id, leavers, passed_on, emptied };
        let change = Alongside { newcomers: Vec::new(), import: Some(step) };
        match undo {
            Some((game, at)) => drop(self.commit(game, at, Step::Undo, change)?),
            None => self.commit_alone(change)?,
        }
        Ok(taken_back)
    }

    /// The members whose blanks it filled in, as they are with those blank again.
    fn without_fills(&self, import: ImportId, listed_later: &HashSet<PlayerId>) -> Result<Vec<Player>> {
        let mut players = BTreeMap::new();
        for (id, detail) in self.store.filled_by(import)? {
            if let Some(listed) = self.roster.get(id).filter(|_| !listed_later.contains(&id)) {
                empty(&mut players.entry(id).or_insert_with(|| listed.player.clone()).details, detail);
            }
        }
        Ok(players.into_values().collect())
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
