//! Sheets, read back from the files that were written.

use std::path::Path;
use std::{fs, process};

use crate::venue::*;

/// With single spaces.
fn printed(club: &mut Venue, game: GameId, kind: SheetKind) -> String {
    let path = club.path("sheet.pdf");
    assert_eq!(
        club.printing().game_sheet(game, kind).unwrap().write(&path, Language::english(), Paper::A4),
        Ok(vec![])
    );
    let output = process::Command::new("pdftotext").args(["-layout", "-enc", "UTF-8"]).arg(path).arg("-").output();
    let text = String::from_utf8(output.expect("poppler-utils should be installed").stdout).unwrap();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[impl AsRef<str>]) {
    parts.iter().map(AsRef::as_ref).fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("{part:?} is missing or out of order in {text:?}")).1
    });
}

fn export_results(club: &mut Venue, game: GameId, path: &Path) -> Result<(), Failure> {
    club.printing().export(ExportSubject::Results { game })?.write(
        path,
        Language::english(),
        ExportFormat::Csv,
        &Progress::default(),
    )
}

/// Seven players at 1,000, with a tie for 3rd.
fn finished_with_a_tie(club: &mut Venue) -> GameId {
    let game = club.empty_game();
    club.games_mut().register_list(game, "髙橋 葵\nДмитрий\nKasia\nTomás\nEve\nFay\nGus", NOW).unwrap();
    club.give(game, Start);
    for hand in [&[7][..], &[6], &[5], &[3, 4], &[2]] {
        club.give(game, eliminate(&hand.iter().copied().map(PlayerId).collect::<Vec<_>>()));
    }
    game
}

#[test]
fn results_show_places_and_prizes_and_own_up_to_a_seed() {
    let mut club = Venue::new();
    let game = finished_with_a_tie(&mut club);
    let text = printed(&mut club, game, SheetKind::Results);
    let rows = ["1st 髙橋 葵 3,500", "2nd Дмитрий 2,100", "Tied 3rd Kasia 700", "Tied 3rd Tomás 700", "5th Eve"];
    assert_in_order(&text, &rows);
    assert!(text.contains("fixed seed") && !text.contains("Still in play"), "{text}");
}

#[test]
fn results_in_play_say_that_they_are_not_final() {
    let mut club = Venue::seeded(None);
    let game = club.running(3);
    let text = printed(&mut club, game, SheetKind::Results);
    assert!(text.contains("Still in play") && !text.contains("fixed seed"), "{text}");
}

#[test]
fn seating_shows_who_is_in_and_the_seat_to_go_to() {
    let mut club = Venue::new();
    let game = club.running(7);
    club.give(game, eliminate(&[PlayerId(7)]));
    let moves = club.view(game).desk.room.moves;
    let (by_name, by_table) =
        (printed(&mut club, game, SheetKind::SeatingByName), printed(&mut club, game, SheetKind::SeatingByTable));
    assert_eq!(moves.len(), 6);
    for MoveView { player, to, .. } in moves {
        assert!(by_name.contains(&format!("{} {} {}", player.name, to.table, to.seat)), "{by_name}");
        assert!(by_table.contains(&format!("{} {}", to.seat, player.name)), "{by_table}");
    }
    assert!(!by_name.contains("Guest 0007") && !by_table.contains("Guest 0007"));
}

#[test]
fn the_structure_shows_the_levels_and_where_registration_closes() {
    let mut club = Venue::new();
    let game = club.running(7);
    assert_in_order(
        &printed(&mut club, game, SheetKind::Structure),
        &["4 5 10", "Registration closes", "5 8 16", "15 300 600"],
    );
}

#[test]
fn a_receipt_is_found_by_either_id_of_someone_merged() {
    let mut club = Venue::new();
    let (game, kept) = (club.finished(2), club.add("Aoi", "", ""));
    club.players_mut().merge(PlayerId(1), kept).unwrap();
    assert_eq!([PlayerId(1), kept].map(|player| club.printing().receipt(game, player).err()), [None, None]);
}

#[test]
fn results_are_exported_for_a_spreadsheet() {
    let mut club = Venue::new();
    let (game, path) = (finished_with_a_tie(&mut club), club.path("results.csv"));
    export_results(&mut club, game, &path).unwrap();
    let csv = fs::read_to_string(path).unwrap();
    assert_in_order(&csv, &["\u{feff}Place", "1,髙橋 葵,,0,3500", "3,Kasia,,0,700", "3,Tomás,,0,700", "7,Gus,,0,0"]);
}

#[test]
fn nothing_is_written_over_the_clubs_data() {
    let mut club = Venue::new();
    let game = club.finished(2);
    for path in ["gyoji.sqlite", "gyoji.sqlite-wal", "gyoji.lock"].map(|name| club.path(name)) {
        let refused = Err(Problem::FileIsOwn { path: path.display().to_string() }.into());
        assert_eq!(export_results(&mut club, game, &path), refused);
    }
    club.restart();
    assert_eq!(club.games().past(ALL).total, 1);
}

#[test]
fn a_file_that_cannot_be_written_is_reported() {
    let mut club = Venue::new();
    let (game, path) = (club.running(2), club.path("missing/results.csv"));
    assert!(matches!(export_results(&mut club, game, &path), Err(Failure::Problem(Problem::FileFailed { .. }))));
}

#[test]
fn any_name_gives_a_short_file_name_that_is_safe_everywhere() {
    let mut club = Venue::new();
    let names = [
        ("../../Friday/..\\Night", "-Friday-Night-results"),
        ("CON: a*b?<c>|\"d\".", "-CON-a-b-c-d-results"),
        ("金曜の夜\u{202e}fdp", "-金曜の夜-fdp-results"),
        ("♠♥ /// ♦♣", "-results"),
        (&"𠮷".repeat(100), &format!("-{}-results", "𠮷".repeat(40))),
    ];
    for (name, expected) in names {
        let game = club.games_mut().create_tournament(name, usual()).unwrap();
        let stem = club.printing().game_sheet(game, SheetKind::Results).unwrap().file_stem();
        assert_eq!(&stem["2027-01-09-190000".len()..], expected);
    }
}
