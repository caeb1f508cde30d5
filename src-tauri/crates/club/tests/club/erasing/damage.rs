//! Damaged files keep all that can be read in them, but for the person.

use super::*;
use crate::backups::restore;
use crate::damaged_games::{pages, zero};

/// Damages the club's file and restores a backup over it. Returns the folder in which the damaged file was kept.
fn set_aside(club: &mut Venue, backup: &Path, damage: impl FnOnce(&Path)) -> PathBuf {
    let restored = club.while_closed(|club| {
        damage(&club.path("gyoji.sqlite"));
        club.backups().prepare_restore(Some(backup), EVENING, &Progress::default()).unwrap().apply().unwrap()
    });
    let Replaced::Damaged { path } = restored.replaced else { panic!("{restored:?}") };
    path
}

#[test]
fn damaged_data_that_was_set_aside_keeps_everyone_else() {
    let damages: [fn(&Path); 3] = [
        |file| zero(file, pages(file, "record", "leaf")[0]),
        |file| zero(file, pages(file, "player_keys", "leaf")[0]),
        |file| {
            fs::File::options().write(true).open(file).unwrap().set_len(file.metadata().unwrap().len() - 5_000).unwrap()
        },
    ];
    for (index, damage) in damages.into_iter().enumerate() {
        let mut club = Venue::new();
        let player = club.add(NAME, "", "");
        club.finished(40);
        let backup = backup_of(&club);
        club.add("Only Here", "", "");
        let folder = set_aside(&mut club, &backup, damage);
        erase(&mut club, player);
        assert_gone(&club.path(""), &[NAME]);
        assert_eq!(holding(&folder, "Only Here").len(), 1, "damage {index}");
    }
}

#[test]
fn what_was_still_in_the_log_of_damaged_data_is_kept() {
    let mut club = Venue::new();
    let player = club.add(NAME, "", "");
    club.add("Only Here", "", "");
    let folder = club.path("damaged-20270109T190000Z");
    fs::create_dir(&folder).unwrap();
    for file in ["gyoji.sqlite", "gyoji.sqlite-wal"] {
        fs::copy(club.path(file), folder.join(file)).unwrap();
    }
    erase(&mut club, player);
    assert_gone(&club.path(""), &[NAME]);
    restore(&mut club, &holding(&folder, "Only Here")[0]);
    assert_eq!(club.member_names(), ["Only Here"]);
}

#[test]
fn only_a_file_in_which_nothing_can_be_read_is_deleted() {
    let mut club = Venue::new();
    let player = club.add(NAME, "", "");
    let backup = backup_of(&club);
    let folder = set_aside(&mut club, &backup, |file| zero(file, 1));
    fs::write(club.path("backups/notes.txt"), "the director's").unwrap();
    rusqlite::Connection::open(club.path("backups/songs.db"))
        .unwrap()
        .execute_batch("CREATE TABLE songs (title)")
        .unwrap();
    erase(&mut club, player);
    assert_gone(&club.path(""), &[NAME]);
    let paths = [folder, backup, club.path("backups/notes.txt"), club.path("backups/songs.db")];
    assert_eq!(paths.map(|path| path.exists()), [false, true, true, true]);
}

#[test]
fn whichever_page_of_a_backup_is_zeroed_they_leave_it() {
    let mut club = Venue::new();
    let player = club.add(NAME, "", "");
    club.players_mut().set_picture(player, Some(&crate::profiles::photo("snapshot"))).unwrap();
    club.finished(3);
    let backup = backup_of(&club);
    let copy_for = |page: usize| club.path(&format!("backups/{page:06}-20200101T190000Z-launch.gyoji"));
    let copies: Vec<_> =
        (1..=backup.metadata().unwrap().len() as usize / 4096).map(|page| (page, copy_for(page))).collect();
    for (page, copy) in &copies {
        fs::copy(&backup, copy).unwrap();
        zero(copy, *page);
    }
    let schema = ["internal", "leaf", "overflow"].map(|kind| pages(&backup, "sqlite_schema", kind)).concat();
    let players = pages(&backup, "players", "leaf");

    erase(&mut club, player);
    assert_gone(&club.path(""), &[NAME, "snapshot"]);
    let with_the_others = holding(&club.path("backups"), "Guest 0002");
    for (page, copy) in copies.iter().filter(|(page, _)| !schema.contains(page) && !players.contains(page)) {
        assert!(with_the_others.contains(copy), "page {page}");
    }
}

#[test]
fn a_rotten_backup_does_not_come_to_look_good() {
    for table in ["record", "players"] {
        let mut club = Venue::new();
        let player = club.add(NAME, "", "");
        club.players_mut().set_picture(player, Some(&crate::profiles::photo("snapshot"))).unwrap();
        club.finished(3);
        let good = backup_of(&club);
        club.add("Ben", "", "");
        let rotten = backup_of(&club);
        zero(&rotten, pages(&rotten, table, "leaf")[0]);
        erase(&mut club, player);
        assert_gone(&club.path(""), &[NAME, "snapshot"]);
        assert_eq!((rotten.exists(), club.backups().ways_back().newest_good.unwrap().path), (true, good), "{table}");
    }
}
