//! What the projector and the phones are told of rounds that are over.

use super::hall::*;

/// A season, and in it a paper that has just ended. Two of its three players qualify.
fn marked_paper() -> (Venue, SeasonId, GameId) {
    let mut club = Venue::new();
    let takes = GameKinds { mtt: false, sng: false, quiz: true };
    let settings = SeasonSettings { name: "Spring".into(), rule: season::PointsRule::default(), takes };
    let season = club.seasons_mut().create(settings).unwrap();
    let paper =
        club.games_mut().create::<Quiz>("Paper", Settings { qualifiers: Some(2), ..Settings::paper() }).unwrap();
    club.games_mut().paste_marks(paper, "A\t10\nB\t30\nC\t20", None, NewIds::AsPasted, None).unwrap();
    club.tell(paper, End);
    (club, season, paper)
}

fn order(page: Result<SeasonPage, Failure>) -> String {
    names(page.unwrap().rows.iter().map(|row| &row.person))
}

#[test]
fn the_room_sees_a_paper_in_its_season_once_the_whole_ranking_is_shown() {
    let (mut club, season, paper) = marked_paper();
    club.restart();
    for _ in 0..2 {
        assert_eq!(order(club.seasons().page(season, ALL)), "B C A");
        assert_eq!(order(club.seasons().page_for_the_room(season, ALL)), "");
        club.tell(paper, QuizCommand::Reveal { count: 1.try_into().ok(), from: None });
    }
    assert_eq!(order(club.seasons().page_for_the_room(season, ALL)), "");
    club.tell(paper, QuizCommand::RevealRest);
    assert_eq!(order(club.seasons().page_for_the_room(season, ALL)), "B C A");
    club.games_mut().undo(paper, None).unwrap();
    assert_eq!(order(club.seasons().page_for_the_room(season, ALL)), "");
}

#[test]
fn a_paper_that_nobody_reveals_counts_for_the_room_by_the_next_day() {
    let (mut club, season, _) = marked_paper();
    club.sleep(minutes(17 * 60));
    assert_eq!(order(club.seasons().page_for_the_room(season, ALL)), "");
    club.sleep(minutes(61));
    assert_eq!(order(club.seasons().page_for_the_room(season, ALL)), "B C A");
}

#[test]
fn a_round_that_nobody_won_stays_on_the_phones_for_the_night() {
    let mut club = Venue::new();
    let drawn = club.scored("A B C D E F G H I J", Settings::of(Format::Aql), &["-"; 40].join(" "));
    assert_eq!(club.board(drawn).status, Status::Completed);
    assert!(club.board(drawn).tiles.iter().all(|tile| !tile.qualifies));
    assert_eq!(club.games().finished_tonight(), [drawn]);
    club.sleep(minutes(19 * 60));
    assert_eq!(club.games().finished_tonight(), []);
}

#[test]
fn the_ids_of_newcomers_do_not_give_the_order_of_the_marks_away() {
    let mut club = Venue::new();
    let paper = club.games_mut().create::<Quiz>("Paper", Settings::paper()).unwrap();
    club.games_mut().paste_marks(paper, "Zed\t90\nAmy\t80\nMo\t70", None, NewIds::ByName, None).unwrap();
    assert_eq!(["Amy", "Mo", "Zed"].map(|name| club.id(name).0), [1, 2, 3]);
    let standings = club.games().quiz_standings(paper, None).unwrap().tiles;
    assert_eq!(names(standings.iter().map(|tile| &tile.person)), "Zed Amy Mo");
}
