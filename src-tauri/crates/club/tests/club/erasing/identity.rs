//! Who is meant, in a file from another time or another club.

use super::*;
use crate::backups::restore;
use crate::profiles::photo;

fn undo(club: &mut Venue, restored: Restored) {
    let Replaced::Backup { path } = restored.replaced else { panic!("{restored:?}") };
    restore(club, &path);
}

#[test]
fn no_file_from_elsewhere_brings_them_back_whatever_was_restored_between() {
    let mut club = Venue::new();
    let (before_they_came, player) = (backup_of(&club), club.add("Zenobia Maiden", "", ""));
    let (_folder, file) = saved_elsewhere(&club);
    club.players_mut().edit(player, &details(NAME, "", "")).unwrap();
    erase(&mut club, player);
    restore(&mut club, &before_they_came);
    assert_eq!(restore(&mut club, &file).contents.players, 0);
    assert_gone(&club.path(""), &["Zenobia"]);

    club.while_closed(|club| fs::copy(&file, club.path("gyoji.sqlite")).unwrap());
    assert_eq!(club.players().member(player).presence, Presence::Erased);
    assert_gone(&club.path(""), &["Zenobia"]);
}

#[test]
fn an_erasure_moves_with_the_club_and_outlasts_the_loss_of_the_register() {
    let (mut old, mut new) = (Venue::new(), Venue::new());
    let player = old.add(NAME, "", "");
    let (_folder, before) = saved_elsewhere(&old);
    restore(&mut new, &before);
    erase(&mut old, player);
    restore(&mut new, &saved_elsewhere(&old).1);
    new.backups().finish_erasing().unwrap();
    assert_gone(&new.path(""), &[NAME]);

    fs::write(new.path("gyoji-erasures.json"), "{").unwrap();
    assert_eq!(restore(&mut new, &before).contents.players, 0);
}

#[test]
fn someone_who_was_given_the_same_id_after_a_restore_is_spared() {
    let mut club = Venue::new();
    let empty = backup_of(&club);
    let first = club.add("Ben", "", "");
    let restored = restore(&mut club, &empty);
    assert_eq!(club.add(NAME, "", ""), first);
    erase(&mut club, first);
    undo(&mut club, restored);
    assert_eq!(club.member_names(), ["Ben"]);

    restore(&mut club, &empty);
    assert_eq!(club.add(NAME, "", ""), first);
    club.restart();
    assert_eq!(club.member_names(), [NAME], "they may join again");
}

#[test]
fn another_clubs_player_of_the_same_id_and_name_is_spared() {
    let (mut club, mut other) = (Venue::new(), Venue::new());
    let [player, _] = [&mut club, &mut other].map(|club| club.finished(2)).map(|_| PlayerId(1));
    let restored = restore(&mut club, &saved_elsewhere(&other).1);
    erase(&mut club, player);
    undo(&mut club, restored);
    assert_eq!(club.member_names(), ["Guest 0001", "Guest 0002"]);
}

#[test]
fn a_record_that_they_had_before_an_import_was_taken_back_is_theirs() {
    let mut club = Venue::new();
    import(&mut club, "zenobia.csv", NAME);
    backup_of(&club);
    let first = club.players().imports().unwrap()[0].id;
    club.players_mut().take_back_import(first).unwrap();
    backup_of(&club);
    let player = club.add(NAME, "", "");
    erase(&mut club, player);
    assert_gone(&club.path(""), &["Zenobia"]);
}

#[test]
fn a_namesake_is_spared_even_if_only_a_backup_has_them() {
    let mut club = Venue::new();
    let player = club.add(NAME, "", "");
    let alone = backup_of(&club);
    let namesake = club.add(NAME, "", "");
    let restored = restore(&mut club, &alone);
    erase(&mut club, player);
    undo(&mut club, restored);
    assert_eq!(
        (club.players().member(player).presence, club.players().member(namesake).person.name),
        (Presence::Erased, NAME.into())
    );
}

#[test]
fn someone_they_were_once_merged_with_keeps_their_own_and_nothing_more() {
    for is_kept in [false, true] {
        let mut club = Venue::new();
        let secret = PlayerDetails { note: "allergic".into(), ..details(NAME, "", "") };
        club.players_mut().add(&[secret, details("Ben", "", "Kyoto")]).unwrap();
        let [player, ben] = [PlayerId(1), PlayerId(2)];
        club.players_mut().set_picture(player, Some(&photo("snapshot"))).unwrap();
        let (before, [duplicate, kept]) =
            (club.players().member(ben), if is_kept { [ben, player] } else { [player, ben] });
        club.players_mut().merge(duplicate, kept).unwrap();
        let merged = backup_of(&club);
        club.players_mut().separate(duplicate).unwrap();
        erase(&mut club, player);
        assert_gone(&club.path(""), &["Zenobia", "allergic", "snapshot"]);
        restore(&mut club, &merged);
        assert_eq!((club.players().member(ben), club.players().member(player).presence), (before, Presence::Erased));
    }
}
