//! Data that exists nowhere else is never thinned.

use std::fs;
use std::path::{Path, PathBuf};

use gyoji_club::BackupReason::{AfterRestore, BeforeRestore, Finish};
use tempfile::TempDir;

use crate::backups::{back_up, restore};
use crate::venue::*;

/// Adds a player and makes a backup, so many times. Returns the backups, oldest first.
fn play_nights(club: &mut Venue, nights: usize, name: &str) -> Vec<PathBuf> {
    let night = |number| {
        club.add(&format!("{name} {number}"), "", "");
        let made = back_up(club, Finish);
        club.backups().copy_to_second_folder(&Progress::default()).unwrap();
        made.backup.path
    };
    (1..=nights).map(night).collect()
}

/// As both front ends do it.
fn try_out(club: &mut Venue, backup: &Path) {
    restore(club, backup);
    back_up(club, AfterRestore);
}

fn a_backup_holds(folder: &Path, name: &str) -> bool {
    let files = fs::read_dir(folder).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
    files.into_iter().any(|bytes| bytes.windows(name.len()).any(|window| window == name.as_bytes()))
}

#[test]
fn the_newest_data_outlasts_five_restores_in_both_folders() {
    let (mut club, stick) = (Venue::new(), TempDir::new().unwrap());
    club.backups().set_second_folder(Some(stick.path()), EVENING).unwrap();
    let older = play_nights(&mut club, 5, "Guest");
    club.add("Only Here", "", "");
    older.iter().rev().for_each(|backup| try_out(&mut club, backup));
    play_nights(&mut club, 1, "Later");
    assert!(older.iter().all(|backup| backup.exists()), "restores push no ordinary backup out");

    play_nights(&mut club, 25, "Later still");
    for folder in [club.path("backups"), club.backups().second_folder().unwrap().path] {
        assert!(a_backup_holds(&folder, "Only Here"), "{folder:?}");
    }
}

#[test]
fn backups_that_were_only_looked_at_do_not_pile_up() {
    let mut club = Venue::new();
    let older = play_nights(&mut club, 4, "Guest");
    club.add("Only Here", "", "");
    older.iter().cycle().take(20).for_each(|backup| try_out(&mut club, backup));
    play_nights(&mut club, 6, "Later");
    let backups = club.backups().list().unwrap().backups;
    // The first, and the newest three.
    assert_eq!(backups.iter().filter(|backup| backup.reason == BeforeRestore).count(), 4);
    assert!(a_backup_holds(&club.path("backups"), "Only Here"));
}

#[test]
fn the_newest_backup_outlasts_restoring_an_older_one_over_lost_data() {
    let mut club = Venue::new();
    let older = play_nights(&mut club, 2, "Guest").remove(0);
    club.while_closed(|club| {
        fs::remove_file(club.path("gyoji.sqlite")).unwrap();
        club.backups().prepare_restore(Some(&older), EVENING, &Progress::default()).unwrap().apply().unwrap();
    });
    play_nights(&mut club, 12, "Later");
    assert!(a_backup_holds(&club.path("backups"), "Guest 2"));
}

#[test]
fn the_second_folders_backups_do_not_pass_for_newer_after_this_computers_are_deleted() {
    let (mut club, stick) = (Venue::new(), TempDir::new().unwrap());
    club.backups().set_second_folder(Some(stick.path()), EVENING).unwrap();
    play_nights(&mut club, 10, "Guest").iter().for_each(|backup| fs::remove_file(backup).unwrap());
    play_nights(&mut club, 1, "Later");
    assert_eq!(club.backups().recovery_options().newest_good.unwrap().contents.unwrap().players, 11);
    assert!(a_backup_holds(&club.backups().second_folder().unwrap().path, "Later 1"));
}
