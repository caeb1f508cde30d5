//! Files from before there were keys.

use rusqlite::Connection;

use super::*;
use crate::backups::restore;
use crate::separating::first_release_schema;

/// An old club with players 1, 2 and so on. More can be said of it in `sql`.
fn old_club(names: &[&str], sql: &str) -> String {
    let players = names
        .iter()
        .map(|name| format!("INSERT INTO players (name, reading, affiliation, note) VALUES ('{name}', '', '', '');"));
    format!("{}{}{sql}", first_release_schema(), players.collect::<String>())
}

fn write(file: PathBuf, dump: &str) -> PathBuf {
    Connection::open(&file).unwrap().execute_batch(dump).unwrap();
    file
}

/// The club opens with these backups, oldest first, and is upgraded.
fn upgraded(backups: &[(&str, String)], data: &str) -> Venue {
    let mut club = Venue::new();
    club.while_closed(|club| {
        fs::remove_file(club.path("gyoji.sqlite")).unwrap();
        fs::create_dir_all(club.path("backups")).unwrap();
        for (number, (reason, dump)) in (1..).zip(backups) {
            write(club.path(&format!("backups/{number:06}-20270101T190000Z-{reason}.gyoji")), dump);
        }
        write(club.path("gyoji.sqlite"), data);
    });
    club
}

#[test]
fn they_are_found_in_old_backups_under_an_earlier_name() {
    let backups = [
        ("finish", old_club(&["Zenobia Maiden", "Ben", "Yorick"], "")),
        ("finish", old_club(&[NAME, "Ben", "Yorick"], "")),
    ];
    let mut club = upgraded(&backups, &backups[1].1);
    // This brings the old backups to the present version, each with keys of the names that it has.
    erase(&mut club, PlayerId(3));
    club.players_mut().edit(PlayerId(1), &details("Zenobia Third", "", "")).unwrap();
    erase(&mut club, PlayerId(1));
    assert_gone(&club.path(""), &["Zenobia"]);
    assert_eq!(holding(&club.path("backups"), "Ben").len(), 3);
}

#[test]
fn someone_who_had_the_id_before_an_old_restore_is_spared() {
    let backups = [("finish", old_club(&["Ben", "Carmen"], "")), ("before_restore", old_club(&["Ben", "Carmen"], ""))];
    let mut club = upgraded(&backups, &old_club(&["Ben", NAME], ""));
    erase(&mut club, PlayerId(2));
    assert_gone(&club.path(""), &[NAME]);
    assert_eq!(holding(&club.path("backups"), "Carmen").len(), 2);
}

#[test]
fn an_old_club_file_is_known_by_the_name_or_by_a_game_and_another_clubs_is_not() {
    let (dump, elsewhere) = (include_str!("../format-1.sql"), TempDir::new().unwrap());
    let mut club = Venue::from_dump(dump);
    let (ben, everyone) = (PlayerId(2), club.players().members().count() as u32);
    erase(&mut club, ben);
    let files = [
        (format!("{dump} UPDATE players SET name = 'Benjamin' WHERE id = 2"), everyone - 1),
        (old_club(&["Aoi", "Ben"], ""), 1),
        (old_club(&["Aoi", "Carmen"], ""), 2),
    ];
    for (index, (dump, players)) in files.iter().enumerate() {
        let file = write(elsewhere.path().join(format!("{index}.gyoji")), dump);
        assert_eq!(restore(&mut club, &file).contents.players, *players, "file {index}");
    }
}

#[test]
fn someone_whom_the_first_release_erased_leaves_its_backups_and_imports() {
    let import = "INSERT INTO imports (at, file, added, registered, revisions) VALUES (1, 'zenobia.csv', 1, 0, '{}');";
    let erased = old_club(&["#1", "Ben"], &format!("{import} UPDATE players SET presence = 'erased' WHERE id = 1"));
    let club = upgraded(&[("finish", old_club(&[NAME, "Ben"], import))], &erased);
    club.backups().finish_erasing().unwrap();
    assert_gone(&club.path(""), &["Zenobia"]);
    assert_eq!(club.backups().list().unwrap().backups.len(), 2);
}

#[test]
fn a_picture_that_an_old_merge_moved_is_given_back_and_erased() {
    let picture = "INSERT INTO pictures VALUES (1, CAST('snapshot' AS BLOB));";
    let apart = old_club(&["Ann", NAME], &format!("{picture} UPDATE players SET picture = 1 WHERE id = 2;"));
    let moved = old_club(&["Ann", NAME], &format!("{picture} UPDATE players SET picture = 1 WHERE id = 1;"));
    let merged = format!("{moved} UPDATE players SET merged_into = 1 WHERE id = 2;");
    let (backups, ids @ [_, player]) = ([("finish", apart), ("finish", merged.clone())], [PlayerId(1), PlayerId(2)]);

    let mut club = upgraded(&backups, &merged);
    club.players_mut().separate(player).unwrap();
    assert_eq!(ids.map(|id| club.players().member(id).picture), [None, Some(PictureId(1))]);
    // The second was separated by the first release too.
    for mut club in [club, upgraded(&backups, &moved)] {
        erase(&mut club, player);
        assert_gone(&club.path(""), &["snapshot", NAME]);
    }
}
