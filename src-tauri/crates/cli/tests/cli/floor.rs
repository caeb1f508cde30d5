//! The floor's ops, and what the view says of them.

use serde_json::{Value, json};

use crate::harness::{Club, Run, column, rows};

fn at_table(run: &mut Run, table: u32) -> Vec<Value> {
    rows(&run.view()["players"]).iter().filter(|row| row["table"] == table).map(|row| row["player"].clone()).collect()
}

#[test]
fn alternates_wait_in_order_until_a_table_is_added() {
    let club = Club::with_tournament(8, json!({"buy_in": 0, "max_tables": 1}));
    let mut run = club.run();
    run.start_with(6);
    run.register([8, 7]);
    assert_eq!(run.view()["waiting"], json!([8, 7]));
    run.accept(json!({"op": "add_table"}));
    run.accept(json!({"op": "confirm_moves"}));
    run.accept(json!({"op": "name_table", "table": 2, "name": "Feature"}));
    run.accept(json!({"op": "set_break_order", "tables": [2, 1]}));
    let view = run.view();
    assert_eq!(json!([view["waiting"], view["break_order"]]), json!([[], [2, 1]]));
    assert_eq!(column(&view["tables"], "name"), json!([null, "Feature"]));
    run.refuse(json!({"op": "name_table", "table": 2}), "malformed_line");
    run.refuse_untouched(json!({"op": "close_table", "table": 2}), "no_room_elsewhere");
}

#[test]
fn a_short_table_halts_and_the_next_big_blind_moves_to_it() {
    let club = Club::with_tournament(12, json!({"buy_in": 0}));
    let mut run = club.run();
    run.start_with(12);
    let out: Vec<_> = at_table(&mut run, 2)[..3].iter().map(|player| json!({"player": player})).collect();
    run.accept(json!({"op": "eliminate", "players": out}));
    let view = run.view();
    assert_eq!(view["short_tables"], json!([2]));
    let seated = |table: u32| rows(&view["players"]).iter().filter(move |row| row["table"] == table);
    let (player, to_big_blind) = (&view["moves"][0]["player"], &seated(2).next().unwrap()["seat"]);
    run.accept(json!({"op": "move_by_blinds", "player": player, "from_big_blind": 6, "to_big_blind": to_big_blind}));
    assert_eq!(run.view()["moves"][0]["player"], seated(1).find(|row| row["seat"] == 1).unwrap()["player"]);
}

#[test]
fn players_are_locked_and_seats_closed() {
    let club = Club::with_tournament(6, json!({"buy_in": 0}));
    let mut run = club.run();
    run.start_with(6);
    let seat = run.player(6)["seat"].clone();
    run.eliminate([6]);
    for (lock, close, expected) in
        [("lock", "close_seat", json!([[2], [seat]])), ("unlock", "open_seat", json!([[], []]))]
    {
        run.accept(json!({"op": lock, "player": 2}));
        run.accept(json!({"op": close, "table": 1, "seat": seat}));
        let view = run.view();
        assert_eq!(json!([view["locked"], view["tables"][0]["closed_seats"]]), expected);
    }
}

#[test]
fn races_penalties_and_disqualification_change_the_chips_in_play() {
    let club = Club::with_tournament(6, json!({"buy_in": 0}));
    let mut run = club.run();
    run.start_with(6);
    run.accept(json!({"op": "race_chips", "by_chips": 25}));
    run.accept(json!({"op": "penalize", "player": 1, "chips": 100, "rounds": 2}));
    run.accept(json!({"op": "disqualify", "player": 2, "stack": 925}));
    let view = run.view();
    assert_eq!([&view["chips_in_play"], &view["average_stack"]], [8000, 1600]);
    assert_eq!(json!([view["penalties"], view["disqualified"]]), json!([[{"player": 1, "rounds": 2}], [2]]));
    run.accept(json!({"op": "end_penalty", "player": 1}));
    assert_eq!(run.view()["penalties"], json!([]));
}

#[test]
fn the_room_has_a_message_and_a_called_clock() {
    let club = Club::with_tournament(6, json!({"buy_in": 0}));
    let mut run = club.run();
    run.start_with(6);
    run.accept(json!({"op": "set_message", "text": "ピザ到着"}));
    run.accept(json!({"op": "call_clock", "table": 1, "at": "2099-01-01T00:00:00Z"}));
    let view = run.send(json!({"op": "view", "at": "2099-01-01T00:00:10Z"}))["view"].take();
    assert_eq!(
        json!([view["message"], view["called_clock"]]),
        json!(["ピザ到着", {"table": 1, "remaining_ms": 20_000}])
    );
    run.accept(json!({"op": "end_call"}));
    run.accept(json!({"op": "set_message", "text": null}));
    let view = run.view();
    assert!(view["message"].is_null() && view["called_clock"].is_null(), "{view}");
}

#[test]
fn stacks_rank_after_the_big_blinds_ante() {
    let level = json!({"kind": "level", "minutes": 20, "small_blind": 50, "big_blind": 100, "ante": 100});
    let club = Club::with_tournament(6, json!({"buy_in": 0, "structure": [level], "ante_payer": "big_blind"}));
    let mut run = club.run();
    run.start_with(6);
    let players = json!([{"player": 1, "stack": 550}, {"player": 2, "stack": 500}]);
    run.accept(json!({"op": "eliminate", "players": players, "big_blind": 1}));
    assert_eq!(run.each_players("place"), json!([6, 5, null, null, null, null]));
}

#[test]
fn a_clock_only_tournament_counts_heads() {
    let club = Club::with_tournament(1, json!({"buy_in": 1000, "clock_only": true}));
    let mut run = club.run();
    run.accept(json!({"op": "count_heads", "entries": 9}));
    run.accept(json!({"op": "start"}));
    run.accept(json!({"op": "count_heads", "entries": 1, "out": 3}));
    let view = run.view();
    assert_eq!([&view["entries"], &view["remaining"], &view["prize_pool"]], [10, 7, 10_000]);
    run.refuse_untouched(json!({"op": "register", "player": 1}), "clock_only");
    run.refuse_untouched(json!({"op": "count_heads", "out": -4}), "heads_below_zero");
}
