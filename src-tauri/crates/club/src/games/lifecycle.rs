//! Creating, renaming and deleting games, and listing those that are over.

use gyoji_rules::mtt::{HeadCount, Mtt, MttCommand, Settings};
use gyoji_rules::{Game, GameListing, GameSettings, OneOfTheGames, PlayerId, Record};
use gyoji_store::{GameId, GameRow, ShownNames, StoreError};

use super::GamesMut;
use super::command_options::CommandOptions;
use super::open_game::OpenGame;
use crate::{Result, text};

impl GamesMut<'_> {
    pub fn create<G: OneOfTheGames>(&mut self, name: &str, settings: G::Settings) -> Result<GameId> {
        self.create_game::<G>(name, settings, false)
    }

    /// A tournament with a head count and no names, with its clock already running.
    pub fn start_clock(&mut self, name: &str, settings: Settings, players: u32) -> Result<GameId> {
        let id = self.create::<Mtt>(name, settings.for_head_count(players)?)?;
        let change = HeadCount { entries: players.cast_signed(), ..HeadCount::default() };
        self.play(id, MttCommand::CountHeads(change), CommandOptions::default()).inspect_err(|_| {
            // If even this fails, an empty tournament is left, and can be deleted by hand.
            self.delete(id).ok();
        })?;
        Ok(id)
    }

    pub fn rename(&mut self, id: GameId, name: &str) -> Result<()> {
        let name = text::name(name)?;
        self.read().get(id)?;
        self.shared.write(|store| store.rename_game(id, &name))?;
        self.state.known_games.rename(id, name);
        Ok(())
    }

    /// It cannot be undone. An event's flights go with it.
    pub fn delete(&mut self, id: GameId) -> Result<()> {
        self.leave_rows_to_contest(id)?;
        self.shared.write(|store| store.delete_game(id))?;
        for id in self.read().with_flights(id) {
            self.state.known_games.remove(id);
            self.state.ladder.set(id.0, None);
            self.roster.forget_demo(id);
        }
        Ok(())
    }

    /// For imported nights, which are stored already and need not be opened.
    pub(crate) fn add_listed(&mut self, games: impl Iterator<Item = (GameRow, GameListing)>) {
        games.for_each(|(row, listing)| self.state.known_games.insert(row, Some(listing)));
    }

    /// For imported nights, which the store has deleted already.
    pub(crate) fn forget_deleted(&mut self, games: &[GameId]) {
        games.iter().for_each(|&id| self.state.known_games.remove(id));
    }

    pub(super) fn create_game<G: OneOfTheGames>(
        &mut self,
        name: &str,
        settings: G::Settings,
        is_demo: bool,
    ) -> Result<GameId> {
        settings.validate().map_err(G::any_refusal)?;
        if let Ok(mtt) = G::any_record(Record::new(settings.clone().into())).state().mtt() {
            self.read().check_pots(mtt.settings(), None)?;
        }
        let (name, now, setup) = (text::name(name)?, self.shared.now(), settings.into());
        let row = self.shared.write(|store| store.create_game::<G>(name, now, is_demo, &setup))?;
        self.add_known::<G>(row, setup, ShownNames::new())
    }

    pub(super) fn add_known<G: OneOfTheGames>(
        &mut self,
        row: GameRow,
        setup: G::Setup,
        shown_names: ShownNames,
    ) -> Result<GameId> {
        let (id, record) = (row.id, G::any_record(Record::new(setup)));
        self.state.known_games.insert(row, None);
        self.state.known_games.keep_open(id, OpenGame::new(record, shown_names, self.shared.now()))?;
        Ok(id)
    }

    /// Opens every game that is not known to be over. One that cannot be read does not stop the others.
    pub(super) fn open_unlisted(&mut self) {
        let unlisted: Vec<GameId> = self.read().all().filter(|it| it.listing.is_none()).map(|it| it.row.id).collect();
        for id in unlisted {
            if self.read().snapshot(id).is_ok() && self.list_if_over(id) {
                self.state.known_games.close(id);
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
        self.state.known_games.set_listing(id, listing);
        self.rate(id);
        is_cached
    }

    /// After an erasure, since the name may also have stood in the names of games and in their `rewritten` records.
    pub(crate) fn forget_erased(
        &mut self,
        erased: &[PlayerId],
        rewritten: &[GameId],
    ) -> std::result::Result<(), StoreError> {
        let (store, known_games) = (self.shared.store(), &mut self.state.known_games);
        known_games.reread_names(store)?;
        for id in known_games.open_ids() {
            let row = known_games.get(id).ok().map(|game| game.row.clone());
            let (Some(row), Some(open)) = (row, known_games.open_mut(id)) else { continue };
            open.shown_names.retain(|player, _| !erased.contains(player));
            if rewritten.contains(&id) {
                (open.record, open.authors) = (store.any_record(&row)?, store.authors(id)?);
            }
        }
        Ok(())
    }
}
