//! A game that is made and played from a seed.

use std::time::Duration;

use chrono::{DateTime, Utc};
use rand::prelude::*;
use serde_json::{Value, json};

use super::grammar::{Grammar, PLAYERS, Writer};
use crate::harness::{Club, Run, rows};

pub(super) struct Night {
    pub(super) club: Club,
    kind: &'static str,
    settings: String,
    /// The lines that were stored, in order.
    pub(super) script: Vec<String>,
    pub(super) refused: usize,
    /// As of this, the game looks the same whenever it is looked at.
    pub(super) end: DateTime<Utc>,
}

impl Night {
    /// Every line must get its reply, and one that is not stored must change nothing.
    pub(super) fn play(grammar: &Grammar, seed: u64, wildness: f64, lines: u32) -> Self {
        let mut writer = Writer { grammar, rng: StdRng::seed_from_u64(seed), wildness, still_in: Vec::new() };
        let club = club();
        let settings = std::iter::repeat_with(|| writer.settings()).find(|it| create(&club, grammar.kind, it)).unwrap();
        let end = "2027-01-09T19:00:00Z".parse().unwrap();
        let mut night = Self { club, kind: grammar.kind, settings, script: Vec::new(), refused: 0, end };

        let mut run = night.run(&night.club);
        let mut before = night.look(&mut run);
        for _ in 0..lines {
            if writer.rng.random_bool(0.1) {
                night.end += Duration::from_secs(writer.rng.random_range(0..400));
                before = night.look(&mut run);
            }
            let still_in = rows(&before[0]["view"]["players"]).iter().filter(|row| row["place"].is_null());
            writer.still_in = still_in.filter_map(|row| row["player"].as_u64()).collect();
            let line = format!(r#"{{{},"at":"{}"}}"#, writer.op(), night.end.to_rfc3339());
            println!("{} {seed} {} {line}", night.kind, night.settings);
            run.write(format!("{line}\n").as_bytes());
            let (reply, after) = (run.reply(), night.look(&mut run));
            if reply["revision"].is_u64() {
                night.script.push(line);
                assert_eq!(reply["revision"], night.script.len());
            } else {
                night.refused += usize::from(reply["error"]["message"].is_string());
                assert_eq!(after, before, "{line} got {reply}");
            }
            before = after;
        }
        assert!(matches!(run.finish(), Some(0 | 1)));
        night
    }

    /// Another club, with this game before its first line.
    pub(super) fn unplayed(&self) -> Club {
        let club = club();
        assert!(create(&club, self.kind, &self.settings));
        club
    }

    pub(super) fn run(&self, club: &Club) -> Run {
        club.run_with(&["--seed", "7", "run", "1"])
    }

    /// All that can be seen of the game. The view comes first.
    pub(super) fn look(&self, run: &mut Run) -> Vec<Value> {
        let ops: &[_] = match self.kind {
            "mtt" => &["view", "ledger", "cash_sheet"],
            "sng" => &["view", "ledger"],
            _ => &["view", "entries"],
        };
        ops.iter().map(|op| run.send(json!({"op": op, "at": self.end.to_rfc3339()}))).collect()
    }
}

fn club() -> Club {
    let club = Club::with_players(PLAYERS);
    club.add_questions("One?\tYes\nTwo?\tNo\nThree?\tMaybe\n");
    club
}

fn create(club: &Club, kind: &str, settings: &str) -> bool {
    let output = club.command(&["new", kind, "Trial", "--settings", settings]).output().unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{settings}: {output:?}");
    output.status.success()
}
