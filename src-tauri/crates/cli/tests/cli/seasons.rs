//! The `season` commands, and the sheet read back.

use serde_json::json;

use crate::harness::{Club, assert_contains, fixed};
use crate::sheets::poppler;

/// Season 1 of three games, of which each player's best two count.
fn league() -> Club {
    let club = Club::with_players(5);
    club.play_sit_and_go(fixed(1_000, 2.5), [1, 2, 3, 4]);
    let settings = json!({"table": [10, 6, 2.5], "taking_part": 1, "best": 2, "takes": ["sng"]});
    assert_eq!(club.json(&["season", "new", "春 Spring", "--settings", &settings.to_string()]), json!({"id": 1}));
    club.succeed(&["season", "add", "1", "1"]);
    club.play_sit_and_go(fixed(1_000, 2.5), [2, 1, 3, 4]);
    club.play_sit_and_go(fixed(1_000, 2.5), [2, 5, 1, 3]);
    club
}

/// Nothing on standard error means that the fonts have every character.
fn print(club: &Club, language: &str) -> String {
    let output = club.succeed(&["season", "print", "1", "sheet.pdf", "--language", language]);
    assert!(output.stdout.is_empty() && output.stderr.is_empty(), "{output:?}");
    poppler(club, "pdftotext", &["-layout", "-enc", "UTF-8", "sheet.pdf", "-"])
}

#[test]
fn standings_have_movement_and_each_games_points() {
    let club = league();
    let second = json!({"rank": 2, "movement": -1, "player": 1, "name": "Player 1", "points": 18, "games": 3, "wins": 1,
        "knockouts": 0, "adjusted_by": 0, "winnings": [{"currency": "POINTS", "amount": 2_500}],
        "scores": [{"game": 1, "place": 1, "points": 11, "dropped": false},
            {"game": 2, "place": 2, "points": 7, "dropped": false},
            {"game": 3, "place": 3, "points": 3.5, "dropped": true}]});
    assert_eq!(club.json(&["season", "standings", "1"])["standings"][1], second);

    club.succeed(&["season", "remove", "1", "2"]);
    club.succeed(&["season", "edit", "1", "--name", "Summer", "--settings", r#"{"formula":"linear","best":null}"#]);
    let settings =
        json!({"formula": "linear", "table": [10, 6, 2.5], "taking_part": 1, "best": null, "takes": ["sng"]});
    let listed = json!([{"id": 1, "name": "Summer", "settings": settings, "games": [1, 3]}]);
    assert_eq!(club.json(&["season", "list"]), listed);
    assert_eq!(club.json(&["season", "standings", "1"])["standings"][0]["points"], 9);
}

#[test]
fn standings_are_exported_with_their_decimals() {
    let club = league();
    club.succeed(&["export", "season", "1", "season.csv", "--format", "csv_semicolon"]);
    let csv = std::fs::read_to_string(club.path("season.csv")).unwrap();
    assert_contains(&csv, "Rank;Name;Points;Games;Wins;Move;Last game\r\n");
    assert_contains(&csv, "\r\n2;Player 1;18;3;1;-1;3,5\r\n");
}

#[test]
fn the_sheet_has_the_rule_the_standings_and_the_games() {
    let club = league();
    let sheet = print(&club, "en");
    assert_contains(&sheet, "Season standings 春 Spring");
    assert_contains(&sheet, "Points from 1st place down: 10 / 6 / 2.5. Taking part adds 1. Only each player’s best 2");
    assert_contains(
        &sheet,
        "1 – Player 2 3 2 4,250 11.00 22.00 2 ▼1 Player 1 3 1 2,500 (3.50) 18.00 3 – Player 3 3 0 (1.00)",
    );
    assert_contains(&sheet, "3 New Player 5 1 0 750 7.00 7.00 5 ▼1 Player 4 2 0 – 2.00 Games counted");
    assert_contains(&print(&club, "ja"), "シーズン順位表");
}

#[test]
fn a_season_with_no_games_prints_its_formula() {
    let club = Club::new();
    club.json(&["season", "new", "Spring"]);
    for (formula, stated) in [("square_root", "10 × √(N ÷ P)"), ("linear", "N − P + 1"), ("logarithm", "10 × log")]
    {
        club.succeed(&["season", "edit", "1", "--settings", &json!({"formula": formula}).to_string()]);
        let sheet = print(&club, "en");
        assert_contains(&sheet, stated);
        assert_contains(&sheet, "No game of this season has finished.");
    }
}

#[test]
fn bad_input_is_refused_by_name_and_changes_nothing() {
    let club = Club::new();
    club.json(&["season", "new", "Spring"]);
    let before = club.json(&["season", "list"]);
    for (settings, cause) in [
        (r#"{"bset":3}"#, "unknown field `bset`"),
        (r#"{"table":[1,-2]}"#, "table[1]"),
        (r#"{"best":0}"#, "must be from 1 to 10000"),
        (r#"{"taking_part":1000001}"#, "at most 1000000 points"),
    ] {
        assert_contains(&club.fail(&["season", "edit", "1", "--settings", settings]), cause);
    }
    assert_contains(&club.fail(&["season", "new", " "]), "name_empty");
    assert_contains(&club.fail(&["season", "add", "1", "7"]), "unknown_game");
    assert_eq!(club.json(&["season", "list"]), before);
    club.succeed(&["season", "delete", "1"]);
    assert_contains(&club.fail(&["season", "standings", "1"]), "There is no season with id 1.");
}
