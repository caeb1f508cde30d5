//! Every list and format of `export`. The bytes of plain results are with each game's sheets.

use std::fs;

use serde_json::json;

use crate::harness::{Club, assert_contains, column};

fn night() -> Club {
    let club = Club::new();
    club.json(&["players", "add", "007", "=1+1"]);
    club.json(&["new", "mtt", "Friday", "--settings", r#"{"buy_in":1025,"currency":"EUR","min_players":2}"#]);
    let mut run = club.run();
    run.start_with(2);
    run.eliminate([2]);
    run.finish();
    club
}

fn exported(club: &Club, args: &str) -> String {
    club.succeed(&args.split(' ').collect::<Vec<_>>());
    fs::read_to_string(club.path("list.csv")).unwrap()
}

#[test]
fn results_guard_what_looks_like_a_number_only_when_a_format_is_named() {
    let club = night();
    assert_contains(&exported(&club, "export 1 results list.csv"), "\r\n1,007,,0,13.33\r\n2,'=1+1,,0,7.17\r\n");
    assert_contains(&exported(&club, "export 1 results list.csv --format csv"), "\r\n1,'007,,0,13.33\r\n");
    assert_contains(&exported(&club, "export --format csv_semicolon 1 results list.csv"), "\r\n1;'007;;0;13,33\r\n");
}

#[test]
fn the_ledger_and_the_record_follow_the_language() {
    let club = night();
    assert_contains(&exported(&club, "export 1 ledger list.csv --language ja"), ",'007,参加費,10.25,\r\n");
    assert_contains(&exported(&club, "export 1 record list.csv"), ",'=1+1 out in 2nd,007 wins,\r\n");
}

#[test]
fn the_clubs_own_lists_need_no_game() {
    let (club, other) = (Club::new(), Club::new());
    club.json(&["players", "add", "007", "=1+1"]);
    assert_eq!(exported(&club, "export leaderboard list.csv"), "\u{feff}Rank,Name,Rating,Games,Wins\r\n");
    assert_contains(&exported(&club, "export players list.csv --language ja"), "ふりがな");
    other.json(&["players", "import", club.path("list.csv").to_str().unwrap()]);
    assert_eq!(column(&other.json(&["players", "list"]), "name"), json!(["007", "=1+1"]));
}

#[test]
fn the_files_name_can_ask_for_a_workbook() {
    let club = night();
    club.succeed(&["export", "1", "results", "Friday.XLSX"]);
    assert!(fs::read(club.path("Friday.XLSX")).unwrap().starts_with(b"PK"));
}

#[test]
fn a_list_must_be_named() {
    for args in [&["export"][..], &["export", "1"], &["export", "players"], &["export", "--language", "ja"]] {
        assert_eq!(Club::new().command(args).output().unwrap().status.code(), Some(2), "{args:?}");
    }
}

#[cfg(unix)]
#[test]
fn it_can_go_down_a_pipe() {
    let output = night().succeed(&["export", "1", "results", "/dev/stdout"]);
    assert_contains(&String::from_utf8_lossy(&output.stdout), "1,007,,0,13.33");
}

#[test]
fn players_can_be_searched_for_or_taken_from_the_archive() {
    let club = Club::new();
    club.json(&["players", "add", "Aoi", "Ben", "Bea"]);
    club.succeed(&["players", "archive", "1"]);
    let header = "\u{feff}Name,Reading,Affiliation,Note,Tags\r\n";
    assert_eq!(exported(&club, "export players list.csv --search bea"), format!("{header}Bea,,,,\r\n"));
    assert_eq!(exported(&club, "export players list.csv --archived"), format!("{header}Aoi,,,,\r\n"));
}
