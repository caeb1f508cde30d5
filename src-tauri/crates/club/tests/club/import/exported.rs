//! The players' export, and importing it again.

use std::path::PathBuf;

use super::desk::*;

fn export(club: &mut Venue, subject: ExportSubject, language: Language, format: ExportFormat) -> PathBuf {
    let path = club.path("players").with_extension(format.extension());
    club.printing().export(subject).unwrap().write(&path, language, format, &Progress::default()).unwrap();
    path
}

fn names_exported(club: &mut Venue, query: &str, is_archive: bool) -> Vec<String> {
    let subject = ExportSubject::PlayersFound { search: MemberSearch { query: query.into(), is_archive } };
    let text = std::fs::read_to_string(export(club, subject, Language::english(), ExportFormat::Csv)).unwrap();
    text.lines().skip(1).map(|line| line.split(',').next().unwrap().into()).collect()
}

#[test]
fn it_has_what_the_list_shows_in_its_order() {
    let mut club = Venue::new();
    let people = [("Zoe", "Kyoto"), ("Ben", "Lund"), ("Aoi", "Kyoto"), ("Cy", "Kyoto")];
    club.players_mut().add(&people.map(|(name, affiliation)| details(name, "", affiliation))).unwrap();
    club.players_mut().set_archived(PlayerId(4), true).unwrap();
    assert_eq!(names_exported(&mut club, "kyoto", false), ["Aoi", "Zoe"]);
    assert_eq!(names_exported(&mut club, "", true), ["Cy"]);
}

#[test]
fn it_has_every_page() {
    let mut club = Venue::new();
    club.players_mut()
        .add(&(0..1_200).map(|number| details(&format!("Guest {number}"), "", "")).collect::<Vec<_>>())
        .unwrap();
    assert!(club.players().search("guest", ALL).rows.len() < 1_200);
    assert_eq!(names_exported(&mut club, "guest", false).len(), 1_200);
}

#[test]
fn people_who_are_alike_and_tags_with_commas_come_back_as_they_were() {
    let tagged = PlayerDetails { tags: vec!["Mon, Wed".into(), "host".into()], ..details("Total", "", "") };
    let people = [details("Aoi", "", "Kyoto"), details("Aoi", "", "Kyoto"), details("Ben", "", ""), tagged];
    let mut club = Venue::new();
    club.players_mut().add(&people).unwrap();
    for (language, format) in [(Language::english(), ExportFormat::Csv), (japanese(), ExportFormat::Xlsx)] {
        let (path, mut other) = (export(&mut club, ExportSubject::Players, language, format), Venue::new());
        other.import_players(&path).unwrap();
        assert_eq!(everyone(&other), people);
        assert_eq!(club.import_players(&path), Ok(ImportSummary { added: 0, matched: 4, skipped: 0 }));
    }
}
