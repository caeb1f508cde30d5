//! Making every follower's frame from the club. What a role is not to know is left out here, and never sent.

mod floor;
mod room;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use gyoji_club::{Club, Explained, GameId, Pane, QrCode, Region};

use crate::backups::status::BackupNews;
use crate::caller::Caller;
use crate::feeds::{DeskFrame, ScreenLine, Snapshot};
use crate::sharing::{Device, Job, Sharing};
use crate::this_computer::{LocalState, Preferences, Screens};

/// Who is to be shown what.
pub(crate) struct Setup {
    preferences: Preferences,
    screens: Screens,
    is_sharing: bool,
    /// These two are empty while sharing is off.
    browsers: Vec<ScreenLine>,
    devices: Vec<Device>,
    players_code: Option<Arc<QrCode>>,
}

/// What the frames say that is not the club's own.
pub(crate) struct MainDeskNews {
    pub(crate) region: Option<Region>,
    pub(crate) edition: u32,
    pub(crate) failure: Option<Explained>,
    pub(crate) backups: BackupNews,
    pub(crate) screen_may_sleep: bool,
}

type Panes = BTreeMap<GameId, Arc<Pane>>;

impl Setup {
    pub(crate) fn read(local: &LocalState, sharing: &Sharing) -> Self {
        let (screens, is_sharing) = (local.screens(), sharing.is_on());
        let browsers = screens.browsers().filter(|_| is_sharing).map(|screen| ScreenLine {
            is_connected: sharing.is_connected(Caller::Screen(screen.shows.id)),
            screen: screen.clone(),
        });
        let mut browsers: Vec<_> = browsers.collect();
        browsers.sort_by_key(|line| line.screen.shows.id);
        Self {
            preferences: local.preferences(),
            screens,
            is_sharing,
            browsers,
            devices: sharing.devices(),
            players_code: sharing.players_code(),
        }
    }

    pub(crate) fn is_showing_anything(&self) -> bool {
        !self.screens.projectors.is_empty()
            || self.browsers.iter().any(|line| line.is_connected && line.screen.is_assigned)
    }
}

pub(crate) fn take_snapshot(club: &Club, news: MainDeskNews, setup: &Setup, earlier: Option<&Snapshot>) -> Snapshot {
    let desks = || [None].into_iter().chain(setup.devices.iter().map(|device| Some(device.id)));
    let open: BTreeSet<GameId> = desks().filter_map(|desk| setup.screens.game_on(desk)).collect();
    let views: BTreeMap<_, _> =
        open.iter().filter_map(|&id| Some((id, Arc::new(club.games().view(id).ok()?)))).collect();
    let view_on = |desk| views.get(&setup.screens.game_on(desk)?);

    let desk = DeskFrame {
        device: None,
        preferences: setup.preferences.clone(),
        region: news.region,
        brand: club.branding().brand(),
        edition: news.edition,
        live_games: club.games().live(),
        game: view_on(None).cloned(),
        projectors: setup.screens.projectors.clone(),
        is_sharing: setup.is_sharing,
        screens: setup.browsers.iter().filter(|line| line.is_connected || line.screen.is_assigned).cloned().collect(),
        failure: news.failure,
        backups: news.backups,
        screen_may_sleep: news.screen_may_sleep,
    };

    // A game that has only just ended is included, so that its end makes a sound.
    let live = desk.live_games.iter().chain(earlier.iter().flat_map(|earlier| &earlier.desk.live_games));
    let shown = setup.screens.all().flat_map(|projector| projector.games.iter().copied());
    let with_job = |job| setup.devices.iter().filter(move |device| device.job == job);
    let on_the_floor = with_job(Job::Floor).filter_map(|device| setup.screens.game_on(Some(device.id)));
    let games: BTreeSet<GameId> = live.map(|game| game.id).chain(shown).chain(on_the_floor).collect();
    let panes: Panes = games.into_iter().filter_map(|id| Some((id, Arc::new(club.games().pane(id).ok()?)))).collect();

    let second_desks = with_job(Job::Desk).map(|device| {
        let (preferences, game) = (device.preferences.clone(), view_on(Some(device.id)).cloned());
        let backups = BackupNews::default();
        (device.id, Arc::new(DeskFrame { device: Some(device.id), preferences, game, backups, ..desk.clone() }))
    });
    let floors = with_job(Job::Floor).map(|device| {
        let game = setup.screens.game_on(Some(device.id)).filter(|&game| club.games().is_tonights(game));
        let game = game.and_then(|game| Some((&**views.get(&game)?, panes.get(&game)?)));
        (device.id, Arc::new(floor::frame(device, &desk, game)))
    });
    Snapshot {
        at: club.now(),
        second_desks: second_desks.collect(),
        floors: floors.collect(),
        projectors: room::frames(club, &desk, setup, &panes),
        phones: setup.is_sharing.then(|| Arc::new(room::phone_source(&desk, &panes))),
        desk: Arc::new(desk),
        panes: Arc::new(panes),
    }
}
