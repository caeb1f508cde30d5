//! Opening the file.

use std::fs;

use gyoji_rules::mtt::Mtt;
use gyoji_store::{BackupReason, GameId, StoreError};

use crate::folder::*;

#[test]
fn the_folder_and_the_file_are_created_on_the_first_open() {
    let folder = Folder::new();
    assert_eq!(folder.open().unwrap().players().unwrap(), []);
    assert!(folder.file().is_file());
}

#[test]
fn a_second_program_is_kept_out_until_the_first_has_gone() {
    let folder = Folder::new();
    let first = folder.open().unwrap();
    assert!(matches!(folder.open(), Err(StoreError::InUse)));
    drop(first);
    assert!(folder.open().is_ok());
}

#[test]
fn a_newer_schema_is_refused_and_left_untouched() {
    let (folder, store, _) = with_a_game();
    drop(store);
    folder.execute("PRAGMA journal_mode = DELETE; PRAGMA user_version = 999");
    let before = fs::read(folder.file()).unwrap();
    assert!(matches!(folder.open(), Err(StoreError::TooNew)));
    assert!(fs::read(folder.file()).unwrap() == before);
}

#[test]
fn a_damaged_file_is_kept_and_not_overwritten() {
    let folder = Folder::new();
    drop(folder.open().unwrap());
    let damage = "not a database ".repeat(500);
    fs::write(folder.file(), &damage).unwrap();
    assert!(folder.open().is_err());
    assert!(fs::read_to_string(folder.file()).unwrap() == damage);
}

#[test]
fn the_files_that_a_kill_would_leave_hold_every_commit() {
    let (folder, _still_open, _) = with_a_game();
    assert_eq!(folder.as_if_killed().open().unwrap().players().unwrap(), [player(1), player(2)]);
}

#[test]
fn a_newer_version_keeps_its_files_whether_it_was_closed_or_killed() {
    let (closed, store, _) = with_a_game();
    closed.execute("PRAGMA user_version = 999");
    let killed = closed.as_if_killed();
    drop(store);
    for folder in [closed, killed] {
        let before = folder.files();
        assert!(matches!(folder.open(), Err(StoreError::TooNew)));
        assert!(matches!(folder.backups().make(BackupReason::ByHand, EVENING, GO_ON), Err(StoreError::TooNew)));
        assert!(folder.files() == before);
    }
}

#[test]
fn a_file_cut_short_anywhere_is_refused_and_kept() {
    let (folder, store, _) = with_a_game();
    drop(store);
    let whole = fs::read(folder.file()).unwrap();
    for length in [0, 1, 99, 100, 4096, whole.len() / 2, whole.len() - 4096, whole.len() - 1] {
        fs::write(folder.file(), &whole[..length]).unwrap();
        let before = folder.files();
        assert!(folder.open().is_err_and(|error| error.is_damage()), "at {length} bytes");
        assert!(folder.files() == before, "at {length} bytes");
    }
}

#[test]
fn the_log_of_an_emptied_or_vanished_file_is_kept() {
    let (folder, _still_open, _) = with_a_game();
    let folder = folder.as_if_killed();
    fs::write(folder.file(), "").unwrap();
    let log = folder.files().remove("gyoji.sqlite-wal").unwrap();
    assert!(folder.open().is_err_and(|error| error.is_damage()));
    fs::remove_file(folder.file()).unwrap();
    assert!(matches!(folder.open(), Err(StoreError::Missing)));
    assert!(folder.files()["gyoji.sqlite-wal"] == log);
}

#[test]
fn a_vanished_file_with_backups_is_not_taken_for_a_first_start() {
    let (folder, store, _) = with_a_game();
    folder.backups().make(BackupReason::Launch, EVENING, GO_ON).unwrap();
    drop(store);
    fs::remove_file(folder.file()).unwrap();
    assert!(matches!(folder.open(), Err(StoreError::Missing)));
    assert!(!folder.file().exists());
}

#[test]
fn a_migration_is_preceded_by_a_backup_and_one_that_stops_half_way_loses_nothing() {
    let folder = Folder::new();
    fs::create_dir_all(folder.file().parent().unwrap()).unwrap();
    folder.execute(include_str!("../../../club/tests/club/format-1.sql"));
    // The third migration stumbles on this, after the second has run.
    folder.execute("PRAGMA journal_mode = WAL; CREATE TABLE questions (in_the_way)");
    let before = fs::read(folder.file()).unwrap();
    for _ in 0..2 {
        assert!(matches!(folder.open(), Err(StoreError::Migration(_))));
    }
    assert!(fs::read(folder.file()).unwrap() == before);
    let backups = folder.backups().list().unwrap();
    let held = backups.iter().map(|backup| (backup.reason, backup.contents.as_ref().unwrap().games));
    assert_eq!(held.collect::<Vec<_>>(), [(BackupReason::BeforeUpgrade, 3)]);

    folder.execute("DROP TABLE questions");
    assert!(folder.open().unwrap().record::<Mtt>(GameId(1)).is_ok());
}
