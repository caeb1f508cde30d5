//! How windows follow the club. A follower asks for the update after the one it has, and waits until there is one.
//!
//! Followers read only what has been published here, and never take the club's lock. Each snapshot comes with a
//! forecast: snapshots computed in advance for the next boundaries, which are the moments when a clock changes what is
//! shown, such as the end of a level. While a long command has the club locked, the followers switch to each of those
//! when its time comes.

mod feed;
mod frames;
mod phone_snapshot;
mod phones;
mod published;
mod serialised_once;
mod snapshot;

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use gyoji_club::{DeviceId, TimeSource};
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

pub(crate) use feed::Update;
pub(crate) use frames::{DeskFrame, FloorFrame, FloorGame, PhoneSource, RoomFrame, ScreenLine};
pub(crate) use phone_snapshot::{PhoneGame, PhoneSnapshot, PlayerFrame};
pub(crate) use phones::Phones;
pub(crate) use serialised_once::SerialisedOnce;
pub(crate) use snapshot::Snapshot;

use crate::caller::ProjectorId;
use feed::Feed;
use published::Published;

/// When nothing changes, a follower is sent the time this often. Waking a window is costly, so it is rare. A window
/// reports a lost feed after twice this long.
const QUIET_FOR: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(crate) struct Feeds {
    published: Mutex<Published>,
    changed: Notify,
    desk_has_followed: AtomicBool,
}

impl Feeds {
    /// Call this when the club has been opened. Followers keep their last frames until the first snapshot is published.
    pub(crate) fn begin(&self, clock: TimeSource) {
        self.published.lock().begin(clock);
    }

    /// Ends every feed, because the club has closed.
    pub(crate) fn end(&self) {
        self.published.lock().end();
        self.changed.notify_waiters();
    }

    /// Whether there is anything to follow.
    pub(crate) fn are_running(&self) -> bool {
        self.published.lock().desk().is_some()
    }

    pub(crate) async fn until_running(&self) {
        loop {
            let changed = self.changed.notified();
            if self.are_running() {
                return;
            }
            changed.await;
        }
    }

    pub(crate) fn desk_has_followed(&self) -> bool {
        self.desk_has_followed.load(Relaxed)
    }

    pub(crate) fn latest(&self) -> Option<Snapshot> {
        self.published.lock().latest().cloned()
    }

    /// The latest snapshot, if a new forecast should be made from it.
    pub(crate) fn latest_without_forecast(&self) -> Option<Snapshot> {
        let published = self.published.lock();
        published.latest().filter(|_| !published.is_forecast_complete()).cloned()
    }

    /// Returns `false`, and does nothing, if a later snapshot is already being shown.
    pub(crate) fn publish(&self, snapshot: Snapshot) -> bool {
        let mut published = self.published.lock();
        let is_current = published.latest().is_none_or(|latest| latest.at <= snapshot.at);
        let has_changed = is_current && published.publish(snapshot);
        // Unlocked first, or each follower would wake only to wait for it.
        drop(published);
        if has_changed {
            self.changed.notify_waiters();
        }
        is_current
    }

    pub(crate) fn publish_forecast(&self, forecast: VecDeque<Snapshot>) {
        self.published.lock().set_forecast(forecast);
        // Waiting followers must wake, to learn when the forecast's first snapshot is due.
        self.changed.notify_waiters();
    }

    /// `None` if the feed has ended.
    pub(crate) async fn desk_after(&self, device: Option<DeviceId>, seen: Option<u32>) -> Option<Update<DeskFrame>> {
        if let Some(device) = device {
            return self.after(seen, |published| published.second_desks.get(&device)).await;
        }
        self.desk_has_followed.store(true, Relaxed);
        self.after(seen, Published::desk).await
    }

    /// `None` if the feed has ended, or there is no such projector.
    pub(crate) async fn projector_after(&self, id: ProjectorId, seen: Option<u32>) -> Option<Update<RoomFrame>> {
        self.after(seen, |published| published.projector(id)).await
    }

    pub(crate) async fn floor_after(&self, device: DeviceId, seen: Option<u32>) -> Option<Update<FloorFrame>> {
        self.after(seen, |published| published.floors.get(&device)).await
    }

    pub(crate) async fn phone_source_after(&self, seen: Option<u32>) -> Option<Update<PhoneSource>> {
        self.after(seen, |published| published.phones.as_ref()).await
    }

    /// `None` while the club is closed.
    fn now(&self) -> Option<gyoji_club::rules::Instant> {
        self.published.lock().now()
    }

    async fn after<F>(&self, seen: Option<u32>, feed: impl Fn(&Published) -> Option<&Feed<F>>) -> Option<Update<F>> {
        let quiet_until = Instant::now() + QUIET_FOR;
        loop {
            // Made before reading, so that it also catches a change that comes just after.
            let changed = self.changed.notified();
            let wake_at = {
                let mut published = self.published.lock();
                let now = published.now()?;
                if published.follow_forecast(now) {
                    self.changed.notify_waiters();
                }
                let update = feed(&published)?.since(seen.filter(|&seen| published.has_given(seen)), now);
                if update.has_news() || Instant::now() >= quiet_until {
                    return Some(update);
                }
                let forecast_due = published.forecast_due_in(now).map(|wait| Instant::now() + wait.min(QUIET_FOR));
                forecast_due.map_or(quiet_until, |due| due.min(quiet_until))
            };
            timeout_at(wake_at, changed).await.ok();
        }
    }
}
