//! Making backups.

use std::cell::{Cell, RefCell};
use std::fs;

use gyoji_rules::Span;
use gyoji_store::BackupReason::{Break, ByHand, Finish, Launch};
use gyoji_store::{Backups, Contents, LatestGame, SecondFolderState, StoreError};
use tempfile::TempDir;

use crate::folder::*;

fn players_in_each(backups: &Backups) -> Vec<Option<u32>> {
    backups.list().unwrap().into_iter().map(|backup| backup.contents.map(|it| it.players)).collect()
}

#[test]
fn a_backup_is_one_file_that_says_what_it_holds() {
    let (folder, _open, _) = with_a_game();
    let backup = folder.backups().make(Break, EVENING, GO_ON).unwrap().backup;
    let latest_game = Some(LatestGame { name: "Friday".into(), at: EVENING });
    assert_eq!(backup.contents, Some(Contents { players: 2, games: 1, latest_game }));
    assert_eq!(folder.backups().list().unwrap(), [backup]);
    let names: Vec<_> = files_in(folder.backups().folder()).into_keys().collect();
    assert_eq!(names, ["000001-20270109T190000Z-break.gyoji", "backups.lock"]);
}

#[test]
fn none_is_made_while_nothing_changes_even_across_a_restart() {
    let (folder, store, game) = with_a_game();
    let is_new = || folder.backups().make(Launch, EVENING, GO_ON).unwrap().is_new;
    assert!(is_new());
    drop(store);
    let mut store = folder.open().unwrap();
    assert!(!is_new());
    store.rename_game(game, "Fryday").unwrap();
    assert!(is_new());
}

#[test]
fn the_newest_is_the_last_made_though_the_time_was_set_back() {
    let (folder, mut store, game) = with_a_game();
    folder.backups().make(Launch, EVENING, GO_ON).unwrap();
    store.append(game, 3, EVENING, &registration(3), &vec![player(3)].into()).unwrap();
    folder.backups().make(Launch, EVENING + Span(-86_400_000), GO_ON).unwrap();
    assert_eq!(players_in_each(&folder.backups()), [Some(3), Some(2)]);
}

#[test]
fn commits_go_through_during_a_backup_which_is_of_the_moment_it_began() {
    let (folder, store, game) = with_a_game();
    folder.execute("INSERT INTO pictures (bytes) VALUES (zeroblob(5000000))");
    let (store, revision) = (RefCell::new(store), Cell::new(2));
    let commit = |_, _| {
        let next = revision.get() + 1;
        revision.set(next);
        store.borrow_mut().append(game, next, EVENING, &registration(next), &vec![player(next)].into()).unwrap();
        next < 1_000
    };
    let backup = folder.backups().make(Break, EVENING, &commit).unwrap().backup;
    assert!(revision.get() > 6);
    assert_eq!(backup.contents.unwrap().players, 2);
}

#[test]
fn one_that_is_called_off_or_killed_is_not_left_looking_good() {
    let (folder, _open, _) = with_a_game();
    let backups = folder.backups();
    assert!(matches!(backups.make(ByHand, EVENING, &|_, _| false), Err(StoreError::CalledOff)));
    assert_eq!(files_in(backups.folder()).into_keys().collect::<Vec<_>>(), ["backups.lock"]);
    fs::write(backups.folder().join("backup.partial"), "half").unwrap();
    assert_eq!(backups.list().unwrap(), []);
    backups.make(ByHand, EVENING, GO_ON).unwrap();
    assert_eq!(players_in_each(&backups), [Some(2)]);
}

#[test]
fn both_folders_are_thinned_of_gyojis_own_backups_only() {
    let ((folder, mut store, game), stick) = (with_a_game(), TempDir::new().unwrap());
    let backups = folder.backups();
    backups.set_second_folder(Some(stick.path()), EVENING).unwrap();
    let second = backups.second_folder().unwrap().path;
    let own = second.join("000001-20200101T000000Z-break.keep.gyoji");
    fs::write(&own, "the director's").unwrap();
    for id in 3..=14 {
        store.append(game, id, EVENING, &registration(id), &vec![player(id)].into()).unwrap();
        backups.make(Finish, EVENING, GO_ON).unwrap();
        backups.copy_to_second_folder(GO_ON).unwrap();
    }
    assert_eq!(players_in_each(&backups), (5..=14).rev().map(Some).collect::<Vec<_>>());
    assert_eq!((files_in(&second).len(), own.exists()), (11, true));
}

#[test]
fn a_stick_that_is_out_stops_nothing_and_catches_up() {
    let ((folder, _open, _), place) = (with_a_game(), TempDir::new().unwrap());
    let (backups, stick, pocket) = (folder.backups(), place.path().join("stick"), place.path().join("pocket"));
    let back_up = || {
        backups.make(Finish, EVENING, GO_ON).unwrap();
        backups.copy_to_second_folder(GO_ON).unwrap();
        backups.second_folder().unwrap().state
    };
    fs::create_dir(&stick).unwrap();
    backups.set_second_folder(Some(&stick), EVENING).unwrap();
    fs::rename(&stick, &pocket).unwrap();
    fs::create_dir(&stick).unwrap();
    assert_eq!(back_up(), SecondFolderState::Absent);
    // It fails unless the place where the stick was is still empty.
    fs::remove_dir(&stick).unwrap();
    fs::rename(&pocket, &stick).unwrap();
    assert_eq!(backups.second_folder().unwrap().state, SecondFolderState::Behind);
    assert_eq!(back_up(), SecondFolderState::UpToDate);

    fs::write(&backups.list().unwrap()[0].path, "rotten").unwrap();
    assert!(backups.newest_good().unwrap().path.starts_with(&stick));
    assert_eq!(players_in_each(&backups), [Some(2)]);
}

#[test]
fn a_second_folder_is_overdue_once_it_is_a_week_behind() {
    let ((folder, mut store, game), place) = (with_a_game(), TempDir::new().unwrap());
    let (backups, stick, pocket) = (folder.backups(), place.path().join("stick"), place.path().join("pocket"));
    let day = |number: u32| EVENING + Span::minutes(number * 24 * 60);
    let mut back_up_on = |number| {
        store.rename_game(game, &format!("Day {number}")).unwrap();
        backups.make(Finish, day(number), GO_ON).unwrap();
        backups.copy_to_second_folder(GO_ON).unwrap();
        backups.second_folder().unwrap().overdue_since
    };
    fs::create_dir(&stick).unwrap();
    backups.set_second_folder(Some(&stick), EVENING).unwrap();
    assert_eq!(back_up_on(30), None);
    fs::rename(&stick, &pocket).unwrap();
    assert_eq!([back_up_on(36), back_up_on(37), back_up_on(90)], [None, Some(day(30)), Some(day(30))]);
    fs::rename(&pocket, &stick).unwrap();
    assert_eq!(back_up_on(91), None);
}

#[test]
fn damage_deep_in_the_file_is_found_and_displaces_no_backup() {
    let (folder, store, _) = with_a_game();
    let good = folder.backups().make(Launch, EVENING, GO_ON).unwrap().backup;
    drop(store);
    wreck_table(&folder.file(), "questions");
    let _opens_all_the_same = folder.open().unwrap();
    assert!(folder.backups().make(Finish, EVENING, GO_ON).unwrap_err().is_damage());
    assert_eq!(folder.backups().list().unwrap(), [good]);
}

#[test]
fn a_backup_that_has_rotted_is_passed_over_and_made_again() {
    let (folder, mut store, game) = with_a_game();
    let backups = folder.backups();
    let older = backups.make(Launch, EVENING, GO_ON).unwrap().backup;
    store.rename_game(game, "Fryday").unwrap();
    wreck_table(&backups.make(Finish, EVENING, GO_ON).unwrap().backup.path, "questions");
    assert_eq!(backups.newest_good(), Some(older));
    assert!(backups.make(Launch, EVENING, GO_ON).unwrap().is_new);
}
