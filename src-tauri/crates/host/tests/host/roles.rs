//! Who may send what, checked for every request that is registered.

use std::collections::BTreeSet;

use gyoji_host::{Caller, DeviceId, ProjectorId, Rejection, Request};
use serde_json::{Value, json};

use crate::venue::{PROJECTOR, Venue};

// The roles are repeated here, so that no request is opened to one by accident. Each also has those of the ones above.
const ANYONE: [&str; 4] = ["admission", "apply_to_pair", "join_as_screen", "watch_room"];
const PLAYER: [&str; 8] =
    ["entrants_named", "leaderboard", "places", "prizes", "schedule", "season_page", "seat_list", "watch_player"];
const PROJECTORS: [&str; 3] = ["brand_picture", "sound", "log_fault"];
const FLOOR: [&str; 8] =
    ["floor_player", "play", "show_game", "table", "table_numbers", "tables", "undo", "watch_floor"];
/// A request belongs to the main computer if its name has one of these.
const MAIN_COMPUTERS: [&str; 30] = [
    "back_up",
    "backups",
    "recovery",
    "folder",
    "file",
    "save_club",
    "restore",
    "repair",
    "delete_",
    "erase_",
    "take_back",
    "nights",
    "keep_save",
    "export_list",
    "_results_picture",
    "set_brand_picture",
    "set_game_logo",
    "add_sponsors",
    "set_sound",
    "set_player_picture",
    "print",
    "show_log",
    "monitors",
    "open_projector",
    "close_projector",
    "full_screen",
    "sharing",
    "_device",
    "pairing",
    "players_key",
];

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
    let venue = Venue::sharing();
    let every = || Request::all().map(|request| request.name);
    let is_main_computers =
        |name: &str| name == "prefer_address" || MAIN_COMPUTERS.iter().any(|part| name.contains(part));
    let expected: [(Caller, Vec<&str>); 9] = [
        (Caller::Stranger, ANYONE.into()),
        (Caller::Applicant(DeviceId(1)), ANYONE.into()),
        (Caller::WaitingScreen(ProjectorId(1)), ANYONE.into()),
        (Caller::Player, PLAYER.into()),
        (Caller::Screen(ProjectorId(1)), [&ANYONE[..], &PLAYER, &PROJECTORS].concat()),
        (PROJECTOR, [&ANYONE[..], &PLAYER, &PROJECTORS].concat()),
        (venue.pair("floor", "Phone").0, [&ANYONE[..], &PLAYER, &PROJECTORS, &FLOOR].concat()),
        (venue.pair("desk", "Laptop").0, every().filter(|name| !is_main_computers(name)).collect()),
        (Caller::MainDesk, every().collect()),
    ];
    for (caller, expected) in expected {
        assert_eq!(let_through(&venue, caller), BTreeSet::from_iter(expected), "{caller}");
    }
    assert_eq!(let_through(&venue, Caller::SecondDesk(DeviceId(1))), BTreeSet::new(), "a device that is not paired");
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
    assert_eq!(venue.window(Caller::MainDesk).frame["live_games"][0]["name"], "Friday");

    venue.start_tournament("Saturday");
    let update = venue.ask(PROJECTOR, "watch_room", json!({ "caller": 2, "projector": 2 })).unwrap();
    assert_eq!(update["frame"]["panes"][0]["name"], "Friday");
}

#[test]
fn an_unknown_name_and_wrong_arguments_are_told_apart_from_a_refusal() {
    let venue = Venue::new();
    assert!(matches!(venue.ask(Caller::MainDesk, "drop_tables", json!({})), Err(Rejection::Unknown)));
    assert!(matches!(venue.ask(Caller::MainDesk, "undo", json!({ "game": "one" })), Err(Rejection::BadArguments(_))));
    assert_eq!(venue.failure("undo", json!({ "game": 1 })), "unknown_game");
    assert_eq!(venue.failure("set_full_screen", json!({ "on": true })), "window_failed");
}
