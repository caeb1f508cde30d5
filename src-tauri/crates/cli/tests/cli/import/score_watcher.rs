//! Score Watcher's profiles and games. The files are written here, from its published shapes.

use serde_json::{Value, json};

use crate::harness::{Club, column, rows};

const WEBHOOK: &str = "https://hooks.invalid/very-secret";

/// Words such as `1o 2x -`, by seat.
fn logs(game: &str, words: &str) -> Vec<Value> {
    let log = |(index, word): (usize, &str)| {
        let (seat, verdict) = word.split_at(word.len() - 1);
        let variant = match verdict {
            "o" => "correct",
            "x" => "wrong",
            "s" => "skip",
            _ => "through",
        };
        json!({"id": index, "game_id": game, "player_id": if seat.is_empty() { "-".into() } else { format!("p{seat}") }, "variant": variant, "timestamp": format!("2025-04-05T13:00:{index:02}.000+09:00"), "system": 0, "available": 1})
    };
    Vec::from_iter(words.split(' ').enumerate().map(log)).into_iter().rev().collect()
}

fn game(rule: &str, seats: u32, settings: Value) -> Value {
    let seat = |seat| json!({"id": format!("p{seat}"), "name": format!("選手{seat}"), "initial_correct": 0, "initial_wrong": 0, "base_correct_point": 10});
    let mut game = json!({"id": rule, "name": rule, "rule": rule, "players": Vec::from_iter((1..=seats).map(seat)), "discord_webhook_url": WEBHOOK});
    game.as_object_mut().unwrap().extend(settings.as_object().cloned().unwrap());
    game
}

fn import(club: &Club, text: impl ToString) -> Value {
    std::fs::write(club.path("file.json"), text.to_string()).unwrap();
    club.json(&["import", "file.json"])[0].clone()
}

fn points_by_seat(club: &Club, id: &Value) -> Vec<i64> {
    let mut run = club.run_with(&["run", &id.to_string()]);
    let mut players = rows(&run.view()["players"]).to_vec();
    run.finish();
    players.sort_by_key(|player| player["seat"].as_u64());
    players.iter().take(2).map(|player| player["points"].as_i64().unwrap()).collect()
}

#[test]
fn every_format_comes_to_its_points() {
    let cases = [
        ("normal", "1o 1o 2x 1x", [1, -1]),
        ("nomx", "1o 1o 2x", [2, 0]),
        ("nomx-ad", "1o 1o 1o", [5, 0]),
        ("ny", "1o 2x", [1, -1]),
        ("nomr", "1x s - 2o 1o", [1, 1]),
        ("nbyn", "1o 1o 1x", [8, 0]),
        ("nupdown", "1o 1x 2o", [0, 1]),
        ("divide", "1o 1x 1x", [10, 10]),
        ("swedish10", "1o 1x", [1, 0]),
        ("backstream", "1x 1x", [-3, 0]),
        ("attacksurvival", "1o 2x 3o", [14, 11]),
        ("squarex", "1o s 1o 1o", [2, 0]),
        ("z", "1o 1x 2o", [1, 1]),
        ("freezex", "1x - 1o", [1, 0]),
        ("endless-chance", "1x 2o", [0, 1]),
        ("variables", "1o 1x", [-10, 0]),
        ("aql", "1o 1o 2o 2x", [3, 1]),
        ("attack25", "1o", [1, 0]),
    ];
    let club = Club::new();
    for (rule, words, points) in cases {
        let outcome = import(
            &club,
            json!({"info": game(rule, if rule == "aql" { 10 } else { 4 }, json!({})), "logs": logs(rule, words), "scores": []}),
        );
        assert_eq!(outcome["status"], "imported", "{rule}: {outcome}");
        assert_eq!(points_by_seat(&club, &outcome["games"][0]), points, "{rule}");
    }
}

#[test]
fn entries_that_the_rules_refuse_keep_their_points() {
    let club = Club::new();
    let scores = json!([{"player_id": "p1", "score": 3}, {"player_id": "p2", "score": 1}]);
    let outcome = import(
        &club,
        json!({"info": game("ny", 3, json!({"win_point": "2", "win_through": 1})), "logs": logs("ny", "1o 1o 1o 2o"), "scores": scores}),
    );
    assert_eq!(
        (points_by_seat(&club, &outcome["games"][0]), &outcome["left_out"]),
        (vec![3, 1], &json!(["refused_entries"]))
    );
}

#[test]
fn a_profile_brings_players_questions_and_games_once_and_no_webhook() {
    let mut logs = logs("nomx", "1o 2o 1o");
    logs[0]["available"] = json!(0);
    let player = |id: u32, name: &str, belong: &str| json!({"id": format!("p{id}"), "name": name, "text": "1位", "belong": belong, "tags": ["A"]});
    let profile = json!({
    "games": [game("nomx", 2, json!({})), game("z", 2, json!({}))],
    "players": [player(1, "林 葵", "東高"), player(2, "森 蓮", ""), player(3, "林 葵", "西高")],
    "quizes": [{"id": "b", "n": 2, "q": "後？", "a": "後", "set_name": "例会"}, {"id": "a", "n": 1, "q": "先？", "a": "先", "set_name": "例会"}],
    "logs": logs,
    });
    let club = Club::new();
    assert_eq!(import(&club, &profile), json!({"file": "file.json", "status": "imported", "games": [1]}));
    assert_eq!(import(&club, &profile), json!({"file": "file.json", "status": "already_there", "games": [1]}));
    assert_eq!(points_by_seat(&club, &json!(1)), [1, 1]);
    assert_eq!(rows(&club.json(&["players", "list"])).len(), 3);
    assert_eq!(
        (rows(&club.json(&["questions", "list"])).len(), column(&club.json(&["questions", "show", "1"]), "answer")),
        (1, json!(["先", "後"]))
    );

    std::fs::remove_file(club.path("file.json")).unwrap();
    let mut folders = vec![club.path("")];
    while let Some(folder) = folders.pop() {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else {
                assert!(!String::from_utf8_lossy(&std::fs::read(&path).unwrap()).contains("very-secret"), "{path:?}");
            }
        }
    }
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_the_cause() {
    let club = Club::new();
    let unknown = json!({"info": game("tennis", 2, json!({})), "logs": logs("tennis", "1o")}).to_string();
    let cases = [
        (&unknown[..40], "save_cut_short"),
        (&unknown, "save_rule_unknown"),
        (r#"{"games":[{"rule":"z"}]}"#, "save_value_unusable"),
        (r#"{"info":{"id":"a","rule":"z"}}"#, "game_not_played"),
        (r#"{"other":1}"#, "not_a_save"),
        (r#"{"games":[}"#, "save_damaged"),
    ];
    for (text, code) in cases {
        assert_eq!(import(&club, text)["error"]["code"], code);
    }
}

#[test]
fn a_seats_own_numbers_mean_what_they_do_in_each_format() {
    let cases = [
        ("normal", json!({"initial_wrong": 1}), "1o", 1),
        ("ny", json!({"initial_wrong": 1}), "1o", 0),
        ("backstream", json!({"initial_wrong": 2}), "1x", -7),
        ("divide", json!({"initial_correct": 11, "initial_wrong": 1}), "1o 1x", 10),
        ("squarex", json!({"initial_correct": 2, "initial_wrong": 4}), "1o", 12),
        ("variables", json!({"base_wrong_point": -1}), "1o 1x", 9),
        ("swedish10", json!({"initial_correct": 6}), "1x 1x 1x", 6),
    ];
    let club = Club::new();
    let mut last = Value::Null;
    for (rule, own, words, points) in cases {
        let mut game = game(rule, 2, json!({}));
        game["players"][0].as_object_mut().unwrap().extend(own.as_object().cloned().unwrap());
        last = import(&club, json!({"games": [game], "logs": logs(rule, words)}))["games"][0].take();
        assert_eq!(points_by_seat(&club, &last)[0], points, "{rule}");
    }
    let mut run = club.run_with(&["run", &last.to_string()]);
    let player = rows(&run.view()["players"]).iter().find(|player| player["seat"] == 1).cloned().unwrap();
    assert_eq!((&player["penalty"], &player["state"]), (&json!(12), &json!("lose")));
    run.finish();
}

#[test]
fn panels_count_as_they_were_named() {
    let mut logs = logs("attack25", "1o 2o 1o");
    // Latest first. No first panel but the centre is allowed here.
    logs.iter_mut().zip([2, 1, 0]).for_each(|(log, panel)| log["detail"] = json!({ "panel": panel }));
    let club = Club::new();
    let outcome = import(&club, json!({"games": [game("attack25", 2, json!({}))], "logs": logs}));
    assert_eq!(points_by_seat(&club, &outcome["games"][0]), [3, 0]);
}

#[test]
fn a_profile_fills_in_the_players_whom_a_game_brought() {
    let club = Club::new();
    import(&club, json!({"info": game("nomx", 2, json!({})), "logs": logs("nomx", "1o")}));
    let profile = json!({"players": [{"id": "p1", "name": "選手1", "belong": "東高"}]});
    assert_eq!([&import(&club, &profile)["status"], &import(&club, &profile)["status"]], ["imported", "already_there"]);
    assert_eq!(column(&club.json(&["players", "list"]), "affiliation"), json!(["東高", ""]));
}
