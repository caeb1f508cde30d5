//! What the desk and each projector show. It is remembered, so that a restart brings back the same night.

use gyoji_club::{GameId, SeasonId};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::caller::ProjectorId;

#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Screens {
    /// `None` is the home screen.
    #[serde(rename = "game")]
    pub(crate) desk_game: Option<GameId>,
    pub(crate) projectors: Vec<Projector>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub(crate) struct Projector {
    pub(crate) id: ProjectorId,
    /// Side by side.
    pub(crate) games: Vec<GameId>,
    /// Full screen there, or in a window if it is `None` or not plugged in.
    pub(crate) monitor: Option<String>,
    /// The seat list instead of the scene that play calls for.
    pub(crate) shows_seats: bool,
    /// In a pane of its own, beside any games.
    pub(crate) shows_leaderboard: bool,
    /// Its standings have a pane of their own too.
    pub(crate) season: Option<SeasonId>,
}

impl Screens {
    /// It goes on the first of these monitors that has no projector. With no game, it shows the leaderboard.
    pub(crate) fn add_projector<'a>(
        &mut self,
        game: Option<GameId>,
        mut monitors: impl Iterator<Item = &'a str>,
    ) -> Projector {
        let is_free = |monitor: &&str| self.projectors.iter().all(|other| other.monitor.as_deref() != Some(monitor));
        let projector = Projector {
            id: ProjectorId(self.projectors.iter().map(|other| other.id.0).max().unwrap_or(0) + 1),
            games: Vec::from_iter(game),
            monitor: monitors.find(is_free).map(String::from),
            shows_seats: false,
            shows_leaderboard: game.is_none(),
            season: None,
        };
        self.projectors.push(projector.clone());
        projector
    }

    /// Replaces the one with its id, if that is still open, and returns what it was.
    pub(crate) fn set_projector(&mut self, projector: Projector) -> Option<Projector> {
        let old = self.projectors.iter_mut().find(|old| old.id == projector.id)?;
        Some(std::mem::replace(old, projector))
    }

    pub(crate) fn remove_projector(&mut self, id: ProjectorId) {
        self.projectors.retain(|projector| projector.id != id);
    }

    pub(crate) fn remove_game(&mut self, game: GameId) {
        for projector in &mut self.projectors {
            projector.games.retain(|&shown| shown != game);
        }
    }

    /// Puts a game in the place of the desk's, there and on every projector that shows it.
    pub(crate) fn go_on_to(&mut self, game: GameId) {
        let earlier = self.desk_game.replace(game);
        for projector in self.projectors.iter_mut().filter(|projector| !projector.games.contains(&game)) {
            projector.games.iter_mut().filter(|shown| Some(**shown) == earlier).for_each(|shown| *shown = game);
        }
    }

    /// For after a restore, when an id that is gone would come to mean the next game or season that is made. The desk
    /// goes home.
    pub(crate) fn keep_only(&mut self, games: &[GameId], seasons: &[SeasonId]) {
        self.desk_game = None;
        for projector in &mut self.projectors {
            projector.games.retain(|shown| games.contains(shown));
            projector.season.take_if(|shown| !seasons.contains(shown));
        }
    }
}
