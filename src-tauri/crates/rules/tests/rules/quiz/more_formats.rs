//! The worked example of each format that came with editable rules.

use super::stage::*;

#[test]
fn a_counter_goes_both_ways_and_nobody_finishes() {
    let stage = scored(2, Settings::of(Format::Counter), "Ao Ao Bx Ax");
    assert_eq!((stage.points(), stage.face(B)), (vec![1, -1], "−1pt 0○ 1×".into()));
    assert_eq!(scored(2, Settings::of(Format::Counter), "Ao*30 Bx*30").qualifiers(), "");
}

#[test]
fn new_york_has_no_floor() {
    let mut stage = scored(2, to(3, Format::NewYork), "Ao Bx Ao Ax Ao");
    assert!(stage.risk(A).one_from_winning);
    assert_eq!((stage.score("Ao").qualifiers(), stage.points()), ("A".into(), vec![3, -1]));
}

#[test]
fn a_rest_counts_throughs() {
    let mut stage = scored(2, Settings::of(Format::Rest), "Ao Ax Bo -");
    stage.refuses(answer("Ao"), QuizRefusal::PlayerSitsOut { player: A, count: 1 });
    assert_eq!(stage.score("Bo Ao").points(), [2, 2]);
}

#[test]
fn in_backstream_each_miss_costs_more() {
    let mut stage = scored(2, Settings::of(Format::Backstream), "Ao Ao Ax Ax Ax Ao");
    assert_eq!((stage.risk(A).misses_left, stage.risk(A).next_miss), (Some(1), MissCost::FallsTo { points: -7 }));
    assert_eq!(stage.score("Ax Ax").face(A), "LOSE −12pt");
}

#[test]
fn in_survival_the_last_three_win() {
    let mut stage = scored(4, Settings::of(Format::Survival), "Ao Bx Co");
    assert_eq!(stage.points(), [14, 11, 14, 13]);
    assert!(stage.score("Bx*5").risk(A).one_from_winning);
    assert_eq!((stage.score("Bx").points(), stage.status()), (vec![14, 0, 14, 13], Status::Completed));
    assert_eq!(Vec::from_iter(stage.standings().iter().map(|it| it.place.unwrap())), [1, 1, 3, 4]);
    assert_eq!(stage.qualifiers(), "ACD");
}

#[test]
fn square_multiplies_odd_by_even() {
    let mut stage = scored(2, to(4, Format::Square), "Ao Bx Ao Ao -");
    assert_eq!(stage.face(A), "2pt 2 × 1");
    assert_eq!(stage.score("Ao").qualifiers(), "A");
}

#[test]
fn in_variables_each_chooses_a_stake_first() {
    let mut stage = registered(2, Settings::of(Format::Variables));
    stage.play(Choose { player: A, number: 10 }).refuses(Start, QuizRefusal::NumberNotChosen { player: B });
    stage.play(Choose { player: B, number: 1 }).play(Start).score("Ao Ax Ao Ao Ao");
    assert_eq!((stage.points(), stage.qualifiers()), (vec![20, 0], "".into()));
    assert_eq!(stage.score("Ao").qualifiers(), "A");
}

#[test]
fn in_z_a_cleared_stage_frees_the_locked() {
    let mut stage = scored(3, Settings::of(Format::Z), "Ao Ax");
    stage.refuses(answer("Ao"), QuizRefusal::PlayerIsLocked { player: A });
    assert_eq!(stage.score("Bo Ao").face(A), "St.2 1○");
    assert_eq!(stage.score("Cx").tile(C).cannot_answer, Some(Bar::SitsOut { questions: 1 }));
    assert_eq!(stage.score("- Co").face(A), "St.2 0○");
    assert_eq!(stage.score("Ao*2 Ax").risk(A).next_miss, MissCost::Locks);
    assert_eq!(stage.score("Ao*6").qualifiers(), "");
    assert_eq!(stage.score("Ao").qualifiers(), "A");
}

#[test]
fn attack25_makes_a_player_enclose() {
    let mut stage = scored(4, Settings::of(Format::Attack25), "Ao");
    stage.refuses(Panel { panel: 1 }, QuizRefusal::PanelNotAllowed);
    stage.refuses(answer("Bo"), QuizRefusal::PanelAwaited);
    stage.play(Panel { panel: 13 }).score("Bo").play(Panel { panel: 14 }).score("Ao");
    assert_eq!(stage.board().panels.unwrap().allowed, [15]);
    assert_eq!(stage.play(Panel { panel: 15 }).points(), [3, 0, 0, 0]);
}

#[test]
fn attack25_has_one_chance_and_ends_when_the_board_is_full() {
    let (mut stage, mut chances) = (running(4, Settings::of(Format::Attack25)), Vec::new());
    for player in [A, B, C, D].into_iter().cycle().take(26) {
        stage.play(Correct { player });
        while let Some(PanelsView { awaited: Some((_, step)), allowed, seats }) = stage.board().panels {
            chances.extend((step == PanelStep::Clear).then(|| seats.iter().flatten().count()));
            stage.play(Panel { panel: allowed[0] });
        }
    }
    assert_eq!((chances, stage.board().ending), (vec![21], Some(Ending::PanelsFilled)));
    assert_eq!((stage.points().iter().sum::<i32>(), stage.qualifiers()), (25, stage.ranking()[..1].into()));
}

#[test]
fn a_board_question_has_several_verdicts() {
    let mut stage = running(3, house(Format::Board, |rule| Rule { sole_bonus: 2, ..rule }));
    assert_eq!(stage.play(Written { buzzer: Some(A), correct: vec![B, C] }).points(), [-3, 1, 1]);
    assert_eq!(stage.play(Written { buzzer: Some(A), correct: vec![A] }).points(), [2, 1, 1]);
    let appeal = AmendEntry { entry: 1, answer: Verdict::Written { buzzer: None, correct: vec![C] } };
    assert_eq!((stage.play(appeal).points(), stage.board().question), (vec![5, 0, 3], 3));
    assert_eq!(
        running(2, Settings::of(Format::Board)).play(Written { buzzer: Some(A), correct: vec![B] }).points(),
        [-3, 1]
    );
    running(2, swedish()).refuses(Written { buzzer: None, correct: vec![A] }, QuizRefusal::NotInThisRule);
}

#[test]
fn a_tile_shows_its_score_once() {
    let stage = scored(2, first_to(7, 3), "Ao*3 Ax Ax Bo*7");
    assert_eq!([stage.face(A), stage.face(B)], ["3○ ××", "1st 7○"]);
    assert_eq!(scored(2, swedish(), "Ao Ax").face(A), "1pt 1 - 2");
}

#[test]
fn a_latecomer_is_held_to_what_the_format_asks_at_the_start() {
    let too_many = QuizRefusal::TooManyForPanels { max: 4 };
    running(4, Settings::of(Format::Attack25)).refuses(Register { player: E }, too_many.clone());
    let settings = Settings::of(Format::Attack25).into();
    running(5, Settings::of(Format::Counter)).refuses(ChangeSettings { settings }, too_many);

    let mut stage = registered(1, Settings::of(Format::Variables));
    stage.play(Choose { player: A, number: 2 }).play(Start).play(Register { player: B });
    stage.refuses(answer("Bo"), QuizRefusal::NumberNotChosen { player: B });
    assert_eq!(stage.play(Choose { player: B, number: 5 }).score("Bo").points(), [0, 5]);
}
