//! All that a window shows, apart from the lists that it fetches by the page.

use gyoji_club::{Brand, Explained, GameSummary, GameView, Language, Pane, Region, SeasonId};
use serde::Serialize;
use specta::Type;

use crate::backups::news::BackupNews;
use crate::local::{Preferences, Projector, Theme};

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub(crate) struct DeskFrame {
    pub(crate) preferences: Preferences,
    pub(crate) region: Option<Region>,
    pub(crate) brand: Brand,
    /// When this rises, lists are fetched again.
    pub(crate) edition: u32,
    pub(crate) live_games: Vec<GameSummary>,
    pub(crate) game: Option<GameView>,
    pub(crate) projectors: Vec<Projector>,
    /// A failure that no request was waiting for, such as that of a scheduled start.
    pub(crate) failure: Option<Explained>,
    pub(crate) backups: BackupNews,
    pub(crate) screen_may_sleep: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub(crate) struct RoomFrame {
    pub(crate) language: Option<Language>,
    pub(crate) region: Option<Region>,
    pub(crate) theme: Theme,
    pub(crate) brand: Brand,
    /// When this rises, lists are fetched again.
    pub(crate) edition: u32,
    pub(crate) panes: Vec<Pane>,
    pub(crate) shows_seats: bool,
    pub(crate) shows_leaderboard: bool,
    pub(crate) season: Option<SeasonId>,
}
