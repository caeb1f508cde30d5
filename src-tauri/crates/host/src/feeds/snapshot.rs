//! Everything that the windows show at one moment.

use std::collections::BTreeMap;
use std::sync::Arc;

use gyoji_club::rules::{Cue, Instant};
use gyoji_club::{GameId, Pane};

use super::frames::{DeskFrame, RoomFrame};
use crate::caller::ProjectorId;

/// Cloning a snapshot is cheap, since the frames are shared.
#[derive(Clone)]
pub(crate) struct Snapshot {
    pub(crate) at: Instant,
    pub(crate) desk: Arc<DeskFrame>,
    pub(crate) projectors: BTreeMap<ProjectorId, Arc<RoomFrame>>,
    /// A pane for every live game, even one that no projector shows, because sounds are worked out from the panes.
    pub(crate) panes: Arc<BTreeMap<GameId, Pane>>,
}

impl Snapshot {
    /// The next moment at which a frame changes by itself, or a sound is due.
    pub(crate) fn next_boundary(&self) -> Option<Instant> {
        let boundaries = self.live_panes().filter_map(|(_, pane)| match pane {
            Pane::Poker(pane) => Some(pane.room.next_boundary(self.at + pane.ahead)? - pane.ahead),
            Pane::Quiz(pane) => Some(pane.board.next_boundary()? - pane.ahead),
        });
        boundaries.filter(|&boundary| boundary > self.at).min()
    }

    /// The sounds for what has happened since `earlier`.
    pub(super) fn cues_since(&self, earlier: &Self) -> Vec<Cue> {
        let cues = earlier.live_panes().filter_map(|(id, before)| match (self.panes.get(&id)?, before) {
            (Pane::Poker(pane), Pane::Poker(before)) => {
                pane.room.cue(self.at + pane.ahead, &before.room, earlier.at + before.ahead)
            }
            (Pane::Quiz(pane), Pane::Quiz(before)) => pane.board.cue(self.at + pane.ahead, &before.board),
            _ => None,
        });
        cues.collect()
    }

    fn live_panes(&self) -> impl Iterator<Item = (GameId, &Pane)> {
        self.desk.live_games.iter().filter_map(|game| Some((game.id, self.panes.get(&game.id)?)))
    }
}
