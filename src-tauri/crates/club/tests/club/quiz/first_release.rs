//! Rounds that the first release stored keep their places, and the question that each answer was to.

use super::hall::*;

const ENDED_BY_THE_CLOCK: GameId = GameId(4);
const SUDDEN_DEATH: GameId = GameId(5);
/// They started together, and so on the same row.
const GROUPS: [GameId; 2] = [GameId(6), GameId(7)];

/// With nothing cached, so that everything is worked out from the records.
fn sample() -> Venue {
    let mut club = Venue::from_dump(include_str!("../format-1-places.sql"));
    club.execute("DELETE FROM listings");
    club.restart();
    club
}

#[test]
fn each_answer_keeps_its_question() {
    let mut club = sample();
    let asked = [ENDED_BY_THE_CLOCK, SUDDEN_DEATH, GROUPS[0], GROUPS[1]].map(|round| club.asked(round));
    assert_eq!(asked, ["Q1 Q2 Q4 Q5", "Q11 Q12 Q13 Q14 Q15", "Q16 Q17 Q18", "Q16"]);
}

#[test]
fn groups_in_play_keep_the_question_on_their_desks_and_then_get_rows_of_their_own() {
    let (mut club, [one, other]) = (sample(), GROUPS);
    assert_eq!([club.on_the_desk(one), club.on_the_desk(other)], ["Q19", "Q17"]);
    club.answers(other, "- -").answers(one, "- -").restart();
    assert_eq!([club.asked(one), club.asked(other)], ["Q16 Q17 Q18 Q19 Q22", "Q16 Q17 Q20"]);
}

#[test]
fn a_round_that_the_clock_ended_is_still_completed() {
    let mut club = sample();
    assert_eq!(club.qualifiers(ENDED_BY_THE_CLOCK), "A B C D");
    assert!(club.past_games(ALL).rows.iter().any(|game| game.id == ENDED_BY_THE_CLOCK));
    assert_eq!(club.score(SUDDEN_DEATH, &AllowLastQuestion, None), Err(Refusal::RoundOver.into()));
}
