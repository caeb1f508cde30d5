//! The club while it is open, and the snapshots that are taken of it for the feeds.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;

use gyoji_club::rules::Instant;
use gyoji_club::{BackupReason, Club, Explained, Failure, Milestones, Problem, Region};
use parking_lot::Mutex;

use crate::backups::status::BackupNews;
use crate::feeds::{Feeds, Snapshot};
use crate::frame_building::{MainDeskNews, Setup, take_snapshot};
use crate::sharing::Sharing;
use crate::system::System;
use crate::this_computer::LocalState;

/// How many boundaries a forecast covers. A level has two: its last minute and its end.
const FORECAST_BOUNDARIES: usize = 8;

pub(crate) struct OpenClub {
    pub(crate) club: Club,
    pub(crate) backup_news: BackupNews,
    pub(crate) milestones: Milestones,
    /// A game was just found unreadable, so the others should be checked too.
    pub(crate) suspects_damage: bool,
    /// The failure of the latest beat, if it had one.
    failure: Option<Explained>,
    screen_may_sleep: bool,
    region: Option<Region>,
    /// It is random, so that a page which has outlived a restart sees another edition, and fetches its lists again.
    first_edition: u32,
    /// While this is set, the club's clock returns it. That is how a snapshot is taken of a future moment.
    stopped_at: Arc<Mutex<Option<Instant>>>,
}

impl OpenClub {
    pub(crate) fn open(
        folder: &Path,
        system: &dyn System,
        local: &LocalState,
        feeds: &Feeds,
        why: BackupReason,
    ) -> Result<Self, Failure> {
        let (clock, stopped_at) =
            (Arc::new(Mutex::new(system.start_clock())), Arc::<Mutex<Option<Instant>>>::default());
        let (running, stopped) = (Arc::clone(&clock), Arc::clone(&stopped_at));
        let mut club = Club::open(folder, Box::new(move || stopped.lock().unwrap_or_else(|| running.lock()())), None)?;
        club.games_mut().resume_from(&local.last_seen());
        feeds.begin(Box::new(move || clock.lock()()));
        Ok(Self {
            milestones: Milestones::new(club.games(), why),
            club,
            backup_news: BackupNews::default(),
            suspects_damage: false,
            failure: None,
            screen_may_sleep: false,
            region: system.region(),
            first_edition: rand::random(),
            stopped_at,
        })
    }

    pub(crate) fn explain(&mut self, failure: Failure) -> Explained {
        self.suspects_damage |= matches!(failure, Failure::Problem(Problem::GameUnreadable { .. }));
        self.club.explain(failure)
    }

    /// Does anything that is due, such as a scheduled start, and publishes a snapshot.
    pub(crate) fn publish(&mut self, local: &LocalState, sharing: &Sharing, system: &dyn System, feeds: &Feeds) {
        let (tick, setup) = (self.club.games_mut().tick(), Setup::read(local, sharing));
        self.failure = tick.failure.map(|failure| self.club.explain(failure));
        self.screen_may_sleep = system.keep_awake(tick.any_under_way || setup.is_showing_anything());
        // The feeds may have moved on to a later forecast while this snapshot was taken. Publishing it would then turn
        // a level back, so it is taken again.
        while !feeds.publish(self.snapshot(self.club.now(), feeds.latest().as_ref(), &setup)) {}
    }

    /// Gives the feeds the snapshots of the coming boundaries, unless they already have them.
    pub(crate) fn publish_forecast(&self, local: &LocalState, sharing: &Sharing, feeds: &Feeds) {
        let Some(latest) = feeds.latest_without_forecast() else { return };
        let (setup, mut forecast) = (Setup::read(local, sharing), VecDeque::new());
        while forecast.len() < FORECAST_BOUNDARIES {
            let earlier = forecast.back().unwrap_or(&latest);
            let Some(at) = earlier.next_boundary() else { break };
            forecast.push_back(self.snapshot(at, Some(earlier), &setup));
        }
        feeds.publish_forecast(forecast);
    }

    /// What the windows would show `at` a time, if no command came before it.
    fn snapshot(&self, at: Instant, earlier: Option<&Snapshot>, setup: &Setup) -> Snapshot {
        let news = MainDeskNews {
            region: self.region.clone(),
            edition: self.first_edition.wrapping_add(self.club.edition()),
            failure: self.failure.clone(),
            backups: self.backup_news.clone(),
            screen_may_sleep: self.screen_may_sleep,
        };
        *self.stopped_at.lock() = Some(at);
        let snapshot = take_snapshot(&self.club, news, setup, earlier);
        *self.stopped_at.lock() = None;
        snapshot
    }
}
