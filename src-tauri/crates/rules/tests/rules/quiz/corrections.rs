//! Changing and removing earlier entries, and undo.

use super::stage::*;

fn preview(stage: &Stage, command: Command) -> Consequences {
    stage.quiz().consequences(&stage.decide(&command).unwrap(), &Numbers, stage.now)
}

fn numbers(entries: &[EntryView]) -> Vec<u32> {
    entries.iter().map(|entry| entry.number).collect()
}

fn open_questions() -> Settings {
    Settings { miss_leaves_open: true, ..swedish() }
}

#[test]
fn later_misses_are_priced_again() {
    let mut stage = scored(2, swedish(), "Ao*3 Ax");
    assert_eq!(stage.play(amend(1, "Bo")).text(A), "2pt | 2 - 2");
    assert_eq!(stage.undo().text(A), "3pt | 3 - 3");
    assert_eq!(stage.redo().text(A), "2pt | 2 - 2");
}

#[test]
fn a_removed_entry_leaves_every_question_its_number() {
    let mut stage = scored(2, swedish(), "Ao Bo Ax");
    stage.play(amend(2, "")).score("-");
    let entries: Vec<_> =
        stage.quiz().entries(&Numbers).map(|it| (it.question, it.answer.is_some(), it.is_amended)).collect();
    assert_eq!(entries, [(1, true, false), (2, false, true), (3, true, false), (4, true, false)]);
    assert_eq!(stage.play(amend(2, "Bx")).text(B), "0pt | 0 - 1");
}

#[test]
fn answers_after_an_earlier_exit_are_void_and_can_count_again() {
    let mut stage = scored(3, first_to(7, 2), "Ax - Ao Bo Ao");
    let Consequences { voided, restored, changes, .. } = preview(&stage, amend(2, "Ax"));
    assert_eq!((numbers(&voided), restored), (vec![3, 5], vec![]));
    let moved: Vec<_> = changes.iter().map(|it| (it.after.person.id, it.before.rank, it.after.rank)).collect();
    assert_eq!(moved, [(B, 2, 1), (C, 3, 2), (A, 1, 3)]);

    assert_eq!(stage.play(amend(2, "Ax")).void(), [(3, Bar::IsOut), (5, Bar::IsOut)]);
    assert_eq!((stage.text(A), stage.board().question), ("LOSE | 0○ 2×".into(), 6));
    assert_eq!(numbers(&preview(&stage, amend(1, "")).restored), [3, 5]);
    assert_eq!(stage.play(amend(1, "")).text(A), "2pt | 2○ 1×");
}

#[test]
fn a_correction_can_end_the_round_earlier() {
    let mut stage = scored(3, with_places(1, first_to(2, 2)), "Ao Ax Bo - Ax");
    stage.play(amend(2, "Ao"));
    assert_eq!(stage.void(), [(3, Bar::RoundOver), (4, Bar::RoundOver), (5, Bar::HasWon)]);
    assert_eq!((stage.status(), stage.qualifiers()), (Status::Completed, "A".into()));
}

#[test]
fn a_correction_can_reopen_the_round() {
    let mut stage = scored(3, with_places(1, first_to(2, 2)), "Ao Bo Ao");
    let Consequences { status_before, status_after, .. } = preview(&stage, amend(1, "Ax"));
    assert_eq!((status_before, status_after), (Status::Completed, Status::Running));
    assert_eq!(stage.play(amend(1, "Ax")).board().question, 4);
    assert_eq!(stage.score("Bo").qualifiers(), "B");
}

#[test]
fn a_correction_reorders_the_winners() {
    let mut stage = scored(3, first_to(2, 2), "Bo - Ao*2 Bo");
    assert_eq!(stage.play(amend(2, "Bo")).ranking(), "BAC");
    assert_eq!([stage.text(B), stage.text(A)], ["1st | 2○ 0×", "2nd | 2○ 0×"]);
}

#[test]
fn a_new_miss_voids_an_answer_from_a_frozen_player() {
    let mut stage = scored(2, Settings::of(Format::Freeze), "- Ao Ao");
    assert_eq!(stage.play(amend(1, "Ax")).void(), [(2, Bar::SitsOut { questions: 1 })]);
}

#[test]
fn an_upheld_appeal_voids_the_later_answers_to_that_question() {
    let mut stage = scored(3, open_questions(), "Ax Bx Co");
    stage.refuses(amend(2, "Ax"), QuizRefusal::CouldNotAnswer { player: A, question: 1 });
    assert_eq!(stage.play(amend(1, "Ao")).void(), [(2, Bar::QuestionTaken), (3, Bar::QuestionTaken)]);
    stage.refuses(amend(2, "Bo"), QuizRefusal::QuestionTaken);
}

#[test]
fn an_appeal_upheld_while_the_question_is_open_moves_on_to_the_next() {
    let mut stage = scored(3, Settings { question_limit: Some(2), ..open_questions() }, "Ax Bx");
    stage.play(amend(1, "Ao"));
    assert_eq!((stage.board().question, stage.board().question_is_open), (2, false));
    assert_eq!(stage.score("Bx").play(amend(3, "Bo")).board().ending, Some(Ending::QuestionLimit));
}

#[test]
fn new_settings_score_the_same_answers_again() {
    let mut stage = scored(3, swedish(), "Ao*8");
    stage.play(ChangeSettings { settings: QuizTemplate::Short.settings().into() });
    assert_eq!((stage.text(A), stage.void()), ("1st | 7 - 0".into(), vec![(8, Bar::HasWon)]));
}

#[test]
fn a_latecomer_takes_the_next_seat_and_starts_from_nothing() {
    let mut stage = scored(2, swedish(), "Ao Bx");
    stage.play(RegisterList { players: vec![E] });
    assert_eq!((stage.tile(E).seat, stage.text(E), stage.ranking()), (3, "0pt | 0 - 0".into(), "AEB".into()));
}
