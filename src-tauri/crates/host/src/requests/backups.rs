//! Backups, and the files that move a club. They work while its data will not open.

use std::path::PathBuf;

use gyoji_club::{
    BackedUp, BackupList, BackupReason, Backups, CLUB_EXTENSION, GameId, RecoveryOptions, Remedy, Repaired, Restored,
    computer_time,
};
use gyoji_host_macros::request;

use crate::backups::{chores, replacing};
use crate::faults::Reply;
use crate::host::Host;

#[request(Desk)]
fn list_backups(host: &Host) -> Reply<BackupList> {
    Ok(host.backups().list()?)
}

#[request(Desk)]
fn recovery_options(host: &Host) -> Reply<RecoveryOptions> {
    Ok(host.backups().recovery_options())
}

#[request(Desk)]
fn back_up(host: &Host) -> Reply<BackedUp> {
    chores::back_up(host, BackupReason::ByHand, &host.long_work().begin())
}

#[request(Desk)]
fn set_second_folder(host: &Host, folder: Option<PathBuf>) -> Reply<()> {
    host.backups().set_second_folder(folder.as_deref(), computer_time())?;
    chores::report(host, |_| {});
    host.start_in_background(chores::catch_up);
    Ok(())
}

/// Where to save the club. `None` if the director cancels the dialog.
#[request(Desk)]
fn choose_club_file(host: &Host) -> Reply<Option<PathBuf>> {
    Ok(host.system().choose_file_to_save(&Backups::file_stem(computer_time()), CLUB_EXTENSION))
}

#[request(Desk)]
fn save_club(host: &Host, path: PathBuf) -> Reply<()> {
    Ok(host.backups().save_as(&path, &host.long_work().begin())?)
}

/// With no `path`, it starts an empty club. An id may now refer to something else, so the projectors are reloaded, and
/// the desk must reload itself.
#[request(Desk)]
fn restore(host: &Host, path: Option<PathBuf>) -> Reply<Restored> {
    let restoration = host.backups().prepare_restore(path.as_deref(), computer_time(), &host.long_work().begin())?;
    replacing::restore(host, restoration)
}

/// Recovers or discards a game that cannot be read. The club is opened afresh, so the desk must reload itself.
#[request(Desk)]
fn repair_game(host: &Host, game: GameId, remedy: Remedy) -> Reply<Repaired> {
    replacing::repair_game(host, game, remedy)
}
