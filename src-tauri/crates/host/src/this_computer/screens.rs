//! What each desk, projector and screen shows. It is saved, so that a restart brings back the same.

use std::collections::BTreeMap;

use gyoji_club::{DeviceId, GameId, SeasonId};
use serde::{Deserialize, Serialize};

use super::browser_screen::{BrowserScreen, Layout};
use super::projector::Projector;
use crate::caller::ProjectorId;
use crate::sharing::secrets::Hashed;

#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Screens {
    /// `None` is the home screen.
    #[serde(rename = "game")]
    desk_game: Option<GameId>,
    pub(crate) projectors: Vec<Projector>,
    /// The game that each paired device has open.
    #[serde(default)]
    device_games: BTreeMap<DeviceId, GameId>,
    /// By their keys.
    #[serde(default)]
    browsers: BTreeMap<Hashed, BrowserScreen>,
}

impl Screens {
    /// Here and below, `desk` is a paired device, or `None` for the main computer.
    pub(crate) fn game_on(&self, desk: Option<DeviceId>) -> Option<GameId> {
        desk.map_or(self.desk_game, |device| self.device_games.get(&device).copied())
    }

    pub(crate) fn open_game(&mut self, desk: Option<DeviceId>, game: Option<GameId>) {
        match (desk, game) {
            (None, game) => self.desk_game = game,
            (Some(device), Some(game)) => drop(self.device_games.insert(device, game)),
            (Some(device), None) => drop(self.device_games.remove(&device)),
        }
    }

    /// The new projector goes on the first of `monitors` that has none yet. With no game, it shows the leaderboard.
    pub(crate) fn add_projector<'a>(
        &mut self,
        game: Option<GameId>,
        mut monitors: impl Iterator<Item = &'a str>,
    ) -> Projector {
        let is_free = |monitor: &&str| self.projectors.iter().all(|other| other.monitor.as_deref() != Some(monitor));
        let projector = Projector {
            games: Vec::from_iter(game),
            monitor: monitors.find(is_free).map(String::from),
            shows_leaderboard: game.is_none(),
            ..Projector::blank(self.unused_id())
        };
        self.projectors.push(projector.clone());
        projector
    }

    /// `None` if it has been closed.
    pub(crate) fn projector_mut(&mut self, id: ProjectorId) -> Option<&mut Projector> {
        self.projectors.iter_mut().find(|projector| projector.id == id)
    }

    pub(crate) fn remove_projector(&mut self, id: ProjectorId) {
        self.projectors.retain(|projector| projector.id != id);
    }

    pub(crate) fn browsers(&self) -> impl Iterator<Item = &BrowserScreen> {
        self.browsers.values()
    }

    pub(crate) fn browser(&self, id: ProjectorId) -> Option<&BrowserScreen> {
        self.browsers().find(|screen| screen.shows.id == id)
    }

    pub(crate) fn browser_with(&self, key: &Hashed) -> Option<&BrowserScreen> {
        self.browsers.get(key)
    }

    pub(crate) fn add_browser(&mut self, key: Hashed) -> ProjectorId {
        let id = self.unused_id();
        let (shows, name) = (Projector::blank(id), String::new());
        self.browsers
            .insert(key, BrowserScreen { shows, name, layout: Layout::Full, plays_sounds: false, is_assigned: false });
        id
    }

    /// Replaces the one with the same number, unless that has been removed.
    pub(crate) fn set_browser(&mut self, screen: BrowserScreen) {
        if let Some(old) = self.browsers.values_mut().find(|old| old.shows.id == screen.shows.id) {
            *old = BrowserScreen { is_assigned: old.is_assigned || screen.shows.shows_anything(), ..screen };
        }
    }

    pub(crate) fn retain_browsers(&mut self, stays: impl Fn(&BrowserScreen) -> bool) {
        self.browsers.retain(|_, screen| stays(screen));
    }

    pub(crate) fn remove_game(&mut self, game: GameId) {
        self.all_mut().for_each(|projector| projector.games.retain(|&shown| shown != game));
        self.device_games.retain(|_, open| *open != game);
    }

    /// Replaces a desk's game with this one, on that desk and on every projector and screen that shows it.
    pub(crate) fn go_on_to(&mut self, desk: Option<DeviceId>, game: GameId) {
        let earlier = self.game_on(desk);
        self.open_game(desk, Some(game));
        for projector in self.all_mut().filter(|projector| !projector.games.contains(&game)) {
            projector.games.iter_mut().filter(|shown| Some(**shown) == earlier).for_each(|shown| *shown = game);
        }
    }

    /// After a restore, drops the games and seasons that no longer exist, since their ids will be given to new ones.
    /// Every desk goes to the home screen.
    pub(crate) fn keep_only(&mut self, games: &[GameId], seasons: &[SeasonId]) {
        self.desk_game = None;
        self.device_games.clear();
        for projector in self.all_mut() {
            projector.games.retain(|shown| games.contains(shown));
            projector.season.take_if(|shown| !seasons.contains(shown));
        }
    }

    /// The projectors, and then the screens.
    pub(crate) fn all(&self) -> impl Iterator<Item = &Projector> {
        self.projectors.iter().chain(self.browsers().map(|screen| &screen.shows))
    }

    fn all_mut(&mut self) -> impl Iterator<Item = &mut Projector> {
        self.projectors.iter_mut().chain(self.browsers.values_mut().map(|screen| &mut screen.shows))
    }

    fn unused_id(&self) -> ProjectorId {
        ProjectorId(self.all().map(|other| other.id.0).max().unwrap_or(0) + 1)
    }
}
