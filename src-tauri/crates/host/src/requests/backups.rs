//! Backups, and the files that move a club. They work while its data will not open.

use std::path::PathBuf;

use gyoji_club::{
    BackedUp, BackupList, BackupReason, Backups, CLUB_EXTENSION, GameId, RecoveryOptions, Remedy, Repaired, Restored,
    computer_time,
};
use gyoji_host_macros::request;

use crate::backups::{replacing, tasks};
use crate::faults::Reply;
use crate::host::Host;

#[request(MainDesk)]
fn list_backups(host: &Host) -> Reply<BackupList> {
    Ok(host.backups().list()?)
}

#[request(MainDesk)]
fn recovery_options(host: &Host) -> Reply<RecoveryOptions> {
    Ok(host.backups().recovery_options())
}

#[request(MainDesk)]
fn back_up(host: &Host) -> Reply<BackedUp> {
    tasks::back_up(host, BackupReason::ByHand, &host.desk_work().long_work.begin())
}

#[request(MainDesk)]
fn set_second_folder(host: &Host, folder: Option<PathBuf>) -> Reply<()> {
    host.backups().set_second_folder(folder.as_deref(), computer_time())?;
    tasks::report(host, |_| {});
    host.start_in_background(tasks::catch_up);
    Ok(())
}

/// Where to save the club. `None` if the director cancels the dialog.
#[request(MainDesk)]
fn choose_club_file(host: &Host) -> Reply<Option<PathBuf>> {
    Ok(host.system().choose_file_to_save(&Backups::file_stem(computer_time()), CLUB_EXTENSION))
}

#[request(MainDesk)]
fn save_club(host: &Host, path: PathBuf) -> Reply<()> {
    Ok(host.backups().save_as(&path, &host.desk_work().long_work.begin())?)
}

/// With no `path`, it starts an empty club. An id may now refer to something else, so the projectors are reloaded, and
/// the desk must reload itself.
#[request(MainDesk)]
fn restore(host: &Host, path: Option<PathBuf>) -> Reply<Restored> {
    let restoration =
        host.backups().prepare_restore(path.as_deref(), computer_time(), &host.desk_work().long_work.begin())?;
    replacing::restore(host, restoration)
}

/// Recovers or discards a game that cannot be read. The club is opened afresh, so the desk must reload itself.
#[request(MainDesk)]
fn repair_game(host: &Host, game: GameId, remedy: Remedy) -> Reply<Repaired> {
    replacing::repair_game(host, game, remedy)
}
