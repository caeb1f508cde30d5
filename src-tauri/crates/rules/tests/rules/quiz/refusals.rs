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
            let expected = (value != 1 && value != max).then(|| refusal.clone());
            assert_eq!(registered(2, swedish()).decide(&ChangeSettings { settings }).err(), expected);
        }
    }
    let refusal = Refusal::SettingOutOfRange { setting: Setting::LosePoint, min: 1, max: 5 };
    assert_eq!(Settings { win_point: 5, ..Settings::of(Format::NByN) }.validate(), Err(refusal));
}

#[test]
fn before_the_start() {
    Stage::new(swedish().into()).refuses(Start, Refusal::RoundEmpty);
    let stage = registered(2, Settings { time_limit_minutes: Some(5), ..with_places(2, swedish()) });
    stage.refuses(Start, Refusal::EveryoneWouldQualify { players: 2, qualifiers: 2 });
    for command in [answer("Ao"), answer("-"), End, Pause, Resume, AdjustTime { by: minutes(1) }] {
        stage.refuses(command, Refusal::RoundNotStarted);
    }
}

#[test]
fn about_the_field() {
    let stage = scored(3, swedish(), "Ao");
    let unknown = Refusal::NotRegistered { player: E };
    stage.refuses(Register { players: vec![] }, Refusal::NoPlayersGiven);
    stage.refuses(Register { players: vec![D, D] }, Refusal::PlayerListedTwice { player: D });
    stage.refuses(Register { players: vec![D, A] }, Refusal::AlreadyRegistered { player: A });
    stage.refuses(Unregister { player: A }, Refusal::PlayerHasAnswered { player: A });
    stage.refuses(MoveSeat { player: A, seat: 0 }, Refusal::PositionOutOfRange { max: 3 });
    stage.refuses(MoveSeat { player: A, seat: 4 }, Refusal::PositionOutOfRange { max: 3 });
    stage.refuses(SetHeadStart { player: A, points: 1 }, Refusal::NoHeadStarts);
    for command in [answer("Eo"), amend(1, "Eo"), Unregister { player: E }, MoveSeat { player: E, seat: 1 }] {
        stage.refuses(command, unknown.clone());
    }
    registered(1_000, swedish()).refuses(Register { players: vec![STRANGER] }, Refusal::RoundFull { max: 1_000 });
}

#[test]
fn during_play() {
    let stage = scored(3, first_to(1, 1), "Ao Bx -");
    stage.refuses(Start, Refusal::RoundAlreadyStarted);
    stage.refuses(answer("Ax"), Refusal::PlayerHasWon { player: A });
    stage.refuses(answer("Bo"), Refusal::PlayerIsOut { player: B });
    stage.refuses(amend(0, "-"), Refusal::NoSuchEntry { count: 3 });
    stage.refuses(amend(4, "-"), Refusal::NoSuchEntry { count: 3 });
    stage.refuses(amend(3, "Ao"), Refusal::CouldNotAnswer { player: A, question: 3 });
    stage.refuses(SkipQuestion, Refusal::NoQuestionSet);
    stage.refuses(Reopen, Refusal::NotEndedByHand);
    stage.refuses(SUDDEN_DEATH, Refusal::NoTie);
    stage.refuses(ChangeQualifiers { add: Some(C), remove: None }, Refusal::RoundNotFinished);
    stage.refuses(marks(&[(A, 1, None)]), Refusal::OnlyOnPaper);
    stage.refuses(Reorder { player: A, rank: 1 }, Refusal::OnlyOnPaper);
    stage.refuses(ChangeSettings { settings: Settings::of(Format::Paper) }, Refusal::PaperCannotChange);
    let everyone = Refusal::EveryoneWouldQualify { players: 3, qualifiers: 3 };
    stage.refuses(ChangeSettings { settings: with_places(3, first_to(1, 1)) }, everyone);
}

#[test]
fn what_would_change_nothing() {
    let stage = scored(3, first_to(7, 3), "Ao");
    let (seat, head_start) = (MoveSeat { player: A, seat: 1 }, SetHeadStart { player: A, points: 0 });
    let (settings, questions) = (ChangeSettings { settings: first_to(7, 3) }, UseQuestions { set: None, row: None });
    for command in [amend(1, "Ao"), seat, head_start, settings, questions, ResetOrder] {
        stage.refuses(command, Refusal::NothingToChange);
    }
}

#[test]
fn about_the_clock() {
    running(2, swedish()).refuses(AdjustTime { by: minutes(1) }, Refusal::NoTimeLimit);
    let mut stage = running(2, Settings { time_limit_minutes: Some(5), ..swedish() });
    stage.refuses(Resume, Refusal::NotPaused);
    stage.refuses(AllowLastQuestion, Refusal::TimeIsNotUp);
    stage.refuses(AdjustTime { by: Span(i64::MAX) }, Refusal::TimeOutOfRange { max_hours: 24 });
    stage.refuses(GiveBack { gap: minutes(1) }, Refusal::NothingToChange);
    stage.play(Pause).refuses(Pause, Refusal::AlreadyPaused);
    stage.play(End).refuses(AdjustTime { by: minutes(1) }, Refusal::RoundOver);
}

#[test]
fn in_a_tie() {
    let mut stage = running(4, with_places(2, swedish()));
    stage.score("Ao").play(End);
    stage.refuses(answer("Bo"), Refusal::TieNeedsBreaking);
    stage.refuses(ChangeQualifiers { add: Some(B), remove: None }, Refusal::TieNeedsBreaking);
    stage.refuses(by_hand(&[A]), Refusal::NotInTie { player: A });
    stage.refuses(by_hand(&[B, C]), Refusal::ChooseExactly { count: 1 });
    stage.play(SUDDEN_DEATH).refuses(SUDDEN_DEATH, Refusal::NothingToChange);
}

#[test]
fn after_the_end() {
    let mut stage = scored(3, with_places(1, first_to(1, 1)), "- -");
    stage.play(amend(1, "Ao"));
    for command in [answer("Bo"), answer("-"), End, Cancel, Pause, Register { players: vec![D] }] {
        stage.refuses(command, Refusal::RoundOver);
    }
    stage.refuses(amend(2, "Bo"), Refusal::RoundWasOver);
    stage.refuses(ChangeQualifiers { add: Some(A), remove: None }, Refusal::AlreadyQualified { player: A });
    stage.refuses(ChangeQualifiers { add: None, remove: Some(B) }, Refusal::NotQualified { player: B });
    stage.refuses(ChangeQualifiers { add: None, remove: None }, Refusal::NoPlayersGiven);
    running(2, swedish()).play(Cancel).refuses(answer("Ao"), Refusal::AlreadyCancelled);
}

#[test]
fn on_a_paper() {
    let stage = running(2, Settings::of(Format::Paper));
    stage.refuses(answer("Ao"), Refusal::NotOnPaper);
    stage.refuses(UseQuestions { set: Some(SET), row: None }, Refusal::NotOnPaper);
    stage.refuses(marks(&[(A, i32::MIN, None)]), Refusal::ScoreOutOfRange { player: A, max: 1_000_000 });
    let too_large = Refusal::TieBreakOutOfRange { player: A, max: 999_999_999_999_999 };
    stage.refuses(marks(&[(A, 0, Some(i64::MIN))]), too_large);
}

#[test]
fn past_the_last_entry() {
    scored(1, swedish(), "-*20000").refuses(answer("Ao"), Refusal::TooManyAnswers { max: 20_000 });
}
