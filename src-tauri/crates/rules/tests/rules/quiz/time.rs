//! The time limit.

use super::stage::*;

fn five_minutes() -> Settings {
    Settings { time_limit_minutes: Some(5), ..with_places(1, swedish()) }
}

fn timed() -> Stage {
    scored(3, five_minutes(), "Bo")
}

fn runs_for(stage: &Stage, left: Span) -> bool {
    stage.board().time_left == Some(Countdown::Running { until: stage.now + left })
}

#[test]
fn the_clock_waits_for_the_start_and_ends_the_round_to_the_millisecond() {
    assert_eq!(
        registered(3, five_minutes()).wait(minutes(9)).board().time_left,
        Some(Countdown::Held { left: minutes(5) })
    );
    let mut stage = timed();
    assert_eq!(stage.board().next_boundary(), Some(EVENING + minutes(5)));
    assert_eq!(stage.wait(minutes(5) - MILLISECOND).status(), Status::Running);
    assert_eq!(stage.wait(MILLISECOND).board().ending, Some(Ending::TimeLimit));
    assert_eq!((stage.status(), stage.qualifiers()), (Status::Completed, "B".into()));
    stage.refuses(answer("Ao"), Refusal::TimeIsUp);
}

#[test]
fn a_pause_holds_the_clock_but_not_the_scoring() {
    let mut stage = timed();
    stage.wait(minutes(1)).play(Pause).wait(minutes(30)).score("Ao").play(Resume);
    assert!(runs_for(&stage, minutes(4)));
}

#[test]
fn undoing_a_pause_does_not_turn_back_time() {
    assert!(runs_for(timed().play(Pause).wait(seconds(100)).undo(), seconds(200)));
}

#[test]
fn the_question_being_read_can_still_be_scored() {
    let mut stage = timed();
    stage.wait(minutes(6)).play(AllowLastQuestion);
    assert_eq!((stage.status(), stage.board().is_last_question), (Status::Running, true));
    assert_eq!((stage.score("Co").status(), stage.tile(C).correct), (Status::Completed, 1));
    stage.refuses(answer("Co"), Refusal::TimeIsUp);
}

#[test]
fn added_time_counts_from_now_however_the_time_ran_out() {
    let ways: [fn(&mut Stage) -> &mut Stage; 4] = [
        |stage| stage.wait(minutes(9)),
        |stage| stage.play(AdjustTime { by: Span::ZERO - minutes(60) }),
        |stage| stage.wait(minutes(9)).play(AllowLastQuestion),
        |stage| stage.wait(minutes(9)).play(AllowLastQuestion).score("-"),
    ];
    for run_out in ways {
        let mut stage = timed();
        run_out(&mut stage).wait(minutes(1)).play(AdjustTime { by: minutes(2) });
        assert!(runs_for(&stage, minutes(2)) && !stage.board().is_last_question);
        assert_eq!(stage.wait(minutes(2)).status(), Status::Completed);
    }
}

#[test]
fn giving_back_a_gap_reopens_the_round_with_the_time_it_had() {
    let mut stage = timed();
    stage.wait(minutes(4) + minutes(20)).play(GiveBack { gap: minutes(20) });
    assert!(runs_for(&stage, minutes(1)));
    assert!(!stage.quiz().clock_untouched_since(EVENING));
}

#[test]
fn the_clock_stands_from_the_end_until_the_director_resumes() {
    let mut stage = timed();
    stage.wait(minutes(1)).play(End).wait(minutes(10)).play(Reopen);
    assert_eq!(stage.board().time_left, Some(Countdown::Held { left: minutes(4) }));
    assert!(runs_for(stage.play(Resume), minutes(4)));
}

#[test]
fn a_tie_at_the_time_limit_goes_to_sudden_death() {
    let mut stage = running(3, five_minutes());
    stage.wait(minutes(5)).refuses(answer("Ao"), Refusal::TieNeedsBreaking);
    assert_eq!(stage.play(SUDDEN_DEATH).score("Co").qualifiers(), "C");
}
