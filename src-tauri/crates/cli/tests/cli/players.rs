//! The `players` commands, and where data is kept.

use std::fs;

use serde_json::json;

use crate::harness::Club;

#[test]
fn adding_always_makes_new_players_with_their_names_as_typed() {
    let club = Club::new();
    assert_eq!(
        club.json(&["players", "add", "髙橋 葵", "髙橋 葵", "--", "-Ace-"]),
        json!([{"id": 1, "name": "髙橋 葵"}, {"id": 2, "name": "髙橋 葵"}, {"id": 3, "name": "-Ace-"}])
    );
    club.json(&["new", "mtt", "--settings", r#"{"buy_in":0}"#, "--", "-Friday-"]);
    let mut run = club.run();
    run.register([2, 1]);
    assert_eq!(run.each_players("name"), json!(["髙橋 葵", "髙橋 葵"]));
}

#[test]
fn one_bad_name_adds_nobody() {
    let club = Club::new();
    assert!(club.fail(&["players", "add", "Aoi", " "]).starts_with("name_empty: "));
    assert_eq!(club.json(&["players", "list"]), json!([]));
}

#[test]
fn importing_twice_adds_nobody() {
    let club = Club::new();
    fs::write(club.path("list.csv"), "Name,Club,Tags\nÅsa,Malmö,junior; host\n,Cádiz\nÅsa,Lund\n").unwrap();
    assert_eq!(club.json(&["players", "import", "list.csv"]), json!({"added": 2, "matched": 0, "skipped": 1}));
    assert_eq!(club.json(&["players", "import", "list.csv"]), json!({"added": 0, "matched": 2, "skipped": 1}));
    assert_eq!(
        club.json(&["players", "list"]),
        json!([{"id": 1, "name": "Åsa", "affiliation": "Malmö", "tags": ["junior", "host"]}, {"id": 2, "name": "Åsa", "affiliation": "Lund", "tags": []}])
    );
}

#[test]
fn a_list_that_cannot_be_read_says_why() {
    let club = Club::new();
    assert!(club.fail(&["players", "import", "list.csv"]).starts_with("file_failed: list.csv could not be used"));
    fs::write(club.path("list.csv"), "Name\n\"Aoi\n").unwrap();
    assert_eq!(
        club.fail(&["players", "import", "list.csv"]),
        "roster_unclosed_quote: A quotation mark on line 2 is never closed.\n"
    );
}

#[test]
fn the_data_option_overrides_the_environment() {
    let club = Club::new();
    club.json(&["--data", "other", "players", "add", "Aoi"]);
    assert_eq!(club.json(&["players", "list"]), json!([]));
    assert_eq!(club.json(&["--data", "other", "players", "list"])[0]["name"], "Aoi");
}
