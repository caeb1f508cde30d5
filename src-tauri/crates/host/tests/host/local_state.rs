//! The files of what this computer remembers.

use std::fs;

use gyoji_club::rules::Span;
use gyoji_host::{Caller, Position};
use serde_json::{Value, json};

use crate::venue::{Venue, until};

fn released() -> Value {
    serde_json::from_str(include_str!("preferences-0.1.json")).unwrap()
}

fn start_with(preferences: &str) -> Venue {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("preferences.json"), preferences).unwrap();
    Venue::in_folder(folder)
}

#[test]
fn the_last_releases_file_loads_and_is_written_back_with_nothing_lost() {
    let mut file = released();
    let venue = start_with(&file.to_string());
    file["stage"]["projectors"][0]["players_code"] = json!("outside_play");
    file["stage"]["projectors"][0]["rotation"] = json!({"pages": [], "seconds": 15});
    (file["stage"]["browsers"], file["stage"]["device_games"]) = (json!({}), json!({}));
    let frame = venue.window(Caller::MainDesk).frame;
    assert_eq!((&frame["preferences"], &frame["projectors"]), (&file["preferences"], &file["stage"]["projectors"]));
    assert_eq!(venue.host.desk_place().unwrap().position, Position { x: -40, y: 25 });

    file["preferences"]["volume"] = json!(36);
    venue.desk("set_preferences", json!({ "preferences": file["preferences"] }));
    assert_eq!(serde_json::from_slice::<Value>(&fs::read(venue.path("preferences.json")).unwrap()).unwrap(), file);
}

#[test]
fn a_file_from_before_seasons_still_loads() {
    let projector = json!({ "id": 1, "games": [3], "monitor": null, "shows_seats": false, "shows_leaderboard": true });
    let venue = start_with(&json!({ "stage": { "game": 3, "projectors": [projector] } }).to_string());
    let loaded = &venue.window(Caller::MainDesk).frame["projectors"][0];
    assert_eq!((&loaded["games"], &loaded["season"]), (&json!([3]), &Value::Null));
}

#[test]
fn a_damaged_part_takes_its_default_and_leaves_the_rest() {
    let mut file = released();
    file["stage"] = json!("nonsense");
    let frame = start_with(&file.to_string()).window(Caller::MainDesk).frame;
    assert_eq!((&frame["preferences"], &frame["projectors"]), (&file["preferences"], &json!([])));
    assert_eq!(start_with(r#"{"stage": {"game": 1, "proj"#).desk("preferences", json!({}))["volume"], 80);
}

#[test]
fn time_that_ran_while_the_program_was_closed_is_offered_back() {
    let venue = Venue::new();
    venue.start_tournament("Friday");
    venue.start_heartbeat();
    until(|| venue.path("last-seen.json").exists());
    let venue = venue.restart();
    venue.skip(Span::minutes(2));
    let gap = venue.window(Caller::MainDesk).frame["game"]["gap"].as_i64();
    assert!(gap >= Some(Span::minutes(2).0), "{gap:?}");
}
