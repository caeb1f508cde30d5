//! Merged and erased players in quiz rounds.

use super::hall::*;

#[test]
fn a_history_holds_the_rounds_of_both_records() {
    let mut club = Venue::new();
    let rounds = [club.scored("A B", quickfire(1), "Ao"), club.scored("Z B", quickfire(1), "Bo")];
    let (a, z) = (club.id("A"), club.id("Z"));
    club.players_mut().merge(z, a).unwrap();
    club.restart();
    let history = club.games().quiz_history(a).unwrap().rounds;
    assert_eq!(history.iter().map(|it| (it.game, it.tile.rank)).collect::<Vec<_>>(), [(rounds[1], 2), (rounds[0], 1)]);
    assert_eq!(
        club.players().career(z).unwrap().quiz_rounds,
        GamesPlayed { games: 2, wins: 1, best_place: Some(1), knockouts: 0 }
    );
    let refusal = Problem::PlayedTogether { game: rounds[0], text: "Heat".into() };
    let b = club.id("B");
    assert_eq!(club.players_mut().merge(b, a), Err(refusal.into()));
}

#[test]
fn someone_who_qualified_under_two_records_gets_one_seat() {
    let mut club = Venue::new();
    let heats = [club.scored("A B C", quickfire(2), "Ao Bo"), club.scored("Z Y X", quickfire(2), "Zo Yo")];
    let (a, z) = (club.id("A"), club.id("Z"));
    club.players_mut().merge(a, z).unwrap();
    let last = club.contests_mut().create_next_round(&next(&heats, 1, quickfire(1))).unwrap()[0];
    assert_eq!(club.seats(last), "Z B Y");
    assert_eq!(
        club.games_mut().play(last, RegisterList { players: vec![z] }, NOW),
        Err(Refusal::AlreadyRegistered { player: a }.into())
    );
    assert!(club.contests().of_round(last).unwrap().rounds.iter().all(|round| round.field_change.is_none()));
}

#[test]
fn marks_under_the_other_name_go_to_the_one_entry() {
    let mut club = Venue::new();
    let (paper, z) = (club.round("A B", Settings::paper()), club.add("Z", "", ""));
    let a = club.id("A");
    club.players_mut().merge(a, z).unwrap();
    club.games_mut().paste_marks(paper, "Z\t40\nB\t30\n", None, NewIds::AsPasted, None).unwrap();
    assert_eq!(club.scorer(paper).desk.board.tiles.len(), 2);
}

#[test]
fn erasing_takes_the_names_that_rounds_showed() {
    let mut club = Venue::new();
    let round = club.scored("A B", quickfire(1), "Ao");
    let player = club.id("A");
    club.games_mut().show_name(round, player, Some("Quizzilla")).unwrap();
    assert!(club.files_hold("Quizzilla"));
    club.players_mut().erase(player).unwrap();
    for _ in 0..2 {
        assert_eq!((club.seats(round), club.files_hold("Quizzilla")), ("#1 B".into(), false));
        club.restart();
    }
    assert_eq!(club.games_mut().show_name(round, player, Some("A")), Err(Problem::PlayerErased { id: player }.into()));
}
