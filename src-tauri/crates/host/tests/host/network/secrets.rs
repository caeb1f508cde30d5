//! Everything that a screen or a player can get, after every step of a night of each game, is searched for secrets.

use gyoji_club::rules::Span;
use gyoji_host::{Caller, Request, Role};
use serde_json::{Value, json};

use super::{ALL, bust};
use crate::venue::{Venue, until};

struct Onlookers<'a> {
    venue: &'a Venue,
    game: Value,
    screen: Caller,
}

impl<'a> Onlookers<'a> {
    fn of(venue: &'a Venue, game: &Value) -> Self {
        venue.start_heartbeat();
        Self { venue, game: game.clone(), screen: venue.screen_for(game).0 }
    }

    /// The replies to every request that reads, from both roles.
    fn everything(&self) -> String {
        let edition = self.venue.window(Caller::MainDesk).frame["edition"].take();
        until(|| self.venue.ask(Caller::Player, "watch_player", json!({})).unwrap()["frame"]["edition"] == edition);
        let arguments =
            json!({ "game": self.game, "slice": ALL(), "query": "", "player": 1, "season": 1, "picture": 1 });
        let reads = || {
            Request::all()
                .filter(|it| it.role <= Role::Projector && !["join_as_screen", "apply_to_pair"].contains(&it.name))
        };
        let replies = |caller| reads().map(move |it| (caller, it.name));
        let replies = replies(Caller::Player).chain(replies(self.screen));
        replies
            .filter_map(|(caller, name)| Some(self.venue.ask(caller, name, arguments.clone()).ok()?.to_string()))
            .collect()
    }

    #[track_caller]
    fn see_none_of(&self, secrets: &[&str]) {
        let everything = self.everything();
        assert!(everything.contains("Guest 1"));
        assert_eq!(secrets.iter().find(|secret| everything.contains(*secret)), None);
    }
}

#[test]
fn a_tournament_shows_no_debt_note_or_break_order() {
    let venue = Venue::sharing();
    let game = venue.night(json!({ "buy_in": 1_000, "collect_later": true }));
    let details = json!({ "name": "Guest 1", "reading": "", "affiliation": "", "note": "Borrows from friends", "tags": ["slow payer"] });
    venue.desk("edit_player", json!({ "player": 1, "details": details }));
    venue.play(&game, json!({ "op": "rebuy", "player": 1, "owing": true }));
    venue.play(&game, json!({ "op": "set_break_order", "tables": [2, 1] }));
    // The last is what the first player owes.
    let secrets = ["Borrows", "slow payer", "break_order", "owes", ":1100,"];
    let at_the_desk =
        [venue.window(Caller::MainDesk).frame, venue.desk("candidate", json!({ "game": game, "player": 1 }))];
    assert!(secrets.iter().all(|secret| json!(at_the_desk).to_string().contains(secret)));

    let onlookers = Onlookers::of(&venue, &game);
    for command in (2..=13).flat_map(|player| [json!({ "op": "confirm_moves" }), bust(player)]) {
        onlookers.see_none_of(&secrets);
        venue.play(&game, command);
    }
    onlookers.see_none_of(&secrets);

    venue.skip(Span::minutes(19 * 60));
    assert_eq!(
        venue.outcome(Caller::Player, "places", json!({ "game": game, "slice": { "offset": 1, "limit": 9 } })),
        Err(json!("unknown_game"))
    );
}

#[test]
fn a_sit_and_go_shows_nothing_of_its_multiplier_until_the_reel_has_stopped() {
    let venue = Venue::sharing();
    let mut settings = venue.desk("sit_and_go_templates", json!({}))[0]["settings"].take();
    settings["buy_in"] = json!(1_000);
    let game = venue.desk("create_sit_and_go", json!({ "name": "Spin", "settings": settings }));
    venue.register(&game, 4);
    let (onlookers, phone) = (Onlookers::of(&venue, &game), venue.pair("floor", "Phone").0);
    venue.ask(phone, "show_game", json!({ "game": game })).unwrap();
    venue.play(&game, json!({ "op": "spin" }));

    // The desk is told three seconds before the stop.
    let secrets = ["\"landing\":{", "\"drawn\":{", "\"starts_after\"", "\"first\":1", "\"payouts\":[1"];
    let reel = || venue.window(Caller::MainDesk).frame["game"]["desk"]["room"]["sit_and_go"]["reel"].take();
    let stops = reel()["stops"].as_i64().unwrap();
    venue.system.stop_clock_at(stops - 1_000);
    until(|| !reel()["landing"].is_null());
    onlookers.see_none_of(&secrets);
    assert!(!venue.window(phone).frame.to_string().contains(secrets[0]));
    assert_eq!(venue.window(Caller::Player).frame["game"]["multiplier"], Value::Null);

    venue.system.stop_clock_at(stops + 60_000);
    venue.window(Caller::Player).follow_until("/game/status", json!("running"));
    assert!(secrets[1..4].iter().all(|secret| onlookers.everything().contains(secret)));
    (2..=4).for_each(|player| venue.play(&game, bust(player)));
    onlookers.see_none_of(&["prize_due", "house_gain"]);
}

#[test]
fn an_envelope_shows_nothing_of_its_amount_until_it_has_burst_open() {
    let venue = Venue::sharing();
    let mystery = json!({ "kind": "players_left", "players": 13 });
    let game = venue.night(
        json!({ "buy_in": 1_000, "bounty": { "amount": 500, "progressive": false }, "mystery_bounty": mystery, "rebuy": null }),
    );
    let onlookers = Onlookers::of(&venue, &game);
    venue.play(&game, json!({ "op": "close_registration" }));
    venue.play(&game, json!({ "op": "eliminate", "players": [{ "player": 2, "by": [1] }] }));
    venue.play(&game, json!({ "op": "open_envelope" }));
    let screen = venue.window(onlookers.screen);
    let shows = screen.frame["panes"][0]["room"]["floor"]["mystery"]["reveal"]["shows"].as_i64().unwrap();
    venue.system.stop_clock_at(shows - 1);
    onlookers.see_none_of(&["\"contents\":["]);
    venue.system.stop_clock_at(shows);
    until(|| onlookers.everything().contains("\"contents\":["));
}

#[test]
fn a_phone_is_told_the_name_that_its_player_has_now() {
    let venue = Venue::sharing();
    venue.start_heartbeat();
    venue.night(json!({ "buy_in": 1_000 }));
    let name =
        || venue.ask(Caller::Player, "watch_player", json!({ "player": 1 })).unwrap()["frame"]["you"]["name"].take();
    until(|| name() == "Guest 1");
    let details = json!({ "name": "Femi", "reading": "", "affiliation": "", "note": "", "tags": [] });
    venue.desk("edit_player", json!({ "player": 1, "details": details }));
    until(|| name() == "Femi");
}

#[test]
fn a_quiz_shows_no_question_to_come() {
    let venue = Venue::sharing();
    let game = venue.quiz("standard");
    let pasted = Vec::from_iter((10..25).map(|row| format!("{row}\tRiddle-{row}\tSolution-{row}"))).join("\n");
    let set = venue.desk("add_question_set", json!({ "name": "Secrets", "pasted": pasted }));
    venue.play(&game, json!({ "op": "use_questions", "set": set }));
    venue.play(&game, json!({ "op": "start" }));
    let onlookers = Onlookers::of(&venue, &game);
    for asked in 10..20 {
        let to_come: Vec<_> =
            (asked..25).flat_map(|row| [format!("Riddle-{row}"), format!("Solution-{row}")]).collect();
        onlookers.see_none_of(&Vec::from_iter(to_come.iter().map(String::as_str)));
        venue.play(&game, json!({ "op": "correct", "player": 1 }));
    }
    assert!(onlookers.everything().contains("Riddle-19"));
}

#[test]
fn a_paper_shows_no_score_while_it_is_marked() {
    let venue = Venue::sharing();
    let game = venue.quiz("paper");
    let onlookers = Onlookers::of(&venue, &game);
    let unmarked = venue.window(onlookers.screen).frame["panes"][0]["board"]["tiles"].take();
    venue.play(&game, json!({ "op": "enter_marks", "players": [{ "player": 4, "score": 731 }] }));
    onlookers.see_none_of(&["731pt", ":731,", ":731}"]);
    let ranks = |tiles: &Value| Vec::from_iter(tiles.as_array().unwrap().iter().map(|tile| tile["rank"].clone()));
    assert_eq!(ranks(&venue.window(onlookers.screen).frame["panes"][0]["board"]["tiles"]), ranks(&unmarked));
}

#[test]
fn a_marked_paper_shows_only_the_qualifiers_who_have_been_called() {
    let venue = Venue::sharing();
    let game = venue.quiz("paper");
    let onlookers = Onlookers::of(&venue, &game);
    let marks = [(1, 917), (2, 853), (3, 731)].map(|(player, score)| json!({ "player": player, "score": score }));
    venue.play(&game, json!({ "op": "change_settings", "settings": with_qualifiers(&venue, 2) }));
    venue.play(&game, json!({ "op": "enter_marks", "players": marks }));
    venue.play(&game, json!({ "op": "end" }));
    venue.play(&game, json!({ "op": "reveal", "count": 1, "from": "top" }));
    onlookers.see_none_of(&["853pt", ":853,", ":853}", "731pt", ":731,", ":731}"]);
    assert!(onlookers.everything().contains("917pt"));
}

fn with_qualifiers(venue: &Venue, qualifiers: u32) -> Value {
    let mut settings = venue.window(Caller::MainDesk).frame["game"]["desk"]["settings"].take();
    settings["qualifiers"] = json!(qualifiers);
    settings
}

#[test]
fn a_time_race_shows_no_score_until_its_set_ends() {
    let venue = Venue::sharing();
    let game = venue.quiz("time_race");
    let onlookers = Onlookers::of(&venue, &game);
    venue.play(&game, json!({ "op": "start" }));
    venue.play(&game, json!({ "op": "adjust", "player": 2, "points": 731, "crosses": 0 }));
    onlookers.see_none_of(&["731pt", ":731,", ":731}"]);
    venue.play(&game, json!({ "op": "end_set" }));
    assert!(onlookers.everything().contains(":731,"));
}
