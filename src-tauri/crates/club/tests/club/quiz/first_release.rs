//! Rounds that the first release stored keep their places, and the question that each answer was to.

use super::hall::*;

/// Four equal scores, of which D had the highest tie-break.
const PAPER: GameId = GameId(1);
/// A went out at 3○3×.
const FINISHED: GameId = GameId(2);
/// A is at 3○2×.
const IN_PLAY: GameId = GameId(3);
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

/// Such as `A1 B2`, in order of name.
fn places(club: &Venue, round: GameId) -> String {
    let placings = club.games().placings_in(round).unwrap().into_iter();
    let mut places: Vec<_> =
        placings.map(|it| format!("{}{}", club.players().member(it.player).person.name, it.place.unwrap())).collect();
    places.sort();
    places.join(" ")
}

#[test]
fn finished_rounds_keep_their_places_and_season_points() {
    let club = sample();
    assert_eq!([places(&club, PAPER), places(&club, FINISHED)], ["A2 B3 C4 D1", "A1 B2 C3"]);
    let season = club.seasons().standings(SeasonId(1)).unwrap();
    let points: Vec<_> =
        season.rows.iter().map(|row| (row.person.name.as_str(), row.standing.points.0 / 100)).collect();
    assert_eq!(points, [("A", 43), ("B", 33), ("C", 27), ("D", 25)]);
}

#[test]
fn a_round_that_is_finished_or_corrected_afterwards_counts_places_as_it_began() {
    let mut club = sample();
    club.answers(IN_PLAY, "Ax").amend(FINISHED, 4, "Co").restart();
    assert_eq!([places(&club, IN_PLAY), places(&club, FINISHED)], ["A1 B2 C3", "A1 B3 C2"]);
}

#[test]
fn a_new_round_counts_the_new_way_even_from_a_kept_template_or_a_stored_round() {
    let mut club = sample();
    let Some(Template::Saved { settings, .. }) = club.templates().of::<Quiz>().unwrap().pop() else {
        panic!("none kept")
    };
    let from_template = club.round("A B", settings.clone());
    let from_round = club.contests_mut().create_next_round(&next(&[FINISHED], 1, settings)).unwrap()[0];
    for paper in [from_template, from_round] {
        club.games_mut().paste_marks(paper, "30\n30", None, NewIds::AsPasted, None).unwrap();
        club.tell(paper, End);
    }
    assert_eq!([places(&club, from_template), places(&club, from_round)], ["A1 B1", "B1 C1"]);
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
    assert_eq!(club.board(ENDED_BY_THE_CLOCK).status, Status::Completed, "its result is not held back now");
    assert!(club.games().past(ALL).rows.iter().any(|game| game.id == ENDED_BY_THE_CLOCK));
    assert_eq!(club.games_mut().play(SUDDEN_DEATH, AllowLastQuestion, NOW), Err(QuizRefusal::RoundOver.into()));
}
