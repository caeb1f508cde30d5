//! Commands that were chosen from a view which someone else has since changed.

use gyoji_host::Caller;
use serde_json::{Value, json};

use super::{ALL, bust};
use crate::venue::{LEVEL, Venue};

const OUT_OF_DATE: fn() -> Result<(), Value> = || Err(json!("view_out_of_date"));

/// A device, and the view that it last looked at.
struct Looking<'a> {
    venue: &'a Venue,
    caller: Caller,
    game: Value,
    moment: Value,
}

impl<'a> Looking<'a> {
    fn at(venue: &'a Venue, caller: Caller, game: &Value) -> Self {
        venue.ask(caller, "show_game", json!({ "game": game })).unwrap();
        Self { venue, caller, game: game.clone(), moment: venue.window(caller).frame["game"]["moment"].take() }
    }

    fn play(&self, command: Value) -> Result<(), Value> {
        self.venue
            .outcome(self.caller, "play", json!({ "game": self.game, "command": command, "moment": self.moment }))
            .map(drop)
    }

    fn undo(&self) -> Result<(), Value> {
        self.venue.outcome(self.caller, "undo", json!({ "game": self.game, "moment": self.moment })).map(drop)
    }
}

fn night_with_a_phone(venue: &Venue) -> (Value, Caller) {
    (venue.night(json!({})), venue.pair("floor", "Phone").0)
}

fn room(venue: &Venue) -> Value {
    venue.window(Caller::MainDesk).frame["game"]["desk"]["room"].take()
}

#[test]
fn the_second_report_of_a_bust_says_the_place_and_does_not_bust_someone_who_is_back() {
    let venue = Venue::sharing();
    let (game, phone) = night_with_a_phone(&venue);
    let floor = Looking::at(&venue, phone, &game);
    venue.play(&game, bust(1));
    let refusal =
        venue.ask_with_id(phone, "one", "play", json!({ "game": game, "command": bust(1), "moment": floor.moment }));
    assert_eq!(refusal.unwrap_err()["failure"], json!({ "code": "already_out_in", "player": 1, "place": 13 }));
    venue.play(&game, json!({ "op": "rebuy", "player": 1 }));
    assert_eq!(
        [floor.play(bust(1)), floor.play(json!({ "op": "rebuy", "player": 1 }))],
        [OUT_OF_DATE(), OUT_OF_DATE()]
    );
    assert_eq!([floor.play(bust(2)), floor.play(json!({ "op": "rebuy", "player": 3 }))], [Ok(()), Ok(())]);
}

#[test]
fn moves_are_confirmed_only_as_they_were_seen() {
    let venue = Venue::sharing();
    let (game, phone) = (venue.night(json!({ "rebuy": null })), venue.pair("floor", "Phone").0);
    let before = Looking::at(&venue, phone, &game);
    venue.play(&game, bust(1));
    let mover = |index: usize| json!({ "op": "confirm_move", "player": room(&venue)["moves"][index]["player"]["id"] });
    assert_eq!([before.play(json!({ "op": "confirm_moves" })), before.play(mover(0))], [OUT_OF_DATE(), OUT_OF_DATE()]);

    // In a table break, two people each confirm some.
    let (after, [first, second]) = (Looking::at(&venue, phone, &game), [mover(0), mover(1)]);
    venue.play(&game, first);
    assert_eq!(after.play(second), Ok(()));
}

#[test]
fn the_clock_is_not_changed_for_a_level_that_has_gone() {
    let venue = Venue::sharing();
    let (game, phone) = night_with_a_phone(&venue);
    let add_minute = || json!({ "op": "adjust_time", "by_ms": 60_000 });
    let floor = Looking::at(&venue, phone, &game);
    venue.skip(LEVEL);
    assert_eq!([floor.play(add_minute()), floor.play(json!({ "op": "pause" }))], [OUT_OF_DATE(), Ok(())]);

    let (floor, desk) = (Looking::at(&venue, phone, &game), Looking::at(&venue, Caller::MainDesk, &game));
    assert_eq!(
        [floor.play(add_minute()), floor.play(add_minute()), desk.play(add_minute())],
        [Ok(()), Ok(()), OUT_OF_DATE()]
    );
}

#[test]
fn one_scorer_may_run_ahead_of_their_screen_but_two_do_not_score_one_answer_twice() {
    let venue = Venue::sharing();
    let (game, phone) = (venue.quiz("standard"), venue.pair("floor", "Phone").0);
    venue.play(&game, json!({ "op": "start" }));
    let (floor, desk) = (Looking::at(&venue, phone, &game), Looking::at(&venue, Caller::MainDesk, &game));
    let correct = || json!({ "op": "correct", "player": 1 });
    assert_eq!([floor.play(correct()), floor.play(correct()), desk.play(correct())], [Ok(()), Ok(()), OUT_OF_DATE()]);
}

#[test]
fn an_undo_takes_back_the_step_that_was_seen_or_nothing_and_a_phone_only_its_own() {
    let venue = Venue::sharing();
    let (game, phone) = night_with_a_phone(&venue);
    venue.play(&game, json!({ "op": "away", "player": 1 }));
    let (floor, desk) = (Looking::at(&venue, phone, &game), Looking::at(&venue, Caller::MainDesk, &game));
    assert_eq!(
        (floor.undo(), venue.window(phone).frame["game"]["undo"].take()),
        (Err(json!("step_is_anothers")), Value::Null)
    );

    floor.play(bust(2)).unwrap();
    assert_eq!(desk.undo(), OUT_OF_DATE());
    assert_eq!(venue.window(Caller::MainDesk).frame["game"]["undo_author"]["name"], "Phone");
    assert_eq!([floor.undo(), floor.undo()], [Ok(()), Err(json!("step_is_anothers"))]);
    assert_eq!(room(&venue)["remaining"], 13);
}

#[test]
fn a_table_and_a_seat_find_who_sits_there_and_are_never_taken_for_a_new_name() {
    let venue = Venue::new();
    let game = venue.night(json!({}));
    let seats = venue.desk("tables", json!({ "game": game, "slice": ALL() }))["rows"][1]["seats"].take();
    for view in seats.as_array().unwrap() {
        let typed = format!("２ー{}", view["seat"]["seat"]);
        let found = venue.desk("find", json!({ "game": game, "query": typed, "enteredOnly": false }));
        assert_eq!(found["candidates"][0]["person"], view["occupant"]["player"]);
        assert_eq!(found["empty_seat"].is_null(), !view["occupant"].is_null());
    }
    assert_eq!(
        venue.failure("register_stranger", json!({ "game": game, "name": "9-5", "despiteOtherGames": true })),
        "seat_empty"
    );
}
