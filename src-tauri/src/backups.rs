//! Backups in the background. They never hold the club's lock, except to say how they went.

use std::sync::Arc;
use std::time::Duration;

use gyoji_club::{BackedUp, BackupReason, Backups, Explained, Failure, Problem, Progress, wall_time};
use serde::Serialize;
use specta::Type;

use crate::hub::{Hub, Reply, blocking};

/// Lets the desk draw and fetch its first lists before the whole file is read.
const AFTER_LAUNCH: Duration = Duration::from_secs(2);

/// How the latest backup went.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Type)]
pub(crate) struct BackupNews {
    /// When this rises, the list of backups is fetched again.
    edition: u32,
    /// Rises with each failure that nobody was waiting on, so that the desk tells of each.
    alarms: u32,
    failure: Option<Explained>,
    second_folder_failure: Option<Explained>,
}

pub(crate) async fn make_unasked(hub: Hub, reason: BackupReason) {
    if reason == BackupReason::Launch {
        tokio::time::sleep(AFTER_LAUNCH).await;
    }
    if make(&hub, reason, Arc::default()).await.is_err() {
        tell(&hub, |news| news.alarms = news.alarms.wrapping_add(1)).await;
    }
}

pub(crate) async fn make(hub: &Hub, reason: BackupReason, progress: Arc<Progress>) -> Reply<BackedUp> {
    let backups = Backups::of(hub.folder());
    let made = blocking(move || Ok(backups.make(reason, wall_time(), &progress)?)).await;
    let failure = made.as_ref().err().cloned();
    if failure.as_ref().is_none_or(|it| it.failure != Failure::Problem(Problem::CalledOff)) {
        tell(hub, |news| news.failure = failure).await;
    }
    if made.is_ok() {
        copy_to_second_folder(hub);
    }
    made
}

/// Nobody waits for it, since a stick can be slow.
pub(crate) fn copy_to_second_folder(hub: &Hub) {
    let (hub, backups) = (hub.clone(), Backups::of(hub.folder()));
    tauri::async_runtime::spawn(async move {
        let copied = blocking(move || Ok(backups.copy_to_second_folder(&Progress::default())?)).await;
        tell(&hub, |news| news.second_folder_failure = copied.err()).await;
    });
}

pub(crate) async fn tell(hub: &Hub, update: impl FnOnce(&mut BackupNews) + Send + 'static) {
    let told = hub.change(|session, _| {
        update(&mut session.backups);
        session.backups.edition = session.backups.edition.wrapping_add(1);
        Ok(())
    });
    // If the data will not open, the desk is already showing why.
    told.await.ok();
}
