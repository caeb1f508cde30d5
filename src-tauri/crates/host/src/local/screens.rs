//! What the desk and each projector show. It is saved, so that a restart brings back the same screens.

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
    /// The games that it shows, side by side.
    pub(crate) games: Vec<GameId>,
    /// The monitor that it fills. If this is `None` or not plugged in, the projector is an ordinary window.
    pub(crate) monitor: Option<String>,
    /// Shows the seat list in place of each game's usual scene.
    pub(crate) shows_seats: bool,
    /// Shows the leaderboard in a pane of its own, beside any games.
    pub(crate) shows_leaderboard: bool,
    /// A season whose standings it shows, also in a pane of their own.
    pub(crate) season: Option<SeasonId>,
}

impl Screens {
    /// The new projector goes on the first of `monitors` that has none yet. With no game, it shows the leaderboard.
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

    /// Replaces the projector with the same id and returns the old one, or `None` if it has been closed.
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

    /// Replaces the desk's game with this one, on the desk and on every projector that shows it.
    pub(crate) fn go_on_to(&mut self, game: GameId) {
        let earlier = self.desk_game.replace(game);
        for projector in self.projectors.iter_mut().filter(|projector| !projector.games.contains(&game)) {
            projector.games.iter_mut().filter(|shown| Some(**shown) == earlier).for_each(|shown| *shown = game);
        }
    }

    /// After a restore, drops the games and seasons that no longer exist, since their ids will be given to new ones.
    /// The desk goes to the home screen.
    pub(crate) fn keep_only(&mut self, games: &[GameId], seasons: &[SeasonId]) {
        self.desk_game = None;
        for projector in &mut self.projectors {
            projector.games.retain(|shown| games.contains(shown));
            projector.season.take_if(|shown| !seasons.contains(shown));
        }
    }
}
