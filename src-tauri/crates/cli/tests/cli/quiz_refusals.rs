//! What a quiz refuses. None of it changes anything.

use serde_json::{Value, json};

use crate::harness::{Club, assert_contains};

#[test]
fn a_finished_player_or_round_takes_no_answer() {
    let club = Club::with_players(3);
    let mut run = club.quiz(json!({"win_point": 1, "lose_point": 1}));
    run.start_with(3);
    run.answer("o1 x2");
    let before = run.view();
    for op in ["correct", "wrong"] {
        run.refuse(json!({"op": op, "player": 1}), "player_has_won");
        run.refuse(json!({"op": op, "player": 2}), "player_is_out");
    }
    assert_eq!(run.view(), before);

    run.accept(json!({"op": "end"}));
    let ended = run.view();
    run.refuse(json!({"op": "correct", "player": 3}), "round_over");
    run.refuse(json!({"op": "through"}), "round_over");
    assert_eq!(run.view(), ended);
    run.accept(json!({"op": "reopen"}));
    assert_eq!(run.view(), before);
    assert_eq!(run.finish(), Some(1));
}

#[test]
fn a_limit_outside_its_range_is_refused_with_the_range() {
    let club = Club::new();
    let settings = ["win_point", "lose_point", "qualifiers", "question_limit", "time_limit_minutes"];
    let values = ["0", "1001", "-1", "4294967306", "99999999999999999999999"];
    let cases = || settings.iter().flat_map(|name| values.map(|value| (name, format!(r#"{{"{name}":{value}}}"#))));
    for (name, given) in cases() {
        let complaint = club.fail(&["new", "quiz", "Heat", "--settings", &given]);
        assert_eq!(complaint, format!("setting_out_of_range: {name} must be from 1 to 1000.\n"));
    }
    assert_eq!(club.json(&["list"]), json!([]));

    let mut run = club.quiz(json!({"win_point": 1000, "lose_point": 1}));
    let before = run.view();
    for (_, given) in cases() {
        let given: Value = serde_json::from_str(&given).unwrap();
        run.refuse(json!({"op": "change_settings", "settings": given}), "setting_out_of_range");
    }
    assert_eq!(run.view(), before);
}

#[test]
fn a_setting_that_is_unknown_or_mistyped_is_named() {
    let club = Club::new();
    for (name, value) in [("buy_in", json!(0)), ("win_point", json!(2.5)), ("format", json!("chess"))] {
        let complaint = club.fail(&["new", "quiz", "Heat", "--settings", &json!({name: value}).to_string()]);
        assert_contains(&complaint, &format!("malformed_settings: The settings cannot be used: {name}"));
    }
}

#[test]
fn each_game_refuses_the_ops_of_the_other() {
    let club = Club::with_tournament(1, json!({"buy_in": 0}));
    let mut poker = club.run();
    poker.refuse(json!({"op": "correct", "player": 1}), "not_in_this_game");
    poker.finish();
    let mut quiz = club.quiz(json!({}));
    quiz.refuse(json!({"op": "eliminate", "players": [{"player": 1}]}), "not_in_this_game");
    quiz.refuse(json!({"op": "ledger"}), "not_in_this_game");
    quiz.refuse(json!({"op": "buzz"}), "unknown_op");
    quiz.refuse(json!({"op": "through", "player": 1}), "malformed_line");
    quiz.refuse(json!({"op": "amend_entry", "entry": 1, "verdict": "wrong"}), "malformed_line");
}

#[test]
fn extreme_numbers_are_refused() {
    let club = Club::with_players(1);
    let mut run = club.quiz(json!({"time_limit_minutes": 5, "format": "n_by_n"}));
    run.start_with(1);
    run.refuse(json!({"op": "adjust_time", "by_ms": i64::MAX}), "time_out_of_range");
    run.refuse(json!({"op": "head_start", "player": 1, "points": u32::MAX}), "head_start_too_large");
    run.refuse(json!({"op": "remove_entry", "entry": 0}), "no_such_entry");
    run.refuse(json!({"op": "move", "player": 1, "to_seat": 0}), "position_out_of_range");
}
