//! What a Sit & Go refuses.

use serde_json::json;

use crate::harness::{Club, assert_contains};

#[test]
fn it_takes_exactly_four() {
    let club = Club::with_players(5);
    let mut run = club.sit_and_go(json!({"buy_in": 100}));
    run.register(1..=3);
    run.refuse(json!({"op": "start"}), "needs_four");
    run.register([4]);
    let before = run.view();
    run.refuse(json!({"op": "register", "player": 5}), "table_full");
    assert_eq!(run.view(), before);
}

#[test]
fn bad_settings_are_refused_with_the_reason_and_change_nothing() {
    let table = |row| json!({"buy_in": 100, "multipliers": [row]});
    let cases = [
        (json!({"buy_in": 99}), "buy_in_under_minimum", "at least 100"),
        (table(json!({"multiplier": 4, "weight": -1})), "weight_negative", "row 1"),
        (table(json!({"multiplier": 4, "weight": 0})), "weights_all_zero", "Every weight"),
        (table(json!({"multiplier": 2.49})), "multiplier_under_minimum", "minimum of 2.5×"),
        (table(json!({"multiplier": 4, "prizes": {"percentages": [70, 29.5]}})), "row_shares_not_whole", "99.50"),
        (json!({"buy_in": 100, "rating_k": 0}), "setting_out_of_range", "rating_k"),
        (table(json!({"multiplier": 4, "stack_big_blinds": 0})), "row_out_of_range", "stack_big_blinds"),
    ];
    let club = Club::with_players(1);
    for (settings, code, reason) in &cases {
        let error = club.fail(&["new", "sng", "Spin", "--settings", &settings.to_string()]);
        assert!(error.starts_with(code) && error.contains(reason), "{error}");
    }
    assert_eq!(club.json(&["list"]), json!([]));

    let mut run = club.sit_and_go(json!({"buy_in": 100}));
    let errors =
        cases.map(|(settings, code, _)| run.refuse(json!({"op": "change_settings", "settings": settings}), code));
    assert_eq!(errors[3]["min_multiplier"], 2.5);
    run.refuse(json!({"op": "undo"}), "nothing_to_undo");
}

#[test]
fn a_malformed_setting_is_named() {
    let club = Club::new();
    for (settings, named) in [
        ("{}", "buy_in must be given"),
        (r#"{"buy_in":100,"table_size":4}"#, "table_size"),
        (r#"{"buy_in":100,"time_bank":{"base":1}}"#, "time_bank.base"),
        (r#"{"buy_in":100,"multipliers":[{"multiplier":2.555}]}"#, "multipliers[0].multiplier"),
    ] {
        assert_contains(&club.fail(&["new", "sng", "Spin", "--settings", settings]), named);
    }
}

#[test]
fn each_game_refuses_the_others_ops() {
    let club = Club::with_tournament(1, json!({"buy_in": 0}));
    assert!(club.fail(&["print", "1", "evening", "sheet.pdf"]).starts_with("not_in_this_game"));
    let mut tournament = club.run();
    tournament.refuse(json!({"op": "call_for_players"}), "not_in_this_game");
    tournament.refuse(json!({"op": "turn", "seat": 1}), "not_in_this_game");
    tournament.register([1]);
    assert!(tournament.view().get("multiplier").is_none() && tournament.player(1).get("rating").is_none());
    tournament.finish();

    let mut run = club.sit_and_go(json!({"buy_in": 100}));
    run.refuse(json!({"op": "draw_seats"}), "not_in_this_game");
    let priced = json!({"op": "change_settings", "settings": {"buy_in": 200}, "earlier_payments": "made"});
    run.refuse(priced, "not_in_this_game");
}
