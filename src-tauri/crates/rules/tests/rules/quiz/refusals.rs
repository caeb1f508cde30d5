//! Each refusal that the other files do not already meet.

use super::stage::*;

#[test]
fn a_limit_outside_its_range() {
    type Change = fn(&mut Settings, u32);
    let limits: [(Setting, u32, Change); 6] = [
        (Setting::WinPoint, 1_000, |settings, value| settings.win_point = value),
        (Setting::LosePoint, 1_000, |settings, value| settings.lose_point = value),
        (Setting::Qualifiers, 1_000, |settings, value| settings.qualifiers = Some(value)),
        (Setting::QuestionLimit, 1_000, |settings, value| settings.question_limit = Some(value)),
        (Setting::TimeLimitMinutes, 1_000, |settings, value| settings.time_limit_minutes = Some(value)),
        (Setting::AdviceAccuracy, 99, |settings, value| settings.advice_accuracy = Some(value)),
    ];
    for (setting, max, change) in limits {
        let refusal = Refusal::SettingOutOfRange { setting, min: 1, max: max.into() };
        for value in [0, 1, max, max + 1, u32::MAX] {
            let mut settings = swedish();
            change(&mut settings, value);
            let expected = (value != 1 && value != max).then(|| refusal.clone().into());
            assert_eq!(registered(2, swedish()).decide(&ChangeSettings { settings: settings.into() }).err(), expected);
        }
    }
    let refusal = Refusal::SettingOutOfRange { setting: Setting::LosePoint, min: 1, max: 5 };
    assert_eq!(Settings { win_point: 5, ..Settings::of(Format::NByN) }.validate(), Err(refusal.into()));
}

#[test]
fn before_the_start() {
    Stage::new(swedish().into()).refuses(Start, QuizRefusal::RoundEmpty);
    let stage = registered(2, Settings { time_limit_minutes: Some(5), ..with_places(2, swedish()) });
    stage.refuses(Start, QuizRefusal::EveryoneWouldQualify { players: 2, qualifiers: 2 });
    for command in [answer("Ao"), answer("-"), End, Pause, Resume, AdjustTime { by: minutes(1) }] {
        stage.refuses(command, QuizRefusal::RoundNotStarted);
    }
}

#[test]
fn about_the_field() {
    let stage = scored(3, swedish(), "Ao");
    let unknown = Refusal::NotRegistered { player: E };
    stage.refuses(RegisterList { players: vec![] }, Refusal::NoPlayersGiven);
    stage.refuses(RegisterList { players: vec![D, D] }, Refusal::PlayerListedTwice { player: D });
    stage.refuses(RegisterList { players: vec![D, A] }, Refusal::AlreadyRegistered { player: A });
    stage.refuses(Unregister { player: A }, QuizRefusal::PlayerHasAnswered { player: A });
    stage.refuses(MoveSeat { player: A, seat: 0 }, QuizRefusal::PositionOutOfRange { max: 3 });
    stage.refuses(MoveSeat { player: A, seat: 4 }, QuizRefusal::PositionOutOfRange { max: 3 });
    stage.refuses(SetHeadStart { player: A, points: 1 }, QuizRefusal::NoHeadStarts);
    for command in [answer("Eo"), amend(1, "Eo"), Unregister { player: E }, MoveSeat { player: E, seat: 1 }] {
        stage.refuses(command, unknown.clone());
    }
    registered(1_000, swedish())
        .refuses(RegisterList { players: vec![STRANGER] }, QuizRefusal::RoundFull { max: 1_000 });
}

#[test]
fn during_play() {
    let stage = scored(3, first_to(1, 1), "Ao Bx -");
    stage.refuses(Start, QuizRefusal::RoundAlreadyStarted);
    stage.refuses(answer("Ax"), QuizRefusal::PlayerHasWon { player: A });
    stage.refuses(answer("Bo"), QuizRefusal::PlayerIsOut { player: B });
    stage.refuses(amend(0, "-"), QuizRefusal::NoSuchEntry { count: 3 });
    stage.refuses(amend(4, "-"), QuizRefusal::NoSuchEntry { count: 3 });
    stage.refuses(amend(3, "Ao"), QuizRefusal::CouldNotAnswer { player: A, question: 3 });
    stage.refuses(SkipQuestion, QuizRefusal::NoQuestionSet);
    stage.refuses(Reopen, QuizRefusal::NotEndedByHand);
    stage.refuses(SUDDEN_DEATH, QuizRefusal::NoTie);
    stage.refuses(ChangeQualifiers { add: Some(C), remove: None }, QuizRefusal::RoundNotFinished);
    stage.refuses(marks(&[(A, 1, None)]), QuizRefusal::OnlyOnPaper);
    stage.refuses(Reorder { player: A, rank: 1 }, QuizRefusal::OnlyOnPaper);
    stage.refuses(ChangeSettings { settings: Settings::paper().into() }, QuizRefusal::PaperCannotChange);
    let everyone = QuizRefusal::EveryoneWouldQualify { players: 3, qualifiers: 3 };
    stage.refuses(ChangeSettings { settings: with_places(3, first_to(1, 1)).into() }, everyone);
}

#[test]
fn what_would_change_nothing() {
    let stage = scored(3, first_to(7, 3), "Ao");
    let (seat, head_start) = (MoveSeat { player: A, seat: 1 }, SetHeadStart { player: A, points: 0 });
    let (settings, questions) =
        (ChangeSettings { settings: first_to(7, 3).into() }, UseQuestions { set: None, row: None });
    for command in [amend(1, "Ao"), seat, head_start, settings, questions, ResetOrder] {
        stage.refuses(command, Refusal::NothingToChange);
    }
}

#[test]
fn about_the_clock() {
    running(2, swedish()).refuses(AdjustTime { by: minutes(1) }, QuizRefusal::NoTimeLimit);
    let mut stage = running(2, Settings { time_limit_minutes: Some(5), ..swedish() });
    stage.refuses(Resume, Refusal::NotPaused);
    stage.refuses(AllowLastQuestion, QuizRefusal::TimeIsNotUp);
    stage.refuses(AdjustTime { by: Span(i64::MAX) }, Refusal::TimeOutOfRange { max_hours: 24 });
    stage.refuses(GiveBack { gap: minutes(1) }, Refusal::NothingToChange);
    stage.play(Pause).refuses(Pause, Refusal::AlreadyPaused);
    stage.play(End).refuses(AdjustTime { by: minutes(1) }, QuizRefusal::RoundOver);
}

#[test]
fn in_a_tie() {
    let mut stage = running(4, with_places(2, swedish()));
    stage.score("Ao").play(End);
    stage.refuses(answer("Bo"), QuizRefusal::TieNeedsBreaking);
    stage.refuses(ChangeQualifiers { add: Some(B), remove: None }, QuizRefusal::TieNeedsBreaking);
    stage.refuses(by_hand(&[A]), QuizRefusal::NotInTie { player: A });
    stage.refuses(by_hand(&[B, C]), QuizRefusal::ChooseExactly { count: 1 });
    stage.play(SUDDEN_DEATH).refuses(SUDDEN_DEATH, Refusal::NothingToChange);
}

#[test]
fn after_the_end() {
    let mut stage = scored(3, with_places(1, first_to(1, 1)), "- -");
    stage.play(amend(1, "Ao"));
    for command in [answer("Bo"), answer("-"), End, Cancel, Pause, RegisterList { players: vec![D] }] {
        stage.refuses(command, QuizRefusal::RoundOver);
    }
    stage.refuses(amend(2, "Bo"), QuizRefusal::RoundWasOver);
    stage.refuses(ChangeQualifiers { add: Some(A), remove: None }, QuizRefusal::AlreadyQualified { player: A });
    stage.refuses(ChangeQualifiers { add: None, remove: Some(B) }, QuizRefusal::NotQualified { player: B });
    stage.refuses(ChangeQualifiers { add: None, remove: None }, Refusal::NoPlayersGiven);
    running(2, swedish()).play(Cancel).refuses(answer("Ao"), Refusal::AlreadyCancelled);
}

#[test]
fn on_a_paper() {
    let stage = running(2, Settings::paper());
    stage.refuses(answer("Ao"), QuizRefusal::NotOnPaper);
    stage.refuses(UseQuestions { set: Some(SET), row: None }, QuizRefusal::NotOnPaper);
    stage.refuses(marks(&[(A, i32::MIN, None)]), QuizRefusal::ScoreOutOfRange { player: A, max: 1_000_000 });
    let too_large = QuizRefusal::TieBreakOutOfRange { player: A, max: 999_999_999_999_999 };
    stage.refuses(marks(&[(A, 0, Some(i64::MIN))]), too_large);
}

#[test]
fn past_the_last_entry() {
    scored(1, swedish(), "-*20000").refuses(answer("Ao"), QuizRefusal::TooManyAnswers { max: 20_000 });
}
