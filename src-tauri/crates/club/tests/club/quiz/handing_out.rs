//! A contest hands out each row once, and no projector shows a row that a round may still ask.

use super::hall::*;

const SUDDEN_DEATH: QuizCommand = BreakTie(TieChoice::SuddenDeath);

fn first_to_three() -> Settings {
    Settings { win_point: 3, lose_point: 3, ..quickfire(1) }
}

fn sharing() -> Settings {
    Settings { share_questions: true, ..first_to_three() }
}

/// A and D are in the first group, and B and C in the second. The heat before them read Q1 to Q4.
fn two_groups(settings: Settings) -> (Venue, [GameId; 2], QuestionSetId) {
    let mut club = Venue::new();
    let (heat, set) = (club.round("A B C D E", quickfire(4)), club.numbered_set(40));
    club.tell(heat, UseQuestions { set: Some(set), row: None }).tell(heat, Start).answers(heat, "Ao Bo Co Do");
    let groups = club.contests_mut().create_next_round(&next(&[heat], 2, settings)).unwrap();
    (club, [groups[0], groups[1]], set)
}

fn from_row(set: QuestionSetId, number: u32) -> QuizCommand {
    UseQuestions { set: Some(set), row: std::num::NonZero::new(number - 1 + 1) }
}

#[test]
fn groups_that_start_together_read_different_rows() {
    let (mut club, [one, other], _) = two_groups(first_to_three());
    club.tell(one, Start).tell(other, Start).answers(one, "Ao -").answers(other, "Bo").restart();
    club.answers(one, "Do").answers(other, "-");
    assert_eq!([club.asked(one), club.asked(other)], ["Q5 Q7 Q8", "Q6 Q9"]);
    assert_eq!([club.on_the_projector(one), club.on_the_projector(other)], ["Q8", "Q9"]);
}

#[test]
fn a_group_reopened_on_appeal_passes_over_the_rows_of_later_rounds() {
    let (mut club, [one, other], _) = two_groups(first_to_three());
    club.tell(one, Start).answers(one, "Ao Ao Ao").tell(other, Start).answers(other, "Bo");
    club.amend(one, 3, "Ax").answers(one, "Ao");
    assert_eq!([club.asked(one), club.asked(other), club.on_the_desk(other)], ["Q5 Q6 Q7 Q10", "Q8", "Q9"]);
}

#[test]
fn sudden_death_passes_over_the_rows_of_later_rounds() {
    let (mut club, [one, other], _) = two_groups(Settings { question_limit: Some(1), ..first_to_three() });
    club.tell(one, Start).answers(one, "-").tell(other, Start);
    club.tell(one, SUDDEN_DEATH).answers(one, "Ao");
    assert_eq!([club.asked(one), club.on_the_desk(other)], ["Q5 Q7", "Q6"]);
}

#[test]
fn a_question_that_was_cut_off_opens_neither_the_next_group_nor_a_sudden_death() {
    let ways: [fn(&mut Venue, GameId); 2] =
        [|club, _| _ = club.sleep(minutes(1)), |club, group| _ = club.tell(group, End)];
    for cut_off in ways {
        let (mut club, [one, other], _) = two_groups(Settings { time_limit_minutes: Some(1), ..first_to_three() });
        cut_off(club.tell(one, Start).answers(one, "-"), one);
        assert_eq!(club.on_the_desk(other), "Q7");
        assert_eq!(club.tell(one, SUDDEN_DEATH).on_the_desk(one), "Q7");
        assert_eq!(club.tell(other, Start).on_the_desk(other), "Q8");
    }
}

#[test]
fn an_undo_gives_no_row_back_to_the_contest() {
    let (mut club, [one, other], _) = two_groups(first_to_three());
    club.tell(one, Start).answers(one, "Ao").games_mut().undo(one, None).unwrap();
    club.restart();
    assert_eq!(club.tell(other, Start).on_the_desk(other), "Q7");
    assert_eq!(club.answers(one, "Do").on_the_desk(one), "Q6");
}

#[test]
fn nor_does_deleting_a_round_even_if_the_contest_then_joins_another() {
    let (mut club, [one, other], _) = two_groups(first_to_three());
    club.tell(one, Start).answers(one, "Ao").tell(one, Cancel).games_mut().delete(one).unwrap();
    club.contests_mut().join(other, ContestChoice::New { name: "Cup".into() }).unwrap();
    club.restart();
    assert_eq!(club.tell(other, Start).on_the_desk(other), "Q7");
}

#[test]
fn a_row_chosen_for_one_group_is_passed_over_by_the_others() {
    let (mut club, [one, other], set) = two_groups(first_to_three());
    club.tell(other, from_row(set, 6)).tell(one, Start).answers(one, "- -").tell(other, Start).answers(other, "- -");
    assert_eq!([club.asked(one), club.asked(other)], ["Q5 Q7", "Q6 Q9"]);
    assert_eq!(club.games().used_rows(one, set, Slice { offset: 7, limit: 5 }), Ok(vec![7, 8, 9]));
}

#[test]
fn groups_that_share_read_the_same_rows_and_a_projector_waits_until_both_are_past() {
    for by_setting in [true, false] {
        let (mut club, [one, other], set) = two_groups(if by_setting { sharing() } else { first_to_three() });
        if !by_setting {
            club.tell(one, from_row(set, 5)).tell(other, from_row(set, 5));
        }
        assert_eq!(club.tell(one, Start).answers(one, "Ao").on_the_projector(one), "");
        assert_eq!(club.scorer(one).question_held_for.unwrap(), "Next B");
        assert_eq!(club.tell(other, Start).on_the_projector(one), "");
        assert_eq!(club.answers(other, "Bo").on_the_projector(one), "Q5");
        assert_eq!(club.answers(other, "- -").on_the_projector(other), "");
        assert_eq!(club.answers(one, "Ao Ao").on_the_projector(other), "Q7");
        assert_eq!([club.asked(one), club.asked(other)], ["Q5 Q6 Q7"; 2]);
    }
}

#[test]
fn a_group_that_shared_and_is_opened_again_reads_nothing_that_a_projector_has_shown() {
    let ways: [fn(&mut Venue, GameId); 2] = [
        |club, group| _ = club.amend(group, 3, "-"),
        |club, group| {
            club.games_mut().undo(group, None).unwrap();
            club.answers(group, "-");
        },
    ];
    for reopen in ways {
        let (mut club, [one, other], _) = two_groups(sharing());
        club.tell(one, Start).answers(one, "Ao Ao Ao").tell(other, Start).answers(other, "- - - -");
        assert_eq!(club.on_the_projector(other), "Q8");
        reopen(&mut club, one);
        assert_eq!(club.on_the_desk(one), "Q10");
    }
}

#[test]
fn the_same_players_dealt_again_share_new_rows() {
    let (mut club, [one, other], _) = two_groups(sharing());
    club.tell(one, Start).answers(one, "Ao Ao Ao").tell(other, Start).answers(other, "Bo Bo Bo");
    let heat = club.contests().of_round(one).unwrap().rounds[0].id;
    for group in club.contests_mut().create_next_round(&next(&[heat], 2, sharing())).unwrap() {
        assert_eq!(club.tell(group, Start).answers(group, "-").asked(group), "Q8");
    }
}

#[test]
fn going_back_to_a_used_row_repeats_only_what_had_been_used_by_then() {
    let (mut club, [one, other], set) = two_groups(first_to_three());
    club.tell(one, from_row(set, 3)).tell(one, Start).tell(other, Start).answers(one, "- - -");
    assert_eq!([club.asked(one), club.on_the_desk(other)], ["Q3 Q4 Q6", "Q5"]);
}

#[test]
fn a_projector_also_waits_for_a_round_of_another_contest_that_uses_the_set() {
    let mut club = Venue::new();
    let (set, [one, other]) = (club.numbered_set(9), ["A B", "C D"].map(|players| club.round(players, swedish())));
    for round in [one, other] {
        club.tell(round, UseQuestions { set: Some(set), row: None }).tell(round, Start);
    }
    assert_eq!(club.answers(one, "Ao Ao").on_the_projector(one), "");
    assert_eq!(club.answers(other, "Co").on_the_projector(other), "Q1");
    assert_eq!(club.tell(other, End).on_the_projector(one), "Q2");
}
