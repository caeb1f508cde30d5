//! How a round ends, and who qualifies.

use super::stage::*;

fn end_of(stage: &Stage) -> (Status, Option<Ending>, String) {
    (stage.status(), stage.board().ending, stage.qualifiers())
}

fn completed(ending: Ending, qualifiers: &str) -> (Status, Option<Ending>, String) {
    (Status::Completed, Some(ending), qualifiers.into())
}

#[test]
fn it_ends_when_enough_have_won() {
    let mut stage = scored(4, with_places(2, first_to(2, 2)), "Co*2 Ao Bo");
    assert_eq!(end_of(&stage), (Status::Running, None, "C".into()));
    assert_eq!(end_of(stage.score("Bo")), completed(Ending::EnoughWinners, "CB"));
    assert_eq!((stage.board().question, stage.quiz().listing(stage.now).winners), (5, vec![C]));
}

#[test]
fn it_ends_when_those_playing_just_fill_the_places() {
    let stage = scored(5, with_places(3, first_to(2, 1)), "Eo*2 Ao Ax Bx");
    assert_eq!(end_of(&stage), completed(Ending::PlacesFilled, "ECD"));
}

#[test]
fn it_ends_when_a_player_leaves_and_there_is_a_place_for_everyone() {
    let mut stage = scored(3, with_places(2, swedish()), "Bo");
    assert_eq!(end_of(stage.play(Unregister { player: C })), completed(Ending::PlacesFilled, "BA"));
    assert_eq!(stage.void(), []);
}

#[test]
fn without_places_it_ends_when_nobody_is_left_and_the_winners_qualify() {
    let mut stage = scored(3, first_to(1, 1), "Bo Ax");
    assert_eq!(stage.status(), Status::Running);
    assert_eq!(end_of(stage.score("Cx")), completed(Ending::NobodyLeft, "B"));
}

#[test]
fn at_the_question_limit_open_places_go_by_the_ranking_but_not_to_someone_who_is_out() {
    let mut stage = scored(4, Settings { question_limit: Some(7), ..with_places(2, first_to(5, 1)) }, "Ao*3 Ax Do*2");
    assert_eq!(end_of(&stage), (Status::Running, None, String::new()));
    assert_eq!(end_of(stage.score("Co")), completed(Ending::QuestionLimit, "DC"));
    assert_eq!(stage.ranking(), "ADCB");
}

#[test]
fn the_last_question_stays_open_after_a_miss() {
    let mut stage = scored(3, Settings { question_limit: Some(1), miss_leaves_open: true, ..swedish() }, "Ax");
    assert_eq!(stage.status(), Status::Running);
    assert_eq!(stage.score("Bo").board().ending, Some(Ending::QuestionLimit));
}

#[test]
fn the_director_ends_it_and_takes_that_back() {
    let mut stage = scored(3, with_places(1, swedish()), "Bo");
    assert_eq!(end_of(stage.play(End)), completed(Ending::ByHand, "B"));
    assert_eq!(end_of(stage.play(Reopen).score("Ao")), (Status::Running, None, String::new()));
}

#[test]
fn a_cancelled_round_has_no_qualifiers() {
    assert_eq!(end_of(scored(3, first_to(1, 1), "Ao").play(Cancel)), (Status::Cancelled, None, String::new()));
}

#[test]
fn the_director_adds_replaces_and_removes_qualifiers() {
    let mut stage = scored(4, with_places(1, first_to(1, 1)), "Dx Ao");
    assert_eq!(stage.play(ChangeQualifiers { add: Some(D), remove: None }).qualifiers(), "AD");
    assert_eq!(stage.play(ChangeQualifiers { add: Some(B), remove: Some(A) }).qualifiers(), "BD");
    assert_eq!(stage.play(ChangeQualifiers { add: None, remove: Some(D) }).qualifiers(), "B");
    assert_eq!(stage.ranking(), "ABCD");
}

#[test]
fn a_qualifier_who_was_added_and_removed_can_still_qualify_by_a_correction() {
    let mut stage = scored(3, with_places(1, first_to(1, 1)), "Ao");
    stage.play(ChangeQualifiers { add: Some(B), remove: None }).play(ChangeQualifiers { add: None, remove: Some(B) });
    assert_eq!(stage.play(amend(1, "Bo")).qualifiers(), "B");
}

#[test]
fn the_directors_choice_outlasts_a_correction_but_not_a_reopening() {
    let mut stage = scored(4, with_places(1, first_to(1, 1)), "Ao");
    stage.play(ChangeQualifiers { add: Some(D), remove: None });
    assert_eq!(stage.play(amend(1, "Bo")).qualifiers(), "BD");
    assert_eq!(stage.play(amend(1, "-")).score("Co").qualifiers(), "C");
}
