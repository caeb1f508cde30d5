//! What the followers read: the latest snapshot, the feeds that it was put into, and the forecast.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use gyoji_club::TimeSource;
use gyoji_club::rules::{Instant, Span};

use super::feed::Feed;
use super::frames::{DeskFrame, RoomFrame};
use super::snapshot::Snapshot;
use crate::caller::ProjectorId;

/// How long after a boundary the forecast is used. Normally the heartbeat has published a real snapshot by then. The
/// delay also lets a short command finish that would make the forecast wrong, such as a pause in a level's last moment.
const FORECAST_DELAY: Span = Span(200);

#[derive(Default)]
pub(super) struct Published {
    /// The open club's clock. `None` while the club is closed.
    clock: Option<TimeSource>,
    /// Counts the snapshots. It is never reset, so a follower of a feed that has ended sees the next feed as changed.
    sequence: u32,
    latest: Option<Snapshot>,
    desk: Option<Feed<DeskFrame>>,
    projectors: BTreeMap<ProjectorId, Feed<RoomFrame>>,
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
        self.sequence += 1;
        let cues = self.latest.as_ref().map(|earlier| snapshot.cues_since(earlier)).unwrap_or_default();
        let mut has_changed = self.desk.get_or_insert_default().push(self.sequence, &snapshot.desk, &cues);
        self.projectors.retain(|id, _| snapshot.projectors.contains_key(id));
        for (&id, frame) in &snapshot.projectors {
            has_changed |= self.projectors.entry(id).or_default().push(self.sequence, frame, &[]);
        }
        self.latest = Some(snapshot);
        has_changed
    }

    fn drop_forecast(&mut self) {
        self.forecast.clear();
        self.is_forecast_complete = false;
    }
}
