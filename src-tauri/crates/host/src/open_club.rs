//! The club while it is open, and the snapshots that are taken of it for the feeds.

use std::collections::{BTreeMap, VecDeque};
use std::path::Path;
use std::sync::Arc;

use gyoji_club::rules::Instant;
use gyoji_club::{BackupReason, Club, Explained, Failure, GameId, Milestones, Problem, Region};
use parking_lot::Mutex;

use crate::backups::news::BackupNews;
use crate::feeds::{DeskFrame, Feeds, RoomFrame, Snapshot};
use crate::local::{LocalState, Preferences, Projector, Screens};
use crate::system::System;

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
            stopped_at,
        })
    }

    pub(crate) fn explain(&mut self, failure: Failure) -> Explained {
        self.suspects_damage |= matches!(failure, Failure::Problem(Problem::GameUnreadable { .. }));
        self.club.explain(failure)
    }

    /// Does anything that is due, such as a scheduled start, and publishes a snapshot.
    pub(crate) fn publish(&mut self, local: &LocalState, system: &dyn System, feeds: &Feeds) {
        let (tick, screens) = (self.club.games_mut().tick(), local.screens());
        self.failure = tick.failure.map(|failure| self.club.explain(failure));
        self.screen_may_sleep = system.keep_awake(tick.any_under_way || !screens.projectors.is_empty());
        // The feeds may have moved on to a later forecast while this snapshot was taken. Publishing it would then turn
        // a level back, so it is taken again.
        while !feeds.publish(self.snapshot(self.club.now(), feeds.latest().as_ref(), &local.preferences(), &screens)) {}
    }

    /// Gives the feeds the snapshots of the coming boundaries, unless they already have them.
    pub(crate) fn publish_forecast(&self, local: &LocalState, feeds: &Feeds) {
        let Some(latest) = feeds.latest_without_forecast() else { return };
        let (preferences, screens, mut forecast) = (local.preferences(), local.screens(), VecDeque::new());
        while forecast.len() < FORECAST_BOUNDARIES {
            let earlier = forecast.back().unwrap_or(&latest);
            let Some(at) = earlier.next_boundary() else { break };
            forecast.push_back(self.snapshot(at, Some(earlier), &preferences, &screens));
        }
        feeds.publish_forecast(forecast);
    }

    /// What the windows would show `at` a time, if no command came before it.
    fn snapshot(
        &self,
        at: Instant,
        earlier: Option<&Snapshot>,
        preferences: &Preferences,
        screens: &Screens,
    ) -> Snapshot {
        *self.stopped_at.lock() = Some(at);
        let club = &self.club;
        let desk = DeskFrame {
            preferences: preferences.clone(),
            region: self.region.clone(),
            brand: club.branding().brand(),
            edition: club.edition(),
            live_games: club.games().live(),
            game: screens.desk_game.and_then(|game| club.games().view(game).ok()),
            projectors: screens.projectors.clone(),
            failure: self.failure.clone(),
            backups: self.backup_news.clone(),
            screen_may_sleep: self.screen_may_sleep,
        };
        // A game that has only just ended is included, so that its end makes a sound.
        let live = desk.live_games.iter().chain(earlier.iter().flat_map(|earlier| &earlier.desk.live_games));
        let shown = screens.projectors.iter().flat_map(|projector| projector.games.iter().copied());
        let mut games: Vec<GameId> = live.map(|game| game.id).chain(shown).collect();
        games.sort_unstable();
        games.dedup();
        let panes: BTreeMap<_, _> =
            games.into_iter().filter_map(|id| Some((id, club.games().pane(id).ok()?))).collect();
        let frame_for = |projector: &Projector| RoomFrame {
            language: preferences.language,
            region: self.region.clone(),
            theme: preferences.theme,
            brand: desk.brand.clone(),
            edition: desk.edition,
            panes: projector.games.iter().filter_map(|game| panes.get(game).cloned()).collect(),
            shows_seats: projector.shows_seats,
            shows_leaderboard: projector.shows_leaderboard,
            season: projector.season.filter(|&season| club.seasons().get(season).is_ok()),
        };
        let projectors = screens.projectors.iter().map(|it| (it.id, Arc::new(frame_for(it)))).collect();
        *self.stopped_at.lock() = None;
        Snapshot { at, desk: Arc::new(desk), projectors, panes: Arc::new(panes) }
    }
}
