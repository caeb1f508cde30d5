//! Where a round is in its question set, and what the room may see.

use super::stage::*;

fn reading(settings: Settings) -> Stage {
    let mut stage = registered(3, settings);
    stage.play(UseQuestions { set: Some(SET), row: None }).play(Start);
    stage
}

/// For the desk, and for the room.
fn rows(stage: &Stage) -> [Option<u32>; 2] {
    [stage.quiz().current_row(), stage.quiz().row_for_room()].map(|at| at.map(|at| at.row))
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
        rows(reading(swedish()).score("-*3").play(UseQuestions { set: Some(SET), row: Some(1) })),
        [Some(1), None]
    );
}

#[test]
fn the_room_sees_none_if_the_settings_say_so() {
    assert_eq!(rows(reading(Settings { show_questions: false, ..swedish() }).score("-")), [Some(1), None]);
}

#[test]
fn a_round_goes_on_from_where_the_contest_has_got_to_at_its_start() {
    let mut stage = registered(3, swedish());
    stage.play(UseQuestions { set: Some(SET), row: None }).unread_rows.insert(SET, 40);
    assert_eq!(rows(stage.play(Start)), [Some(40), None]);
}

#[test]
fn a_set_that_was_put_away_goes_on_where_it_was() {
    let mut stage = reading(swedish());
    stage.score("-*3").play(SkipQuestion).play(UseQuestions { set: None, row: None }).score("-");
    assert_eq!(stage.quiz().unread_rows().collect::<Vec<_>>(), [QuestionRef { set: SET, row: 4 }]);
    assert_eq!(rows(stage.play(UseQuestions { set: Some(SET), row: None })), [Some(4), None]);
}

#[test]
fn a_question_that_was_left_open_counts_as_read() {
    let mut stage = reading(Settings { miss_leaves_open: true, ..swedish() });
    assert_eq!(stage.score("Ax").play(End).quiz().unread_row(), Some(QuestionRef { set: SET, row: 1 }));
}
