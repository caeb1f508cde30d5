//! Closed pipes and second programs.

use std::io::{self, Write};

use serde_json::json;

use crate::harness::{Club, assert_contains};

#[test]
fn a_second_program_is_refused_until_the_first_ends() {
    let club = Club::with_tournament(1, json!({"buy_in": 0}));
    let mut run = club.run();
    run.view();
    assert!(club.fail(&["players", "add", "Aoi"]).starts_with("data_in_use: Another program"));
    run.finish();
    assert_eq!(club.json(&["players", "add", "Aoi"]), json!([{"id": 2, "name": "Aoi"}]));
}

#[test]
fn a_run_stops_when_nobody_reads_its_replies() {
    let club = Club::with_tournament(2, json!({"buy_in": 0}));
    let mut child = club.command(&["run", "1"]).stdout(closed_pipe()).spawn().unwrap();
    let lines = b"{\"op\":\"register\",\"player\":1}\n{\"op\":\"register\",\"player\":2}\n";
    child.stdin.as_mut().unwrap().write_all(lines).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_contains(&String::from_utf8_lossy(&output.stderr), "output_failed: ");
    assert_eq!(club.run().view()["entries"], 1);
}

#[test]
fn with_both_outputs_closed_it_fails_without_a_panic() {
    let club = Club::new();
    let status = club.command(&["players", "list"]).stdout(closed_pipe()).stderr(closed_pipe()).status().unwrap();
    assert_eq!(status.code(), Some(1));
}

fn closed_pipe() -> io::PipeWriter {
    io::pipe().unwrap().1
}
