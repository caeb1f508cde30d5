//! A game that cannot be read: what backups make of it, and recovering it alone.

use std::fs;
use std::path::Path;

use gyoji_club::BackupReason::{BeforeUpgrade, Finish, Start as Started};
use rusqlite::Connection;

use crate::backups::{back_up, restore};
use crate::venue::*;

/// Those who register together are one row of the record, and this many fill several pages.
const CROWD: usize = 200;

/// The pages of a table, of one of the kinds `internal`, `leaf` and `overflow`, in the order of its rows.
pub(crate) fn pages(file: &Path, table: &str, kind: &str) -> Vec<usize> {
    let database = Connection::open(file).unwrap();
    let mut query =
        database.prepare("SELECT pageno FROM dbstat WHERE name = ? AND pagetype = ? ORDER BY path").unwrap();
    query
        .query_map([table, kind], |row| row.get(0))
        .unwrap()
        .map(|page: Result<u32, _>| page.unwrap() as usize)
        .collect()
}

pub(crate) fn zero(file: &Path, page: usize) {
    let mut bytes = fs::read(file).unwrap();
    bytes[(page - 1) * 4096..][..4096].fill(0);
    fs::write(file, bytes).unwrap();
}

/// Zeroes the page at the end of the last long row. SQLite's own check passes that.
fn zero_end_of_long_row(club: &mut Venue) {
    club.while_closed(|club| {
        let file = club.path("gyoji.sqlite");
        zero(&file, *pages(&file, "record", "overflow").last().unwrap());
    });
}

fn repair(club: &mut Venue, game: GameId, remedy: Remedy) -> Result<Repaired, Failure> {
    let repair = club.backups().prepare_repair(game, remedy, Some(club.games()))?;
    club.while_closed(|_| repair.apply(EVENING))
}

fn repair_closed(club: &Venue, game: GameId, remedy: Remedy) -> Result<Repaired, Failure> {
    club.backups().prepare_repair(game, remedy, None)?.apply(EVENING)
}

fn unreadable(club: &Venue) -> Vec<GameId> {
    club.backups().unreadable_games().iter().map(|game| game.id).collect()
}

fn break_step(club: &mut Venue, game: GameId, revision: u32) {
    club.execute(&format!("UPDATE record SET entry = '{{' WHERE game = {} AND revision = {revision}", game.0));
    club.restart();
}

#[test]
fn a_zeroed_page_is_reported_displaces_no_backup_and_is_recovered() {
    let mut club = Venue::new();
    let game = club.finished(CROWD);
    let (good, view) = (back_up(&club, Finish).backup, club.view(game));
    zero_end_of_long_row(&mut club);
    assert_eq!(club.rows("pragma_integrity_check"), [["ok".to_owned().into()]]);

    for number in 0..25 {
        club.add(&format!("Newcomer {number}"), "", "");
        let made = back_up(&club, Finish);
        assert_eq!((made.backup.is_damaged, made.unreadable_games[0].id), (true, game));
    }
    let ways = club.backups().ways_back();
    assert_eq!(ways.newest_good.as_ref(), Some(&good));
    assert_eq!(ways.newer_damaged.unwrap().contents.unwrap().players as usize, CROWD + 25);
    assert_eq!(club.backups().list().unwrap().backups.len(), 11);

    assert_eq!(repair(&mut club, game, Remedy::Recover).unwrap().backup, Some(good));
    assert_eq!((club.view(game), club.players().members().count()), (view, CROWD + 25));
    assert_eq!(back_up(&club, Finish).unreadable_games, []);
}

#[test]
fn whichever_page_of_the_records_is_zeroed_every_row_comes_back() {
    let mut club = Venue::new();
    for people in [5, CROWD, 30, 4] {
        club.finished(people);
    }
    back_up(&club, Finish);
    club.add("Newcomer", "", "");
    let (file, disk) = (club.path("gyoji.sqlite"), club.disk());
    let whole = club.while_closed(|_| fs::read(&file).unwrap());
    let by_kind = ["internal", "leaf", "overflow"].map(|kind| pages(&file, "record", kind));
    assert!(by_kind[1].len() > 3 && by_kind[2].len() > 1, "{by_kind:?}");

    for page in by_kind.concat() {
        club.while_closed(|club| {
            fs::write(&file, &whole).unwrap();
            zero(&file, page);
            assert_ne!(unreadable(club), [], "page {page}");
            while let Some(&game) = unreadable(club).first() {
                let repaired = repair_closed(club, game, Remedy::Recover);
                assert!(repaired.is_ok(), "page {page}: {repaired:?}");
            }
        });
        assert!(club.disk() == disk, "page {page}");
        assert_eq!(club.rows("pragma_integrity_check"), [["ok".to_owned().into()]]);
    }
}

#[test]
fn a_live_game_whose_last_page_is_lost_is_never_taken_for_a_shorter_one() {
    let mut club = Venue::new();
    let game = club.running(CROWD);
    back_up(&club, Started);
    club.entered(game)[..100].iter().for_each(|&player| club.give(game, eliminate(&[player])));
    club.while_closed(|club| {
        let file = club.path("gyoji.sqlite");
        zero(&file, *pages(&file, "record", "leaf").last().unwrap());
        let repair = |remedy| repair_closed(club, game, remedy).map(drop);
        assert_eq!(repair(Remedy::Recover), Err(Problem::RecoveryLosesSteps { at: EVENING }.into()));
        assert_eq!(repair(Remedy::RecoverWhatThereIs), Ok(()));
    });
    assert!((3..102).contains(&club.rows("record").len()));
}

#[test]
fn steps_after_the_backup_are_kept_and_none_is_lost_unasked() {
    let mut club = Venue::new();
    let game = club.running(6);
    back_up(&club, Started);
    for id in [6, 5, 4] {
        club.sleep(minutes(1));
        club.give(game, eliminate(&[PlayerId(id)]));
    }
    let record = club.rows("record");
    break_step(&mut club, game, 1);
    repair(&mut club, game, Remedy::Recover).unwrap();
    assert_eq!(club.rows("record"), record);

    break_step(&mut club, game, 4);
    let (disk, at) = (club.disk(), EVENING + minutes(1));
    assert_eq!(repair(&mut club, game, Remedy::Recover), Err(Problem::RecoveryLosesSteps { at }.into()));
    assert_eq!(club.disk(), disk);
    let kept = repair(&mut club, game, Remedy::RecoverWhatThereIs).unwrap().kept;
    assert_eq!(club.rows("record"), record[..3]);
    assert!(kept.join("gyoji.sqlite").is_file());
}

#[test]
fn games_that_are_still_on_the_screen_need_no_backup() {
    let mut club = Venue::new();
    let [game, _other] = [club.running(6), club.running(4)];
    club.give(game, eliminate(&[PlayerId(6)]));
    let record = club.rows("record");
    club.execute("UPDATE record SET entry = '{'");
    assert_eq!(repair(&mut club, game, Remedy::Recover).unwrap().backup, None);
    assert_eq!(club.rows("record"), record);
}

#[test]
fn a_repair_that_would_drop_a_later_change_is_refused() {
    let mut club = Venue::new();
    let game = club.running(6);
    break_step(&mut club, game, 1);
    let repair = club.backups().prepare_repair(game, Remedy::Discard, None).unwrap();
    club.add("Newcomer", "", "");
    assert_eq!(club.while_closed(|_| repair.apply(EVENING)), Err(Problem::DataInUse.into()));
    assert_eq!(club.players().members().count(), 7);
}

#[test]
fn a_backup_in_which_the_game_went_differently_is_not_used() {
    let mut club = Venue::new();
    let game = club.running(6);
    let at_the_start = back_up(&club, Started).backup;
    club.give(game, eliminate(&[PlayerId(6)]));
    restore(&mut club, &at_the_start.path);
    club.sleep(minutes(1));
    club.give(game, eliminate(&[PlayerId(5)]));
    break_step(&mut club, game, 3);
    assert_eq!(repair(&mut club, game, Remedy::Recover), Err(Problem::RecoveryLosesSteps { at: EVENING }.into()));
}

#[test]
fn a_game_in_no_backup_can_be_discarded_and_a_sound_one_cannot() {
    let mut club = Venue::new();
    let [sound, game] = [club.finished(3), club.finished(CROWD)];
    club.while_closed(|club| {
        let file = club.path("gyoji.sqlite");
        zero(&file, pages(&file, "record", "overflow")[0]);
        let repair = |remedy| repair_closed(club, game, remedy).map(drop);
        assert_eq!(repair(Remedy::Recover), Err(Problem::GameInNoBackup { game }.into()));
        assert_eq!(repair(Remedy::Discard), Ok(()));
    });
    assert_eq!(repair(&mut club, sound, Remedy::Discard), Err(Problem::GameIsSound { game: sound }.into()));
    assert_eq!(repair(&mut club, game, Remedy::Discard), Err(Problem::UnknownGame { game }.into()));
    assert_eq!((club.games().past(ALL).total, back_up(&club, Finish).unreadable_games), (1, vec![]));
    assert!(club.empty_game() > game);
}

#[test]
fn no_game_is_recovered_at_the_cost_of_other_rows() {
    let mut club = Venue::new();
    let game = club.finished(3);
    club.templates_mut().save_template("Ours", usual()).unwrap();
    back_up(&club, Finish);
    break_step(&mut club, game, 1);
    club.while_closed(|club| {
        let file = club.path("gyoji.sqlite");
        zero(&file, pages(&file, "templates", "leaf")[0]);
        let before = fs::read(&file).unwrap();
        let detail = "some of its templates are lost".into();
        assert_eq!(repair_closed(club, game, Remedy::Recover), Err(Problem::DataDamaged { detail }.into()));
        assert!(fs::read(&file).unwrap() == before);
    });
}

#[test]
fn a_backup_that_was_taken_for_good_is_passed_over_once_a_game_in_it_does_not_read() {
    let mut club = Venue::new();
    club.finished(CROWD);
    let older = back_up(&club, Finish).backup;
    club.add("Newcomer", "", "");
    let newer = back_up(&club, Finish).backup.path;
    zero(&newer, *pages(&newer, "record", "overflow").last().unwrap());
    assert_eq!(club.backups().ways_back().newest_good, Some(older));
}

#[test]
fn data_that_would_not_open_is_not_backed_up() {
    for damage in ["UPDATE players SET tags = '['", "INSERT INTO club_settings VALUES ('rating_scale', 1, '{')"] {
        let mut club = Venue::new();
        club.add("Aoi", "", "");
        club.execute(damage);
        let made = club.backups().make(Finish, EVENING, &Progress::default());
        assert!(matches!(made, Err(Failure::Problem(Problem::DataDamaged { .. }))), "{made:?}");
    }
}

#[test]
fn an_unreadable_game_does_not_stop_an_upgrade() {
    let club =
        Venue::from_dump(&format!("{}; UPDATE record SET entry = '{{' WHERE game = 2", include_str!("format-1.sql")));
    let backup = club.backups().list().unwrap().backups.remove(0);
    assert_eq!((backup.reason, backup.is_damaged, unreadable(&club)), (BeforeUpgrade, true, vec![GameId(2)]));
}

#[test]
fn two_who_may_share_an_unreadable_game_are_not_merged() {
    let mut club = Venue::new();
    let game = club.running(2);
    break_step(&mut club, game, 1);
    let merged = club.players_mut().merge(PlayerId(1), PlayerId(2));
    assert!(matches!(merged, Err(Failure::Problem(Problem::GameUnreadable { .. }))), "{merged:?}");
}
