//! Whole nights, with the worked examples of the rules.

use serde_json::{Value, json};

use crate::harness::{Club, column};

#[test]
fn a_night_kept_on_paper_is_entered_down_to_a_winner() {
    let club = Club::with_tournament(7, json!({"buy_in": 1000}));
    let mut run = club.run();
    let at = |time: &str| format!("2020-01-09T{time}:00Z");
    for player in 1..=7 {
        assert_eq!(run.accept(json!({"op": "register", "player": player, "at": at("18:30")})), player);
    }
    run.accept(json!({"op": "start", "at": at("19:00")}));
    run.accept(json!({"op": "eliminate", "players": [{"player": 7}], "button": 3, "at": at("19:05")}));
    assert_eq!(run.send(json!({"op": "view", "at": at("19:05")}))["view"]["moves"].as_array().unwrap().len(), 6);
    run.accept(json!({"op": "confirm_moves", "at": at("19:06")}));

    let view = &run.send(json!({"op": "view", "at": "2020-01-10T04:08:59+09:00"}))["view"];
    assert_eq!([&view["entries"], &view["remaining"], &view["prize_pool"]], [7, 6, 7000]);
    assert_eq!((&view["status"], &view["moves"]), (&json!("final_table"), &json!([])));
    assert_eq!(
        view["payouts"],
        json!([{"place": 1, "amount": 3500}, {"place": 2, "amount": 2100}, {"place": 3, "amount": 1400}])
    );
    assert_eq!(
        view["clock"],
        json!({"level": 2, "remaining_ms": 421_000, "running": true, "small_blind": 2, "big_blind": 4, "ante": 0})
    );
    assert_eq!(
        view["players"][6],
        json!({"player": 7, "name": "Player 7", "table": null, "seat": null, "place": 7, "prize": 0,
               "entries": 1, "stack": null, "away": false, "knockouts": 0})
    );
    assert_eq!(column(&view["players"], "place"), json!([null, null, null, null, null, null, 7]));

    let ranked = json!([{"player": 5, "stack": 900}, {"player": 6, "stack": 400}]);
    run.accept(json!({"op": "eliminate", "players": ranked, "at": at("19:40")}));
    run.accept(json!({"op": "eliminate", "players": [{"player": 3}, {"player": 4}], "at": at("20:00")}));
    assert_eq!(run.view()["status"], "heads_up");
    run.accept(json!({"op": "eliminate", "players": [{"player": 2}], "at": at("20:30")}));
    assert_eq!(run.finish(), Some(0));

    let mut run = club.run();
    assert_eq!(run.each_players("place"), json!([1, 2, 3, 3, 5, 6, 7]));
    assert_eq!(run.each_players("prize"), json!([3500, 2100, 700, 700, 0, 0, 0]));
    run.finish();
    assert_eq!(club.json(&["list"]), json!([{"id": 1, "name": "Friday", "kind": "mtt", "status": "completed"}]));
}

#[test]
fn the_remainder_of_the_pool_goes_to_first() {
    let club = Club::with_tournament(19, json!({"buy_in": 333}));
    let mut run = club.run();
    run.register(1..=19);
    assert_eq!(column(&run.view()["payouts"], "amount"), json!([2849, 1581, 1138, 759]));
}

#[test]
fn late_entries_renumber_places() {
    let club = Club::with_tournament(9, json!({"buy_in": 1000}));
    let mut run = club.run();
    run.start_with(7);
    run.eliminate([1]);
    run.register([8, 9]);
    assert_eq!(run.player(1)["place"], 9);
}

#[test]
fn undo_and_redo_take_one_accepted_line_each() {
    let club = Club::with_tournament(7, json!({"buy_in": 1000}));
    let mut run = club.run();
    let mut lines: Vec<_> = (1..=7).map(|player| json!({"op": "register", "player": player})).collect();
    lines.extend([json!({"op": "start"}), json!({"op": "eliminate", "players": [{"player": 1}]})]);
    lines.push(json!({"op": "confirm_moves"}));
    let mut view_after = |mut line: Value| {
        line["at"] = json!("2027-01-09T19:00:00Z");
        assert_eq!(run.send(line)["error"], Value::Null);
        run.refuse(json!({"op": "register", "player": 99}), "unknown_player");
        run.send(json!({"op": "view", "at": "2027-01-09T19:10:00Z"}))
    };

    let mut views = vec![view_after(json!({"op": "view"}))];
    views.extend(lines.into_iter().map(&mut view_after));
    for view in views.iter().rev().skip(1) {
        assert_eq!(&view_after(json!({"op": "undo"})), view);
    }
    for view in &views[1..] {
        assert_eq!(&view_after(json!({"op": "redo"})), view);
    }
}

#[test]
fn the_view_leaves_out_no_payout_and_no_move() {
    let club = Club::with_tournament(120, json!({"buy_in": 1, "max_players": 120, "table_size": 10}));
    let mut run = club.run();
    run.start_with(120);
    run.accept(json!({"op": "change_settings", "settings": {"table_size": 2, "payouts": {"amounts": vec![1; 120]}}}));
    let view = run.view();
    assert_eq!(["players", "payouts", "moves"].map(|list| view[list].as_array().unwrap().len()), [120, 120, 96]);
}
