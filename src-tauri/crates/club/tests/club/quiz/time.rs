//! A round that the clock ends, and the sounds of scoring.

use super::hall::*;

fn timed() -> (Venue, GameId) {
    let mut club = Venue::new();
    let round = club.scored("A B", Settings { time_limit_minutes: Some(5), qualifiers: Some(1), ..swedish() }, "Bo");
    (club, round)
}

/// How many games are live, and how many past.
fn home(club: &Venue) -> (usize, usize) {
    (club.games().live().len(), club.games().past(ALL).rows.len())
}

#[test]
fn each_answer_sounds_once_and_so_does_the_win_that_ends_the_round() {
    let mut club = Venue::new();
    let round = club.scored("A B", Settings { win_point: 2, qualifiers: Some(1), ..swedish() }, "");
    club.beat();
    let cues = ["Ao", "Bx", "-", "Ao"].map(|word| club.answers(round, word).watch(Span::seconds(2)));
    assert_eq!(cues, [vec![Cue::Correct], vec![Cue::Wrong], vec![], vec![Cue::Winner]]);
}

#[test]
fn the_clock_ends_the_round_with_a_sound_and_it_moves_to_the_past() {
    let (mut club, round) = timed();
    let edition = club.edition();
    assert_eq!(club.watch(minutes(6)), [Cue::Timeout]);
    assert!(club.edition() != edition && !club.games_mut().tick().any_under_way);
    for _ in 0..2 {
        assert_eq!((home(&club), names(&club.games().past(ALL).rows[0].winners)), ((0, 1), "B".into()));
        assert_eq!(club.scorer(round).gap, None);
        club.restart();
    }
    club.tell(round, AdjustTime { by: minutes(1) }).restart();
    assert_eq!(home(&club), (1, 0));
}

#[test]
fn a_round_that_ends_in_a_sleep_or_while_closed_is_silent_and_its_time_can_be_given_back() {
    let absences: [fn(&mut Venue); 2] =
        [|club| assert_eq!(club.sleep(minutes(20)), []), |club| club.restart_after(minutes(20))];
    for be_away in absences {
        let (mut club, round) = timed();
        club.watch(minutes(2));
        be_away(&mut club);
        assert_eq!((club.beat(), home(&club), club.scorer(round).gap), (vec![], (0, 1), Some(minutes(20))));
        club.tell(round, GiveBack { gap: minutes(20) });
        assert_eq!((home(&club), club.scorer(round).gap), ((1, 0), None));
        assert_eq!(club.board(round).time_left.unwrap().left(club.now()), minutes(3));
    }
}

#[test]
fn no_gap_is_offered_where_it_could_not_be_given_back() {
    let (mut club, round) = timed();
    let untimed = club.scored("A B", swedish(), "");
    club.sleep(minutes(1));
    assert_eq!([round, untimed].map(|round| club.scorer(round).gap), [Some(minutes(1)), None]);
    assert_eq!(club.tell(round, End).scorer(round).gap, None);
}
