//! Ties on the qualifying line.

use super::stage::*;

/// A is through, and B to E are level for two places. The ranks are those of an earlier round.
fn tied(ranks: [u32; 5]) -> Stage {
    let seeds = players(5).into_iter().zip(ranks).map(|(player, rank)| Seed::new(player, rank));
    let mut stage = Stage::new(Setup { seeds: seeds.collect(), ..with_places(3, first_to(7, 3)).into() });
    stage.play(Start).score("Ao*2 -").play(End);
    stage
}

fn level() -> Stage {
    tied([1; 5])
}

fn result(stage: &Stage) -> (Status, String, String) {
    (stage.status(), stage.ranking(), stage.qualifiers())
}

fn completed(ranking: &str) -> (Status, String, String) {
    (Status::Completed, ranking.into(), ranking[..3].into())
}

#[test]
fn the_round_stops_where_only_the_seat_would_decide() {
    let stage = level();
    assert_eq!((stage.status(), stage.tie(), stage.qualifiers()), (Status::Tied, Some(("BCDE".into(), 2)), "A".into()));
}

#[test]
fn equals_on_one_side_of_the_line_are_no_tie() {
    assert_eq!(scored(4, with_places(2, first_to(7, 3)), "Co Do").play(End).qualifiers(), "CD");
    assert_eq!(scored(3, with_places(1, swedish()), "Co Bo").play(End).qualifiers(), "C");
}

#[test]
fn the_earlier_rank_breaks_it() {
    let mut stage = tied([5, 4, 3, 1, 1]);
    assert!(stage.desk().earlier_ranks_settle_tie);
    assert_eq!(result(stage.play(EARLIER_RANK)), completed("ADECB"));
    let stage = tied([1, 3, 2, 2, 1]);
    assert!(!stage.desk().earlier_ranks_settle_tie);
    stage.refuses(EARLIER_RANK, QuizRefusal::EarlierRanksTied);
}

#[test]
fn the_director_breaks_it() {
    assert_eq!(result(level().play(by_hand(&[E, C]))), completed("AECBD"));
}

#[test]
fn in_sudden_death_a_correct_answer_takes_a_place_and_a_miss_gives_it_up() {
    let mut stage = level();
    stage.play(SUDDEN_DEATH).score("- Do Bx");
    assert_eq!((stage.status(), stage.tie()), (Status::SuddenDeath, Some(("CE".into(), 1))));
    for (word, player) in [("Ao", A), ("Bo", B), ("Do", D)] {
        stage.refuses(answer(word), QuizRefusal::NotInTie { player });
    }
    assert_eq!(result(stage.score("Cx")), completed("ADECB"));
    assert_eq!([stage.text(D), stage.text(B)], ["0pt | 0○ 0×"; 2]);
}

#[test]
fn what_sudden_death_decided_stands_when_the_rest_is_settled_another_way() {
    for rest in [by_hand(&[C]), EARLIER_RANK] {
        let mut stage = tied([1, 2, 3, 4, 5]);
        stage.play(SUDDEN_DEATH).score("Eo Bx").play(rest);
        assert_eq!((result(&stage), stage.void()), (completed("AECDB"), vec![]));
    }
}

#[test]
fn sudden_death_starts_with_a_new_question() {
    let mut stage = scored(3, Settings { miss_leaves_open: true, ..with_places(1, swedish()) }, "Ax");
    assert!(!stage.play(End).board().question_is_open);
    stage.play(SUDDEN_DEATH);
    assert_eq!((stage.board().question, stage.board().question_is_open), (2, false));
}

#[test]
fn a_sudden_death_answer_can_be_corrected() {
    let mut stage = level();
    stage.play(SUDDEN_DEATH).score("Bo Co").play(amend(4, "Bx"));
    assert_eq!((stage.status(), stage.tie()), (Status::SuddenDeath, Some(("DE".into(), 1))));
}

#[test]
fn a_settlement_lapses_when_a_correction_changes_the_tie_and_returns_with_it() {
    let mut stage = level();
    stage.play(SUDDEN_DEATH).score("Do Eo").play(amend(3, "Bo"));
    assert_eq!((stage.status(), stage.tie()), (Status::Tied, Some(("CDE".into(), 1))));
    assert_eq!(stage.void(), [(4, Bar::TieIsGone), (5, Bar::TieIsGone)]);
    stage.refuses(amend(4, "Co"), QuizRefusal::NoTie);
    assert_eq!(result(stage.play(amend(3, "-"))), completed("ADEBC"));
}

#[test]
fn a_settlement_outlasts_a_moved_seat_and_a_correction_elsewhere() {
    let mut stage = level();
    stage.play(by_hand(&[D, E])).play(MoveSeat { player: C, seat: 1 }).play(amend(3, "Ao"));
    assert_eq!(result(&stage), completed("ADECB"));
}

#[test]
fn reopening_forgets_the_settlement() {
    assert_eq!(level().play(by_hand(&[D, E])).play(Reopen).play(End).status(), Status::Tied);
}

#[test]
fn reopening_after_sudden_death_never_goes_past_the_question_limit() {
    let mut stage = running(3, Settings { question_limit: Some(2), ..with_places(1, swedish()) });
    stage.play(End).play(SUDDEN_DEATH).score("- - Bo").refuses(Reopen, QuizRefusal::NotEndedByHand);
    assert_eq!((stage.board().ending, stage.qualifiers()), (Some(Ending::QuestionLimit), "B".into()));
}
