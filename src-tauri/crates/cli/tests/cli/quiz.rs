//! One round of a quiz.

use serde_json::{Value, json};

use crate::harness::{Club, column};

#[test]
fn a_quiz_is_swedish10_and_lists_its_players_in_ranking_order() {
    let club = Club::with_players(4);
    assert_eq!(club.json(&["new", "quiz", "Heat"]), json!({"id": 1}));
    let mut run = club.run();
    run.start_with(4);
    run.answer(&format!("{} x1 x1 o1 o1 o1 x1 - x2 {}", "o1 ".repeat(3), "o3 ".repeat(10)));
    assert_eq!(run.each_players("player"), json!([3, 1, 4, 2]));
    assert_eq!(run.each_players("correct"), json!([10, 6, 0, 0]));
    assert_eq!(run.each_players("penalty"), json!([0, 10, 0, 1]));
    assert_eq!(run.each_players("state"), json!(["win", "lose", "playing", "playing"]));
    assert_eq!(run.player(1)["tile"], json!({"name": "Player 1", "main_line": "LOSE", "score_line": "6 - 10"}));
    assert_eq!(
        run.player(2)["risk"],
        json!({"next_miss": {"penalty": 1}, "misses_left": 8, "one_from_winning": false, "tier": 1, "on_streak": false})
    );
    let tiers = &run.send(json!({"op": "statistics"}))["statistics"][1]["tiers"];
    assert_eq!((column(tiers, "correct"), column(tiers, "wrong")), (json!([1, 2, 3, 0]), json!([0, 0, 2, 1])));
    assert_eq!(run.finish(), Some(0));
    assert_eq!(club.json(&["list"]), json!([{"id": 1, "name": "Heat", "kind": "quiz", "status": "running"}]));
}

#[test]
fn undo_and_redo_take_one_line_each_across_runs() {
    let club = Club::with_players(2);
    let mut run = club.quiz(json!({"win_point": 1}));
    run.start_with(2);
    run.answer("o2");
    let won = run.view();
    run.finish();
    let mut run = club.run();
    run.accept(json!({"op": "undo"}));
    assert_eq!(run.each_players("state"), json!(["playing", "playing"]));
    run.accept(json!({"op": "redo"}));
    assert_eq!(run.view(), won);
}

#[test]
fn what_is_left_out_comes_from_the_template_or_the_format() {
    let club = Club::new();
    for (settings, expected) in [
        (json!({"template": "lenient", "win_point": 8}), json!(["swedish10", 8, 15])),
        (json!({"format": "right_wrong"}), json!(["right_wrong", 7, 3])),
        (json!({"format": "streak"}), json!(["streak", 5, 2])),
        (json!({"format": "up_down"}), json!(["up_down", 10, 2])),
        (json!({"format": "n_by_n", "win_point": 5}), json!(["n_by_n", 5, 5])),
        (json!({"format": "n_by_n", "win_point": 12}), json!(["n_by_n", 12, 12])),
        (json!({"format": "freeze"}), json!(["freeze", 10, null])),
        (json!({"format": "divide"}), json!(["divide", 100, null])),
    ] {
        let mut run = club.quiz(settings);
        let view = run.view();
        assert_eq!(Value::from_iter(["format", "win_point", "lose_point"].map(|it| view[it].clone())), expected);
        run.finish();
    }
}

#[test]
fn the_clock_follows_the_times_given() {
    let club = Club::with_players(1);
    let mut run = club.quiz(json!({"time_limit_minutes": 5}));
    let at = |op: &str, minute: u32| json!({"op": op, "at": format!("2040-01-09T19:{minute:02}:00Z")});
    run.register([1]);
    for (op, minute) in [("start", 0), ("pause", 1), ("resume", 10)] {
        run.accept(at(op, minute));
    }
    assert_eq!(run.send(at("view", 12))["view"]["clock"], json!({"remaining_ms": 120_000, "running": true}));
    run.refuse(at("through", 9), "before_last_command");
    run.refuse(at("through", 14), "time_is_up");
    let view = run.send(at("view", 14))["view"].clone();
    assert_eq!((&view["status"], &view["awaits_last_question"]), (&json!("completed"), &json!(true)));
    run.accept(at("allow_last_question", 14));
    run.accept(at("through", 15));
    assert_eq!(run.view()["ending"], "time_limit");
    run.refuse(at("allow_last_question", 16), "round_over");
}

#[test]
fn advice_is_in_percent() {
    let club = Club::with_players(1);
    let mut run = club.quiz(json!({"advice_accuracy": 80}));
    run.start_with(1);
    assert_eq!(
        run.send(json!({"op": "advice"})),
        json!({"advice": [{"player": 1, "chance": 68.55, "accuracy_for_even_chance": 74.16}]})
    );
}

#[test]
fn a_round_reads_down_its_question_set() {
    let club = Club::with_players(1);
    assert_eq!(club.add_questions("Q1\tOne?\tA\nQ2\tTwo?\tB\nQ3\tThree?\tC\nQ4\tFour?\tD\n"), json!({"id": 1}));
    assert_eq!(club.json(&["questions", "list"]), json!([{"id": 1, "name": "Spring", "questions": 4}]));
    let last = json!({"row": 4, "number": "Q4", "question": "Four?", "answer": "D"});
    assert_eq!(club.json(&["questions", "show", "1"])[3], last);
    let mut run = club.quiz(json!({}));
    run.accept(json!({"op": "use_questions", "set": 1, "row": 2}));
    run.start_with(1);
    run.answer("o1");
    run.accept(json!({"op": "skip_question"}));
    let view = run.view();
    assert_eq!((&view["question"], &view["current_question"]), (&json!(2), &last));
}

#[test]
fn seats_head_starts_and_shown_names() {
    let club = Club::with_players(3);
    let mut run = club.quiz(json!({"format": "freeze"}));
    run.start_with(3);
    run.accept(json!({"op": "move", "player": 3, "to_seat": 1}));
    run.accept(json!({"op": "head_start", "player": 2, "points": 4}));
    assert_eq!(run.each_players("player"), json!([2, 3, 1]));
    run.answer("x1");
    assert_eq!(run.player(1)["sits_out"], 1);
    let error = run.refuse(json!({"op": "correct", "player": 1}), "player_sits_out");
    assert_eq!(error["message"], "Player 1 sits out this question.");
    run.finish();
    club.succeed(&["players", "alias", "1", "2", "Ace"]);
    let player = club.run().player(2);
    assert_eq!((&player["name"], &player["tile"]["name"]), (&json!("Player 2"), &json!("Ace")));
}
