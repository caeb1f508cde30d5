//! Making backups, copying them and erasing players from them. These lock the club only to report their outcome.

use std::time::Duration;

use gyoji_club::{BackedUp, BackupReason, Explained, Failure, Problem, Progress, computer_time};
use tokio::time::sleep;

use super::status::BackupNews;
use crate::faults::{self, Reply};
use crate::host::Host;

/// How soon a USB stick that is plugged in is noticed.
const CHECK_FOLDERS_EVERY: Duration = Duration::from_secs(5);

pub(crate) fn back_up(host: &Host, reason: BackupReason, progress: &Progress) -> Reply<BackedUp> {
    let made = host.backups().make(reason, computer_time(), progress);
    let (failure, unreadable_games) = match &made {
        Ok(made) => (None, made.unreadable_games.clone()),
        Err(Failure::Problem(Problem::CalledOff)) => return Ok(made?),
        // The cause may be damage to a single game, which the desk can offer to recover.
        Err(failure) => (Some(failure.clone().into()), host.backups().unreadable_games()),
    };
    report(host, |news| (news.failure, news.unreadable_games) = (failure, unreadable_games));
    host.start_in_background(catch_up);
    Ok(made?)
}

pub(crate) fn look_for_unreadable_games(host: &Host) -> Reply<()> {
    let found = host.backups().unreadable_games();
    report(host, |news| news.unreadable_games = found);
    Ok(())
}

/// Calls [`catch_up`] whenever the folders' state changes, as when a USB stick is plugged in. A copy that fails does
/// not change the state, so it is retried only with the next backup.
pub(crate) async fn watch_folders(host: Host) {
    let mut known = (None, false);
    loop {
        sleep(CHECK_FOLDERS_EVERY).await;
        let check = |host: &Host| {
            let backups = host.backups();
            Ok((backups.second_folder().map(|second| second.state), backups.can_go_on_erasing()))
        };
        if let Some(state) = host.in_background(check).await.filter(|&state| state != known) {
            known = state;
            host.in_background(catch_up).await;
        }
    }
}

/// Finishes any erasing, and brings the second folder up to date. A USB stick can be slow, so no request waits for
/// this.
pub(crate) fn catch_up(host: &Host) -> Reply<()> {
    if let Err(failure) = finish_erasing(host) {
        faults::log(&failure);
    }
    let copied = host.backups().copy_to_second_folder(&Progress::default()).map_err(Explained::from);
    let (second_folder, failure) = (host.backups().second_folder(), copied.clone().err());
    report(host, |news| (news.second_folder, news.second_folder_failure) = (second_folder, failure));
    copied
}

pub(crate) fn finish_erasing(host: &Host) -> Reply<()> {
    let finished = host.backups().finish_erasing().map_err(Explained::from);
    let (second_folder, failure) = (host.backups().second_folder(), finished.clone().err());
    report(host, |news| (news.second_folder, news.erasing_failure) = (second_folder, failure));
    finished
}

/// Updates the desk's frame, and makes it fetch the list of backups again.
pub(crate) fn report(host: &Host, update: impl FnOnce(&mut BackupNews)) {
    let reported = host.change_open_club(|open| {
        update(&mut open.backup_news);
        open.backup_news.edition = open.backup_news.edition.wrapping_add(1);
        Ok(())
    });
    // If the data will not open, the desk is already showing why.
    reported.ok();
}
