//! Settings and lines that nobody would write: never a panic, a hang, or a change on refusal.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use super::grammar::{GAMES, Grammar};
use super::night::Night;
use super::times;

const LINES: u32 = 150;
/// A night takes about a second.
const HUNG_AFTER: Duration = Duration::from_secs(120);

fn try_nights(grammar: &'static Grammar) {
    let (mut stored, mut refused) = (0, 0);
    for seed in 0..times(4) {
        let (done, outcome) = channel();
        thread::spawn(move || done.send(try_night(grammar, seed)).ok());
        match outcome.recv_timeout(HUNG_AFTER) {
            Ok(night) => (stored, refused) = (stored + night.script.len(), refused + night.refused),
            Err(RecvTimeoutError::Timeout) => panic!("seed {seed} hangs"),
            Err(RecvTimeoutError::Disconnected) => panic!("seed {seed} fails"),
        }
    }
    assert!(stored * 10 > refused && refused * 10 > stored, "{stored} lines stored and {refused} refused");
}

fn try_night(grammar: &Grammar, seed: u64) -> Night {
    let night = Night::play(grammar, seed, [0.03, 0.25][seed as usize % 2], LINES);
    for args in [["print", "1", "results", "out.pdf"], ["export", "1", "results", "out.csv"]] {
        let output = night.club.command(&args).output().unwrap();
        assert!(matches!(output.status.code(), Some(0 | 1)), "{output:?}");
    }
    assert!(night.run(&night.club).view()["players"].is_array(), "it cannot be opened again");
    night
}

#[test]
fn in_a_tournament() {
    try_nights(&GAMES[0]);
}

#[test]
fn in_a_sit_and_go() {
    try_nights(&GAMES[1]);
}

#[test]
fn in_a_quiz() {
    try_nights(&GAMES[2]);
}
