//! When backups are due, restoring them, and moving a club.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use rusqlite::types::Value;

use crate::venue::*;

pub(crate) fn back_up(club: &Venue, reason: BackupReason) -> BackedUp {
    club.backups().make(reason, club.now(), &Progress::default()).unwrap()
}

fn prepare(club: &Venue, file: &Path) -> Result<Restoration, Failure> {
    club.backups().prepare_restore(Some(file), club.now(), &Progress::default())
}

pub(crate) fn restore(club: &mut Venue, file: &Path) -> Restored {
    club.apply(prepare(club, file).unwrap())
}

pub(crate) fn saved(club: &Venue, name: &str) -> PathBuf {
    club.backups().save_as(&club.path(name), &Progress::default()).unwrap();
    club.path(name)
}

fn undo(club: &mut Venue, restored: Restored) {
    let Replaced::Backup { path } = restored.replaced else { panic!("{restored:?}") };
    restore(club, &path);
}

#[test]
fn a_backup_is_due_at_the_launch_and_at_each_start_break_and_finish() {
    let mut club = Venue::new();
    let earlier = club.finished(2);
    club.restart();
    let mut milestones = Milestones::new(club.games(), BackupReason::Launch);
    let mut passed = |club: &Venue| [milestones.passed(club.games()), milestones.passed(club.games())];
    assert_eq!(passed(&club), [Some(BackupReason::Launch), None]);

    let mut settings = usual();
    settings.structure.0.insert(1, Period::rest(5));
    let game = club.registered(3, settings);
    club.view(earlier);
    club.games_mut().create_demo("Demo", Language::english()).unwrap();
    assert_eq!(passed(&club), [None, None]);
    club.give(game, Start);
    assert_eq!(passed(&club), [Some(BackupReason::Start), None]);
    let players = club.entered(game);
    club.give(game, eliminate(&players[..1]));
    assert_eq!(passed(&club), [None, None]);
    let level = club.clock(game).1;
    club.sleep(level);
    assert_eq!(passed(&club), [Some(BackupReason::Break), None]);
    club.sleep(minutes(5));
    assert_eq!(passed(&club), [None, None]);
    club.give(game, eliminate(&players[1..2]));
    assert_eq!(passed(&club), [Some(BackupReason::Finish), None]);
}

#[test]
fn one_file_moves_the_whole_club() {
    let mut old = Venue::new();
    let games = [old.finished(4), old.running(9)];
    old.templates_mut().save::<Mtt>("Ours", usual()).unwrap();
    old.execute("INSERT INTO pictures (bytes) VALUES (x'89504e47')");
    let mut new = Venue::new();
    // Windows allows no question mark in a name.
    let name = if cfg!(windows) { "髙橋's club#1.gyoji" } else { "髙橋's club?#1.gyoji" };
    let contents = restore(&mut new, &saved(&old, name)).contents;
    assert_eq!((contents.players, contents.games), (13, 2));
    assert_eq!((new.disk(), new.rows("pictures")), (old.disk(), old.rows("pictures")));
    assert_eq!(games.map(|game| new.view(game)), games.map(|game| old.view(game)));
    assert!(!new.path("restoring").exists());
}

#[test]
fn a_backup_counts_each_person_once_and_not_the_erased() {
    let mut club = Venue::new();
    let [aoi, ben, carmen, dmitri] = club.four();
    club.players_mut().merge(aoi, ben).unwrap();
    club.players_mut().erase(carmen).unwrap();
    club.players_mut().set_archived(dmitri, true).unwrap();
    let backup = club.backups().make(BackupReason::ByHand, EVENING, &Progress::default()).unwrap().backup;
    assert_eq!(backup.contents.unwrap().players, 2);
}

#[test]
fn the_backup_from_before_an_upgrade_says_what_it_holds() {
    let club = Venue::from_dump(include_str!("format-1.sql"));
    let Backup { reason, contents, .. } = club.backups().list().unwrap().backups.remove(0);
    assert_eq!(
        (reason, contents.unwrap().players as usize),
        (BackupReason::BeforeUpgrade, club.players().members().count())
    );
}

#[test]
fn a_restore_can_be_undone_with_even_what_was_done_while_it_was_prepared() {
    let mut club = Venue::new();
    club.add("Aoi", "", "");
    let backup = club.backups().make(BackupReason::ByHand, EVENING, &Progress::default()).unwrap().backup;
    club.add("Ben", "", "");
    let restoration = prepare(&club, &backup.path).unwrap();
    club.add("Carmen", "", "");
    let restored = club.apply(restoration);
    assert_eq!(club.member_names(), ["Aoi"]);
    undo(&mut club, restored);
    assert_eq!(club.member_names(), ["Aoi", "Ben", "Carmen"]);
}

#[test]
fn a_file_of_the_first_version_is_upgraded_on_its_way_in_and_left_as_it_was() {
    let (mut club, dump) = (Venue::new(), include_str!("format-1.sql"));
    let file = club.path("old.gyoji");
    Connection::open(&file).unwrap().execute_batch(dump).unwrap();
    let before = fs::read(&file).unwrap();
    restore(&mut club, &file);
    assert_eq!(club.games().past(ALL), Venue::from_dump(dump).games().past(ALL));
    assert!(fs::read(&file).unwrap() == before);
}

#[test]
fn another_folders_own_file_comes_with_what_is_still_in_its_log() {
    let (mut old, mut new) = (Venue::new(), Venue::new());
    old.add("Aoi", "", "");
    restore(&mut new, &old.path("gyoji.sqlite"));
    assert_eq!(new.member_names(), ["Aoi"]);
}

#[test]
fn a_file_that_is_foreign_damaged_or_newer_is_refused_by_name_and_changes_nothing() {
    let mut club = Venue::new();
    club.finished(3);
    let whole = fs::read(saved(&club, "whole.gyoji")).unwrap();
    let mut scribbled = whole.clone();
    scribbled[whole.len() - 4096..].fill(0xAB);
    let cases: [(&[u8], &str, &str); 8] = [
        (b"name,reading\nAoi,aoi\n", "", "not_a_club_file"),
        (b"", "CREATE TABLE songs (title); PRAGMA user_version = 999; PRAGMA journal_mode = WAL", "not_a_club_file"),
        (b"", "", "file_damaged"),
        (&whole[..whole.len() / 2], "", "file_damaged"),
        (&scribbled, "", "file_damaged"),
        (&whole, "INSERT INTO club_settings VALUES ('rating_scale', 1, '{')", "file_damaged"),
        (&whole, "PRAGMA user_version = 999", "file_too_new"),
        (&whole, "UPDATE record SET format = 999 WHERE revision = 1", "file_too_new"),
    ];
    let (file, disk) = (club.path("given.gyoji"), club.disk());
    for (index, (bytes, sql, code)) in cases.into_iter().enumerate() {
        fs::write(&file, bytes).unwrap();
        Connection::open(&file).unwrap().execute_batch(sql).unwrap();
        let before = fs::read(&file).unwrap();
        let failure = serde_json::to_value(prepare(&club, &file).err()).unwrap();
        assert_eq!((failure["code"].as_str(), failure["path"].as_str()), (Some(code), file.to_str()), "case {index}");
        assert!(fs::read(&file).unwrap() == before && !club.path("given.gyoji-wal").exists(), "case {index}");
    }
    assert_eq!((club.disk(), club.backups().list().unwrap().backups), (disk, vec![]));
}

#[test]
fn a_newer_format_is_refused_in_every_table_that_has_one() {
    let mut club = Venue::new();
    club.finished(2);
    club.templates_mut().save::<Mtt>("Ours", usual()).unwrap();
    club.branding_mut().change([BrandChange::Name("Ours".into())]).unwrap();
    let season = SeasonSettings { name: "Spring".into(), rule: Default::default(), takes: GameKinds::default() };
    club.seasons_mut().create(season).unwrap();
    let tables = club.rows(
        "(SELECT tbl_name FROM sqlite_schema AS it, pragma_table_info(tbl_name) AS field
          WHERE it.type = 'table' AND field.name = 'format')",
    );
    assert!(tables.len() >= 5);
    for row in tables {
        let [Value::Text(table)] = &row[..] else { panic!("{row:?}") };
        let file = saved(&club, "newer.gyoji");
        Connection::open(&file).unwrap().execute_batch(&format!("UPDATE {table} SET format = 999")).unwrap();
        let too_new = Problem::FileTooNew { path: file.display().to_string() };
        assert_eq!(prepare(&club, &file).err(), Some(too_new.into()), "{table}");
    }
}

#[test]
fn work_that_is_called_off_leaves_the_club_and_an_earlier_file_as_they_were() {
    let mut club = Venue::new();
    let file = saved(&club, "club.gyoji");
    club.add("Aoi", "", "");
    let (before, progress) = (fs::read(&file).unwrap(), Progress::default());
    progress.cancel();
    assert_eq!(club.backups().save_as(&file, &progress), Err(Problem::CalledOff.into()));
    assert_eq!(club.backups().prepare_restore(Some(&file), EVENING, &progress).err(), Some(Problem::CalledOff.into()));
    club.restart();
    assert!(fs::read(&file).unwrap() == before && club.member_names() == ["Aoi"]);
}

#[test]
fn the_club_cannot_be_saved_over_its_own_data() {
    let club = Venue::new();
    let saved = club.backups().save_as(&club.path("gyoji.sqlite"), &Progress::default());
    assert!(matches!(saved, Err(Failure::Problem(Problem::FileIsOwn { .. }))));
}

#[test]
fn nothing_is_saved_over_a_backup_in_either_folder() {
    let (club, stick) = (Venue::new(), tempfile::TempDir::new().unwrap());
    club.backups().set_second_folder(Some(stick.path()), EVENING).unwrap();
    let here = back_up(&club, BackupReason::ByHand).backup.path;
    club.backups().copy_to_second_folder(&Progress::default()).unwrap();
    let there = club.backups().second_folder().unwrap().path.join(here.file_name().unwrap());
    for backup in [here, there] {
        let refusal = Some(Problem::FileIsOwn { path: backup.display().to_string() }.into());
        assert_eq!(
            club.printing().leaderboard().unwrap().write(&backup, Language::english(), Paper::A4).err(),
            refusal
        );
        assert_eq!(club.backups().save_as(&backup, &Progress::default()).err(), refusal);
    }
}

#[test]
fn a_club_with_an_unreadable_game_can_be_moved_and_the_game_deleted() {
    let mut club = Venue::new();
    let game = club.running(3);
    club.execute("UPDATE record SET entry = '{'");
    let file = saved(&club, "club.gyoji");
    restore(&mut club, &file);
    assert_eq!(club.games().past(ALL).rows[0].listing, None);
    club.games_mut().delete(game).unwrap();
    assert_eq!((club.games().past(ALL).total, club.rows("record")), (0, vec![]));
}
