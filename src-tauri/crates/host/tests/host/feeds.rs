//! Following the club.

use gyoji_club::rules::Span;
use gyoji_club::{Club, system_time};
use gyoji_host::Caller;
use serde_json::{Value, json};

use crate::venue::{LEVEL, PROJECTED_LEVEL, PROJECTOR, Venue, until};

#[test]
fn every_follower_that_is_waiting_gets_a_change() {
    let venue = Venue::new();
    let game = venue.start_tournament("Friday");
    let mut windows: Vec<_> = (0..100).map(|_| venue.window(PROJECTOR)).collect();
    let waiting: Vec<_> =
        windows.iter().map(|it| venue.send(PROJECTOR, "watch_room", json!({ "seen": it.seen }))).collect();
    venue.desk("rename_game", json!({ "game": game, "name": "Saturday" }));
    for (answer, window) in waiting.into_iter().zip(&mut windows) {
        // On a slow machine it may have been sent the time first.
        let update = Some(answer().unwrap()).filter(|it| !it["frame"].is_null()).unwrap_or_else(|| window.update());
        assert_eq!(update["frame"]["panes"][0]["name"], "Saturday");
    }
}

#[test]
fn with_no_change_a_window_is_sent_only_the_time_and_only_after_a_wait() {
    let venue = Venue::new();
    venue.start_tournament("Friday");
    venue.start_heartbeat();
    let mut projector = venue.window(PROJECTOR);
    let (first, second) = (projector.update(), projector.update());
    assert_eq!((&first["frame"], &second["frame"]), (&Value::Null, &Value::Null));
    assert!(second["now"].as_i64().unwrap() - first["now"].as_i64().unwrap() > 2_500);
}

#[test]
fn a_new_level_sounds_once_and_only_at_the_desk() {
    let venue = Venue::new();
    venue.start_tournament("Friday");
    let (mut desk, mut projector) = (venue.window(Caller::MainDesk), venue.window(PROJECTOR));
    projector.skip_to_end_of_level();
    venue.start_heartbeat();
    projector.follow_until(PROJECTED_LEVEL, json!(2));
    desk.follow_until("/game/desk/room/clock/level", json!(2));
    venue.desk("set_club_name", json!({ "name": "Aces" }));
    desk.follow_until("/brand/name", json!("Aces"));
    assert_eq!((desk.cues, projector.cues), (vec![json!("level")], vec![]));
}

#[test]
fn a_level_that_was_slept_through_makes_no_sound() {
    let venue = Venue::new();
    venue.start_tournament("Friday");
    let mut desk = venue.window(Caller::MainDesk);
    venue.desk("seasons", json!({}));
    venue.skip(LEVEL + Span::seconds(30));
    desk.follow_until("/game/desk/room/clock/level", json!(2));
    assert_eq!(desk.cues, Vec::<Value>::new());
}

#[test]
fn a_closed_projectors_feed_ends_and_its_follower_gets_the_frame_of_the_next() {
    let venue = Venue::new();
    let game = venue.start_tournament("Friday");
    let mut projector = venue.window(PROJECTOR);
    venue.desk("close_projector", json!({ "projector": 1 }));
    assert_eq!(venue.ask(PROJECTOR, "watch_room", json!({ "seen": projector.seen })).unwrap(), Value::Null);
    venue.desk("open_projector", json!({ "game": game }));
    assert_eq!(projector.update()["frame"], projector.frame);
}

#[test]
fn the_desk_learns_why_the_data_will_not_open_and_recovers_once_it_does() {
    let venue = Venue::new();
    let other_program = Club::open(&venue.path(""), system_time(), None).unwrap();
    venue.start_heartbeat();
    assert_eq!(venue.failure("watch_desk", json!({})), "data_in_use");
    assert_eq!(venue.desk("preferences", json!({}))["theme"], "dark");

    drop(other_program);
    venue.desk("seasons", json!({}));
    let mut desk = venue.window(Caller::MainDesk);
    // Only a heartbeat that has resumed makes the first backup.
    until(|| desk.update()["frame"]["backups"]["edition"].as_u64() > Some(0));
}

#[test]
fn a_panic_is_answered_and_leaves_the_club_to_be_read_afresh() {
    let venue = Venue::new();
    let game = venue.start_tournament("Friday");
    venue.system.state().during_next_change = Some(Box::new(|| panic!("on purpose")));
    assert_eq!(venue.failure("rename_game", json!({ "game": game, "name": "Saturday" })), "window_failed");
    assert_eq!(venue.window(PROJECTOR).frame["panes"][0]["name"], "Saturday");
}
