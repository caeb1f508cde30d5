//! Names, namesakes and imports.

use std::fs;

use crate::venue::*;

fn import(club: &mut Venue, csv: &str) -> Result<ImportSummary, Failure> {
    let path = club.path("players.csv");
    fs::write(&path, csv).unwrap();
    club.import_players(&path)
}

#[test]
fn a_rename_shows_in_every_view_of_a_past_night() {
    let mut club = Venue::new();
    let game = club.finished(2);
    club.players_mut().edit(PlayerId(1), &details("Aoi", "", "")).unwrap();
    club.restart();
    let views = [
        format!("{:?}", club.view(game)),
        format!("{:?}", club.games().poker_pane(game)),
        format!("{:?}", club.games().record(game, ALL)),
        format!("{:?}", club.games().ledger(game, ALL)),
        format!("{:?}", club.games().entrants(game, EntrantOrder::Place, ALL)),
        format!("{:?}", club.games().past(ALL)),
    ];
    for view in views {
        assert!(view.contains("Aoi") && !view.contains("Guest 0001"), "{view}");
    }
}

#[test]
fn only_the_table_of_players_holds_personal_text() {
    let mut club = Venue::new();
    club.finished(7);
    let holds_names = |table| format!("{:?}", club.rows(table)).contains("Guest");
    assert_eq!(["games", "record", "listings", "players"].map(holds_names), [false, false, false, true]);
}

#[test]
fn namesakes_stay_two_people_and_are_told_apart() {
    let mut club = Venue::new();
    for (name, affiliation) in [("Aoi", "Kyoto"), ("Aoi", "Osaka"), ("Aoi", "Osaka"), ("ＡＯＩ", ""), ("Ben", "Kyoto")]
    {
        club.add(name, "", affiliation);
    }
    assert_eq!(club.member_names(), ["Aoi (Kyoto)", "Aoi #2", "Aoi #3", "ＡＯＩ #4", "Ben"]);
}

#[test]
fn a_stranger_with_a_members_name_is_someone_new_until_renamed() {
    let mut club = Venue::new();
    let (member, game) = (club.add("Aoi", "", ""), club.empty_game());
    club.games_mut().register_stranger(game, "Aoi", NOW).unwrap();
    assert_eq!(club.member_names(), ["Aoi #1", "Aoi #2"]);
    club.players_mut().edit(member, &details("Aoi K.", "", "")).unwrap();
    assert_eq!(club.member_names(), ["Aoi K.", "Aoi"]);
}

#[test]
fn a_name_is_trimmed_to_one_line_but_its_kanji_are_kept_as_typed() {
    let mut club = Venue::new();
    club.add("\u{3000}山\u{fa11}\n杏 \t", "", "");
    club.restart();
    assert_eq!(club.member_names(), ["山\u{fa11} 杏"]);
}

#[test]
fn one_bad_name_refuses_all_that_come_with_it() {
    let mut club = Venue::new();
    let too_long = Problem::TextTooLong { text: "葵".repeat(20), max: 100 };
    for (name, problem) in [(" \u{200b}\n".into(), Problem::NameEmpty), ("葵".repeat(101), too_long)] {
        assert_eq!(club.players_mut().add(&[details("Aoi", "", ""), details(&name, "", "")]), Err(problem.into()));
    }
    assert_eq!(club.players().members().count(), 0);
}

#[test]
fn an_id_that_nobody_has_is_refused() {
    let mut club = Venue::new();
    let (game, id) = (club.empty_game(), PlayerId(9));
    let unknown = Some(Problem::UnknownPlayer { id }.into());
    assert_eq!(club.games_mut().play(game, &register(id), NOW).err(), unknown);
    assert_eq!(club.players_mut().edit(id, &details("Aoi", "", "")).err(), unknown);
    assert_eq!(club.games().candidate(game, id).err(), unknown);
}

#[test]
fn importing_twice_adds_nobody_and_keeps_namesakes_of_two_clubs_apart() {
    let mut club = Venue::new();
    let csv = "Name,Affiliation\nAoi,Kyoto\nAoi,Osaka\naoi,KYOTO\n,Nara\nBen,\n";
    assert_eq!(import(&mut club, csv), Ok(ImportSummary { added: 3, matched: 1, skipped: 1 }));
    club.restart();
    assert_eq!(import(&mut club, csv), Ok(ImportSummary { added: 0, matched: 4, skipped: 1 }));
    assert_eq!(club.member_names(), ["Aoi (Kyoto)", "Aoi (Osaka)", "Ben"]);
}

#[test]
fn an_import_is_whole_or_not_at_all() {
    let mut club = Venue::new();
    assert!(import(&mut club, &format!("Name\nAoi\n{}\n", "x".repeat(101))).is_err());
    let missing = club.path("missing.csv");
    assert!(matches!(club.import_players(&missing), Err(Failure::Problem(Problem::FileFailed { .. }))));
    assert_eq!(club.players().members().count(), 0);
}
