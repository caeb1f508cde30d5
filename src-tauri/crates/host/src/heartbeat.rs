//! The host's background tasks: the heartbeat, and watching the monitors and the backup folders.
//!
//! The heartbeat only redraws. Levels are computed from the time, so a late beat changes nothing. The one thing that it
//! makes happen is a scheduled start, which is an ordinary command.

use std::mem;
use std::time::Duration;

use gyoji_club::{BackupReason, computer_time};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

use crate::backups::automatic::AutomaticBackups;
use crate::backups::tasks;
use crate::faults::Reply;
use crate::host::Host;
use crate::phone_updates::keep_phones_informed;
use crate::projectors;

/// The longest wait between two beats. There is also a beat at each boundary of a clock, and after each change.
const BEAT_EVERY: Duration = Duration::from_secs(1);
const SAVE_LAST_SEEN_EVERY: Duration = Duration::from_secs(2);
const CHECK_MONITORS_EVERY: Duration = Duration::from_secs(2);

/// What a beat found to be due.
struct Beat {
    next_in: Duration,
    backup: Option<BackupReason>,
    suspects_damage: bool,
}

impl Host {
    /// Keeps the clocks, the projectors and the backups going until it is dropped. Its first beat opens the club.
    pub async fn run(self) {
        let mut tasks = JoinSet::new();
        tasks.spawn(keep_beating(self.clone()));
        tasks.spawn(watch_monitors(self.clone()));
        tasks.spawn(keep_phones_informed(self.clone()));
        tasks.spawn(tasks::watch_folders(self));
        tasks.join_all().await;
    }
}

async fn keep_beating(host: Host) {
    let backups = AutomaticBackups::start(host.clone());
    let mut save_at = Instant::now();
    loop {
        let saves_last_seen = Instant::now() >= save_at;
        if saves_last_seen {
            save_at = Instant::now() + SAVE_LAST_SEEN_EVERY;
        }
        let Some(beat) = host.in_background(move |host| beat(host, saves_last_seen)).await else {
            // The data will not open, and the desk is showing why. Each of its requests tries again.
            host.feeds().until_running().await;
            continue;
        };
        if let Some(reason) = beat.backup {
            backups.make_soon(reason);
        }
        if beat.suspects_damage {
            host.start_in_background(tasks::look_for_unreadable_games);
        }
        timeout(beat.next_in, host.until_changed()).await.ok();
    }
}

fn beat(host: &Host, saves_last_seen: bool) -> Reply<Beat> {
    host.with_open_club(|open| {
        host.publish(open);
        if saves_last_seen {
            host.local().set_last_seen(open.club.games().last_seen(computer_time()));
        }
        let boundary = host.feeds().latest().and_then(|latest| latest.next_boundary());
        let until_boundary = boundary.map(|at| Duration::from_millis((at - open.club.now()).0.try_into().unwrap_or(0)));
        Ok(Beat {
            next_in: until_boundary.map_or(BEAT_EVERY, |wait| wait.min(BEAT_EVERY)),
            // A backup would slow the desk's start, so none is made before the desk is up.
            backup: if host.feeds().desk_has_followed() { open.milestones.passed(open.club.games()) } else { None },
            suspects_damage: mem::take(&mut open.suspects_damage),
        })
    })
}

async fn watch_monitors(host: Host) {
    let mut known = Vec::new();
    loop {
        // While the data will not open, a projector would have nothing to show.
        host.feeds().until_running().await;
        let followed = host.in_background(move |host| Ok(projectors::follow_monitors(host, known))).await;
        known = followed.unwrap_or_default();
        sleep(CHECK_MONITORS_EVERY).await;
    }
}
