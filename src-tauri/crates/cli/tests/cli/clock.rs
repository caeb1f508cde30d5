//! The clock's ops, and `at`.

use serde_json::{Value, json};

use crate::harness::{Club, Run};

fn at(minute: u32) -> String {
    format!("2027-01-09T19:{minute:02}:00Z")
}

fn clock(run: &mut Run, minute: u32) -> Value {
    run.send(json!({"op": "view", "at": at(minute)}))["view"]["clock"].take()
}

fn two_levels_and_a_break() -> Club {
    let structure = json!([
        {"kind": "level", "minutes": 10, "small_blind": 25, "big_blind": 50},
        {"kind": "break", "minutes": 5},
        {"kind": "level", "minutes": 20, "small_blind": 50, "big_blind": 100, "ante": 10},
    ]);
    Club::with_tournament(2, json!({"buy_in": 0, "start_at_players": 2, "min_players": 2, "structure": structure}))
}

fn start(run: &mut Run) {
    for player in [1, 2] {
        run.accept(json!({"op": "register", "player": player, "at": at(0)}));
    }
}

#[test]
fn the_clock_waits_at_level_one_and_has_no_blinds_in_a_break() {
    let club = two_levels_and_a_break();
    let mut run = club.run();
    assert_eq!(
        clock(&mut run, 0),
        json!({"level": 1, "remaining_ms": 600_000, "running": false, "small_blind": 25, "big_blind": 50, "ante": 0})
    );
    start(&mut run);
    assert_eq!(
        clock(&mut run, 10),
        json!({"level": null, "remaining_ms": 300_000, "running": true,
               "small_blind": null, "big_blind": null, "ante": null})
    );
}

#[test]
fn the_clock_is_paused_adjusted_and_stepped() {
    let club = two_levels_and_a_break();
    let mut run = club.run();
    start(&mut run);
    run.accept(json!({"op": "pause", "at": at(1)}));
    assert_eq!(clock(&mut run, 5)["running"], false);
    run.accept(json!({"op": "resume", "at": at(5)}));
    run.accept(json!({"op": "adjust_time", "by_ms": -30_000, "at": at(5)}));
    assert_eq!(clock(&mut run, 6)["remaining_ms"], 450_000);

    run.accept(json!({"op": "go_to_level", "level": 2, "at": at(6)}));
    assert_eq!(
        clock(&mut run, 6),
        json!({"level": 2, "remaining_ms": 1_200_000, "running": true, "small_blind": 50, "big_blind": 100, "ante": 10})
    );
    for level in [0, 3] {
        run.refuse(json!({"op": "go_to_level", "level": level}), "no_such_period");
    }
    for by_ms in [i64::MIN, i64::MAX] {
        run.refuse(json!({"op": "adjust_time", "by_ms": by_ms}), "time_out_of_range");
    }
}

#[test]
fn no_line_may_be_earlier_than_the_last_command() {
    let club = two_levels_and_a_break();
    let mut run = club.run();
    start(&mut run);
    run.accept(json!({"op": "pause", "at": at(30)}));
    for op in ["resume", "view", "ledger", "undo", "redo"] {
        let error = run.refuse(json!({"op": op, "at": at(29)}), "before_last_command");
        assert_eq!(error["at"], at(30));
        assert_eq!(error["message"], "That time is earlier than the last command's, at 2027-01-09T19:30:00Z.");
    }
}

#[test]
fn the_likely_end_counts_down_with_the_clock_until_there_is_a_winner() {
    let club = two_levels_and_a_break();
    let mut run = club.run();
    start(&mut run);
    let left =
        |run: &mut Run, minute| run.send(json!({"op": "view", "at": at(minute)}))["view"]["likely_end_ms"].as_i64();
    let at_first = left(&mut run, 1).unwrap();
    assert!(at_first >= 9 * 60_000, "it is never before the end of the level: {at_first}");
    assert_eq!(left(&mut run, 3), Some(at_first - 120_000));
    run.accept(json!({"op": "pause", "at": at(3)}));
    assert_eq!(left(&mut run, 30), Some(at_first - 120_000));
    run.accept(json!({"op": "eliminate", "players": [{"player": 2}], "at": at(30)}));
    assert_eq!(left(&mut run, 31), None);
}
