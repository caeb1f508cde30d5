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
    assert_eq!(stage.board().next_boundary(stage.now), Some(EVENING + minutes(5)));
    assert_eq!(stage.wait(minutes(5) - MILLISECOND).status(), Status::Running);
    assert_eq!(stage.wait(MILLISECOND).board().ending, Some(Ending::TimeLimit));
    assert_eq!((stage.status(), stage.qualifiers()), (Status::Completed, "B".into()));
    stage.refuses(answer("Ao"), QuizRefusal::TimeIsUp);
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
    stage.refuses(answer("Co"), QuizRefusal::TimeIsUp);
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
    stage.wait(minutes(5)).refuses(answer("Ao"), QuizRefusal::TieNeedsBreaking);
    assert_eq!(stage.play(SUDDEN_DEATH).score("Co").qualifiers(), "C");
}

#[test]
fn the_board_holds_the_result_until_the_last_question_is_scored_or_dropped() {
    let announced = |stage: &Stage| {
        let Board { status, tiles, has_champion, awaits_last_question, .. } = stage.board();
        let qualifiers = letters(tiles.iter().filter(|tile| tile.qualifies).map(|tile| tile.person.id));
        (status, qualifiers, has_champion, awaits_last_question)
    };
    let mut stage = timed();
    assert_eq!(announced(stage.wait(minutes(5))), (Status::Running, String::new(), false, true));
    assert_eq!(announced(stage.play(End)), (Status::Completed, "B".into(), true, false));
    assert_eq!(announced(stage.undo().play(amend(1, "Co"))), (Status::Running, String::new(), false, true));
    assert_eq!(announced(stage.play(AllowLastQuestion).score("Co")), (Status::Completed, "C".into(), true, false));
}

#[test]
fn an_appeal_that_settles_the_open_question_leaves_none_to_wait_for() {
    let mut stage = scored(3, Settings { miss_leaves_open: true, ..five_minutes() }, "Ax");
    assert_eq!(stage.wait(minutes(5)).play(amend(1, "Ao")).board().status, Status::Completed);
}

#[test]
fn the_board_holds_a_tie_back_too() {
    let mut stage = running(3, five_minutes());
    assert_eq!(stage.wait(minutes(5)).tie(), None);
    assert_eq!(stage.play(End).tie(), Some(("ABC".into(), 1)));
}

#[test]
fn the_last_question_is_dealt_with_once() {
    let ways: [fn(&mut Stage) -> &mut Stage; 5] = [
        |stage| stage.play(End),
        |stage| stage.play(AllowLastQuestion).score("-"),
        |stage| stage.play(SUDDEN_DEATH),
        |stage| stage.play(SUDDEN_DEATH).score("Co"),
        |stage| stage.play(by_hand(&[B])),
    ];
    for deal_with_it in ways {
        let mut stage = running(3, five_minutes());
        deal_with_it(stage.wait(minutes(5))).refuses(AllowLastQuestion, QuizRefusal::RoundOver);
        assert!(!stage.board().awaits_last_question && !stage.quiz().clock_untouched_since(EVENING));
    }
}
