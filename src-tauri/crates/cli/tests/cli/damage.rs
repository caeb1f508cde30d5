//! A game that cannot be read, restores in a row, and a second folder that stays away.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Club, assert_contains, column, rows};

/// A finished tournament whose registration is one row of several pages, and a backup of it.
fn with_a_long_record() -> (Club, Value) {
    let club = Club::new();
    club.json(&["new", "mtt", "Friday", "--settings", r#"{"buy_in": 100, "max_players": 200}"#]);
    let names: String = (1..=150).map(|number| format!("Guest {number}\n")).collect();
    fs::write(club.path("list.csv"), format!("Name\n{names}")).unwrap();
    club.json(&["players", "import", "list.csv", "--into", "1"]);
    let mut run = club.run();
    run.accept(json!({"op": "start"}));
    run.eliminate(2..=150);
    run.finish();
    let backup = club.json(&["backups", "make"])["file"].take();
    (club, backup)
}

/// `order` says which of the pages that long rows spill into.
fn zero_overflow_page(club: &Club, order: &str) {
    let file = club.path("data/gyoji.sqlite");
    let sql =
        format!("SELECT pageno FROM dbstat WHERE name = 'record' AND pagetype = 'overflow' ORDER BY path {order}");
    let page: u32 = rusqlite::Connection::open(&file).unwrap().query_row(&sql, [], |row| row.get(0)).unwrap();
    let mut bytes = fs::read(&file).unwrap();
    bytes[(page as usize - 1) * 4096..][..4096].fill(0);
    fs::write(file, bytes).unwrap();
}

#[test]
fn an_unreadable_game_fails_each_backup_displaces_none_and_is_recovered() {
    let (club, good) = with_a_long_record();
    let results = || {
        let mut run = club.run();
        (run.view()["players"].take(), run.finish())
    };
    let before = results();
    zero_overflow_page(&club, "DESC");
    for number in 0..11 {
        club.json(&["players", "add", &format!("Newcomer {number}")]);
        assert_contains(&club.fail(&["backups", "make"]), "game_unreadable: Game 1, “Friday”, cannot be read");
    }
    let backups = club.json(&["backups", "list"]);
    assert_eq!(
        rows(&backups).iter().filter(|it| it["damaged"] == false).map(|it| &it["file"]).collect::<Vec<_>>(),
        [&good]
    );
    assert_contains(&club.fail(&["run", "1"]), "backups recover GAME");

    assert_eq!(club.json(&["backups", "recover", "1"])["from"], good);
    assert_eq!((results(), rows(&club.json(&["players", "list"])).len()), (before, 161));
    assert_eq!(club.json(&["backups", "make"])["damaged"], false);
    assert_contains(&club.fail(&["backups", "recover", "1"]), "game_is_sound: ");
}

#[test]
fn a_game_is_recovered_from_a_file_that_is_too_damaged_to_back_up() {
    let (club, good) = with_a_long_record();
    club.json(&["players", "add", "Newcomer"]);
    zero_overflow_page(&club, "ASC");
    let complaint = club.fail(&["backups", "make"]);
    assert!(complaint.starts_with("storage_failed: ") && complaint.contains("backups recover 1"), "{complaint}");
    assert_eq!(club.json(&["backups", "recover", "1"])["from"], good);
    assert_eq!(club.json(&["backups", "make"])["holds"]["players"], 151);
}

#[test]
fn a_recovery_that_loses_steps_takes_a_flag_and_a_game_in_no_backup_can_be_discarded() {
    let club = Club::with_tournament(2, json!({"buy_in": 100}));
    club.json(&["backups", "make"]);
    club.json(&["new", "mtt", "Saturday", "--settings", r#"{"buy_in": 100}"#]);
    for game in ["1", "2"] {
        let mut run = club.run_with(&["run", game]);
        run.register([1]);
        run.finish();
    }
    rusqlite::Connection::open(club.path("data/gyoji.sqlite"))
        .unwrap()
        .execute_batch("UPDATE record SET entry = ''")
        .unwrap();

    assert_contains(&club.fail(&["backups", "recover", "1"]), "--accept-loss");
    club.json(&["backups", "recover", "1", "--accept-loss"]);
    assert_contains(&club.fail(&["backups", "recover", "2"]), "game_in_no_backup: ");
    club.json(&["backups", "discard", "2"]);
    assert_eq!(column(&club.json(&["list"]), "status"), json!(["registering"]));
}

#[test]
fn the_newest_data_outlasts_five_restores() {
    let club = Club::new();
    let add_and_back_up = |name: String| {
        club.json(&["players", "add", &name]);
        club.json(&["backups", "make"])["file"].as_str().unwrap().to_owned()
    };
    let older: Vec<_> = (1..=5).map(|number| add_and_back_up(format!("Guest {number}"))).collect();
    club.json(&["players", "add", "Only Here"]);
    let kept: Vec<_> = older.iter().map(|backup| club.json(&["backups", "restore", backup])["kept"].take()).collect();
    (1..=12).for_each(|number| drop(add_and_back_up(format!("Later {number}"))));
    assert_eq!(club.json(&["backups", "restore", kept[0].as_str().unwrap()])["holds"]["players"], 6);
}

#[test]
fn a_second_folder_that_is_long_away_is_named_by_each_backup() {
    let club = Club::with_players(1);
    fs::create_dir(club.path("stick")).unwrap();
    club.json(&["backups", "second-folder", "stick"]);
    fs::rename(club.path("stick"), club.path("pocket")).unwrap();
    assert_eq!(club.succeed(&["backups", "make"]).stderr, b"");

    fs::write(club.path("data/backups/second-folder-copied.json"), "1000000000000").unwrap();
    let made = club.succeed(&["backups", "make"]);
    assert_contains(&String::from_utf8(made.stderr).unwrap(), "second_folder_overdue: ");
    assert_contains(club.json(&["backups", "second-folder"])["overdue_since"].as_str().unwrap(), "2001-09-09");
}
