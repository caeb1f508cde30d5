//! The `players` commands that are about one player.

use std::fs;

use serde_json::json;

use crate::harness::{Club, column, fixed};

const PICTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../icons/128x128.png");

#[test]
fn an_edit_changes_only_what_is_given() {
    let club = Club::with_players(1);
    club.json(&["players", "edit", "1", "--reading", "あおい", "--tag", "host", "--tag", "-1", "--picture", PICTURE]);
    let shown = club.json(&["players", "edit", "1", "--name", "-Aoi-"]);
    let fields = ["name", "reading", "tags", "has_picture"].map(|field| &shown[field]);
    assert_eq!(json!(fields), json!(["-Aoi-", "あおい", ["host", "-1"], true]));

    fs::write(club.path("photo.jpg"), "not one").unwrap();
    assert!(
        club.fail(&["players", "edit", "1", "--name", "B", "--picture", "photo.jpg"]).starts_with("not_a_picture: ")
    );
    assert_eq!(club.json(&["players", "show", "1"]), shown);
    let shown = club.json(&["players", "edit", "1", "--tag", "", "--no-picture"]);
    assert_eq!([&shown["tags"], &shown["has_picture"]], [&json!([]), &json!(false)]);
    assert!(club.fail(&["players", "show", "2"]).starts_with("unknown_player: "));
}

#[test]
fn a_script_goes_on_using_a_merged_id() {
    let club = Club::with_players(5);
    club.play_sit_and_go(fixed(1_000, 3.5), [1, 2, 3, 4]);
    assert!(club.fail(&["players", "merge", "2", "--into", "1"]).starts_with("played_together: Both are in “Spin”"));
    assert_eq!(club.json(&["players", "merge", "5", "--into", "1"])["merged"], json!([{"id": 5, "name": "Player 5"}]));
    club.play_sit_and_go(fixed(1_000, 3.5), [2, 3, 4, 5]);

    let shown = club.json(&["players", "show", "5"]);
    assert_eq!([&shown["id"], &shown["sng"]], [&json!(1), &json!({"games": 2, "wins": 1, "best_place": 1})]);
    assert_eq!(shown["ledger"], json!([{"currency": "POINTS", "games": 2, "paid": 2_000, "won": 2_450, "net": 450}]));
    assert_eq!(column(&shown["games"], "place"), json!([4, 1]));
    assert_eq!(column(&club.json(&["players", "separate", "5"])["games"], "place"), json!([4]));
}

#[test]
fn the_archived_and_the_erased_leave_the_list() {
    let club = Club::with_players(3);
    assert_eq!(club.json(&["players", "archive", "1"])["status"], "archived");
    assert_eq!(club.json(&["players", "erase", "2"])["name"], "#2");
    assert_eq!(column(&club.json(&["players", "list"]), "id"), json!([3]));
    assert_eq!(column(&club.json(&["players", "list", "--archived"]), "id"), json!([1]));
    assert_eq!(club.json(&["players", "history", "1"])["rounds"], json!([]));
    assert_eq!(club.json(&["players", "unarchive", "1"])["status"], "active");
}
