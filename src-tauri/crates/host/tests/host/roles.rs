//! Who may send what, checked for every request that is registered.

use std::collections::BTreeSet;

use gyoji_host::{Caller, Rejection, Request, Role};
use serde_json::{Value, json};

use crate::venue::{PROJECTOR, Venue};

/// Anything in this list is public. It is repeated here so that no request is opened to projectors by accident.
const OPEN_TO_PROJECTORS: [&str; 6] =
    ["brand_picture", "leaderboard", "log_fault", "season_page", "seat_list", "watch_room"];

/// No request accepts `null` as its arguments, so one that passes the check of roles fails on those and does not run.
fn let_through(venue: &Venue, caller: Caller) -> BTreeSet<&'static str> {
    let is_let_through = |name: &&str| match venue.ask(caller, name, Value::Null) {
        Err(Rejection::BadArguments(_)) => true,
        Err(Rejection::NotAllowed) => false,
        other => panic!("{name} answered {other:?}"),
    };
    Request::all().map(|request| request.name).filter(is_let_through).collect()
}

#[test]
fn each_role_gets_through_to_its_requests_and_no_others() {
    let venue = Venue::new();
    for caller in [PROJECTOR, Caller::Desk] {
        let expected: BTreeSet<_> = match caller.role() {
            Role::Projector => OPEN_TO_PROJECTORS.into(),
            Role::Desk => Request::all().map(|request| request.name).collect(),
        };
        assert_eq!(let_through(&venue, caller), expected, "{caller}");
    }
}

#[test]
fn no_two_requests_have_one_name() {
    let mut names = BTreeSet::new();
    for Request { name, .. } in Request::all() {
        assert!(names.insert(name), "{name} is declared twice");
    }
}

#[test]
fn a_projector_cannot_claim_another_role_or_feed_in_its_arguments() {
    let venue = Venue::new();
    let game = venue.start_tournament("Friday");
    let claims = json!({ "game": game, "caller": "desk", "role": "desk" });
    assert!(matches!(venue.ask(PROJECTOR, "delete_game", claims), Err(Rejection::NotAllowed)));
    assert_eq!(venue.window(Caller::Desk).frame["live_games"][0]["name"], "Friday");

    venue.start_tournament("Saturday");
    let update = venue.ask(PROJECTOR, "watch_room", json!({ "caller": 2, "projector": 2 })).unwrap();
    assert_eq!(update["frame"]["panes"][0]["name"], "Friday");
}

#[test]
fn an_unknown_name_and_wrong_arguments_are_told_apart_from_a_refusal() {
    let venue = Venue::new();
    assert!(matches!(venue.ask(Caller::Desk, "drop_tables", json!({})), Err(Rejection::Unknown)));
    assert!(matches!(venue.ask(Caller::Desk, "undo", json!({ "game": "one" })), Err(Rejection::BadArguments(_))));
    assert_eq!(venue.failure("undo", json!({ "game": 1 })), "unknown_game");
    assert_eq!(venue.failure("set_full_screen", json!({ "on": true })), "window_failed");
}
