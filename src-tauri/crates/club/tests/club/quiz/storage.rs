//! A round comes back from disk, and a failed write changes nothing.

use super::hall::*;
use crate::venue::{fail_every_write, is_storage_failure};

/// Everything that a window could be shown, and the file.
fn everything(club: &mut Venue, round: GameId) -> impl PartialEq + std::fmt::Debug + use<> {
    let lists = (
        club.games().record(round, ALL),
        club.games().quiz_entries(round, ALL),
        club.contests().of_round(round),
        club.contests().question_sets(),
    );
    let home = (club.games().live(), club.games().past(ALL), club.contests().all(), club.member_names());
    let tables = ["contests", "shown_names", "question_sets", "questions"].map(|table| club.rows(table));
    (club.scorer(round), club.games().pane(round), lists, home, club.disk(), tables)
}

#[test]
fn reopening_shows_the_same_round_with_its_undo_and_redo() {
    let mut club = Venue::new();
    let round = club.scored("A B C", Settings { time_limit_minutes: Some(9), ..swedish() }, "Ao Bx - Co");
    club.amend(round, 2, "Bo").answers(round, "Ax").games_mut().undo(round, None).unwrap();
    let before = everything(&mut club, round);
    club.restart();
    assert_eq!(everything(&mut club, round), before);
    club.games_mut().redo(round, None).unwrap();
    assert_eq!(club.board(round).tiles[0].score_line, "1 - 2");
}

#[test]
fn a_refusal_or_a_preview_changes_neither_memory_nor_disk() {
    let mut club = Venue::new();
    let round = club.scored("A B C", quickfire(2), "Ao Bo");
    let (late, appeal) = (club.verdict("Co"), AmendEntry { entry: 1, answer: club.verdict("Cx") });
    let before = (everything(&mut club, round), club.edition());
    assert_eq!(club.games_mut().play(round, QuizCommand::from(late), NOW), Err(QuizRefusal::RoundOver.into()));
    assert_eq!(club.games_mut().register_list(round, "Zoe", NOW), Err(QuizRefusal::RoundOver.into()));
    assert!(club.games_mut().create::<Quiz>("Bad", Settings { win_point: 1_001, ..swedish() }).is_err());
    assert!(club.contests_mut().create_next_round(&next(&[round], 3, swedish())).is_err());
    assert_eq!(club.contests().preview_next_round(&next(&[round], 1, swedish())).unwrap().len(), 1);
    assert_eq!(club.games().preview_score(round, &appeal, None).unwrap().consequences.voided.len(), 1);
    assert_eq!((everything(&mut club, round), club.edition()), before);
}

#[test]
fn a_failed_command_changes_nothing() {
    let mut club = Venue::new();
    let (round, paper) = (club.scored("A B", swedish(), "Ao"), club.round("A", Settings::paper()));
    let before = everything(&mut club, round);
    fail_every_write(&club, "record");
    assert!(is_storage_failure(club.games_mut().play(round, QuizCommand::from(Verdict::Through), NOW)));
    assert!(is_storage_failure(club.games_mut().play(round, RemoveEntry { entry: 1 }, NOW)));
    assert!(is_storage_failure(club.games_mut().paste_marks(paper, "Zoe\t3", None, NewIds::AsPasted, None)));
    assert!(is_storage_failure(club.games_mut().undo(round, None)));
    assert_eq!(everything(&mut club, round), before);
}

#[test]
fn groups_sets_and_names_are_stored_whole_or_not_at_all() {
    let mut club = Venue::new();
    let round = club.scored("A B C D E", quickfire(4), "Ao Bo Co Do");
    let in_the_second_group = club.id("B");
    club.games_mut().show_name(round, in_the_second_group, Some("Bee")).unwrap();
    let before = everything(&mut club, round);
    ["shown_names", "questions"].into_iter().for_each(|table| fail_every_write(&club, table));
    assert!(is_storage_failure(club.contests_mut().create_next_round(&next(&[round], 2, quickfire(1)))));
    assert!(is_storage_failure(club.contests_mut().add_question_set("Set", "Why?\tBecause")));
    assert!(is_storage_failure(club.games_mut().show_name(round, in_the_second_group, None)));
    assert_eq!(everything(&mut club, round), before);
}
