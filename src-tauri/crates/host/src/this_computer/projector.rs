//! What one projector, or one screen on the network, is set to show.

use std::collections::BTreeSet;
use std::num::NonZeroU8;

use gyoji_club::{GameId, SeasonId};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::caller::ProjectorId;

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
    /// When it shows the code of the players' page, while sharing is on.
    #[serde(default)]
    pub(crate) players_code: CodeShown,
    #[serde(default)]
    pub(crate) rotation: Rotation,
}

/// What takes turns with a tournament's clock. With no pages, the clock stays.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub(crate) struct Rotation {
    pub(crate) pages: BTreeSet<RotationPage>,
    /// For each page.
    pub(crate) seconds: NonZeroU8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RotationPage {
    Seats,
    Prizes,
    Standings,
    Sponsors,
    HouseRules,
}

impl Default for Rotation {
    fn default() -> Self {
        Self { pages: BTreeSet::new(), seconds: const { NonZeroU8::new(15).unwrap() } }
    }
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub(crate) enum CodeShown {
    /// Before the start, in breaks, and beside the seat list.
    #[default]
    OutsidePlay,
    Always,
    Never,
}

impl Projector {
    pub(crate) fn blank(id: ProjectorId) -> Self {
        Self {
            id,
            games: Vec::new(),
            monitor: None,
            shows_seats: false,
            shows_leaderboard: false,
            season: None,
            players_code: CodeShown::default(),
            rotation: Rotation::default(),
        }
    }

    pub(crate) fn shows_anything(&self) -> bool {
        !self.games.is_empty() || self.shows_leaderboard || self.season.is_some()
    }
}
