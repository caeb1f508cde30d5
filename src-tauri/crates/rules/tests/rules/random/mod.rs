//! Whole nights of random commands, sensible and not, with every invariant checked after each step.
//!
//! `GYOJI_NIGHTS=5000 cargo test -p gyoji-rules random` plays more of them.

mod always;
mod director;
mod planning;
mod step;

use std::collections::BTreeSet;
use std::panic::{self, AssertUnwindSafe};

use director::{Act, Director};
use step::Snapshot;

use crate::night::*;

const NIGHTS: u64 = 60;
const STEPS: usize = 120;

/// What the nights must come to between them, or the checks prove little.
const TO_REACH: &str = "Registered ReEntered Unregistered EntryVoided Settled PriceCorrected PrizeHandedOver \
    RegistrationSet Started SwitchedToStartByHand Paused Resumed ClockSet Eliminated Forfeited Corrected AwaySet \
    ChipsCounted SeatsDrawn Seated Unseated MovesPlanned Moved BreakPutOff PutOffEnded TablesRenumbered \
    SettingsChanged Finished Reopened Cancelled \
    Starting FinalTable HeadsUp Break Balance TableBreak \
    refusal redo tie paid-tie overrule kept-move withdrawn-move change-after-finish";

#[test]
fn random_nights_keep_every_invariant() {
    let nights = std::env::var("GYOJI_NIGHTS").map_or(NIGHTS, |nights| nights.parse().unwrap());
    let (mut reached, mut failures) = (BTreeSet::new(), Vec::new());
    for seed in 0..nights {
        let mut log = Vec::new();
        if panic::catch_unwind(AssertUnwindSafe(|| play_night(seed, &mut log, &mut reached))).is_err() {
            failures.push(format!("night {seed}, step {}: {:?}", log.len(), log.last()));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    let missed: Vec<_> = TO_REACH.split(' ').filter(|&state| !reached.contains(state)).collect();
    assert!(missed.is_empty(), "never reached: {missed:?}");
}

fn play_night(seed: u64, log: &mut Vec<Act>, reached: &mut BTreeSet<String>) {
    let mut director = Director::new(seed);
    let setup = director.first_settings();
    let mut night = Night::seeded(seed, setup.clone());
    night.tables_elsewhere = director.tables_elsewhere();
    let mut stored = Vec::new();
    for _ in 0..STEPS {
        night.wait(director.pause());
        let before = Snapshot::of(&night);
        let act = director.next(&before);
        log.push(act.clone());
        let decided = match &act {
            Act::Play(command) => night.decide(command).map(|events| Entry::Did { events }),
            Act::Undo => night.record.undo(),
            Act::Redo => night.record.redo(),
        };
        let Ok(entry) = decided else {
            reached.insert("refusal".into());
            continue;
        };
        stored.push((night.now, serde_json::from_str(&serde_json::to_string(&entry).unwrap()).unwrap()));
        night.record.commit(night.now, entry);

        let after = Snapshot::of(&night);
        always::check(&mut night, &after, director.anyone(&after));
        check_replay(&night, Record::open(setup.clone(), stored.clone()).unwrap());
        if let Act::Play(command) = &act {
            step::check(command, &before, &after);
            planning::check(command, &before, &after, &night.record);
        }
        note_reached(reached, &night, &act, &before, &after);
    }
}

fn check_replay(night: &Night, mut reopened: Record<Mtt>) {
    assert_eq!(reopened.state(), night.mtt(), "replay equals the live state");
    if let Ok(undo) = reopened.undo() {
        reopened.commit(night.now, undo);
        reopened.commit(night.now, reopened.redo().unwrap());
        assert_eq!(reopened.state(), night.mtt(), "undo then redo changes nothing");
    }
}

fn note_reached(reached: &mut BTreeSet<String>, night: &Night, act: &Act, before: &Snapshot, after: &Snapshot) {
    let events = night.record.events(night.record.revision());
    let room = &after.desk.room;
    let variants = events.iter().map(|event| format!("{event:?}").split(' ').next().unwrap().to_owned());
    reached.extend(variants.chain([format!("{:?}", room.status), format!("{:?}", room.scene)]));
    reached.extend(after.moves.iter().map(|pending| format!("{:?}", pending.reason)));
    let reseated = before.seats != after.seats;
    let states = [
        ("redo", matches!(act, Act::Redo)),
        ("tie", room.placings.iter().any(|placing| placing.tied)),
        ("paid-tie", room.placings.iter().any(|placing| placing.tied && placing.prize > Money::ZERO)),
        ("overrule", matches!(act, Act::Play(OverruleMove { .. }))),
        ("kept-move", reseated && before.moves.iter().any(|told| after.moves.contains(told))),
        ("withdrawn-move", room.announcements.iter().any(|it| matches!(it.headline, Headline::Stays { .. }))),
        (
            "change-after-finish",
            before.desk.room.status == Status::Completed && matches!(act, Act::Play(Correct { .. })),
        ),
    ];
    reached.extend(states.into_iter().filter(|(_, holds)| *holds).map(|(state, _)| state.to_owned()));
}
