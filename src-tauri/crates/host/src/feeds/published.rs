//! What the followers read: the latest snapshot, the feeds that it was put into, and the forecast.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use gyoji_club::TimeSource;
use gyoji_club::rules::{Instant, Span};

use super::feed::Feed;
use super::frames::{DeskFrame, RoomFrame};
use super::snapshot::Snapshot;
use crate::caller::ProjectorId;

/// How long after a boundary the forecast steps in. The heartbeat normally gets there first. The wait also lets a short
/// command finish, such as a pause in a level's last moment, which would make the forecast wrong.
const FORECAST_DELAY: Span = Span(200);

#[derive(Default)]
pub(super) struct Published {
    /// The open club's.
    clock: Option<TimeSource>,
    /// Counts the snapshots. It is never reset, so a new feed is news to a follower of an earlier one.
    sequence: u32,
    latest: Option<Snapshot>,
    desk: Option<Feed<DeskFrame>>,
    projectors: BTreeMap<ProjectorId, Feed<RoomFrame>>,
    /// What comes after `latest` if nothing is done, earliest first.
    forecast: VecDeque<Snapshot>,
    has_whole_forecast: bool,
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

    /// Takes in a fresh snapshot, and returns whether it was news to any feed.
    pub(super) fn take_in(&mut self, snapshot: Snapshot) -> bool {
        let is_news = self.show(snapshot);
        if is_news {
            self.drop_forecast();
        }
        is_news
    }

    pub(super) fn has_whole_forecast(&self) -> bool {
        self.has_whole_forecast
    }

    pub(super) fn set_forecast(&mut self, forecast: VecDeque<Snapshot>) {
        (self.forecast, self.has_whole_forecast) = (forecast, true);
    }

    pub(super) fn forecast_due_in(&self, now: Instant) -> Option<Duration> {
        let Span(millis) = self.forecast.front()?.at + FORECAST_DELAY - now;
        Some(Duration::from_millis(millis.try_into().unwrap_or(0)))
    }

    /// Moves on to the last forecast snapshot that is due, and returns whether it was news to any feed.
    pub(super) fn follow_forecast(&mut self, now: Instant) -> bool {
        let due = self.forecast.partition_point(|snapshot| snapshot.at + FORECAST_DELAY <= now);
        let Some(snapshot) = self.forecast.drain(..due).next_back() else { return false };
        self.has_whole_forecast = false;
        // It is shown as of now, so that a boundary that was slept through makes no sound.
        self.show(Snapshot { at: now, ..snapshot })
    }

    fn show(&mut self, snapshot: Snapshot) -> bool {
        self.sequence += 1;
        let cues = self.latest.as_ref().map(|earlier| snapshot.cues_since(earlier)).unwrap_or_default();
        let mut is_news = self.desk.get_or_insert_default().push(self.sequence, &snapshot.desk, &cues);
        self.projectors.retain(|id, _| snapshot.projectors.contains_key(id));
        for (&id, frame) in &snapshot.projectors {
            is_news |= self.projectors.entry(id).or_default().push(self.sequence, frame, &[]);
        }
        self.latest = Some(snapshot);
        is_news
    }

    fn drop_forecast(&mut self) {
        self.forecast.clear();
        self.has_whole_forecast = false;
    }
}
