//! What the windows get while a command has the club locked. Each test decides when that command finishes.

use std::sync::mpsc;

use gyoji_club::rules::Span;
use gyoji_host::Caller;
use serde_json::{Value, json};

use crate::venue::{LEVEL, PROJECTED_LEVEL, PROJECTOR, Venue};

/// Starts a command that names the club "Aces", and returns a function that lets it finish.
fn lock_the_club(venue: &Venue) -> impl FnOnce() + use<> {
    let ((has_begun, until_begun), (release, until_released)) = (mpsc::channel(), mpsc::channel::<()>());
    venue.system.state().during_next_change = Some(Box::new(move || {
        has_begun.send(()).unwrap();
        until_released.recv().ok();
    }));
    let answer = venue.send(Caller::MainDesk, "set_club_name", json!({ "name": "Aces" }));
    until_begun.recv().unwrap();
    move || {
        drop(release);
        answer().unwrap();
    }
}

#[test]
fn a_projector_opens_and_keeps_getting_the_time() {
    let venue = Venue::new();
    venue.start_tournament("Friday");
    let release = lock_the_club(&venue);
    venue.start_heartbeat();

    let mut projector = venue.window(PROJECTOR);
    assert_eq!(projector.frame["panes"][0]["name"], "Friday");
    let (first, second) = (projector.update(), projector.update());
    assert!(second["now"].as_i64() > first["now"].as_i64());
    assert_eq!(projector.frame["brand"]["name"], "");

    release();
    projector.follow_until("/brand/name", json!("Aces"));
}

#[test]
fn a_level_ends_on_the_projector_and_sounds_once() {
    let venue = Venue::new();
    venue.start_tournament("Friday");
    let (mut desk, mut projector) = (venue.window(Caller::MainDesk), venue.window(PROJECTOR));
    let release = lock_the_club(&venue);
    projector.skip_to_end_of_level();
    projector.follow_until(PROJECTED_LEVEL, json!(2));
    desk.follow_until("/game/desk/room/clock/level", json!(2));
    assert_eq!(desk.cues, [json!("level")]);

    release();
    desk.follow_until("/brand/name", json!("Aces"));
    assert_eq!(desk.cues, [json!("level")]);
}

#[test]
fn level_after_level_is_shown_just_as_the_club_would_show_it() {
    let venue = Venue::new();
    venue.start_tournament("Friday");
    let mut projector = venue.window(PROJECTOR);
    let release = lock_the_club(&venue);
    venue.skip(Span::seconds(1));
    for level in 2..=4 {
        venue.skip(LEVEL);
        projector.follow_until(PROJECTED_LEVEL, json!(level));
    }
    let forecast = projector.frame["panes"].clone();
    release();
    projector.follow_until("/brand/name", json!("Aces"));
    assert_eq!(projector.frame["panes"], forecast);
}

#[test]
fn a_clock_that_was_paused_just_before_stays_at_its_level() {
    let venue = Venue::new();
    let game = venue.start_tournament("Friday");
    venue.desk("play", json!({ "game": game, "command": { "op": "pause" }, "despiteOtherGames": false }));
    let release = lock_the_club(&venue);
    venue.skip(LEVEL + LEVEL);
    assert_eq!(venue.window(PROJECTOR).frame.pointer(PROJECTED_LEVEL), Some(&json!(1)));
    release();
}

#[test]
fn the_desk_can_still_follow_and_cancel_long_work_and_read_its_preferences() {
    let venue = Venue::new();
    venue.start_tournament("Friday");
    let release = lock_the_club(&venue);
    assert_eq!(venue.desk("progress", json!({})), Value::Null);
    venue.desk("call_off", json!({}));
    assert_eq!(venue.desk("preferences", json!({}))["volume"], 80);
    release();
}
