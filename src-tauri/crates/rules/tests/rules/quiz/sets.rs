//! Rounds in sets: the time race, and first to three.

use super::stage::*;

fn phase(stage: &Stage) -> (u32, SetPhase) {
    stage.board().set.map(|set| (set.number, set.phase)).unwrap()
}

#[test]
fn a_time_race_carries_points_over_and_thins_the_field() {
    let mut stage = scored(9, QuizTemplate::TimeRace.settings(), "Ao*8 Ax*2 Bo*7 Co*2 Do Hx Ix");
    assert_eq!(stage.tile(A).points, 6);
    stage.wait(minutes(5)).refuses(answer("Ao"), QuizRefusal::TimeIsUp);
    stage.play(EndSet).refuses(answer("Ao"), QuizRefusal::SetIsOver);
    assert_eq!((stage.qualifiers(), stage.tile(PlayerId(9)).state), ("B".into(), PlayerState::Lose));

    stage.wait(minutes(3)).play(NextSet).score("Ao*5 Ax*2 Co*6 Fx Gx");
    assert_eq!(
        (stage.tile(A).points, stage.board().time_left),
        (7, Some(Countdown::Running { until: stage.now + minutes(5) }))
    );
    stage.play(EndSet).play(NextSet).score("Ao*4 Ax").play(EndSet);
    assert_eq!((stage.tile(A).points, stage.status(), stage.ranking()), (13, Status::Completed, "BCADEFGHI".into()));
    assert_eq!(stage.qualifiers(), "BCA");
}

#[test]
fn the_room_is_sent_no_score_until_the_set_ends() {
    let [mut one, other] =
        ["Ao*3 Bo Cx -", "Co*2 Bx Ax Bo -"].map(|words| scored(9, QuizTemplate::TimeRace.settings(), words));
    assert_eq!(one.board(), other.board());
    assert_eq!(one.play(adjust(A, 4)).board().latest, None);
    assert_eq!(one.play(EndSet).board().tiles[0].points, 7);
}

#[test]
fn a_tie_at_either_line_is_played_off_without_changing_points() {
    let mut stage = scored(9, QuizTemplate::TimeRace.settings(), "Ao Bo Gx Hx Ix");
    let points = stage.play(EndSet).points();
    assert_eq!((phase(&stage), stage.tie()), ((1, SetPhase::PlayOff), Some(("AB".into(), 1))));
    stage.refuses(answer("Co"), QuizRefusal::NotInTie { player: C });
    stage.refuses(NextSet, QuizRefusal::SetNotOver);
    assert_eq!(stage.score("- Bo").tie(), Some(("GHI".into(), 1)));
    stage.score("Gx Io");
    assert_eq!((phase(&stage), stage.points(), stage.ranking()), ((1, SetPhase::Over), points, "BACDEFIHG".into()));
    stage.refuses(Register { player: STRANGER }, QuizRefusal::SetsUnderWay);
}

#[test]
fn the_last_question_of_a_set_can_be_allowed() {
    let mut stage = running(9, QuizTemplate::TimeRace.settings());
    stage.wait(minutes(6)).play(AllowLastQuestion).score("Ao").refuses(answer("Bo"), QuizRefusal::TimeIsUp);
    assert_eq!(stage.play(EndSet).qualifiers(), "A");
}

#[test]
fn first_to_three_plays_fresh_sets() {
    let mut stage = scored(3, QuizTemplate::FirstToThree.settings(), "Bo*2 Ao*7");
    assert_eq!(stage.story()[1], QuizHappening::SetTaken { player: person(A), number: 1 });
    assert_eq!(stage.play(NextSet).face(B), "0○");
    stage.score("Ax*3 Bx*2").refuses(answer("Ao"), QuizRefusal::PlayerIsOut { player: A });
    assert_eq!(stage.score("Bx").tile(C).sets_won, 1);
    stage.play(NextSet).score("Bo*7").play(NextSet).score("Ao*7").play(NextSet).score("Co*2 Bo Ao*7");
    assert_eq!((stage.ranking(), stage.board().has_champion, stage.tile(A).correct), ("ACB".into(), true, 21));
}

#[test]
fn an_appeal_reopens_a_set_or_leaves_it_to_the_leader() {
    let mut stage = scored(3, QuizTemplate::FirstToThree.settings(), "Ao*7");
    assert_eq!(phase(stage.play(amend(7, "Ax"))), (1, SetPhase::Playing));
    stage.undo().play(NextSet).score("Bo").play(amend(7, "Ax"));
    assert_eq!((phase(&stage), stage.tile(A).sets_won, stage.points()), ((2, SetPhase::Playing), 1, vec![0, 1, 0]));
    stage.refuses(amend(8, ""), QuizRefusal::EntryOfAnotherKind);
}

#[test]
fn a_play_off_still_ranks_those_who_left_after_later_sets() {
    let mut stage = scored(9, QuizTemplate::TimeRace.settings(), "Ao*9 Bo*5 Co*3 Do Gx Hx Ix");
    stage.play(EndSet).score("Gx Hx").play(NextSet).score("Eo Fo*2").play(EndSet);
    assert!(stage.ranking().ends_with("HG"), "{}", stage.ranking());
}
