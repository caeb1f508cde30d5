//! What the followers read: the latest snapshot, the feeds that it was put into, and the forecast.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use std::sync::Arc;

use gyoji_club::rules::{Cue, Instant, Span};
use gyoji_club::{DeviceId, TimeSource};

use super::feed::Feed;
use super::frames::{DeskFrame, FloorFrame, PhoneSource, RoomFrame};
use super::snapshot::Snapshot;
use crate::caller::ProjectorId;

/// How long after a boundary the forecast is used. Normally the heartbeat has published a real snapshot by then. The
/// delay also lets a short command finish that would make the forecast wrong, such as a pause in a level's last moment.
const FORECAST_DELAY: Span = Span(200);

/// Counts the snapshots. It is never reset, so a follower of a feed that has ended sees the next feed as changed.
#[derive(Clone, Copy)]
struct Sequence {
    /// It is random, so that a browser which has outlived a restart is not taken to be up to date.
    first: u32,
    latest: u32,
}

impl Default for Sequence {
    fn default() -> Self {
        let first = rand::random::<u32>() / 2;
        Self { first, latest: first }
    }
}

#[derive(Default)]
pub(super) struct Published {
    /// The open club's clock. `None` while the club is closed.
    clock: Option<TimeSource>,
    sequence: Sequence,
    latest: Option<Snapshot>,
    desk: Option<Feed<DeskFrame>>,
    projectors: BTreeMap<ProjectorId, Feed<RoomFrame>>,
    pub(super) second_desks: BTreeMap<DeviceId, Feed<DeskFrame>>,
    pub(super) floors: BTreeMap<DeviceId, Feed<FloorFrame>>,
    pub(super) phones: Option<Feed<PhoneSource>>,
    /// The snapshots that follow `latest` if no command is given, earliest first.
    forecast: VecDeque<Snapshot>,
    is_forecast_complete: bool,
}

impl Published {
    pub(super) fn begin(&mut self, clock: TimeSource) {
        // After a restore an id may mean another game, so nothing is compared with what came before.
        (self.clock, self.latest) = (Some(clock), None);
        self.drop_forecast();
    }

    pub(super) fn end(&mut self) {
        *self = Self { sequence: self.sequence, ..Self::default() };
    }

    pub(super) fn now(&self) -> Option<Instant> {
        self.clock.as_ref().map(|clock| clock())
    }

    /// Whether this launch has given out that sequence number.
    pub(super) fn has_given(&self, sequence: u32) -> bool {
        (self.sequence.first..=self.sequence.latest).contains(&sequence)
    }

    pub(super) fn latest(&self) -> Option<&Snapshot> {
        self.latest.as_ref()
    }

    pub(super) fn desk(&self) -> Option<&Feed<DeskFrame>> {
        self.desk.as_ref()
    }

    pub(super) fn projector(&self, id: ProjectorId) -> Option<&Feed<RoomFrame>> {
        self.projectors.get(&id)
    }

    /// Shows a real snapshot, and returns whether any feed changed. A change makes the forecast out of date.
    pub(super) fn publish(&mut self, snapshot: Snapshot) -> bool {
        let has_changed = self.show(snapshot);
        if has_changed {
            self.drop_forecast();
        }
        has_changed
    }

    pub(super) fn is_forecast_complete(&self) -> bool {
        self.is_forecast_complete
    }

    pub(super) fn set_forecast(&mut self, forecast: VecDeque<Snapshot>) {
        (self.forecast, self.is_forecast_complete) = (forecast, true);
    }

    pub(super) fn forecast_due_in(&self, now: Instant) -> Option<Duration> {
        let Span(millis) = self.forecast.front()?.at + FORECAST_DELAY - now;
        Some(Duration::from_millis(millis.try_into().unwrap_or(0)))
    }

    /// Shows the latest forecast snapshot that is due, and returns whether any feed changed.
    pub(super) fn follow_forecast(&mut self, now: Instant) -> bool {
        let due = self.forecast.partition_point(|snapshot| snapshot.at + FORECAST_DELAY <= now);
        let Some(snapshot) = self.forecast.drain(..due).next_back() else { return false };
        self.is_forecast_complete = false;
        // It gets the current time, so that a boundary that passed while the computer slept makes no sound.
        self.show(Snapshot { at: now, ..snapshot })
    }

    fn show(&mut self, snapshot: Snapshot) -> bool {
        self.sequence.latest += 1;
        let sequence = self.sequence.latest;
        let cues = self.latest.as_ref().map(|earlier| snapshot.cues_since(earlier)).unwrap_or_default();
        let every_cue: Vec<Cue> = cues.iter().map(|&(_, cue)| cue).collect();
        let cues_for = |frame: &RoomFrame| {
            let own =
                cues.iter().filter(|(game, _)| frame.plays_sounds && frame.panes.iter().any(|it| it.id() == *game));
            own.map(|&(_, cue)| cue).collect()
        };
        let mut has_changed = self.desk.get_or_insert_default().push(sequence, &snapshot.desk, &every_cue);
        has_changed |= push_each(&mut self.second_desks, sequence, &snapshot.second_desks, |_| every_cue.clone());
        has_changed |= push_each(&mut self.floors, sequence, &snapshot.floors, |_| Vec::new());
        has_changed |= push_each(&mut self.projectors, sequence, &snapshot.projectors, cues_for);
        match &snapshot.phones {
            Some(source) => has_changed |= self.phones.get_or_insert_default().push(sequence, source, &[]),
            None => self.phones = None,
        }
        self.latest = Some(snapshot);
        has_changed
    }

    fn drop_forecast(&mut self) {
        self.forecast.clear();
        self.is_forecast_complete = false;
    }
}

/// A feed that has no frame any more ends. That counts as a change, so a revoked device hears of it at once.
fn push_each<Id: Ord + Copy, F: PartialEq>(
    feeds: &mut BTreeMap<Id, Feed<F>>,
    sequence: u32,
    frames: &BTreeMap<Id, Arc<F>>,
    cues_for: impl Fn(&F) -> Vec<Cue>,
) -> bool {
    let mut has_changed = feeds.extract_if(.., |id, _| !frames.contains_key(id)).count() > 0;
    for (&id, frame) in frames {
        has_changed |= feeds.entry(id).or_default().push(sequence, frame, &cues_for(frame));
    }
    has_changed
}
