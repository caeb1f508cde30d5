//! Pictures, archiving and erasing.

use std::fs;

use crate::venue::*;

/// The club keeps a picture's bytes as it is given them.
pub(crate) fn photo(bytes: &str) -> Picture {
    Picture { bytes: bytes.repeat(2_000).into() }
}

impl Venue {
    pub(crate) fn files_hold(&self, text: &str) -> bool {
        let files = ["gyoji.sqlite", "gyoji.sqlite-wal"].map(|file| fs::read(self.path(file)).unwrap_or_default());
        files.iter().any(|bytes| bytes.windows(text.len()).any(|window| window == text.as_bytes()))
    }

    fn offered(&mut self, game: GameId, typed: &str) -> Vec<PlayerId> {
        self.games().find(game, typed, false).unwrap().candidates.iter().map(|it| it.person.id).collect()
    }
}

#[test]
fn a_picture_outlasts_an_edit_and_a_merge_and_leaves_nothing_behind() {
    let mut club = Venue::new();
    let [aoi, ben, ..] = club.four();
    for bytes in ["old", "new"] {
        club.players_mut().set_picture(aoi, Some(&photo(bytes))).unwrap();
    }
    club.players_mut().edit(aoi, &details("Aoi K.", "", "")).unwrap();
    club.players_mut().merge(aoi, ben).unwrap();
    club.restart();
    let address = club.picture(club.players().member(ben).picture.unwrap()).unwrap().unwrap();
    assert!(address.ends_with("bmV3"));
    assert_eq!(club.rows("pictures").len(), 1);
    club.players_mut().set_picture(ben, None).unwrap();
    assert_eq!((club.players().member(ben).picture, club.rows("pictures").len()), (None, 0));
}

#[test]
fn the_archived_leave_lists_and_searches_and_stay_in_results() {
    let mut club = Venue::new();
    let (past, next, winner) = (club.finished(2), club.empty_game(), PlayerId(1));
    club.players_mut().set_archived(winner, true).unwrap();
    club.restart();
    assert_eq!(club.member_names(), ["Guest 0002"]);
    assert_eq!(club.players().search("0001", ALL).total, 0);
    assert_eq!(club.players().search_archive("guest", ALL).rows, [club.players().member(winner)]);
    assert_eq!([club.offered(next, "0001"), club.offered(past, "0001")], [vec![], vec![winner]]);
    assert_eq!(club.games().past(ALL).rows[0].winners[0].name, "Guest 0001");
    club.players_mut().set_archived(winner, false).unwrap();
    assert_eq!(club.players().members().count(), 2);
}

#[test]
fn an_archived_name_makes_no_second_record_and_registering_brings_them_back() {
    let mut club = Venue::new();
    let ([aoi, ben, ..], game, list) = (club.four(), club.empty_game(), club.path("list.csv"));
    [aoi, ben].into_iter().for_each(|player| club.players_mut().set_archived(player, true).unwrap());
    fs::write(&list, "Name\nAoi\n").unwrap();
    assert_eq!((club.import_players(&list).unwrap().added, club.players().archived_members().count()), (0, 2));

    assert_eq!(club.offered(game, "aoi"), [aoi]);
    club.give(game, register(aoi));
    club.games_mut().register_list(game, "Ben", NOW).unwrap();
    club.restart();
    assert_eq!((club.entered(game), club.players().members().count()), (vec![aoi, ben], 4));
}

#[test]
fn a_pasted_name_means_the_namesake_who_is_not_archived() {
    let mut club = Venue::new();
    let (gone, here, game) = (club.add("Aoi", "", "Kyoto"), club.add("Aoi", "", "Osaka"), club.empty_game());
    club.players_mut().set_archived(gone, true).unwrap();
    club.games_mut().register_list(game, "Aoi", NOW).unwrap();
    assert_eq!(club.entered(game), [here]);
}

#[test]
fn erased_details_leave_the_file_and_its_wal() {
    const SECRETS: [&str; 8] =
        ["Maiden Name", "Zenobia", "ぜのびあ", "Palmyra", "allergic", "high-roller", "Xenobia", "snapshot"];
    let mut club = Venue::new();
    let (game, player) = (club.finished(3), PlayerId(1));
    // Long enough for pages of its own, which the next edit frees.
    let old = PlayerDetails { note: "Maiden Name".repeat(90), ..details("Maiden Name", "", "") };
    club.players_mut().edit(player, &old).unwrap();
    club.players_mut().set_picture(player, Some(&photo("snapshot"))).unwrap();
    club.restart();
    let (note, tags) = ("allergic".into(), vec!["high-roller".into()]);
    club.players_mut()
        .edit(player, &PlayerDetails { note, tags, ..details("Zenobia", "ぜのびあ", "Palmyra") })
        .unwrap();
    let alias = club.add("Xenobia", "", "");
    club.players_mut().set_picture(alias, Some(&photo("snapshot"))).unwrap();
    club.players_mut().merge(alias, player).unwrap();
    let placings = club.games().placings_in(game).unwrap();
    assert_eq!(SECRETS.map(|secret| club.files_hold(secret)), [true; 8]);

    club.players_mut().erase(alias).unwrap();
    for _ in 0..2 {
        assert_eq!(SECRETS.map(|secret| club.files_hold(secret)), [false; 8]);
        assert_eq!(club.member_names(), ["Guest 0002", "Guest 0003"]);
        assert_eq!(club.games().placings_in(game).unwrap(), placings);
        assert_eq!(club.games().past(ALL).rows[0].winners[0].name, "#1");
        club.restart();
    }
}

#[test]
fn an_erasure_that_was_cut_short_is_finished_at_the_next_start() {
    let mut club = Venue::new();
    let player = club.add("Zenobia", "", "");
    club.players_mut().set_picture(player, Some(&photo("snapshot"))).unwrap();
    club.execute("UPDATE players SET name = '#1', picture = NULL, presence = 'erased', needs_scrubbing = 1");
    club.execute("DELETE FROM pictures");
    assert!(club.files_hold("snapshot"));
    club.restart();
    assert!(!club.files_hold("snapshot") && !club.files_hold("Zenobia"));
}

#[test]
fn an_erasure_succeeds_while_a_backup_reads_and_is_finished_after_it() {
    let mut club = Venue::new();
    let (player, backup) = (club.add("Zenobia", "", ""), club.database());
    backup.execute_batch("BEGIN").unwrap();
    backup.query_one("SELECT count(*) FROM players", [], |_| Ok(())).unwrap();
    assert_eq!(club.players_mut().erase(player), Ok(()));
    assert_eq!(club.games_mut().tick().failure, None);
    assert!(club.member_names().is_empty() && club.files_hold("Zenobia"));
    drop(backup);
    club.games_mut().tick();
    assert!(!club.files_hold("Zenobia"));
}

#[test]
fn someone_erased_finishes_their_game_and_enters_no_other() {
    let mut club = Venue::new();
    let (live, next, id) = (club.running(3), club.empty_game(), PlayerId(1));
    club.players_mut().erase(id).unwrap();
    assert_eq!([club.offered(live, "#1"), club.offered(next, "#1")], [vec![id], vec![]]);
    club.give(live, eliminate(&[id]));

    let erased = Some(Problem::PlayerErased { id }.into());
    assert_eq!(club.games_mut().play(next, &register(id), NOW).err(), erased);
    assert_eq!(club.players_mut().edit(id, &details("Aoi", "", "")).err(), erased);
    assert_eq!(club.players_mut().set_archived(id, false).err(), erased);
    assert_eq!(club.players_mut().merge(PlayerId(2), id).err(), erased);
}

#[test]
fn the_clubs_list_is_searched_by_affiliation_and_tag_too() {
    let mut club = Venue::new();
    let [aoi, ben, ..] = club.four();
    club.players_mut().edit(aoi, &details("Aoi", "", "Kyōto")).unwrap();
    club.players_mut().edit(ben, &PlayerDetails { tags: vec!["ガクセイ".into()], ..details("Ben", "", "") }).unwrap();
    let found = ["KYOTO", "がくせい"].map(|typed| club.players().search(typed, ALL).rows);
    assert_eq!(found, [aoi, ben].map(|player| vec![club.players().member(player)]));
}

#[test]
fn every_page_of_the_list_is_that_part_of_the_whole() {
    let mut club = Venue::new();
    let people: Vec<_> = (0..101).map(|number| details(&format!("Guest {}", number * 37 % 101), "", "")).collect();
    club.players_mut().add(&people).unwrap();
    for (offset, limit) in [(0, 7), (1, 1), (40, 30), (95, 30), (100, 1), (101, 5), (3, 0)] {
        let page = club.players().search("", Slice { offset, limit });
        let names: Vec<_> = page.rows.into_iter().map(|member| member.person.name).collect();
        let expected: Vec<_> = (offset..101.min(offset + limit)).map(|number| format!("Guest {number}")).collect();
        assert_eq!((page.total, names), (101, expected));
    }
}
