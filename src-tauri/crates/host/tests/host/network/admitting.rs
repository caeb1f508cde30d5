//! Who is let in, for how long, and how far.

use std::fs;

use gyoji_club::rules::Span;
use gyoji_host::{Caller, Listening, ProjectorId, Rejection};
use serde_json::{Value, json};

use super::{ALL, text};
use crate::venue::Venue;

const INVALID: fn() -> Result<String, Value> = || Err(json!("pairing_code_invalid"));

fn players_key(venue: &Venue) -> String {
    venue.host.links().unwrap().players.rsplit('/').next().unwrap().into()
}

#[test]
fn sharing_is_off_at_first_and_being_off_shuts_everyone_out() {
    assert!(!*Venue::new().host.sharing_switch().borrow());
    let venue = Venue::sharing();
    let game = venue.night(json!({}));
    let (key, (phone, token), (_, screen)) =
        (players_key(&venue), venue.pair("floor", "Phone"), venue.screen_for(&game));
    venue.desk("set_sharing", json!({ "on": false }));
    assert_eq!(
        [venue.host.viewer_with(&key), venue.host.viewer_with(&screen), venue.host.device_with(&token)],
        [None; 3]
    );
    assert_eq!(
        (venue.host.links(), venue.failure("invite_device", json!({ "job": "floor" }))),
        (None, json!("sharing_off"))
    );

    venue.desk("set_sharing", json!({ "on": true }));
    let venue = venue.restart();
    assert_eq!((venue.host.viewer_with(&key), venue.host.device_with(&token)), (Some(Caller::Player), Some(phone)));
    venue.window(Caller::MainDesk);
    assert_eq!(venue.window(venue.host.viewer_with(&screen).unwrap()).frame["panes"][0]["name"], "Friday");
}

#[test]
fn sharing_for_one_run_leaves_the_next_start_off() {
    let venue = Venue::new();
    venue.host.share_for_this_run();
    venue.desk("set_sharing", json!({ "on": false }));
    venue.desk("set_sharing", json!({ "on": true }));
    assert!(!*venue.restart().host.sharing_switch().borrow());
}

#[test]
fn a_code_works_once_for_two_minutes_and_lets_nobody_in_without_approval() {
    let venue = Venue::sharing();
    let code = venue.invite("floor");
    venue.skip(Span::seconds(121));
    assert_eq!(venue.apply_with(&code, "Late"), INVALID());

    let code = venue.invite("floor");
    let token = venue
        .apply_with(&format!(" {}-{} ", &code[..4], &code[4..]).to_lowercase().replace('0', "o"), "Phone")
        .unwrap();
    assert_eq!(venue.apply_with(&code, "Second"), INVALID());
    let applicant = venue.host.device_with(&token).unwrap();
    assert!(matches!(venue.ask(applicant, "watch_floor", json!({})), Err(Rejection::NotAllowed)));
    let shown = venue.desk("sharing_status", json!({}))["pairing"]["check"].take();
    assert_eq!(venue.ask(applicant, "admission", json!({})).unwrap(), json!({ "stage": "awaited", "check": shown }));
    venue.desk("end_pairing", json!({}));
    assert_eq!(venue.host.device_with(&token), None);
}

#[test]
fn twenty_wrong_tries_use_a_code_up() {
    let venue = Venue::sharing();
    for (tries, is_accepted) in [(19, true), (20, false)] {
        let code = venue.invite("desk");
        (0..tries).for_each(|_| assert_eq!(venue.apply_with("UUUUUUUU", "Guess"), INVALID()));
        assert_eq!(venue.apply_with(&code, "Laptop").is_ok(), is_accepted);
    }
}

#[test]
fn a_device_lapses_after_a_day_unless_it_is_kept_and_a_revoked_ones_feed_ends() {
    let venue = Venue::sharing();
    let ((_, lapsing), (kept, token)) = (venue.pair("floor", "Borrowed"), venue.pair("floor", "The club's"));
    venue.desk("keep_device", json!({ "device": kept.device(), "isKept": true }));
    venue.skip(Span::minutes(24 * 60 - 1));
    assert!(venue.host.device_with(&lapsing).is_some());
    venue.skip(Span::minutes(1));
    assert_eq!((venue.host.device_with(&lapsing), venue.host.device_with(&token)), (None, Some(kept)));

    let waiting = venue.send(kept, "watch_floor", json!({ "seen": venue.window(kept).seen }));
    venue.desk("revoke_device", json!({ "device": kept.device() }));
    assert!(!waiting().is_ok_and(|update| !update["frame"].is_null()));
    assert_eq!(venue.restart().host.device_with(&token), None);
}

#[test]
fn no_token_is_in_any_file_and_each_kind_of_key_opens_only_its_own_door() {
    let venue = Venue::sharing();
    let game = venue.night(json!({}));
    let ((phone, token), (_, screen)) = (venue.pair("floor", "Phone"), venue.screen_for(&game));
    venue.ask(phone, "play", json!({ "game": game, "command": { "op": "pause" } })).unwrap();
    let files = fs::read_dir(venue.path("")).unwrap().filter_map(|file| fs::read(file.unwrap().path()).ok());
    let stored = String::from_utf8_lossy(&files.flatten().collect::<Vec<_>>()).into_owned();
    assert!(stored.contains("Phone") && !stored.contains(&token) && !stored.contains(&screen));
    assert_eq!(
        [venue.host.viewer_with(&token), venue.host.device_with(&screen), venue.host.device_with(&players_key(&venue))],
        [None; 3]
    );
}

#[test]
fn a_new_key_shuts_the_old_one_out_and_the_code_follows_it_and_the_address() {
    let venue = Venue::sharing();
    let (old, (screen, _)) = (players_key(&venue), venue.screen_for(&venue.quiz("standard")));
    venue.desk("renew_players_key", json!({}));
    assert_eq!(
        (venue.host.viewer_with(&old), venue.host.viewer_with(&players_key(&venue))),
        (None, Some(Caller::Player))
    );
    let addresses = vec![([127, 0, 0, 2], 4649).into(), ([127, 0, 0, 3], 4649).into()];
    venue.host.report_listening(Listening { addresses, ..Listening::default() });
    venue.desk("prefer_address", json!({ "address": "127.0.0.3" }));
    assert_eq!(
        venue.window(screen).frame["players_code"]["address"],
        format!("http://127.0.0.3:4649/p/{}", players_key(&venue))
    );
}

#[test]
fn a_new_screen_is_told_only_its_number_and_later_only_of_its_own_games() {
    let venue = Venue::sharing();
    venue.desk("set_club_name", json!({ "name": "Riverside" }));
    let (game, other) = (venue.night(json!({})), venue.quiz("standard"));
    let key = text(&venue.ask(Caller::Stranger, "join_as_screen", json!({})).unwrap());
    assert_eq!(venue.host.viewer_with(&key), Some(Caller::WaitingScreen(ProjectorId(1))));
    let frame = venue.window(Caller::WaitingScreen(ProjectorId(1))).frame;
    assert_eq!(frame["waits_as"], 1);
    assert!(!["Riverside", "Friday", &players_key(&venue)].iter().any(|secret| frame.to_string().contains(secret)));

    let seats = json!({ "game": game, "slice": ALL() });
    assert_eq!(venue.outcome(venue.screen_for(&other).0, "seat_list", seats.clone()), Err(json!("unknown_game")));
    assert_eq!(venue.outcome(venue.screen_for(&game).0, "seat_list", seats).unwrap()["total"], 13);
}

#[test]
fn screens_that_nobody_wants_are_limited_and_go_when_they_are_closed() {
    let venue = Venue::sharing();
    let join = || venue.outcome(Caller::Stranger, "join_as_screen", json!({})).map(drop);
    (0..20).for_each(|_| join().unwrap());
    assert_eq!(join(), Err(json!("too_many_screens")));
    venue.skip(Span::seconds(10));
    assert_eq!(join(), Ok(()));
}

#[test]
fn only_a_screen_that_is_asked_to_plays_the_sounds() {
    let venue = Venue::sharing();
    let game = venue.night(json!({}));
    let [loud, quiet] = [venue.screen_for(&game).0, venue.screen_for(&game).0];
    let mut screen = venue.window(Caller::MainDesk).frame["screens"][0]["screen"].take();
    screen["plays_sounds"] = json!(true);
    venue.desk("set_screen", json!({ "screen": screen }));
    let mut windows = [venue.window(loud), venue.window(quiet)];
    venue.play(&game, json!({ "op": "go_to_level", "level": 2 }));
    windows.iter_mut().for_each(|window| drop(window.update()));
    assert_eq!(windows.map(|window| window.cues), [vec![json!("level")], vec![]]);
}

#[test]
fn the_floor_gives_only_its_own_commands_and_a_second_desk_reads_no_file() {
    let venue = Venue::sharing();
    let (game, phone, laptop) =
        (venue.night(json!({})), venue.pair("floor", "Phone").0, venue.pair("desk", "Laptop").0);
    let refused = Err(json!("not_for_this_device"));
    for command in
        [json!({ "op": "cancel" }), json!({ "op": "void", "player": 1 }), json!({ "op": "settle", "player": 1 })]
    {
        assert_eq!(venue.outcome(phone, "play", json!({ "game": game, "command": command })), refused);
    }
    let source = json!({ "kind": "file", "path": venue.path("sharing.json") });
    let arguments = json!({ "source": source, "choices": {}, "usualMinutes": 10, "currency": "JPY", "amounts": true });
    for request in ["read_list", "read_structure", "read_prizes"] {
        assert_eq!(venue.outcome(laptop, request, arguments.clone()), refused);
    }
}

#[test]
fn each_desk_has_its_own_game_language_and_list_to_import() {
    let venue = Venue::sharing();
    let (game, laptop) = (venue.night(json!({})), venue.pair("desk", "Laptop").0);
    venue.quiz("standard");
    let mut preferences = venue.ask(laptop, "preferences", json!({})).unwrap();
    preferences["language"] = json!("ja");
    venue.ask(laptop, "set_preferences", json!({ "preferences": preferences })).unwrap();
    venue.ask(laptop, "show_game", json!({ "game": game })).unwrap();
    for (desk, names) in [(Caller::MainDesk, "Name\nAnn"), (laptop, "Name\nBo\nCy")] {
        venue.ask(desk, "read_list", json!({ "source": { "kind": "pasted", "text": names }, "choices": {} })).unwrap();
    }
    let seen = [Caller::MainDesk, laptop].map(|desk| {
        let frame = venue.window(desk).frame;
        let preview = venue.ask(
            desk,
            "preview_import",
            json!({ "plan": { "choices": [], "keeps_blanks": false }, "slice": ALL() }),
        );
        json!([frame["game"]["name"], frame["preferences"]["language"], preview.unwrap()["summary"]["added"]])
    });
    assert_eq!(seen, [json!(["Heat", null, 1]), json!(["Friday", "ja", 2])]);
}
