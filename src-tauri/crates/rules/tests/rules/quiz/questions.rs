//! Where a round is in its question set, and what the room may see.

use super::stage::*;

fn reading(settings: Settings) -> Stage {
    let mut stage = registered(3, settings);
    stage.play(UseQuestions { set: Some(SET), row: None }).play(Start);
    stage
}

/// For the desk, and for the room.
fn rows(stage: &Stage) -> [Option<u32>; 2] {
    [stage.row_to_read(), stage.row_for_room()].map(|at| at.map(|at| at.row))
}

#[test]
fn the_room_sees_a_question_only_once_it_is_over() {
    let mut stage = reading(Settings { miss_leaves_open: true, ..swedish() });
    assert_eq!(rows(stage.score("Ax")), [Some(0), None]);
    assert_eq!(rows(stage.score("Bo")), [Some(1), Some(0)]);
    assert_eq!(rows(stage.undo()), [Some(0), None]);
    assert_eq!(rows(stage.play(amend(1, "Ao"))), [Some(1), Some(0)]);
}

#[test]
fn a_skipped_row_uses_up_no_question_and_is_never_shown() {
    let mut stage = reading(swedish());
    stage.score("Ao").play(SkipQuestion);
    assert_eq!((rows(&stage), stage.board().question), ([Some(2), Some(0)], 2));
}

#[test]
fn a_row_that_is_to_be_read_again_is_hidden() {
    assert_eq!(
        rows(reading(swedish()).score("-*3").play(UseQuestions { set: Some(SET), row: std::num::NonZero::new(2) })),
        [Some(1), None]
    );
}

#[test]
fn the_room_sees_none_if_the_settings_say_so() {
    assert_eq!(rows(reading(Settings { show_questions: false, ..swedish() }).score("-")), [Some(1), None]);
}

#[test]
fn a_set_that_was_put_away_goes_on_where_it_was() {
    let mut stage = reading(swedish());
    stage.score("-*3").play(SkipQuestion).play(UseQuestions { set: None, row: None }).score("-");
    assert_eq!(stage.row_to_read(), None);
    assert_eq!(rows(stage.play(UseQuestions { set: Some(SET), row: None })), [Some(4), None]);
}

#[test]
fn a_question_that_was_left_open_is_hidden_and_goes_on_if_the_end_is_taken_back() {
    let mut stage = reading(Settings { miss_leaves_open: true, ..swedish() });
    assert!(!stage.score("Ax").play(End).quiz().shows_to_room(QuestionRef { set: SET, row: 0 }));
    assert_eq!(rows(stage.play(Reopen)), [Some(0), None]);
}

#[test]
fn a_round_that_jumped_ahead_and_back_passes_over_what_it_asked_there() {
    let mut stage = reading(swedish());
    let from = |row: u32| UseQuestions { set: Some(SET), row: std::num::NonZero::new(row + 1) };
    assert_eq!(rows(stage.play(from(2)).score("- -").play(from(0)).score("- -")), [Some(4), Some(1)]);
}

#[test]
fn the_question_that_the_clock_cut_off_goes_on_only_until_it_is_dropped() {
    let mut stage = reading(Settings { time_limit_minutes: Some(1), ..swedish() });
    let more_time = || AdjustTime { by: minutes(1) };
    assert_eq!(rows(stage.wait(minutes(1)).play(more_time())), [Some(0), None]);
    assert_eq!(rows(stage.wait(minutes(1)).play(End).play(more_time())), [Some(1), None]);
}
