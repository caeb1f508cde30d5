//! Backups in the background. They never hold the club's lock, except to say how they went.

use std::sync::Arc;
use std::time::Duration;

use gyoji_club::{
    BackedUp, BackupReason, Backups, Explained, Failure, Problem, Progress, SecondFolder, SecondFolderState,
    UnreadableGame, wall_time,
};
use serde::Serialize;
use specta::Type;

use crate::hub::{Hub, Reply, blocking};
use crate::logging;

/// Lets the desk draw and fetch its first lists before the whole file is read.
const AFTER_LAUNCH: Duration = Duration::from_secs(2);
/// How soon a stick that is plugged in is noticed.
const WATCHED_EVERY: Duration = Duration::from_secs(5);

/// How the latest backup went, and what else about the data needs the director.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Type)]
pub(crate) struct BackupNews {
    /// When this rises, the list of backups is fetched again.
    edition: u32,
    /// Rises with each failure that nobody was waiting on, so that the desk tells of each.
    alarms: u32,
    failure: Option<Explained>,
    unreadable_games: Vec<UnreadableGame>,
    second_folder: Option<SecondFolder>,
    second_folder_failure: Option<Explained>,
    erasing_failure: Option<Explained>,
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
    if failure.as_ref().is_some_and(|it| it.failure == Failure::Problem(Problem::CalledOff)) {
        return made;
    }
    let unreadable_games = match &made {
        Ok(made) => made.unreadable_games.clone(),
        // It may have failed on damage that lies in one game alone.
        Err(_) => unreadable_games(hub).await,
    };
    tell(hub, |news| (news.failure, news.unreadable_games) = (failure, unreadable_games)).await;
    tauri::async_runtime::spawn(catch_up(hub.clone()));
    made
}

pub(crate) async fn look_for_unreadable_games(hub: Hub) {
    let found = unreadable_games(&hub).await;
    tell(&hub, |news| news.unreadable_games = found).await;
}

async fn unreadable_games(hub: &Hub) -> Vec<UnreadableGame> {
    let backups = Backups::of(hub.folder());
    blocking(move || Ok(backups.unreadable_games())).await.unwrap_or_default()
}

/// Catches up whenever there comes to be something to do, as when a stick is plugged in. So what fails is not tried
/// again and again, but only with the next backup.
pub(crate) async fn watch_folders(hub: Hub) {
    let mut seen = (None, false);
    loop {
        tokio::time::sleep(WATCHED_EVERY).await;
        let backups = Backups::of(hub.folder());
        let look = move || Ok((backups.second_folder().map(|second| second.state), backups.can_go_on_erasing()));
        let now: (Option<SecondFolderState>, bool) = blocking(look).await.unwrap_or(seen);
        if now != seen {
            seen = now;
            catch_up(hub.clone()).await;
        }
    }
}

/// Finishes any erasing, and brings the second folder up to date. A stick can be slow, so no command waits for this.
pub(crate) async fn catch_up(hub: Hub) {
    finish_erasing(&hub).await.ok();
    let backups = Backups::of(hub.folder());
    let copy = move || Ok((backups.copy_to_second_folder(&Progress::default()), backups.second_folder()));
    let Ok((copied, second_folder)) = blocking(copy).await else { return };
    let failure = copied.err().map(Explained::from).inspect(logging::note);
    tell(&hub, |news| (news.second_folder, news.second_folder_failure) = (second_folder, failure)).await;
}

pub(crate) async fn finish_erasing(hub: &Hub) -> Reply<()> {
    let backups = Backups::of(hub.folder());
    let finish = move || Ok((backups.finish_erasing().map_err(Explained::from), backups.second_folder()));
    let (finished, second_folder) = blocking(finish).await?;
    let failure = finished.clone().err();
    tell(hub, |news| (news.second_folder, news.erasing_failure) = (second_folder, failure)).await;
    finished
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
