//! Whole rounds of random commands, sensible and not, with every invariant checked after each step.
//!
//! `GYOJI_NIGHTS=5000 cargo test -p gyoji-rules random` plays more of them.

mod always;
mod director;
mod model;
mod rules;

use std::collections::BTreeSet;
use std::panic::{self, AssertUnwindSafe};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::stage::*;
use director::pick;

const ROUNDS: u64 = 120;
const STEPS: usize = 100;

/// What the rounds must come to between them, or the checks prove little.
const TO_REACH: &str = "Registered Unregistered SeatMoved HeadStartSet Started Answered Amended QuestionsChosen \
    RowHandedOut QuestionSkipped QuestionDropped Paused Resumed TimeAdjusted GapReturned LastQuestionAllowed Ended Reopened TieBroken \
    QualifiersChanged Finished MarksEntered Reordered OrderReset SettingsChanged Cancelled Won WentOut AnswersVoided \
    Tied SuddenDeath EnoughWinners PlacesFilled NobodyLeft QuestionLimit TimeLimit ByHand";

#[test]
fn random_rounds_keep_every_invariant() {
    let rounds = std::env::var("GYOJI_NIGHTS").map_or(ROUNDS, |rounds| rounds.parse().unwrap());
    let mut reached = BTreeSet::new();
    let fails = |&seed: &u64| panic::catch_unwind(AssertUnwindSafe(|| play_round(seed, &mut reached))).is_err();
    assert_eq!((0..rounds).find(fails), None, "the seed of a round that failed");
    let missed: Vec<_> = TO_REACH.split(' ').filter(|&name| !reached.contains(name)).collect();
    assert!(missed.is_empty(), "never reached: {missed:?}");
}

fn play_round(seed: u64, reached: &mut BTreeSet<String>) {
    let rng = &mut StdRng::seed_from_u64(seed);
    let setup = director::setup(rng, model::FORMATS[seed as usize % model::FORMATS.len()]);
    let mut stage = Stage::new(setup.clone());
    for _ in 0..STEPS {
        stage.wait(pick(rng, [Span::ZERO, MILLISECOND, seconds(3), seconds(9)]));
        match rng.random_range(0..24) {
            0 | 1 if stage.record.undoable().is_some() => drop(stage.undo()),
            2 if stage.record.redoable().is_some() => drop(stage.redo()),
            _ if stage.status() == Status::Cancelled => drop(stage.undo()),
            _ => {
                let command = director::command(rng, &stage);
                if !give(&mut stage, command, reached) {
                    continue;
                }
            }
        }
        always::check(&stage, &setup);
        model::check(&stage);
        let seen = format!("{:?} {:?}", stage.status(), stage.board().ending);
        reached.extend(seen.split([' ', '(', ')']).map(str::to_owned));
    }
}

/// Returns whether it was accepted.
fn give(stage: &mut Stage, command: Command, reached: &mut BTreeSet<String>) -> bool {
    let before = stage.quiz().clone();
    let Ok(events) = stage.decide(&command) else { return false };
    let name = |event: &Event| format!("{event:?}").split([' ', '(', ')']).nth(1).unwrap().to_owned();
    reached.extend(events.iter().map(name));

    let after = stage.play(command).quiz().clone();
    always::check_consequences(&before, &events, stage);
    always::check_frozen_result(&before, &events, stage);
    // The rows that the step put on the desk stay used.
    let mut undone = before;
    undone.apply_undone(&events, stage.now);
    assert_eq!(stage.undo().quiz(), &undone, "undo restores all else that was");
    assert_eq!(stage.redo().quiz(), &after, "undo and redo change nothing");
    true
}
