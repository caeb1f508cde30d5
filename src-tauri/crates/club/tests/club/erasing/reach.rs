//! Where a name can be.

use super::*;
use crate::backups::restore;
use crate::profiles::photo;

#[test]
fn nothing_of_them_is_left_in_either_folder_and_every_backup_is() {
    const SECRETS: [&str; 8] =
        ["zenobia", "Maiden", "ぜのびあ", "Palmyra", "allergic", "high-roller", "snapshot", "Zee Q"];
    let mut club = Venue::new();
    let (stick, player) = (plug_in_a_stick(&club), PlayerId(1));
    import(&mut club, "maiden-and-friends.csv", "Zen Maiden");
    import(&mut club, "members.csv", "Ben");
    let oldest = backup_of(&club);
    let (note, tags) = ("allergic".into(), vec!["high-roller".into()]);
    club.players_mut().edit(player, &PlayerDetails { note, tags, ..details(NAME, "ぜのびあ", "Palmyra") }).unwrap();
    club.players_mut().set_picture(player, Some(&photo("snapshot"))).unwrap();
    let (game, round) = (
        club.empty_game(),
        club.games_mut().create::<Quiz>("Heat", quiz::QuizSettings::of(quiz::Format::Swedish10)).unwrap(),
    );
    club.give(game, RegisterList { players: vec![player, PlayerId(2)] });
    club.give(game, Start);
    club.give(game, eliminate(&[PlayerId(2)]));
    club.games_mut().register_list(round, NAME, NOW).unwrap();
    club.games_mut().show_name(round, player, Some("Zee Q")).unwrap();
    let newest = backup_of(&club);

    for folder in ["sheets", "logs", "restoring"] {
        fs::create_dir(club.path(folder)).unwrap();
    }
    club.printing()
        .game_sheet(game, SheetKind::Results)
        .unwrap()
        .write(&club.path("sheets/results.pdf"), Language::english(), Paper::A4)
        .unwrap();
    fs::write(club.path("logs/gyoji.log"), "FileFailed zenobia.jpg").unwrap();
    let copies = ["backups/keep for good", "club.gyoji", "gyoji.sqlite.bak"];
    for copy in copies.iter().chain(&["backups/backup.partial", "gyoji.sqlite.partial", "restoring/copy.partial"]) {
        fs::copy(&newest, club.path(copy)).unwrap();
    }
    assert_eq!(SECRETS.map(|secret| holding(stick.path(), secret).is_empty()), [false; 8]);

    let placings = club.games().placings_in(game).unwrap();
    erase(&mut club, player);
    assert_gone(&club.path(""), &SECRETS);
    assert_gone(stick.path(), &SECRETS);
    assert_eq!(fs::read_dir(club.path("sheets")).unwrap().count(), 0);
    assert_eq!(
        Vec::from_iter(club.players().imports().unwrap().into_iter().filter_map(|it| it.file)),
        ["members.csv", "#1"]
    );
    assert_eq!(holding(stick.path(), "members.csv").len(), 2);
    assert!(!club.backups().can_go_on_erasing());

    for file in copies.map(|copy| club.path(copy)).iter().chain([&newest]) {
        restore(&mut club, file);
        assert_eq!(
            (club.member_names(), club.games().placings_in(game).unwrap()),
            (vec!["Ben".into()], placings.clone())
        );
    }
    restore(&mut club, &oldest);
    assert_eq!((club.players().member(player).presence, club.member_names()), (Presence::Erased, vec!["Ben".into()]));
}

#[test]
fn their_full_name_leaves_the_names_of_games_messages_and_others_notes() {
    let mut club = Venue::new();
    let (player, may, ben) = (club.add(NAME, "", ""), club.add("May", "", ""), club.add("Ben", "", ""));
    club.players_mut()
        .edit(ben, &PlayerDetails { note: "Brought by zenobia quill".into(), ..details("Ben", "", "") })
        .unwrap();
    let game = club.running(2);
    club.games_mut().rename(game, "Zenobia Quill’s May Open").unwrap();
    club.give(game, SetMessage { text: Some("Happy birthday, \"Zenobia Quill\"!".into()) });
    club.branding_mut().change(vec![BrandChange::HouseRules("Ask Zenobia Quill".into())]).unwrap();
    backup_of(&club);
    erase(&mut club, player);
    erase(&mut club, may);

    assert_gone(&club.path(""), &["Zenobia"]);
    for _ in 0..2 {
        assert_eq!(
            (club.games().live()[0].name.as_str(), club.players().member(ben).details.note.as_str()),
            ("#1’s May Open", "Brought by #1")
        );
        assert_eq!(club.branding().brand().house_rules, "Ask #1");
        let view = serde_json::to_string(&club.view(game)).unwrap();
        assert!(view.contains(r##"Happy birthday, \"#1\"!"##) && !view.contains("Zenobia"), "{view}");
        club.restart();
    }
}

#[test]
fn a_stick_that_is_out_is_done_when_it_is_back_even_if_another_was_chosen_since() {
    let mut club = Venue::new();
    let (player, stick, pocket) = (club.add(NAME, "", ""), plug_in_a_stick(&club), TempDir::new().unwrap());
    backup_of(&club);
    let (folder, away) = (club.backups().second_folder().unwrap().path, pocket.path().join("folder"));
    fs::rename(&folder, &away).unwrap();
    erase(&mut club, player);
    assert!(club.backups().second_folder().unwrap().awaits_erasing && !club.backups().can_go_on_erasing());

    let _other = plug_in_a_stick(&club);
    club.backups().finish_erasing().unwrap();
    club.restart();
    assert_eq!(club.backups().folders_to_erase_from(), std::slice::from_ref(&folder));
    fs::rename(&away, &folder).unwrap();
    assert!(club.backups().can_go_on_erasing());
    club.backups().finish_erasing().unwrap();
    assert_gone(stick.path(), &[NAME]);
    assert_eq!((holding(stick.path(), "SQLite format").len(), club.backups().folders_to_erase_from()), (1, vec![]));
}

#[test]
fn a_stick_that_was_given_up_before_the_erasure_is_done_too() {
    let mut club = Venue::new();
    let (player, stick) = (club.add(NAME, "", ""), plug_in_a_stick(&club));
    backup_of(&club);
    club.backups().set_second_folder(None, EVENING).unwrap();
    erase(&mut club, player);
    assert_gone(stick.path(), &[NAME]);
}

#[test]
fn on_a_shared_stick_the_last_computers_backups_are_done_and_another_clubs_are_untouched() {
    let (mut old, mut new, mut other) = (Venue::new(), Venue::new(), Venue::new());
    let (player, stick) = (old.add(NAME, "", ""), plug_in_a_stick(&old));
    other.add(NAME, "", "");
    other.backups().set_second_folder(Some(stick.path()), EVENING).unwrap();
    backup_of(&other);
    let theirs = holding(stick.path(), NAME);
    let bytes = fs::read(&theirs[0]).unwrap();

    restore(&mut new, &backup_of(&old));
    erase(&mut new, player);
    new.backups().set_second_folder(Some(stick.path()), EVENING).unwrap();
    new.backups().finish_erasing().unwrap();
    assert_eq!(holding(stick.path(), NAME), theirs);
    assert!(fs::read(&theirs[0]).unwrap() == bytes);
}

#[test]
fn a_file_that_cannot_be_rewritten_is_named_kept_and_tried_again() {
    let mut club = Venue::new();
    let player = club.add(NAME, "", "");
    let (stuck, set_version) = (backup_of(&club), |file: &Path, version: u32| {
        rusqlite::Connection::open(file).unwrap().pragma_update(None, "user_version", version).unwrap();
    });
    club.add("Ben", "", "");
    backup_of(&club);
    let version = club.database().pragma_query_value(None, "user_version", |row| row.get(0)).unwrap();
    set_version(&stuck, 999);
    club.players_mut().erase(player).unwrap();
    let Err(Failure::Problem(Problem::ErasingUnfinished { detail })) = club.backups().finish_erasing() else {
        panic!()
    };
    assert!(detail.starts_with(stuck.to_str().unwrap()), "{detail}");
    assert_eq!(holding(&club.path(""), NAME), std::slice::from_ref(&stuck));

    set_version(&stuck, version);
    club.backups().finish_erasing().unwrap();
    assert_gone(&club.path(""), &[NAME]);
}

#[test]
fn an_erasure_that_could_not_be_written_is_in_each_copy_and_is_finished_at_the_next_start() {
    let mut club = Venue::new();
    let player = club.add(NAME, "", "");
    club.execute("CREATE TRIGGER fail BEFORE UPDATE ON players BEGIN SELECT RAISE(FAIL, 'disk full'); END");
    assert!(matches!(club.players_mut().erase(player), Err(Failure::Problem(Problem::ErasingUnfinished { .. }))));
    club.execute("DROP TRIGGER fail");
    backup_of(&club);
    assert_gone(&club.path("backups"), &[NAME]);
    assert_gone(saved_elsewhere(&club).0.path(), &[NAME]);
    club.restart();
    assert_gone(&club.path(""), &[NAME]);
}
