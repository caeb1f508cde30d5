//! Backups, damaged data, and templates as files.

use std::time::Instant;
use std::{fs, thread};

use serde_json::{Value, json};

use crate::harness::{Club, assert_contains, column, rows};

fn names(club: &Club) -> Value {
    column(&club.json(&["players", "list"]), "name")
}

#[test]
fn a_backup_is_made_only_when_asked_for_also_beside_another_program() {
    let club = Club::with_tournament(2, json!({"buy_in": 0}));
    assert_eq!(club.json(&["backups", "list"]), json!([]));
    fs::create_dir(club.path("stick")).unwrap();
    club.json(&["backups", "second-folder", "stick"]);
    let mut run = club.run();
    run.register([1]);
    let made = club.json(&["backups", "make"]);
    assert_eq!(made["holds"], json!({"players": 2, "games": 1, "latest_game": "Friday"}));
    assert_eq!((&made["new"], &made["second_folder"]["state"]), (&json!(true), &json!("up_to_date")));
    assert_eq!(club.json(&["backups", "make"])["new"], false);
    assert_contains(&club.fail(&["backups", "restore", made["file"].as_str().unwrap()]), "data_in_use: ");
    run.register([2]);
    run.finish();
    assert_eq!(club.run().view()["entries"], 2);
    assert_eq!(club.json(&["backups", "second-folder", "--none"]), Value::Null);
}

#[test]
fn a_saved_club_is_restored_into_an_empty_folder_and_a_fresh_start_can_be_undone() {
    let club = Club::with_players(2);
    club.json(&["backups", "save", "club.gyoji"]);
    let restored = club.json(&["--data", "new", "backups", "restore", "club.gyoji"]);
    assert_eq!(restored, json!({"holds": {"players": 2, "games": 0, "latest_game": null}, "kept": null}));
    assert_eq!(club.json(&["--data", "new", "players", "list"]), club.json(&["players", "list"]));

    let kept = club.json(&["backups", "start-afresh"])["kept"].take();
    assert_eq!(names(&club), json!([]));
    club.json(&["backups", "restore", kept.as_str().unwrap()]);
    assert_eq!(names(&club), json!(["Player 1", "Player 2"]));
}

#[test]
fn damaged_data_is_refused_with_the_newest_good_backup_and_is_kept_by_the_restore() {
    for damage in ["", "not a database"] {
        let club = Club::with_players(1);
        let data = club.path("data/gyoji.sqlite");
        let backup = club.json(&["backups", "make"])["file"].as_str().unwrap().to_owned();
        fs::write(&data, damage).unwrap();
        let complaint = club.fail(&["list"]);
        assert_contains(&complaint, "storage_failed: The club's data file is damaged");
        assert_contains(&complaint, &backup);
        let kept = club.json(&["backups", "restore", &backup])["kept"].take();
        assert_eq!(fs::read_to_string(club.path(kept.as_str().unwrap()).join("gyoji.sqlite")).unwrap(), damage);
        assert_eq!(names(&club), json!(["Player 1"]));

        fs::remove_file(&data).unwrap();
        assert_contains(&club.fail(&["list"]), "data_missing: ");
    }
}

/// Runs the command whole once, and then kills it at moments spread over the time that took.
pub(crate) fn kill_throughout(arguments: &[&str], set_up: impl Fn() -> Club, check: impl Fn(&Club)) {
    const KILLS: u32 = 12;
    let club = set_up();
    let began = Instant::now();
    club.succeed(arguments);
    let whole = began.elapsed();
    for kill in 0..KILLS {
        let club = set_up();
        let mut child = club.command(arguments).spawn().unwrap();
        thread::sleep(whole * kill / KILLS);
        child.kill().unwrap();
        child.wait().unwrap();
        check(&club);
        assert!(rows(&club.json(&["backups", "list"])).iter().all(|backup| backup["holds"].is_object()));
    }
}

#[test]
fn a_kill_during_a_migration_loses_nothing() {
    let of_the_first_version = || {
        let club = Club::new();
        fs::create_dir(club.path("data")).unwrap();
        let data = rusqlite::Connection::open(club.path("data/gyoji.sqlite")).unwrap();
        data.execute_batch(include_str!("../../../club/tests/club/format-1.sql")).unwrap();
        data.execute_batch("PRAGMA journal_mode = WAL").unwrap();
        club
    };
    let everything = |club: &Club| (club.json(&["list"]), names(club));
    let expected = everything(&of_the_first_version());
    kill_throughout(&["list"], of_the_first_version, |club| {
        assert_eq!(everything(club), expected);
        assert_eq!(column(&club.json(&["backups", "list"]), "reason"), json!(["before_upgrade"]));
    });
}

#[test]
fn a_kill_during_a_restore_leaves_the_old_club_or_the_new() {
    let giver = Club::with_players(2);
    giver.json(&["backups", "save", "club.gyoji"]);
    kill_throughout(
        &["backups", "restore", giver.path("club.gyoji").to_str().unwrap()],
        || Club::with_players(1),
        |club| assert!([json!(["Player 1"]), json!(["Player 1", "Player 2"])].contains(&names(club))),
    );
}

#[test]
fn a_template_file_of_the_first_version_is_opened_listed_and_saved() {
    let club = Club::new();
    fs::write(club.path("given.json"), include_str!("template-1.json")).unwrap();
    let opened = club.json(&["templates", "open", "given.json"]);
    assert_eq!(opened, json!({"game": "mtt", "name": "Friday", "outcome": "added"}));
    assert_eq!(club.json(&["templates", "list"]), json!([{"game": "mtt", "name": "Friday"}]));
    club.json(&["templates", "save", "mtt", "Friday", "saved.json"]);
    assert_eq!(club.json(&["templates", "open", "saved.json"])["outcome"], "already_there");
    assert_contains(&club.fail(&["templates", "save", "sng", "Friday", "saved.json"]), "unknown_template: ");
}
