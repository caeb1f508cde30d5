//! Taking an import back.

use std::collections::{BTreeMap, HashSet};

use gyoji_rules::{Instant, PlayerId};
use gyoji_store::{GameId, ImportId, ImportRow, ImportStep, Player, RosterChange};
use serde::Serialize;
use specta::Type;

use super::details::empty;
use crate::players::{Players, PlayersMut};
use crate::{Problem, Result};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct PastImport {
    pub id: ImportId,
    pub at: Instant,
    /// `None` for a pasted list.
    pub file: Option<String>,
    /// It includes those whom it took over from an earlier import that was taken back.
    pub added: u32,
    pub registered: u32,
    pub nights: u32,
    pub game: Option<GameId>,
    pub game_name: Option<String>,
}

#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize, Type)]
pub struct TakenBack {
    pub removed: u32,
    /// Those who have been edited, named in a game or imported again since.
    pub kept: u32,
    /// How many entries to the game were undone with it.
    pub unregistered: u32,
    /// How many members lost the details that it had filled in.
    pub emptied: u32,
    /// The past nights that went with it.
    pub nights: Vec<GameId>,
    /// Those that have been corrected since.
    pub nights_kept: u32,
}

impl Players<'_> {
    /// The imports that have not been taken back, latest first.
    pub fn imports(&self) -> Result<Vec<PastImport>> {
        let past = |ImportRow { id, at, file, added, registered, nights, registration }| {
            let game = registration.map(|(game, _)| game);
            let game_name = game.and_then(|game| self.games.get(game).ok()).map(|game| game.row.name.clone());
            PastImport { id, at, file, added, registered, nights, game, game_name }
        };
        Ok(self.store.imports()?.into_iter().map(past).collect())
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
}

impl PlayersMut<'_> {
    /// Removes the players and nights that it added, empties what it filled in and undoes its registration, together or
    /// not at all. It cannot be redone. Whoever is also in a later import stays as they are, until that one is taken
    /// back. A night that has been corrected stays, with its players.
    pub fn take_back_import(&mut self, id: ImportId) -> Result<TakenBack> {
        let import =
            self.shared.store().imports()?.into_iter().find(|import| import.id == id).ok_or(Problem::UnknownImport)?;
        let (mut untouched, mut undo) = (self.shared.store().untouched_since(id)?, None);
        if let Some((game, revision)) = import.registration {
            let snapshot = self.read().games.snapshot(game)?;
            let step = snapshot.status_of_step(revision);
            if step.stands && !step.is_last {
                return Err(Problem::ImportOvertaken { tournament: snapshot.row.name.clone() }.into());
            }
            // A later step, such as the draw for seats, may name any of those whom it added.
            if step.was_built_on {
                untouched.clear();
            }
            undo = step.stands.then_some(game);
        }
        let (mut nights, mut nights_kept) = (Vec::new(), 0);
        for (game, is_corrected) in self.shared.store().nights_of(id)? {
            if is_corrected {
                let played = self.read().games.snapshot(game)?.state;
                untouched.retain(|&player| !played.has_entered(player));
                nights_kept += 1;
            } else {
                nights.push(game);
            }
        }
        let listed_later = self.shared.store().listed_after(id)?;
        let (passed_on, leavers): (Vec<_>, Vec<_>) = untouched.into_iter().partition(|it| listed_later.contains(it));
        let emptied = self.read().without_fills(id, &listed_later)?;
        let taken_back = TakenBack {
            removed: leavers.len() as u32,
            kept: import.added - leavers.len() as u32,
            unregistered: undo.map_or(0, |_| import.registered),
            emptied: emptied.len() as u32,
            nights: nights.clone(),
            nights_kept,
        };
        let step = ImportStep::TakenBack { id, leavers, passed_on, emptied, nights };
        let change = RosterChange { newcomers: Vec::new(), import: Some(step) };
        match undo {
            Some(game) => drop(self.games_mut().undo_with(game, None, change)?),
            None => self.roster.save_change(self.shared, change)?,
        }
        self.games_mut().forget_deleted(&taken_back.nights);
        Ok(taken_back)
    }
}
