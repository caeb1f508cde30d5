//! Previews, imports into a game, and taking imports back.

use crate::venue::*;

const LIST: &str = "Name,Club\nAoi,Kyoto\nBen,\nCy,Nara\n";

fn draft(text: &str) -> Draft {
    Draft::read(&ImportSource::Pasted { text: text.into() }, &ListChoices::default(), &Progress::default()).unwrap()
}

fn import(club: &mut Venue, text: &str, game: Option<GameId>) -> Result<Imported, Failure> {
    club.import(&draft(text), &ImportPlan { game, choices: Vec::new() }, NOW)
}

fn imported(club: &mut Venue, game: Option<GameId>) -> ImportId {
    import(club, LIST, game).unwrap().id.unwrap()
}

fn taken_back(removed: u32, kept: u32, unregistered: u32) -> Result<TakenBack, Failure> {
    Ok(TakenBack { removed, kept, unregistered })
}

#[test]
fn the_preview_is_what_happens_and_the_director_can_overrule_it() {
    let mut club = Venue::new();
    let (aoi, ben) = (club.add("Aoi", "", "Kyoto"), club.add("Ben", "", "Lund"));
    let draft = draft("Name,Club\nａｏｉ,KYOTO\nBen,\n,Nara\nCy,\ncy,\n");
    let mut fates = |plan: &ImportPlan| {
        let rows = club.preview_import(&draft, plan, ALL).unwrap().page.rows;
        assert_eq!(rows[1].namesakes[0].person.id, ben);
        rows.into_iter().map(|row| row.fate).collect::<Vec<_>>()
    };
    use RowFate::*;
    assert_eq!(fates(&ImportPlan::default()), [Matched { player: aoi }, New, Nameless, New, Repeated { line: 5 }]);
    let choices = vec![(2, RowChoice::New), (3, RowChoice::Matched { player: ben }), (5, RowChoice::Skipped)];
    let plan = ImportPlan { game: None, choices };
    assert_eq!(fates(&plan), [New, Matched { player: ben }, Nameless, Skipped, New]);
    assert_eq!(club.members().count(), 2);

    assert_eq!(club.import(&draft, &plan, NOW).unwrap().summary, ImportSummary { added: 2, matched: 1, skipped: 2 });
    assert_eq!(club.member_names(), ["Aoi (Kyoto)", "Ben", "ａｏｉ (KYOTO)", "cy"]);
}

#[test]
fn a_list_registers_in_its_order_and_only_once() {
    let mut club = Venue::new();
    let (ben, game) = (club.add("Ben", "", ""), club.empty_game());
    assert_eq!(import(&mut club, LIST, Some(game)).unwrap().registered, 3);
    assert_eq!(club.entered(game), [PlayerId(2), ben, PlayerId(3)]);
    for again in [LIST, "Aoi\nCy"] {
        let again = import(&mut club, again, Some(game)).unwrap();
        assert_eq!((again.id, again.registered, again.summary.added), (None, 0, 0));
    }
}

#[test]
fn a_refused_registration_or_a_failed_write_leaves_nothing() {
    let mut club = Venue::new();
    let small = club.create_tournament("Small", Settings { max_players: 2, ..usual() }).unwrap();
    let game = club.empty_game();
    let before = club.disk();
    assert!(matches!(import(&mut club, LIST, Some(small)), Err(Failure::Refused(_))));
    fail_every_write(&club, "imported");
    assert!(is_storage_failure(import(&mut club, LIST, Some(game))));
    assert!(is_storage_failure(import(&mut club, LIST, None)));
    assert_eq!((club.disk(), club.members().count(), club.imports()), (before, 0, Ok(Vec::new())));
}

#[test]
fn a_doubt_or_a_cancellation_imports_nothing() {
    let mut club = Venue::new();
    assert_eq!(import(&mut club, "1,Aoi\n2,Ben", None), Err(RosterError::RosterNamesAreNumbers.into()));
    let progress = Progress::default();
    progress.cancel();
    let read = Draft::read(&ImportSource::Pasted { text: LIST.into() }, &ListChoices::default(), &progress);
    assert_eq!(read.err(), Some(Problem::CalledOff.into()));
}

#[test]
fn it_is_taken_back_after_a_restart_and_its_ids_are_never_used_again() {
    let mut club = Venue::new();
    club.add("Ben", "", "");
    let id = imported(&mut club, None);
    club.restart();
    assert_eq!(club.take_back_import(id), taken_back(2, 0, 0));
    assert_eq!(club.member_names(), ["Ben"]);
    assert_eq!(club.take_back_import(id), Err(Problem::UnknownImport.into()));
    club.restart();
    assert_eq!(club.add("Aoi", "", ""), PlayerId(4));
    assert_eq!(club.member_names(), ["Ben", "Aoi"]);
}

#[test]
fn the_ids_of_a_deleted_demo_are_never_used_again() {
    let mut club = Venue::new();
    let demo = club.create_demo("Demo", Language::En).unwrap();
    club.delete_game(demo).unwrap();
    club.restart();
    assert_eq!(club.add("Aoi", "", ""), PlayerId(25));
}

#[test]
fn those_whom_a_record_names_or_someone_edited_are_kept() {
    let mut club = Venue::new();
    let older = club.empty_game();
    let id = import(&mut club, "Undone\nQuizzer\nEdited\nUntouched", None).unwrap().id.unwrap();
    club.register_list(older, "Undone", NOW).unwrap();
    club.undo(older, None).unwrap();
    let round = club.create_quiz("Heat", quiz::Settings::of(quiz::Format::Swedish10)).unwrap();
    club.register_list(round, "Quizzer", NOW).unwrap();
    club.edit_player(PlayerId(3), &details("Edited", "", "Lund")).unwrap();
    club.restart();
    assert_eq!(club.take_back_import(id), taken_back(1, 3, 0));
    assert_eq!(club.member_names(), ["Undone", "Quizzer", "Edited"]);
}

#[test]
fn taking_back_undoes_the_registration_for_good() {
    let mut club = Venue::new();
    for game in [club.empty_game(), club.create_quiz("Heat", quiz::Settings::of(quiz::Format::Swedish10)).unwrap()] {
        let id = imported(&mut club, Some(game));
        assert_eq!(club.take_back_import(id), taken_back(3, 0, 3));
        club.restart();
        assert_eq!(club.members().count(), 0);
        assert_eq!(club.undo(game, None), Err(Refusal::NothingToUndo.into()));
        assert_eq!(club.redo(game, None), Err(Problem::ImportTakenBack.into()));
    }
}

#[test]
fn a_registration_that_was_undone_leaves_only_the_people_to_take_back() {
    let mut club = Venue::new();
    let game = club.empty_game();
    let id = imported(&mut club, Some(game));
    club.undo(game, None).unwrap();
    club.register_list(game, "Ben", NOW).unwrap();
    assert_eq!(club.take_back_import(id), taken_back(2, 1, 0));
    assert_eq!(club.entered(game), [PlayerId(2)]);
}

#[test]
fn a_game_that_has_gone_on_keeps_its_players() {
    let mut club = Venue::new();
    let game = club.empty_game();
    let id = imported(&mut club, Some(game));
    club.give(game, Start);
    assert_eq!(club.take_back_import(id), Err(Problem::ImportOvertaken { tournament: "Friday".into() }.into()));
    club.undo(game, None).unwrap();
    assert_eq!(club.take_back_import(id), taken_back(0, 3, 3));
}
