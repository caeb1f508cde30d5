//! Undo and redo.

use crate::night::*;

#[test]
fn a_whole_night_is_undone_and_redone_through_the_same_states() {
    let mut night = registered(14, usual());
    let mut states = vec![night.mtt().clone()];
    night.play(Start);
    while night.status() != Status::Completed {
        states.push(night.mtt().clone());
        night.wait(minutes(3));
        let someone = *night.seats().keys().next().unwrap();
        night.play(if night.moves().is_empty() { eliminate(&[someone]) } else { ConfirmMoves });
    }
    let end = night.mtt().clone();
    for state in states.iter().rev() {
        night.undo();
        assert_eq!(night.mtt(), state);
    }
    for state in states[1..].iter().chain([&end]) {
        night.redo();
        assert_eq!(night.mtt(), state);
    }
}

#[test]
fn a_new_command_leaves_nothing_to_redo() {
    let mut night = running(6, usual());
    night.bust(A);
    night.undo();
    night.bust(B);
    assert_eq!(night.record.redo(), Err(Refusal::NothingToRedo));
}

#[test]
fn undo_is_recorded_too() {
    let mut night = running(6, usual());
    night.undo();
    assert_eq!((night.record.revision(), night.record.subject(3), night.record.stands(2)), (3, 2, false));
}

#[test]
fn undoing_the_finish_finds_the_clock_run_on() {
    let mut night = finished(6, usual());
    night.wait(minutes(3));
    night.undo();
    assert_eq!((night.status(), night.time(), night.till()), (Status::HeadsUp, (Some(1), minutes(5)), 6_000));
}

#[test]
fn undoing_and_redoing_an_automatic_start_changes_nothing() {
    let mut night = registered(6, Settings { start: StartMode::AtCount { players: 6 }, ..usual() });
    let before = night.mtt().clone();
    night.undo();
    night.redo();
    assert_eq!(night.mtt(), &before);
}

#[test]
fn redoing_the_schedule_does_not_rearm_a_start_that_was_undone() {
    let mut night = registered(6, usual());
    night.change(|settings| settings.start = StartMode::AtTime { at: EVENING });
    night.play(StartOnSchedule);
    night.undo();
    night.undo();
    night.redo();
    assert!(!night.mtt().starts_by_itself(night.now));
}

#[test]
fn a_record_that_undoes_or_redoes_the_wrong_step_does_not_open() {
    let night = running(6, usual());
    for wrong in [Entry::Undid { revision: 1, lasting: vec![] }, Entry::Redid { revision: 2 }] {
        let entries = [night.record.entries(), &[(night.now, wrong)]].concat();
        assert_eq!(Record::<Mtt>::open(usual(), entries).err(), Some(BrokenRecord { revision: 3 }));
    }
}
