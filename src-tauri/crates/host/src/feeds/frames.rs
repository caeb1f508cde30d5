//! All that a page shows, apart from the lists that it fetches by the page.

use std::sync::Arc;

use gyoji_club::rules::Story;
use gyoji_club::rules::poker::Need;
use gyoji_club::{
    Brand, DeviceId, Explained, GameId, GameSummary, GameView, Language, Pane, QrCode, Region, SeasonId, ViewMoment,
};
use serde::Serialize;
use specta::Type;

use crate::backups::status::BackupNews;
use crate::caller::ProjectorId;
use crate::this_computer::{BrowserScreen, Layout, Preferences, Projector, Rotation, Theme};

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub(crate) struct DeskFrame {
    /// `None` on the main computer.
    pub(crate) device: Option<DeviceId>,
    pub(crate) preferences: Preferences,
    pub(crate) region: Option<Region>,
    pub(crate) brand: Brand,
    /// When this changes, lists are fetched again.
    pub(crate) edition: u32,
    pub(crate) live_games: Vec<GameSummary>,
    pub(crate) game: Option<Arc<GameView>>,
    pub(crate) projectors: Vec<Projector>,
    pub(crate) is_sharing: bool,
    pub(crate) screens: Vec<ScreenLine>,
    /// A failure that no request was waiting for, such as that of a scheduled start.
    pub(crate) failure: Option<Explained>,
    pub(crate) backups: BackupNews,
    pub(crate) screen_may_sleep: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub(crate) struct ScreenLine {
    pub(crate) screen: BrowserScreen,
    pub(crate) is_connected: bool,
}

#[derive(Debug, Default, Clone, PartialEq, Serialize, Type)]
pub(crate) struct RoomFrame {
    /// The number of a screen that has yet to be given anything to show.
    pub(crate) waits_as: Option<ProjectorId>,
    pub(crate) language: Option<Language>,
    pub(crate) region: Option<Region>,
    pub(crate) theme: Theme,
    pub(crate) brand: Option<Brand>,
    /// When this changes, lists are fetched again.
    pub(crate) edition: u32,
    pub(crate) panes: Vec<Arc<Pane>>,
    pub(crate) shows_seats: bool,
    pub(crate) rotation: Rotation,
    pub(crate) shows_leaderboard: bool,
    pub(crate) season: Option<SeasonId>,
    pub(crate) players_code: Option<Arc<QrCode>>,
    pub(crate) layout: Layout,
    pub(crate) plays_sounds: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub(crate) struct FloorFrame {
    /// The phone's own.
    pub(crate) name: String,
    pub(crate) region: Option<Region>,
    /// When this changes, lists are fetched again.
    pub(crate) edition: u32,
    pub(crate) live_games: Vec<(GameId, String)>,
    pub(crate) game: Option<FloorGame>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub(crate) struct FloorGame {
    pub(crate) pane: Arc<Pane>,
    pub(crate) moment: ViewMoment,
    pub(crate) needs: Vec<Need>,
    /// The last step, if it is this phone's own.
    pub(crate) undo: Option<Story>,
}

/// What the players' frames are made from. It is sent to nobody.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct PhoneSource {
    pub(crate) region: Option<Region>,
    pub(crate) brand: Brand,
    pub(crate) edition: u32,
    pub(crate) live: Vec<Arc<Pane>>,
}
