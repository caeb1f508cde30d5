//! Sounds for the room, and stories for the record.

use super::stage::*;

fn cue(stage: &mut Stage, change: impl FnOnce(&mut Stage) -> &mut Stage) -> Option<Cue> {
    let earlier = stage.board();
    let stage = change(stage);
    stage.board().cue(stage.now, &earlier, stage.now)
}

#[test]
fn correct_wrong_and_a_win_each_sound_once() {
    let mut stage = running(3, first_to(2, 3));
    let cues = ["Ao", "Ao", "", "Bx", "-", "Bo"].map(|word| cue(&mut stage, |stage| stage.score(word)));
    assert_eq!(cues, [Some(Cue::Correct), Some(Cue::Winner), None, Some(Cue::Wrong), None, Some(Cue::Correct)]);
}

#[test]
fn an_undo_a_correction_and_an_old_answer_are_silent() {
    let mut stage = scored(3, swedish(), "Ao Bx");
    assert_eq!(cue(&mut stage, Stage::undo), None);
    assert_eq!(cue(&mut stage, |stage| stage.play(amend(1, "Ax"))), None);
    assert_eq!(cue(&mut stage, |stage| stage.score("Ao").wait(seconds(3))), None);
}

#[test]
fn the_end_of_the_time_sounds_only_when_fresh() {
    let timed = || running(3, Settings { time_limit_minutes: Some(1), ..swedish() });
    let mut stage = timed();
    assert_eq!(cue(&mut stage, |stage| stage.wait(minutes(1))), Some(Cue::Timeout));
    assert_eq!(cue(&mut stage, |stage| stage.wait(seconds(1))), None);
    assert_eq!(cue(&mut timed(), |stage| stage.wait(minutes(2))), None);
}

#[test]
fn an_answer_is_told_with_what_it_caused() {
    let mut stage = scored(3, with_places(1, first_to(1, 1)), "Ax");
    let (a, b) = (person(A), person(B));
    assert_eq!(
        stage.story(),
        [QuizHappening::AnsweredWrong { player: a.clone(), question: 1 }, QuizHappening::WentOut { player: a }]
    );
    let answered = QuizHappening::AnsweredCorrect { player: b.clone(), question: 2 };
    assert_eq!(
        stage.score("Bo").story(),
        [answered, QuizHappening::WonPlace { player: b, place: 1 }, QuizHappening::RoundEnded]
    );
    assert_eq!(
        stage.play(amend(2, "")).story(),
        [QuizHappening::AnswerRemoved { question: 2 }, QuizHappening::RoundReopened]
    );
}

#[test]
fn a_correction_tells_how_many_answers_it_voided() {
    let expected = [
        QuizHappening::AmendedToWrong { player: person(A), question: 1 },
        QuizHappening::AnswersVoided { count: 2 },
        QuizHappening::WentOut { player: person(A) },
    ];
    assert_eq!(scored(3, first_to(7, 1), "Ao*3").play(amend(1, "Ax")).story(), expected);
}

#[test]
fn what_was_asked_for_is_told_first() {
    let mut paper = Stage::new(Settings::paper().into());
    let expected = [
        QuizHappening::PapersMarked { count: 2 },
        Happening::ListRegistered { count: 2 }.into(),
        QuizHappening::RoundStarted,
    ];
    assert_eq!(paper.play(marks(&[(A, 1, None), (B, 2, None)])).story(), expected);
    let mut stage = registered(2, swedish());
    assert_eq!(
        stage.play(UseQuestions { set: Some(SET), row: None }).play(Start).story(),
        [QuizHappening::RoundStarted]
    );
    assert_eq!(stage.play(End).story(), [QuizHappening::RoundEndedByHand]);
}
