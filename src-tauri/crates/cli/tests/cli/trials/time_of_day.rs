//! The computer's clock, changed under a running game.

use std::env::consts::ARCH;
use std::fs;

use serde_json::json;

use crate::harness::{Club, Run};

#[test]
fn setting_the_time_either_way_leaves_the_clock_alone() {
    let club = Club::with_tournament(6, json!({"buy_in": 100}));
    let set_time = |to: &str| fs::write(club.path("time"), format!("@{to}")).unwrap();
    let launch = || {
        let mut command = club.command(&["run", "1"]);
        command.env("LD_PRELOAD", format!("/usr/lib/{ARCH}-linux-gnu/faketime/libfaketime.so.1"));
        command.envs([("FAKETIME_NO_CACHE", "1"), ("FAKETIME_DONT_FAKE_MONOTONIC", "1"), ("TZ", "UTC")]);
        command.env("FAKETIME_TIMESTAMP_FILE", club.path("time"));
        Run::of(command)
    };
    let assert_runs_in_level_one = |run: &mut Run| {
        let clock = run.view()["clock"].take();
        assert!(clock["level"] == 1 && clock["running"] == true, "{clock}");
        assert!((1..=480_000).contains(&clock["remaining_ms"].as_i64().unwrap()), "{clock}");
    };

    set_time("2031-01-09 19:00:00");
    let mut run = launch();
    run.start_with(6);
    let paid_at = run.send(json!({"op": "ledger"}))["ledger"][0]["at"].take();
    assert!(paid_at.as_str().unwrap().starts_with("2031-01-09T19"), "is libfaketime installed? {paid_at}");
    for (time, out) in [("2031-01-09 23:00:00", 6), ("2030-01-09 19:00:00", 5)] {
        set_time(time);
        run.eliminate([out]);
        assert_runs_in_level_one(&mut run);
    }
    run.finish();

    // It starts again a year before its last command.
    let mut run = launch();
    run.eliminate([4]);
    assert_runs_in_level_one(&mut run);
}

#[test]
fn daylight_saving_adds_no_hour_to_a_level_and_takes_none() {
    for (start, five_minutes_on) in [
        ("2027-03-14T01:58:00-05:00", "2027-03-14T03:03:00-04:00"),
        ("2027-11-07T01:58:00-04:00", "2027-11-07T01:03:00-05:00"),
    ] {
        let club = Club::with_tournament(2, json!({"buy_in": 0, "min_players": 2}));
        let mut command = club.command(&["run", "1"]);
        command.env("TZ", "America/New_York");
        let mut run = Run::of(command);
        for player in [1, 2] {
            run.accept(json!({"op": "register", "player": player, "at": start}));
        }
        run.accept(json!({"op": "start", "at": start}));
        let clock = run.send(json!({"op": "view", "at": five_minutes_on}))["view"]["clock"].take();
        assert_eq!([&clock["level"], &clock["remaining_ms"]], [1, 180_000]);
    }
}
