//! Registering a pasted list.

use crate::venue::*;

#[test]
fn a_list_registers_regulars_and_strangers_in_order_as_one_command() {
    let mut club = Venue::new();
    let (regular, game) = (club.add("青木 葵", "", ""), club.empty_game());
    assert_eq!(club.games_mut().register_list(game, "\u{feff}Ben\r\n\r\n青木\u{3000}葵\n  \rCarmen\n", NOW), Ok(1));
    assert_eq!(club.entered(game), [PlayerId(2), regular, PlayerId(3)]);
    assert_eq!(club.member_names(), ["青木 葵", "Ben", "Carmen"]);
}

#[test]
fn pasting_again_adds_only_the_new_names_and_is_no_reentry() {
    let mut club = Venue::new();
    let game = club.games_mut().create_tournament("Friday", Settings { max_reentries: 1, ..usual() }).unwrap();
    club.games_mut().register_list(game, "Aoi\nBen\nCarmen", NOW).unwrap();
    club.give(game, Start);
    club.give(game, eliminate(&[PlayerId(1)]));
    assert_eq!(club.games_mut().register_list(game, "AOI\nben", NOW), Err(Problem::EveryoneEntered.into()));
    club.games_mut().register_list(game, "Aoi\nBen\nDmitri", NOW).unwrap();
    assert_eq!((club.mtt(game).entries(), club.players().members().count()), (4, 4));
}

#[test]
fn a_list_that_is_in_doubt_is_refused_whole() {
    let mut club = Venue::new();
    let game = club.games_mut().create_tournament("Friday", Settings { max_players: 2, ..usual() }).unwrap();
    club.add("Aoi", "", "Kyoto");
    club.add("Aoi", "", "Osaka");
    let on_line = |line, problem| Failure::from(problem).on_line(line);
    let lists: [(&str, Failure); 6] = [
        ("Ben\nＢＥＮ", on_line(2, Problem::NameListedTwice { text: "ＢＥＮ".into() })),
        ("Ben\n\nAoi\nCy", on_line(3, Problem::NameAmbiguous { text: "Aoi".into() })),
        ("Friday:\nBen", RosterError::RosterMaybeNoPlayer { line: 1, text: "Friday:".into() }.into()),
        (&"Ben\n".repeat(25_001), Problem::ListTooLong { max: 25_000 }.into()),
        ("Ben\nCarmen\nDmitri", Refusal::TournamentFull { max: 2 }.into()),
        ("\n \n", Refusal::NoPlayersGiven.into()),
    ];
    for (list, failure) in lists {
        assert_eq!(club.games_mut().register_list(game, list, NOW), Err(failure));
    }
    assert_eq!((club.mtt(game).entries(), club.players().members().count()), (0, 2));
}

#[test]
fn a_numbered_list_registers_the_people_and_not_their_numbers() {
    let mut club = Venue::new();
    let (amy, team, game) = (club.add("Amy Fox", "", ""), club.add("1. FC Köln", "", ""), club.empty_game());
    let list = "Players\n1. Amy Fox\n2) Ben\n3.\n1. FC Köln";
    assert_eq!(gyoji_club::count_names(list), Ok(3));
    club.games_mut().register_list(game, list, NOW).unwrap();
    assert_eq!(club.entered(game), [amy, PlayerId(3), team]);
    assert_eq!(club.member_names(), ["Amy Fox", "1. FC Köln", "Ben"]);
}
