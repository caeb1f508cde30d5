//! Nothing is shown that is not on disk, and what is on disk comes back.

use crate::venue::*;

/// Everything that a window could be shown, and the file.
fn everything(club: &mut Venue, game: GameId) -> impl PartialEq + std::fmt::Debug + use<> {
    let lists = (club.games().record(game, ALL), club.games().ledger(game, ALL), club.games().tables(game, ALL));
    let home = (
        club.games().live(),
        club.games().past(ALL),
        club.templates().for_next_tournament(),
        club.players().members().collect::<Vec<_>>(),
    );
    (club.view(game), club.mtt(game).clone(), lists, home, club.disk())
}

fn common(happening: Happening) -> AnyHappening {
    ByGame::Mtt(happening.into())
}

#[test]
fn a_second_program_is_refused_with_data_in_use() {
    let failure = Venue::new().open_club().err().unwrap();
    assert_eq!(serde_json::to_string(&failure).unwrap(), r#"{"code":"data_in_use"}"#);
}

#[cfg(unix)]
#[test]
fn data_that_is_deleted_in_mid_night_is_put_back() {
    use std::fs;
    let deletions: [fn(&Venue); 3] = [
        |club| fs::remove_file(club.path("gyoji.sqlite")).unwrap(),
        |club| fs::remove_file(club.path("gyoji.sqlite-wal")).unwrap(),
        |club| fs::remove_dir_all(club.path("")).unwrap(),
    ];
    for delete in deletions {
        let mut club = Venue::new();
        let game = club.running(3);
        delete(&club);
        assert_eq!((club.games_mut().tick().failure, club.rows("record").len()), (None, 2));
        delete(&club);
        club.give(game, eliminate(&[PlayerId(1)]));
        assert_eq!((club.rows("record").len(), club.open_club().err()), (3, Some(Problem::DataInUse.into())));
        let before = everything(&mut club, game);
        delete(&club);
        club.restart();
        assert_eq!(everything(&mut club, game), before);
    }
}

#[test]
fn reopening_shows_the_same_night() {
    let mut club = Venue::seeded(None);
    let game = club.running(13);
    club.watch(minutes(9));
    club.give(game, eliminate(&[PlayerId(1), PlayerId(2)]));
    club.give(game, Pause);
    club.games_mut().undo(game, None).unwrap();
    let before = everything(&mut club, game);
    club.restart();
    assert_eq!(everything(&mut club, game), before);
}

#[test]
fn undo_and_redo_are_labelled_and_reach_across_restarts() {
    let mut club = Venue::new();
    let game = club.finished(3);
    let end = club.mtt(game).clone();
    for _ in 0..4 {
        club.restart();
        club.games_mut().undo(game, None).unwrap();
    }
    assert_eq!(club.games_mut().undo(game, None), Err(Refusal::NothingToUndo.into()));
    for _ in 0..3 {
        club.restart();
        club.games_mut().redo(game, None).unwrap();
    }
    let out = |id, place| common(Happening::Out { player: club.players().member(PlayerId(id)).person, place });
    let labels = [out(3, 3), out(2, 2)];
    let PokerView { undo, redo, .. } = club.view(game);
    assert_eq!([undo, redo].map(|story| story.unwrap().happenings[0].clone()), labels);
    club.games_mut().redo(game, None).unwrap();
    assert_eq!(club.mtt(game), &end);
}

#[test]
fn the_record_lists_undos_and_what_they_took_back() {
    let mut club = Venue::new();
    let game = club.running(3);
    club.games_mut().undo(game, None).unwrap();
    club.games_mut().redo(game, None).unwrap();
    club.give(game, Pause);
    club.games_mut().undo(game, None).unwrap();
    let lines = club.games().record(game, Slice { offset: 0, limit: 5 }).unwrap();
    let expected = [
        (RecordKind::Undo, common(Happening::Paused)),
        (RecordKind::TakenBack, common(Happening::Paused)),
        (RecordKind::Redo, common(Happening::Started)),
        (RecordKind::Undo, common(Happening::Started)),
        (RecordKind::Standing, common(Happening::Started)),
    ];
    let told: Vec<_> = lines.rows.iter().map(|line| (line.kind, line.story.happenings[0].clone())).collect();
    assert_eq!((lines.total, told), (6, expected.to_vec()));
}

#[test]
fn a_refusal_or_a_preview_changes_neither_memory_nor_disk() {
    let mut club = Venue::new();
    let game = club.running(6);
    club.give(game, CloseRegistration);
    let before = (everything(&mut club, game), club.edition());
    assert_eq!(club.games_mut().register_stranger(game, "Zoe", NOW), Err(MttRefusal::RegistrationClosed.into()));
    assert_eq!(club.games_mut().register_list(game, "Zoe\nYan", NOW), Err(MttRefusal::RegistrationClosed.into()));
    assert!(club.games_mut().play(game, eliminate(&[PlayerId(1), PlayerId(99)]), NOW).is_err());
    assert!(club.games_mut().create::<Mtt>("Bad", Settings { table_size: 0, ..usual() }).is_err());
    assert_eq!(club.games().preview(game, eliminate(&[PlayerId(1)]), ALL).unwrap().changes.total, 1);
    assert_eq!((everything(&mut club, game), club.edition()), before);
}

#[test]
fn a_failed_command_changes_neither_memory_nor_disk_and_can_be_given_again() {
    let mut club = Venue::new();
    let game = club.running(7);
    club.give(game, Pause);
    club.games_mut().undo(game, None).unwrap();
    let before = everything(&mut club, game);
    fail_every_write(&club, "record");
    assert!(is_storage_failure(club.games_mut().play(game, eliminate(&[PlayerId(1)]), NOW)));
    assert!(is_storage_failure(club.games_mut().register_stranger(game, "Zoe", NOW)));
    assert!(is_storage_failure(club.games_mut().register_list(game, "Zoe\nYan", NOW)));
    assert!(is_storage_failure(club.games_mut().undo(game, None)));
    assert!(is_storage_failure(club.games_mut().redo(game, None)));
    assert_eq!(everything(&mut club, game), before);

    club.execute("DROP TRIGGER fail_INSERT_record");
    assert_eq!(club.games_mut().register_stranger(game, "Zoe", NOW), Ok(5));
}

#[test]
fn any_other_failed_write_changes_neither_memory_nor_disk() {
    let mut club = Venue::new();
    let game = club.running(7);
    club.templates_mut().save::<Mtt>("Ours", usual()).unwrap();
    let before = everything(&mut club, game);
    ["games", "players", "templates"].iter().for_each(|table| fail_every_write(&club, table));
    assert!(is_storage_failure(club.games_mut().create::<Mtt>("Saturday", usual())));
    assert!(is_storage_failure(club.games_mut().rename(game, "Saturday")));
    assert!(is_storage_failure(club.games_mut().delete(game)));
    assert!(is_storage_failure(club.players_mut().add(&[details("Zoe", "", "")])));
    assert!(is_storage_failure(club.players_mut().edit(PlayerId(1), &details("Zoe", "", ""))));
    assert!(is_storage_failure(club.templates_mut().save::<Mtt>("Theirs", usual())));
    assert!(is_storage_failure(club.templates_mut().delete(GameKind::Mtt, "Ours")));
    assert_eq!(everything(&mut club, game), before);
}

#[test]
fn a_demo_that_cannot_be_stored_is_not_left_half_made() {
    let mut club = Venue::new();
    let before = club.disk();
    club.execute(
        "CREATE TRIGGER fail BEFORE INSERT ON record WHEN NEW.revision = 2 BEGIN SELECT RAISE(FAIL, 'disk full'); END",
    );
    assert!(is_storage_failure(club.games_mut().create_demo("Demo", Language::english())));
    assert_eq!((club.games().live(), club.disk()), (vec![], before));
}

#[test]
fn a_scheduled_start_that_cannot_be_stored_is_reported() {
    let mut club = Venue::new();
    let game = club.registered(6, Settings { start: StartMode::AtTime { at: EVENING }, ..usual() });
    fail_every_write(&club, "record");
    assert!(is_storage_failure(club.games_mut().tick().failure.map_or(Ok(()), Err)));
    assert_eq!(club.mtt(game).status(), Status::Registering);
}

#[test]
fn a_night_whose_finish_was_undone_is_live_again_after_a_restart() {
    let mut club = Venue::new();
    let game = club.finished(3);
    club.games_mut().undo(game, None).unwrap();
    club.restart();
    assert_eq!((club.games().live().len(), club.games().past(ALL).total), (1, 0));
}

#[test]
fn a_stale_or_damaged_listing_is_worked_out_again() {
    let mut club = Venue::new();
    let game = club.finished(3);
    fail_every_write(&club, "listings");
    club.give(game, ReassignElimination { player: PlayerId(2), other: PlayerId(1) });
    let winner = |club: &Venue| club.games().past(ALL).rows[0].winners[0].id;
    club.restart();
    assert_eq!(winner(&club), PlayerId(2));

    club.execute("DROP TRIGGER fail_UPDATE_listings; UPDATE listings SET revision = 5, listing = '{'");
    club.restart();
    assert_eq!(winner(&club), PlayerId(2));
}

#[test]
fn one_unreadable_game_is_kept_and_does_not_stop_the_others() {
    let mut club = Venue::new();
    let (damaged, sound) = (club.running(6), club.running(6));
    club.execute(&format!("UPDATE record SET entry = '{{' WHERE game = {} AND revision = 2", damaged.0));
    let before = club.disk();
    club.restart();
    assert!(matches!(
        club.games_mut().play(damaged, Pause, NOW),
        Err(Failure::Problem(Problem::GameUnreadable { .. }))
    ));
    let past = &club.games().past(ALL).rows[0];
    assert_eq!((past.id, &past.listing, club.disk()), (damaged, &None, before));
    assert_eq!(club.games_mut().play(sound, Pause, NOW), Ok(3));
}
