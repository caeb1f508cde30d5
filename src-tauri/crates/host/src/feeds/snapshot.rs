//! Everything that the windows show at one moment.

use std::collections::BTreeMap;
use std::sync::Arc;

use gyoji_club::rules::{Cue, Cues, Instant};
use gyoji_club::{DeviceId, GameId, Pane};

use super::frames::{DeskFrame, FloorFrame, PhoneSource, RoomFrame};
use crate::caller::ProjectorId;

/// Cloning a snapshot is cheap, since the frames are shared.
#[derive(Clone)]
pub(crate) struct Snapshot {
    pub(crate) at: Instant,
    pub(crate) desk: Arc<DeskFrame>,
    pub(crate) second_desks: BTreeMap<DeviceId, Arc<DeskFrame>>,
    pub(crate) floors: BTreeMap<DeviceId, Arc<FloorFrame>>,
    /// `None` while sharing is off.
    pub(crate) phones: Option<Arc<PhoneSource>>,
    /// The screens' too.
    pub(crate) projectors: BTreeMap<ProjectorId, Arc<RoomFrame>>,
    /// A pane for every live game, even one that no projector shows, because sounds are worked out from the panes.
    pub(crate) panes: Arc<BTreeMap<GameId, Arc<Pane>>>,
}

impl Snapshot {
    /// The next moment at which a frame changes by itself, or a sound is due.
    pub(crate) fn next_boundary(&self) -> Option<Instant> {
        self.live_panes().filter_map(|(_, pane)| pane.next_boundary(self.at)).min()
    }

    /// The sounds for what has happened since `earlier`.
    pub(super) fn cues_since(&self, earlier: &Self) -> Vec<(GameId, Cue)> {
        let cue_of = |(id, before)| Some((id, self.panes.get(&id)?.cue(self.at, before, earlier.at)?));
        earlier.live_panes().filter_map(cue_of).collect()
    }

    fn live_panes(&self) -> impl Iterator<Item = (GameId, &Pane)> {
        self.desk.live_games.iter().filter_map(|game| Some((game.id, &**self.panes.get(&game.id)?)))
    }
}
