//! Creating, renaming and deleting games, and listing those that are over.

use gyoji_rules::mtt::{FloorAction, Heads, Mtt, Settings};
use gyoji_rules::poker::Command;
use gyoji_rules::{PlayerId, Record};
use gyoji_store::{GameId, GameRow, ShownNames, StoreError, StoredGame};

use super::GamesMut;
use super::open_game::OpenGame;
use super::play::CommandOptions;
use super::played::Played;
use crate::{Result, text};

impl GamesMut<'_> {
    pub fn create_tournament(&mut self, name: &str, settings: Settings) -> Result<GameId> {
        self.create(name, settings, false)
    }

    /// A tournament with a head count and no names, with its clock already running.
    pub fn start_clock(&mut self, name: &str, settings: Settings, players: u32) -> Result<GameId> {
        let id = self.create(name, settings.for_head_count(players)?, false)?;
        let change = Heads { entries: players.cast_signed(), ..Heads::default() };
        let count = Command::Floor { action: FloorAction::CountHeads { change } };
        self.play(id, &count, CommandOptions::default()).inspect_err(|_| {
            // If even this fails, an empty tournament is left, and can be deleted by hand.
            self.delete(id).ok();
        })?;
        Ok(id)
    }

    pub fn rename(&mut self, id: GameId, name: &str) -> Result<()> {
        let name = text::name(name)?;
        self.read().get(id)?;
        self.shared.write(|store| store.rename_game(id, &name))?;
        self.state.catalogue.rename(id, name);
        Ok(())
    }

    /// It cannot be undone.
    pub fn delete(&mut self, id: GameId) -> Result<()> {
        self.leave_rows_to_contest(id)?;
        self.shared.write(|store| store.delete_game(id))?;
        self.state.catalogue.remove(id);
        self.state.ladder.set(id.0, None);
        self.roster.forget_demo(id);
        Ok(())
    }

    pub(super) fn create(&mut self, name: &str, settings: Settings, is_demo: bool) -> Result<GameId> {
        settings.validate()?;
        let row = self.create_row::<Mtt>(name, &settings, is_demo)?;
        self.catalogue_new(row, Played::Mtt(Record::new(settings).into()), ShownNames::new())
    }

    pub(super) fn create_row<G: StoredGame>(&mut self, name: &str, setup: &G::Setup, is_demo: bool) -> Result<GameRow> {
        let (name, now) = (text::name(name)?, self.shared.now());
        Ok(self.shared.write(|store| store.create_game::<G>(name, now, is_demo, setup))?)
    }

    pub(super) fn catalogue_new(&mut self, row: GameRow, record: Played, shown_names: ShownNames) -> Result<GameId> {
        let id = row.id;
        self.state.catalogue.insert(row, None);
        self.state.catalogue.keep_open(id, OpenGame::new(record, shown_names, self.shared.now()))?;
        Ok(id)
    }

    /// Opens every game that is not known to be over. One that cannot be read does not stop the others.
    pub(super) fn open_unlisted(&mut self) {
        let unlisted: Vec<GameId> = self.read().all().filter(|it| it.listing.is_none()).map(|it| it.row.id).collect();
        for id in unlisted {
            if self.read().snapshot(id).is_ok() && self.list_if_over(id) {
                self.state.catalogue.close(id);
            }
        }
    }

    /// Returns whether the game is over and cached, and so need not stay open.
    pub(super) fn list_if_over(&mut self, id: GameId) -> bool {
        let Some(snapshot) = self.read().if_open(id) else { return false };
        let listing = snapshot.state.is_over(snapshot.now).then(|| snapshot.state.listing(snapshot.now));
        let (revision, placings) = (snapshot.open.record.revision(), snapshot.placings());
        // It is only a cache: if this fails, the next start finds it stale and opens the game instead.
        let store = self.shared.store_without_edition();
        let is_cached = listing.as_ref().is_some_and(|it| store.cache_listing(id, revision, it, &placings).is_ok());
        self.state.catalogue.set_listing(id, listing);
        self.rate(id);
        is_cached
    }

    /// After an erasure, since the name may also have stood in the names of games and in their `rewritten` records.
    pub(crate) fn forget_erased(
        &mut self,
        erased: &[PlayerId],
        rewritten: &[GameId],
    ) -> std::result::Result<(), StoreError> {
        let (store, catalogue) = (self.shared.store(), &mut self.state.catalogue);
        catalogue.reread_names(store)?;
        for id in catalogue.open_ids() {
            let row = catalogue.get(id).ok().map(|game| game.row.clone());
            let (Some(row), Some(open)) = (row, catalogue.open_mut(id)) else { continue };
            open.shown_names.retain(|player, _| !erased.contains(player));
            if rewritten.contains(&id) {
                open.record = Played::read(store, &row)?;
            }
        }
        Ok(())
    }
}
