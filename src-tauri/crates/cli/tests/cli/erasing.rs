//! `players erase`, in every folder and through a kill.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::backups::kill_throughout;
use crate::harness::{Club, assert_contains, column, rows};

fn holds_the_name(path: &Path) -> bool {
    match fs::read_dir(path) {
        Ok(entries) => entries.into_iter().any(|entry| holds_the_name(&entry.unwrap().path())),
        Err(_) => fs::read(path).unwrap().windows(7).any(|window| window.eq_ignore_ascii_case(b"zenobia")),
    }
}

/// Player 1 is in two backups in each folder, in an import's file name, and in `club.gyoji`.
fn with_zenobia() -> Club {
    let club = Club::new();
    fs::create_dir(club.path("stick")).unwrap();
    fs::write(club.path("zenobia.csv"), "Name\nZenobia Quill\n").unwrap();
    club.json(&["players", "import", "zenobia.csv"]);
    club.json(&["backups", "second-folder", "stick"]);
    for name in ["Ben", "Carmen"] {
        club.json(&["players", "add", name]);
        club.json(&["backups", "make"]);
    }
    club.json(&["backups", "save", "club.gyoji"]);
    club
}

#[test]
fn erasing_reaches_both_folders_and_outlasts_a_restore() {
    let club = with_zenobia();
    fs::rename(club.path("stick"), club.path("pocket")).unwrap();
    assert_contains(&String::from_utf8(club.succeed(&["players", "erase", "1"]).stderr).unwrap(), "erasing_waits: ");
    assert!(!holds_the_name(&club.path("data")) && holds_the_name(&club.path("pocket")));
    assert_eq!(club.json(&["backups", "second-folder"])["awaits_erasing"], true);

    fs::rename(club.path("pocket"), club.path("stick")).unwrap();
    club.json(&["list"]);
    assert!(!holds_the_name(&club.path("stick")));
    assert_eq!(club.json(&["backups", "restore", "club.gyoji"])["holds"]["players"], 2);
    assert!(!holds_the_name(&club.path("data")));
    assert_eq!(club.json(&["players", "show", "1"])["status"], "erased");
}

#[test]
fn a_kill_leaves_them_whole_or_erased_everywhere_and_costs_no_backup() {
    kill_throughout(&["players", "erase", "1"], with_zenobia, |club| {
        let is_erased = club.json(&["players", "show", "1"])["status"] == "erased";
        assert_eq!(["data", "stick"].map(|folder| holds_the_name(&club.path(folder))), [!is_erased; 2]);
        let backups = club.json(&["backups", "list"]);
        assert_eq!(
            column(&column(&backups, "holds"), "players"),
            if is_erased { json!([2, 1]) } else { json!([3, 2]) }
        );
        club.json(&["backups", "restore", rows(&backups)[0]["file"].as_str().unwrap()]);
    });
}

#[test]
fn separating_and_erasing_leaves_the_other_record_as_it_was() {
    let club = Club::with_players(2);
    let before = club.json(&["players", "show", "1"]);
    club.json(&["players", "edit", "2", "--note", "Zenobia's twin", "--tag", "host"]);
    club.json(&["players", "merge", "2", "--into", "1"]);
    club.json(&["backups", "make"]);
    club.json(&["players", "separate", "2"]);
    club.json(&["players", "erase", "2"]);
    assert_eq!(club.json(&["players", "show", "1"]), before);
    assert!(!holds_the_name(&club.path("data")));
}
