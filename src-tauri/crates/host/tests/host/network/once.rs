//! A command that is sent again is applied once, and gets its first answer.

use serde_json::{Value, json};

use super::{ALL, bust};
use crate::venue::Venue;

fn rebuy(game: &Value) -> Value {
    json!({ "game": game, "command": { "op": "rebuy", "player": 1 } })
}

fn execute(venue: &Venue, sql: &str) {
    rusqlite::Connection::open(venue.path("gyoji.sqlite")).unwrap().execute_batch(sql).unwrap();
}

#[test]
fn a_rebuy_that_is_sent_again_after_a_restart_is_sold_once() {
    let venue = Venue::sharing();
    let (game, phone, other) = (venue.night(json!({})), venue.pair("floor", "Phone").0, venue.pair("floor", "Other").0);
    let first = venue.ask_with_id(phone, "one", "play", rebuy(&game));
    assert!(first.is_ok());
    let venue = venue.restart();
    assert_eq!(venue.ask_with_id(phone, "one", "play", rebuy(&game)), first);
    // An id is its device's own.
    venue.ask_with_id(other, "one", "play", rebuy(&game)).unwrap();
    let devices: Vec<_> = venue.record_of(&game).iter().map(|line| line["device"].clone()).collect();
    assert_eq!(json!(devices), json!(["Other", "Phone", null, null]));
}

#[test]
fn a_refusal_stands_even_when_the_command_would_now_be_accepted() {
    let venue = Venue::sharing();
    let (game, phone) = (venue.night(json!({})), venue.pair("floor", "Phone").0);
    let resume = json!({ "game": game, "command": { "op": "resume" } });
    let first = venue.ask_with_id(phone, "one", "play", resume.clone());
    assert_eq!(first.as_ref().unwrap_err()["failure"]["code"], "not_paused");
    venue.play(&game, json!({ "op": "pause" }));
    assert_eq!(venue.restart().ask_with_id(phone, "one", "play", resume), first);
}

#[test]
fn a_second_desks_other_changes_are_made_once_too() {
    let venue = Venue::sharing();
    let laptop = venue.pair("desk", "Laptop").0;
    let source = json!({ "kind": "pasted", "text": "Name\nAnn" });
    venue.ask(laptop, "read_list", json!({ "source": source, "choices": {} })).unwrap();
    let requests = [
        ("import_players", json!({ "plan": { "choices": [], "keeps_blanks": false }, "despiteOtherGames": false })),
        ("create_demo", json!({ "name": "Demo", "language": "en" })),
        ("add_question_set", json!({ "name": "Set", "pasted": "1\tWhy?\tBecause" })),
    ];
    let send_all = |venue: &Venue| {
        requests.clone().map(|(name, arguments)| venue.ask_with_id(laptop, name, name, arguments).unwrap())
    };
    let first = send_all(&venue);
    let venue = venue.restart();
    assert_eq!(send_all(&venue), first);
    let members = venue.desk("members", json!({ "query": "", "slice": ALL() }))["total"].take();
    let lengths = [venue.window(laptop).frame["live_games"].take(), venue.desk("question_sets", json!({}))]
        .map(|it| it.as_array().unwrap().len());
    assert_eq!((members, lengths), (json!(1), [1, 1]));
}

#[test]
fn a_command_whose_answer_cannot_be_stored_is_not_applied_and_can_be_sent_again() {
    let venue = Venue::sharing();
    let (game, phone) = (venue.night(json!({})), venue.pair("floor", "Phone").0);
    execute(&venue, "CREATE TRIGGER fail BEFORE INSERT ON answers BEGIN SELECT RAISE(FAIL, 'disk full'); END");
    assert_eq!(venue.ask_with_id(phone, "one", "play", rebuy(&game)).unwrap_err()["failure"]["code"], "storage_failed");
    assert_eq!(venue.record_of(&game).len(), 2);
    execute(&venue, "DROP TRIGGER fail");
    venue.ask_with_id(phone, "one", "play", rebuy(&game)).unwrap();
    assert_eq!(venue.restart().record_of(&game).len(), 3);
}

#[test]
fn erasing_a_player_reaches_the_answers_and_the_names_of_devices() {
    let venue = Venue::sharing();
    let (game, phone) = (venue.night(json!({})), venue.pair("floor", "Guest 13's phone").0);
    let command = json!({ "game": game, "command": bust(13) });
    assert!(venue.ask_with_id(phone, "one", "play", command.clone()).unwrap().to_string().contains("Guest 13"));
    venue.desk("erase_player", json!({ "player": 13 }));
    assert_eq!(venue.ask_with_id(phone, "one", "play", command), Ok(Value::Null));
    assert_eq!(venue.record_of(&game)[0]["device"], "#13's phone");
}
