//! What windows are pushed. Each has a channel of its own, so a projector cannot overhear the desk.

use gyoji_club::rules::{Cue, Instant, Span};
use gyoji_club::{Brand, Explained, GameSummary, GameView, Language, Pane, SeasonId};
use serde::Serialize;
use specta::Type;
use tauri::ipc::Channel;

use crate::backups::BackupNews;
use crate::preferences::{Preferences, Theme};
use crate::windows::projectors::Projector;

/// Waking a window costs more than all else in a beat, so one with no news is told only on every other.
const QUIET_FOR: Span = Span(1_500);

/// Sent on every change, and about every two seconds without one.
#[derive(Debug, Clone, Serialize, Type)]
pub(crate) struct Update<F> {
    /// Rises with each update of this process.
    sequence: u32,
    now: Instant,
    /// `None` when nothing has changed.
    frame: Option<F>,
    /// Only the desk gets these, so that no sound plays twice.
    cues: Vec<Cue>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub(crate) struct DeskFrame {
    pub(crate) preferences: Preferences,
    pub(crate) brand: Brand,
    /// When this rises, lists are fetched again.
    pub(crate) edition: u32,
    pub(crate) live_games: Vec<GameSummary>,
    pub(crate) game: Option<GameView>,
    pub(crate) projectors: Vec<Projector>,
    /// Something that failed with nobody asking, such as a scheduled start.
    pub(crate) failure: Option<Explained>,
    pub(crate) backups: BackupNews,
    pub(crate) screen_may_sleep: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub(crate) struct RoomFrame {
    pub(crate) language: Option<Language>,
    pub(crate) theme: Theme,
    pub(crate) brand: Brand,
    /// When this rises, lists are fetched again.
    pub(crate) edition: u32,
    pub(crate) panes: Vec<Pane>,
    pub(crate) shows_seats: bool,
    pub(crate) shows_leaderboard: bool,
    pub(crate) season: Option<SeasonId>,
}

pub(crate) struct Feed<F> {
    channel: Channel<Update<F>>,
    sent: Option<F>,
    sent_at: Instant,
}

impl<F: Serialize + Clone + PartialEq> Feed<F> {
    pub(crate) fn new(channel: Channel<Update<F>>) -> Self {
        Self { channel, sent: None, sent_at: Instant(0) }
    }

    pub(crate) fn push(&mut self, sequence: u32, now: Instant, frame: F, cues: Vec<Cue>) {
        let frame = (self.sent.as_ref() != Some(&frame)).then_some(frame);
        if frame.is_none() && cues.is_empty() && now - self.sent_at < QUIET_FOR {
            return;
        }
        self.sent_at = now;
        let update = Update { sequence, now, frame: frame.clone(), cues };
        if self.channel.send(update).is_ok() && frame.is_some() {
            self.sent = frame;
        }
    }
}
