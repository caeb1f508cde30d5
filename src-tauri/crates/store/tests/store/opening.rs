//! Opening the file.

use std::fs;

use gyoji_store::StoreError;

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
    let copy = Folder::new();
    drop(copy.open().unwrap());
    for extension in ["sqlite", "sqlite-wal"] {
        fs::copy(folder.file().with_extension(extension), copy.file().with_extension(extension)).unwrap();
    }
    assert_eq!(copy.open().unwrap().players().unwrap(), [player(1), player(2)]);
}
