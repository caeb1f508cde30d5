//! Spreadsheets and summaries, read back from the files that were written.

use std::fs;

use gyoji_club::ExportFormat::{Csv, CsvSemicolon, Xlsx};

use crate::sit_and_go::always;
use crate::venue::*;

const AWKWARD: [&str; 14] = [
    "=1+1",
    "@home",
    "+81 Club",
    "'x",
    "'=x",
    "007",
    "'007",
    "1-2",
    "TRUE",
    "_x0041_",
    "Lee; Jo, \"Jr.\"",
    "<b>&amp;",
    "Name",
    "𠮷田 陽",
];

/// Without the header.
fn lines(club: &mut Venue, subject: ExportSubject, language: Language, format: ExportFormat) -> Vec<String> {
    let path = club.path("list.csv");
    club.printing().export(subject).unwrap().write(&path, language, format, &Progress::default()).unwrap();
    fs::read_to_string(path).unwrap().lines().skip(1).map(str::to_owned).collect()
}

/// The time depends on the machine's zone.
fn without_times(lines: Vec<String>) -> Vec<String> {
    lines.iter().map(|line| line["2027-01-09 19:00:00,".len()..].to_owned()).collect()
}

fn record(club: &mut Venue, game: GameId, language: Language) -> Vec<String> {
    without_times(lines(club, ExportSubject::Record { game }, language, CsvSemicolon))
}

fn summary(club: &mut Venue, game: GameId) -> ResultsSummary {
    club.printing().game_sheet(game, SheetKind::Results).unwrap().summary(Language::english()).unwrap()
}

fn played_out(club: &mut Venue, settings: Settings) -> GameId {
    let game = club.registered(2, settings);
    club.give(game, Start);
    club.give(game, eliminate(&[PlayerId(2)]));
    game
}

#[test]
fn exported_players_import_unchanged() {
    let mut club = Venue::new();
    let people = AWKWARD.map(|text| PlayerDetails {
        note: text.into(),
        tags: vec!["=vip".into(), "1-2".into(), "'常連".into()],
        ..details(text, text, text)
    });
    club.players_mut().add(&people).unwrap();
    for (language, format) in
        [(Language::english(), Csv), (japanese(), Csv), (Language::english(), CsvSemicolon), (japanese(), Xlsx)]
    {
        let (mut other, path) = (Venue::new(), club.path("players").with_extension(format.extension()));
        club.printing()
            .export(ExportSubject::Players)
            .unwrap()
            .write(&path, language, format, &Progress::default())
            .unwrap();
        other.import_players(&path).unwrap();
        assert_eq!(other.players().members().map(|member| member.details).collect::<Vec<_>>(), people, "{format:?}");
    }
}

#[test]
fn the_ledger_is_oldest_first_with_money_in_and_out() {
    let mut club = Venue::new();
    let game =
        played_out(&mut club, Settings { currency: Currency::Iso(IsoCurrency::EUR), buy_in: Money(1_025), ..usual() });
    let ledger = without_times(lines(&mut club, ExportSubject::Ledger { game }, Language::english(), CsvSemicolon));
    assert_eq!(ledger[..2], ["Guest 0001;Buy-in;10,25;", "Guest 0002;Buy-in;10,25;"]);
    assert_eq!(ledger[2..], ["Guest 0001;Prize;;13,33", "Guest 0002;Prize;;7,17"]);
}

#[test]
fn the_record_is_in_words_and_shows_what_was_undone() {
    let mut club = Venue::new();
    let game = club.running(3);
    club.give(game, eliminate(&[PlayerId(3)]));
    club.games_mut().undo(game, None).unwrap();
    let english = record(&mut club, game, Language::english());
    assert_eq!(
        english[0],
        "3 players registered;Guest 0001 registered · Guest 0002 registered · Guest 0003 registered;"
    );
    assert_eq!(english[2..], ["Guest 0003 out in 3rd;;Yes", "Undone: Guest 0003 out in 3rd;;"]);
    assert!(record(&mut club, game, japanese())[2].contains("3位"));
}

#[test]
fn a_long_record_is_gathered_whole_while_the_game_goes_on() {
    let mut club = Venue::new();
    let game = club.running(3);
    for _ in 0..110 {
        club.give(game, Pause);
        club.give(game, Resume);
    }
    let (subject, progress, path) = (ExportSubject::Record { game }, Progress::default(), club.path("record.csv"));
    let mut export = club.printing().begin_export(subject).unwrap();
    assert_eq!(club.printing().gather_more(&mut export, &progress), Ok(true));
    club.give(game, eliminate(&[PlayerId(3)]));
    assert_eq!(club.printing().gather_more(&mut export, &progress), Ok(false));
    export.write(&path, Language::english(), Csv, &progress).unwrap();
    let told = without_times(fs::read_to_string(path).unwrap().lines().skip(3).map(str::to_owned).collect());
    assert_eq!(told, [["Clock paused,,", "Clock resumed,,"].repeat(110), vec!["Guest 0003 out in 3rd,,"]].concat());
}

#[test]
fn the_leaderboard_has_everyone_who_is_rated() {
    let mut club = Venue::new();
    let four = club.four();
    club.played(four, always(2_000, 100_000));
    let line = |Ranked { person, rank }| format!("{},{},{},1,{}", rank.rank, person.name, rank.shown, rank.wins);
    let expected: Vec<_> = club.players().leaderboard(ALL).rows.into_iter().map(line).collect();
    assert_eq!((expected.len(), lines(&mut club, ExportSubject::Leaderboard, Language::english(), Csv)), (4, expected));
}

#[test]
fn a_cancelled_export_leaves_the_old_file() {
    let mut club = Venue::new();
    let (game, path, progress) = (club.finished(3), club.path("old"), Progress::default());
    fs::write(&path, "old").unwrap();
    progress.cancel();
    for format in [Csv, Xlsx] {
        let export = club.printing().export(ExportSubject::Results { game }).unwrap();
        assert_eq!(export.write(&path, Language::english(), format, &progress), Err(Problem::CalledOff.into()));
    }
    assert_eq!(fs::read_to_string(path).unwrap(), "old");
}

#[cfg(unix)]
#[test]
fn a_file_is_replaced_whole_and_keeps_its_link_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let club = Venue::new();
    let (file, link) = (club.path("picture.png"), club.path("link.png"));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    let opened_before = fs::File::open(&file).unwrap();
    write_picture(&link, "bmV3").unwrap();
    assert_eq!(std::io::read_to_string(opened_before).unwrap(), "old", "it must never be written in place");
    assert_eq!(fs::read_to_string(&file).unwrap(), "new");
    assert!(link.is_symlink());
    assert_eq!(fs::metadata(file).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_summary_has_places_and_prizes() {
    let mut club = Venue::seeded(None);
    let game = played_out(&mut club, Settings { currency: Currency::Iso(IsoCurrency::JPY), ..usual() });
    let summary = summary(&mut club, game);
    let rows: Vec<_> = summary.rows.iter().map(|row| (&*row.place, row.is_winner, &*row.name, &*row.won)).collect();
    assert_eq!(rows, [("1st", true, "Guest 0001", "¥1,300"), ("2nd", false, "Guest 0002", "¥700")]);
    assert_eq!(summary.figures.iter().map(|figure| &figure.value).collect::<Vec<_>>(), ["2", "¥2,000"]);
    assert!(summary.notices.is_empty());
}

#[test]
fn a_summary_has_no_money_where_the_prizes_are_not_cash() {
    let mut club = Venue::new();
    let awards = Some(vec![Award::Text { text: "A trophy".into() }]);
    let game = played_out(&mut club, Settings { currency: Currency::Iso(IsoCurrency::JPY), awards, ..usual() });
    let summary = summary(&mut club, game);
    assert_eq!(summary.rows[0].won, "A trophy");
    assert!(!format!("{summary:?}").contains('¥'), "{summary:?}");
}

#[test]
fn a_summary_of_a_large_game_in_play_is_short_and_says_so() {
    let mut club = Venue::seeded(None);
    let game = club.running(120);
    let summary = summary(&mut club, game);
    assert_eq!((summary.rows.len(), summary.total_rows), (100, 120));
    assert_eq!(summary.notices, ["Still in play. These results are not final."]);
}
