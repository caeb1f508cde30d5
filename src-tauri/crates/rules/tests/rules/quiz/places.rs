//! The places that count, beside the board's order.

use super::stage::*;

/// In the board's order, such as `A3 B1 C2`.
fn places(stage: &Stage) -> String {
    let place = |tile: &Tile| format!("{}{}", letters([tile.person.id]), tile.place.unwrap());
    stage.standings().iter().map(place).collect::<Vec<_>>().join(" ")
}

fn out_at_three_and_three() -> Stage {
    scored(3, with_places(2, first_to(7, 3)), "Ao*3 Bo Ax*3")
}

fn paper(settings: Settings, scores: &[i32]) -> Stage {
    let mut stage = Stage::new(settings.into());
    let marked: Vec<_> = (1..).zip(scores).map(|(id, &score)| (PlayerId(id), score, None)).collect();
    stage.play(marks(&marked)).play(End);
    stage
}

#[test]
fn qualifiers_come_before_a_player_who_went_out_with_more_points() {
    let stage = out_at_three_and_three();
    assert_eq!(places(&stage), "A3 B1 C2");
    let seeds = stage.quiz().give(Take::Everyone);
    assert_eq!(seeds.iter().map(|seed| (seed.player, seed.rank)).collect::<Vec<_>>(), [(B, 1), (C, 2), (A, 3)]);
}

#[test]
fn the_qualifying_line_is_under_the_last_qualifier() {
    assert_eq!(out_at_three_and_three().desk().line_under_rank, Some(3));
    let in_play = scored(4, with_places(2, first_to(7, 3)), "Ao*3 Bo*2 Co Ax*3");
    assert_eq!((in_play.desk().line_under_rank, in_play.tile(B).place), (Some(3), None));
    assert_eq!(scored(2, first_to(1, 1), "Ao").desk().line_under_rank, None);
}

#[test]
fn those_whom_only_the_seat_separates_share_a_place() {
    assert_eq!(places(&paper(Settings::paper(), &[30, 30, 30, 30])), "A1 B1 C1 D1");
    assert_eq!(places(&paper(Settings::paper(), &[10, 30, 20, 20])), "B1 C2 D2 A4");
    assert_eq!(places(&scored(4, with_places(1, first_to(2, 2)), "Dx Co*2")), "C1 A2 B2 D4");
    assert_eq!(places(scored(3, swedish(), "Bo Ao").play(End)), "B1 A2 C3", "the earlier answer separates them");
}

#[test]
fn a_broken_tie_separates_only_those_whom_it_told_apart() {
    let mut stage = running(5, with_places(2, first_to(7, 3)));
    assert_eq!(places(stage.play(End).play(by_hand(&[D, B]))), "D1 B1 A3 C3 E3");
    assert_eq!(places(stage.undo().play(SUDDEN_DEATH).score("Ax Do Bo")), "D1 B2 C3 E3 A5");
}

#[test]
fn the_director_changes_places_by_moving_a_paper_or_replacing_a_qualifier() {
    let mut stage = paper(Settings::paper(), &[30, 30, 30]);
    assert_eq!(places(stage.play(Reorder { player: C, rank: 1 })), "C1 A2 B2");
    let mut stage = scored(3, with_places(1, first_to(1, 1)), "Ao");
    assert_eq!(places(stage.play(ChangeQualifiers { add: Some(C), remove: Some(A) })), "A2 B3 C1");
}

#[test]
fn equal_papers_get_equal_head_starts_and_leave_the_next_ones_out() {
    let ranking = paper(Settings::paper(), &[30, 30, 20, 10]).quiz().give(Take::Everyone);
    let seeds = deal(&ranking, 1, Dealing::Snake, &[3, 2, 1], &first_to(7, 3)).unwrap().remove(0);
    assert_eq!(seeds.iter().map(|seed| seed.head_start).collect::<Vec<_>>(), [3, 3, 1, 0]);
}
