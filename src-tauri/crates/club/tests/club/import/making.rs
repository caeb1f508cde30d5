//! Previews, imports into a game, and imports that fail.

use super::desk::*;

#[test]
fn the_preview_is_what_happens_and_the_director_can_overrule_it() {
    let mut club = Venue::new();
    let (aoi, ben) = (club.add("Aoi", "", "Kyoto"), club.add("Ben", "", "Lund"));
    let list = pending("Name,Club\nａｏｉ,KYOTO\nBen,Nice\n,Nara\nCy,\ncy,\n");
    let fates = |plan: &ImportPlan| {
        let rows = club.players().preview_import(&list, plan, ALL).unwrap().page.rows;
        assert_eq!(rows[1].namesakes[0].person.id, ben);
        rows.into_iter().map(|row| row.fate).collect::<Vec<_>>()
    };
    use RowFate::*;
    let nameless = Nobody { reason: SkipReason::NoName };
    assert_eq!(fates(&ImportPlan::default()), [Matched { player: aoi }, New, nameless, New, Repeated { line: 5 }]);
    let choices = vec![(2, RowChoice::New), (3, RowChoice::Matched { player: ben }), (5, RowChoice::Skipped)];
    let plan = ImportPlan { choices, ..ImportPlan::default() };
    assert_eq!(fates(&plan), [New, Matched { player: ben }, nameless, Skipped, New]);
    assert_eq!(club.players().members().count(), 2);

    assert_eq!(
        club.players_mut().import(&list, &plan, NOW).unwrap().summary,
        ImportSummary { added: 2, matched: 1, skipped: 2 }
    );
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
        assert_eq!((again.registered, again.summary.added, club.entered(game).len()), (0, 0, 3));
    }
}

#[test]
fn a_refused_registration_or_a_failed_write_leaves_nothing() {
    let mut club = Venue::new();
    let small = club.games_mut().create::<Mtt>("Small", Settings { max_players: 2, ..usual() }).unwrap();
    let game = club.empty_game();
    let before = club.disk();
    assert!(matches!(import(&mut club, LIST, Some(small)), Err(Failure::RefusedByGame(_))));
    fail_every_write(&club, "imported");
    assert!(is_storage_failure(import(&mut club, LIST, Some(game))));
    assert!(is_storage_failure(import(&mut club, LIST, None)));
    assert_eq!((club.disk(), club.players().members().count(), club.players().imports()), (before, 0, Ok(Vec::new())));
}

#[test]
fn a_doubt_or_a_cancellation_imports_nothing() {
    let mut club = Venue::new();
    assert_eq!(import(&mut club, "1,Aoi\n2,Ben", None), Err(RosterError::RosterNamesAreNumbers { line: 1 }.into()));
    let progress = Progress::default();
    progress.cancel();
    let read = PendingImport::read(&ImportSource::Pasted { text: LIST.into() }, &ListChoices::default(), &progress);
    assert_eq!(read.err(), Some(Problem::CalledOff.into()));
}

#[test]
fn a_refusal_about_one_row_names_its_line() {
    let (mut club, long) = (Venue::new(), "x".repeat(1_001));
    let too_long = |max, line| Failure::from(Problem::TextTooLong { text: "x".repeat(20), max }).on_line(line);
    assert_eq!(import(&mut club, &format!("Name\nAoi\n\n{long}"), None), Err(too_long(100, 4)));
    let questions = format!("Question\tAnswer\nWho?\tAoi\n{long}\tBen");
    assert_eq!(club.contests_mut().import_questions("Set", &pending(&questions)), Err(too_long(1_000, 3)));
    assert_eq!(club.contests_mut().add_question_set("Set", &questions), Err(too_long(1_000, 3)));
}
