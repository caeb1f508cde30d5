//! Playing a Sit & Go.

use serde_json::{Value, json};

use crate::harness::{Club, column, fixed, rows};

#[test]
fn the_draw_is_in_the_view_from_the_start() {
    let club = Club::with_players(4);
    let mut run = club.sit_and_go(json!({"buy_in": 100, "chip_scale": 25, "multipliers": [{"multiplier": 4}]}));
    let draw = |view: &Value| json!([view["status"], view["multiplier"], view["starting_chips"], view["prize_pool"]]);
    run.accept(json!({"op": "call_for_players"}));
    assert_eq!(draw(&run.view()), json!(["registering", null, null, 0]));
    run.start_with(4);
    let view = run.view();
    assert_eq!(draw(&view), json!(["running", 4, 1500, 400]));
    assert_eq!((&view["clock"]["running"], &view["clock"]["ante"]), (&json!(true), &json!(50)));
    run.accept(json!({"op": "go_to_level", "level": 13}));
    assert_eq!(run.view()["clock"]["big_blind"], 3500);
    run.finish();
    assert_eq!(club.json(&["list"]), json!([{"id": 1, "name": "Spin", "kind": "sng", "status": "running"}]));
}

#[test]
fn prizes_round_down_and_the_house_balances_the_ledger() {
    let club = Club::with_players(4);
    let view = club.play_sit_and_go(fixed(101, 3.5), [1, 2, 3, 4]);
    assert_eq!((&view["multiplier"], &view["rated"]), (&json!(3.5), &json!(false)));
    assert_eq!(column(&view["players"], "prize"), json!([248, 105, 0, 0]));
    assert_eq!(column(&view["players"], "rating_change"), json!([null, null, null, null]));
    let ledger = club.run().send(json!({"op": "ledger"}))["ledger"].take();
    let house = rows(&ledger).iter().find(|line| line["kind"] == "house").unwrap();
    assert_eq!((&house["player"], &house["amount"]), (&Value::Null, &json!(-51)));
    assert_eq!(rows(&ledger).iter().map(|line| line["amount"].as_i64().unwrap()).sum::<i64>(), 0);
}

#[test]
fn a_row_takes_what_it_leaves_out_from_the_template() {
    let club = Club::with_players(4);
    for (row, payouts) in [
        (json!({"multiplier": 8}), json!([550, 250])),
        (json!({"multiplier": 12}), json!([720, 360, 120])),
        (json!({"multiplier": 5, "prizes": {"buy_ins": [3.5, 1, 0.5]}}), json!([350, 100, 50])),
    ] {
        let settings = json!({"buy_in": 100, "template": "round_prizes", "multipliers": [row]});
        assert_eq!(column(&club.play_sit_and_go(settings, [1, 2, 3, 4])["payouts"], "amount"), payouts);
    }
}

#[test]
fn undo_a_restart_and_a_new_player_never_draw_again() {
    let club = Club::with_players(5);
    let table: Vec<_> = (3..53).map(|multiplier| json!({"multiplier": multiplier, "weight": 1})).collect();
    let mut run = club.sit_and_go(json!({"buy_in": 100, "multipliers": table}));
    run.start_with(4);
    let drawn = run.view()["multiplier"].take();
    for (leaver, joiner) in [(4, 5), (5, 4), (4, 5)] {
        run.accept(json!({"op": "undo"}));
        assert_eq!(run.view()["multiplier"], Value::Null);
        run.finish();
        run = club.run();
        run.accept(json!({"op": "unregister", "player": leaver}));
        run.register([joiner]);
        run.accept(json!({"op": "start"}));
        assert_eq!(run.view()["multiplier"], drawn);
    }
}

#[test]
fn of_equal_stacks_the_one_nearer_the_buttons_left_finishes_higher() {
    let club = Club::with_players(4);
    let mut run = club.sit_and_go(json!({"buy_in": 100}));
    run.start_with(4);
    let players = json!([{"player": 1, "stack": 10}, {"player": 2, "stack": 10}]);
    run.refuse(json!({"op": "eliminate", "players": players}), "button_needed");
    for on_the_button in [1, 2] {
        let button = run.player(on_the_button)["seat"].take();
        run.accept(json!({"op": "eliminate", "players": players, "button": button}));
        assert_eq!(run.player(on_the_button)["place"], 4);
        run.accept(json!({"op": "undo"}));
    }
}

#[test]
fn undo_passes_over_turns() {
    let club = Club::with_players(4);
    let mut run = club.sit_and_go(json!({"buy_in": 100}));
    run.start_with(4);
    run.eliminate([4]);
    let seat = run.player(1)["seat"].take();
    run.accept(json!({"op": "turn", "seat": seat}));
    run.refuse(json!({"op": "turn"}), "malformed_line");
    run.accept(json!({"op": "turn", "seat": null}));
    run.accept(json!({"op": "undo"}));
    assert_eq!(run.view()["remaining"], 4);
    run.accept(json!({"op": "change_settings", "settings": {"time_bank": {"enabled": false}}}));
    run.refuse(json!({"op": "turn", "seat": seat}), "time_bank_off");
}
