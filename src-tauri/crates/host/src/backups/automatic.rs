//! The backups that nobody asks for: at launch, and at a night's milestones.

use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use gyoji_club::{BackupReason, Progress};
use tokio::task::spawn_blocking;
use tokio::time::sleep;

use super::tasks::{back_up, report};
use crate::faults;
use crate::host::Host;

/// The first backup reads the whole file, so it waits until the desk has drawn and fetched its first lists.
const AFTER_LAUNCH: Duration = Duration::from_secs(2);

/// Makes them all on one thread, which ends when this is dropped. A backup replays every game, and Linux's allocator
/// keeps that much memory for each thread that has made one.
pub(crate) struct AutomaticBackups(Sender<BackupReason>);

impl AutomaticBackups {
    pub(crate) fn start(host: Host) -> Self {
        let (queue, reasons) = mpsc::channel();
        spawn_blocking(move || reasons.into_iter().for_each(|reason| back_up_or_raise_alarm(&host, reason)));
        Self(queue)
    }

    pub(crate) fn make_soon(&self, reason: BackupReason) {
        let queue = self.0.clone();
        tokio::spawn(async move {
            if reason == BackupReason::Launch {
                sleep(AFTER_LAUNCH).await;
            }
            queue.send(reason)
        });
    }
}

fn back_up_or_raise_alarm(host: &Host, reason: BackupReason) {
    if let Err(failure) = faults::catch_panic(|| back_up(host, reason, &Progress::default())) {
        faults::log(&failure);
        report(host, |news| news.alarms = news.alarms.wrapping_add(1));
    }
}
