//! How the core's refusals read.

use serde_json::json;

use crate::harness::Club;

#[test]
fn a_refusal_has_its_code_its_facts_and_a_message() {
    let club = Club::with_tournament(1, json!({"buy_in": 0}));
    let mut run = club.run();
    run.register([1]);
    assert_eq!(
        run.send(json!({"op": "start"})),
        json!({"error": {
            "code": "too_few_players", "players": 1, "min": 6,
            "message": "It takes 6 players to start, with 1 in so far. Register more, or lower the minimum.",
        }})
    );
    assert_eq!(run.finish(), Some(1));
}

#[test]
fn the_message_names_the_player_as_typed() {
    let club = Club::with_tournament(1, json!({"buy_in": 0}));
    club.json(&["players", "add", "Aoi {player}"]);
    let mut run = club.run();
    run.register([2]);
    let error = run.refuse(json!({"op": "register", "player": 2}), "already_registered");
    assert_eq!((&error["player"], &error["message"]), (&json!(2), &json!("Aoi {player} is already in.")));
}

#[test]
fn an_unknown_tournament_fails_the_whole_command() {
    let club = Club::new();
    for args in [&["run", "9"][..], &["print", "9", "results", "out"], &["export", "9", "results", "out"]] {
        assert_eq!(club.fail(args), "unknown_game: There is no tournament with id 9.\n");
    }
    assert!(!club.path("out").exists());
}
