//! Taking imports back.

use super::desk::*;

fn imported(club: &mut Venue, game: Option<GameId>) -> ImportId {
    import(club, LIST, game).unwrap().id.unwrap()
}

fn taken_back(removed: u32, kept: u32, unregistered: u32) -> Result<TakenBack, Failure> {
    Ok(TakenBack { removed, kept, unregistered, emptied: 0, nights: Vec::new(), nights_kept: 0 })
}

#[test]
fn it_is_taken_back_after_a_restart_and_its_ids_are_never_used_again() {
    let mut club = Venue::new();
    club.add("Ben", "", "");
    let id = imported(&mut club, None);
    club.restart();
    assert_eq!(club.players_mut().take_back_import(id), taken_back(2, 0, 0));
    assert_eq!(club.member_names(), ["Ben"]);
    assert_eq!(club.players_mut().take_back_import(id), Err(Problem::UnknownImport.into()));
    club.restart();
    assert_eq!(club.add("Aoi", "", ""), PlayerId(4));
    assert_eq!(club.member_names(), ["Ben", "Aoi"]);
}

#[test]
fn the_ids_of_a_deleted_demo_are_never_used_again() {
    let mut club = Venue::new();
    let demo = club.games_mut().create_demo("Demo", Language::english()).unwrap();
    club.games_mut().delete(demo).unwrap();
    club.restart();
    assert_eq!(club.add("Aoi", "", ""), PlayerId(25));
}

#[test]
fn those_whom_a_record_names_or_someone_edited_are_kept() {
    let mut club = Venue::new();
    let older = club.empty_game();
    let id = import(&mut club, "Undone\nQuizzer\nEdited\nUntouched", None).unwrap().id.unwrap();
    club.games_mut().register_list(older, "Undone", NOW).unwrap();
    club.games_mut().undo(older, None).unwrap();
    let round = club.games_mut().create::<Quiz>("Heat", quiz::Settings::of(quiz::Format::Swedish10)).unwrap();
    club.games_mut().register_list(round, "Quizzer", NOW).unwrap();
    club.players_mut().edit(PlayerId(3), &details("Edited", "", "Lund")).unwrap();
    club.restart();
    assert_eq!(club.players_mut().take_back_import(id), taken_back(1, 3, 0));
    assert_eq!(club.member_names(), ["Undone", "Quizzer", "Edited"]);
}

#[test]
fn taking_back_undoes_the_registration_for_good() {
    let mut club = Venue::new();
    for game in [
        club.empty_game(),
        club.games_mut().create::<Quiz>("Heat", quiz::Settings::of(quiz::Format::Swedish10)).unwrap(),
    ] {
        let id = imported(&mut club, Some(game));
        assert_eq!(club.players_mut().take_back_import(id), taken_back(3, 0, 3));
        club.restart();
        assert_eq!(club.players().members().count(), 0);
        assert_eq!(club.games_mut().undo(game, None), Err(Refusal::NothingToUndo.into()));
        assert_eq!(club.games_mut().redo(game, None), Err(Problem::ImportTakenBack.into()));
    }
}

#[test]
fn a_registration_that_was_undone_leaves_only_the_people_to_take_back() {
    let mut club = Venue::new();
    let game = club.empty_game();
    let id = imported(&mut club, Some(game));
    club.games_mut().undo(game, None).unwrap();
    club.games_mut().register_list(game, "Ben", NOW).unwrap();
    assert_eq!(club.players_mut().take_back_import(id), taken_back(2, 1, 0));
    assert_eq!(club.entered(game), [PlayerId(2)]);
}

#[test]
fn a_game_that_has_gone_on_keeps_its_players() {
    let mut club = Venue::new();
    let game = club.empty_game();
    let id = imported(&mut club, Some(game));
    club.give(game, Start);
    assert_eq!(
        club.players_mut().take_back_import(id),
        Err(Problem::ImportOvertaken { tournament: "Friday".into() }.into())
    );
    club.games_mut().undo(game, None).unwrap();
    assert_eq!(club.players_mut().take_back_import(id), taken_back(0, 3, 3));
}

#[test]
fn someone_whom_a_later_import_has_stays_until_that_one_is_taken_back() {
    // The second list may add someone, or nobody at all.
    for (second_list, added) in [("Ben\nDi", 1), ("Ben", 0)] {
        let mut club = Venue::new();
        let (first, second) = (imported(&mut club, None), import(&mut club, second_list, None).unwrap().id.unwrap());
        club.restart();
        assert_eq!(club.players_mut().take_back_import(first), taken_back(2, 1, 0));
        assert_eq!(club.member_names()[0], "Ben");
        assert_eq!(club.players_mut().take_back_import(second), taken_back(added + 1, 0, 0));
        assert_eq!(club.players().members().count(), 0);
    }
}

#[test]
fn someone_who_has_played_is_not_passed_on_to_be_removed_later() {
    let mut club = Venue::new();
    let (first, game) = (imported(&mut club, None), club.empty_game());
    club.games_mut().register_list(game, "Ben", NOW).unwrap();
    let second = import(&mut club, "Ben\nDi", None).unwrap().id.unwrap();
    assert_eq!(club.players_mut().take_back_import(first), taken_back(2, 1, 0));
    assert_eq!(club.players_mut().take_back_import(second), taken_back(1, 0, 0));
    assert_eq!(club.member_names(), ["Ben"]);
}

#[test]
fn a_list_of_members_whom_no_import_added_leaves_nothing_to_take_back() {
    let mut club = Venue::new();
    club.add("Ben", "", "");
    assert_eq!(import(&mut club, "Ben", None).unwrap().id, None);
}

#[test]
fn what_was_filled_in_is_emptied_unless_it_was_edited() {
    let mut club = Venue::new();
    let (aoi, ben) = (club.add("Aoi", "", ""), club.add("Ben", "", ""));
    let id = import(&mut club, "Name,Reading,Club\nAoi,あおい,Kyoto\nBen,べん,Lund", None).unwrap().id.unwrap();
    club.players_mut().edit(ben, &details("Ben", "べん", "Malmö")).unwrap();
    assert_eq!(club.players_mut().take_back_import(id).unwrap().emptied, 2);
    for _ in ["in memory", "on disk"] {
        assert_eq!(
            [aoi, ben].map(|id| club.players().member(id).details),
            [details("Aoi", "", ""), details("Ben", "", "Malmö")]
        );
        club.restart();
    }
}
