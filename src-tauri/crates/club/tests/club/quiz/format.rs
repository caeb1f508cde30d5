//! Quizzes of stored format 1 open the same for ever. Between them, the sample's rounds use every kind of event.

use super::hall::*;

const PAPER: GameId = GameId(1);
const HEATS: [GameId; 2] = [GameId(2), GameId(3)];
const FINAL: GameId = GameId(4);
const RUNNING: GameId = GameId(5);
const CANCELLED: GameId = GameId(6);

pub(crate) fn sample() -> Venue {
    Venue::from_dump(include_str!("../format-1-quiz.sql"))
}

/// Best first.
fn results(club: &mut Venue, round: GameId) -> Vec<String> {
    let tiles = club.games().quiz_standings(round, None).unwrap().tiles;
    tiles.iter().map(|it| format!("{} {} {}", it.person.name, it.main_line, it.score_line).trim().into()).collect()
}

#[test]
fn the_finished_contest_has_its_rankings_and_qualifiers() {
    let mut club = sample();
    for _ in 0..2 {
        let marks = ["髙橋 50pt", "C 40pt", "Bee 40pt", "D 30pt", "E 20pt", "F 10pt", "G 10pt", "H"];
        assert_eq!(results(&mut club, PAPER), marks);
        assert_eq!(results(&mut club, HEATS[0]), ["D 1pt 1○ 0×", "E 1pt 1○ 0×", "髙橋 1pt 0○ 1×"]);
        assert_eq!(results(&mut club, HEATS[1]), ["G 1pt 1○ 0×", "Bee 1pt 1○ 0×", "C 0pt 0○ 0×"]);
        assert_eq!(results(&mut club, FINAL), ["D 1st 2 - 0", "G 1pt 1 - 2"]);
        let qualifiers = [PAPER, HEATS[0], HEATS[1], FINAL].map(|round| club.qualifiers(round));
        assert_eq!(qualifiers, ["髙橋 C Bee D E G", "D", "G", "D"]);
        assert_eq!((club.games().past(ALL).total, club.board(CANCELLED).status), (5, Status::Cancelled));
        club.execute("DELETE FROM listings");
        club.restart();
    }
}

#[test]
fn the_finished_contest_knows_where_its_players_came_from() {
    let mut club = sample();
    let Contest { name, rounds, .. } = club.contests().of_round(FINAL).unwrap();
    assert_eq!((name.unwrap().name.as_str(), &rounds[3].sources[..]), ("Open", &HEATS[..]));
    assert!(rounds.iter().all(|round| round.field_change.is_none()));
    let flag = club.amend(HEATS[1], 4, "Bo").scorer(FINAL).field_change;
    assert!(
        matches!(flag, Some(FieldChange::Changed { leave, join, .. }) if [names(&leave), names(&join)] == ["G", "B"])
    );
}

#[test]
fn the_running_round_has_its_scores_clock_and_question_and_can_be_played_on() {
    let mut club = sample();
    assert_eq!(results(&mut club, RUNNING), ["D 1st 1○ 0×", "E 1pt 1○ 0×", "C 1pt 1○ 0×", "B LOSE 0○ 2×"]);
    let board = club.board(RUNNING);
    assert_eq!((board.question, board.time_left), (7, Some(Countdown::Held { left: minutes(2) })));
    assert_eq!(club.scorer(RUNNING).reading.unwrap().question.unwrap().question, "Q20?");
    club.games_mut().redo(RUNNING, None).unwrap();
    assert_eq!(results(club.answers(RUNNING, "Eo Eo"), RUNNING)[1..3], ["E 2nd 3○ 0×", "C 0pt 1○ 1×"]);
}

#[test]
fn a_later_release_cannot_change_a_finished_round() {
    let mut club = sample();
    // As if the same answers were now scored differently.
    club.execute(r#"UPDATE games SET setup = replace(setup, '"lose_point":10', '"lose_point":1') WHERE id = 4"#);
    club.restart();
    assert_eq!((club.scorer(FINAL).desk.settings.lose_point, club.qualifiers(FINAL)), (1, "D".into()));
    assert_eq!(results(&mut club, FINAL), ["D 1st 2 - 0", "G 1pt 1 - 2"]);
}

#[test]
fn files_from_before_quizzes_keep_their_games_and_can_hold_a_contest() {
    for dump in [include_str!("../format-1.sql"), include_str!("../format-1-sng.sql")] {
        let mut club = Venue::from_dump(dump);
        assert_eq!((club.games().live().len(), club.games().past(ALL).total), (1, 2));
        club.numbered_set(1);
        let heat = club.scored("Ben Carmen Zoe", quickfire(2), "Carmeno Beno");
        let last = club.contests_mut().create_next_round(&next(&[heat], 1, quickfire(1))).unwrap()[0];
        club.restart();
        assert_eq!(club.seats(last), "Carmen Ben");
    }
}
