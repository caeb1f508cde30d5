//! Who in a list is who.

use gyoji_club::RowFate::{Matched, New, Repeated, Unsure};

use super::desk::*;

const WHICH_MEMBER: RowFate = Unsure { doubt: RowDoubt::WhichMember };

fn unanswered(club: &mut Venue, text: &str) -> Vec<RowFate> {
    fates(club, text, &ImportPlan::default())
}

fn choosing(line: u32, choice: RowChoice) -> ImportPlan {
    ImportPlan { choices: vec![(line, choice)], ..ImportPlan::default() }
}

#[test]
fn a_name_alone_is_the_clubs_one_member_of_that_name() {
    let mut club = Venue::new();
    let aoi = club.add("Aoi", "あおい", "Kyoto");
    for list in ["Aoi\nBen", "Name,Club\nAoi,\nBen,Lund"] {
        assert_eq!(unanswered(&mut club, list), [Matched { player: aoi }, New]);
    }
    assert_eq!(unanswered(&mut club, "Name,Club\nAoi,Osaka"), [New]);
}

#[test]
fn a_name_that_two_members_have_is_asked_about() {
    let mut club = Venue::new();
    let (_, osaka) = (club.add("Aoi", "", ""), club.add("Aoi", "", "Osaka"));
    let asked = RosterError::RosterWhichMember { line: 2, text: "Aoi".into() };
    assert_eq!(import(&mut club, "Ben\nAoi", None), Err(asked.into()));
    assert_eq!(club.players().members().count(), 2);

    let game = club.empty_game();
    let plan = ImportPlan { game: Some(game), ..choosing(1, RowChoice::Matched { player: osaka }) };
    club.players_mut().import(&draft("Aoi"), &plan, NOW).unwrap();
    assert_eq!(club.entered(game), [osaka]);
    // From then on it means the one who is in the game.
    assert_eq!(import(&mut club, "Aoi", Some(game)).unwrap().registered, 0);
}

#[test]
fn of_two_who_are_alike_a_note_or_the_archive_says_which() {
    let mut club = Venue::new();
    let noted = |note: &str| PlayerDetails { note: note.into(), ..details("Aoi", "", "") };
    club.players_mut().add(&[noted("tall"), noted("left-handed")]).unwrap();
    assert_eq!(unanswered(&mut club, "Name,Note\nAoi,Left-handed"), [Matched { player: PlayerId(2) }]);
    assert_eq!(unanswered(&mut club, "Name,Note\nAoi,paid"), [WHICH_MEMBER]);
    club.players_mut().set_archived(PlayerId(1), true).unwrap();
    assert_eq!(unanswered(&mut club, "Aoi"), [Matched { player: PlayerId(2) }]);
}

#[test]
fn namesakes_whose_readings_differ_are_two_people_each_time() {
    let mut club = Venue::new();
    import(&mut club, "氏名,ふりがな\n東 健,あずま けん\n東 健,ひがし たけし", None).unwrap();
    let again = unanswered(&mut club, "氏名,フリガナ\n東健,ヒガシ タケシ\n東健,アズマ ケン\n東健,ヒガシ ケン");
    assert_eq!(again, [Matched { player: PlayerId(2) }, Matched { player: PlayerId(1) }, New]);
}

#[test]
fn rows_that_differ_only_in_something_else_are_asked_about() {
    let mut club = Venue::new();
    for list in [
        "Name,Note\nJo,born 2001\nJo,born 1975",
        "Name,Email\nJo,a@example.com\nJo,b@example.com",
        "Name,Reading\nJo,じょー\nJo,",
    ] {
        let asked = RosterError::RosterMaybeSamePerson { line: 3, other_line: 2, text: "Jo".into() };
        assert_eq!(import(&mut club, list, None), Err(asked.into()));
        for (answer, choice, fate) in
            [(AlikeRows::Same, RowChoice::Repeated, Repeated { line: 2 }), (AlikeRows::Different, RowChoice::New, New)]
        {
            assert_eq!(
                fates(&mut club, list, &ImportPlan { alike_rows: Some(answer), ..ImportPlan::default() }),
                [New, fate]
            );
            assert_eq!(fates(&mut club, list, &choosing(3, choice)), [New, fate]);
        }
    }
}

#[test]
fn two_who_were_said_to_be_different_are_not_asked_about_again() {
    let (mut club, list) = (Venue::new(), "Name,Email\nJo,a@example.com\nJo,b@example.com");
    club.players_mut().import(&draft(list), &choosing(3, RowChoice::New), NOW).unwrap();
    let game = club.empty_game();
    let again = import(&mut club, list, Some(game)).unwrap();
    assert_eq!((again.summary.added, again.registered), (0, 2));
}

#[test]
fn a_member_number_says_whether_rows_are_one_person() {
    let list = "Member no.,Name,Note\n1,Jo,early\n2,Jo,early\n1,Jo,late";
    assert_eq!(unanswered(&mut Venue::new(), list), [New, New, Repeated { line: 2 }]);
}

#[test]
fn a_member_whom_two_rows_fit_is_given_to_neither_unasked() {
    let (mut club, list) = (Venue::new(), "Name,Club\nAoi,Kyoto\nAoi,Osaka");
    let aoi = club.add("Aoi", "", "");
    assert_eq!(unanswered(&mut club, list), [WHICH_MEMBER; 2]);
    assert_eq!(
        fates(&mut club, list, &choosing(3, RowChoice::Matched { player: aoi })),
        [New, Matched { player: aoi }]
    );
}

#[test]
fn a_merged_records_blank_does_not_make_a_stranger_fit() {
    let mut club = Venue::new();
    let (kept, blank, old) = (club.add("Aoi", "", "Kyoto"), club.add("Aoi", "", ""), club.add("Aoy", "", "Nara"));
    club.players_mut().merge(blank, kept).unwrap();
    club.players_mut().merge(old, kept).unwrap();
    assert_eq!(unanswered(&mut club, "Name,Club\nAoi,Osaka\nAoy,Nara"), [New, Matched { player: kept }]);
}

#[test]
fn a_title_among_the_players_is_asked_about_unless_it_is_a_members_name() {
    let (mut club, list) = (Venue::new(), "Name\nAoi\nTotal\nBen");
    let asked = RosterError::RosterMaybeNoPlayer { line: 3, text: "Total".into() };
    assert_eq!(import(&mut club, list, None), Err(asked.into()));
    let total = club.add("Total", "", "");
    assert_eq!(unanswered(&mut club, list), [New, Matched { player: total }, New]);
}

#[test]
fn the_preview_has_the_first_question_whichever_page_it_is_on() {
    let list = draft("Name,Email\nAl,\nJo,a@example.com\nJo,b@example.com\nAl,c@example.com");
    let preview =
        Venue::new().players().preview_import(&list, &ImportPlan::default(), Slice { offset: 0, limit: 1 }).unwrap();
    let RowQuestion { row, other, count, .. } = preview.question.unwrap();
    assert_eq!(
        (row.other_cells, other.unwrap().other_cells, count),
        ("b@example.com".into(), "a@example.com".into(), 2)
    );
}

#[test]
fn a_matched_row_fills_in_blanks_and_changes_nothing_else() {
    let mut club = Venue::new();
    let before = PlayerDetails { note: "host".into(), ..details("Aoi", "", "") };
    club.players_mut().add(std::slice::from_ref(&before)).unwrap();
    let list = draft("Name,Reading,Club,Note,Tags\nAOI,あおい,Kyoto,paid,junior");
    assert_eq!(
        club.players_mut().import(&list, &ImportPlan { keeps_blanks: true, ..ImportPlan::default() }, NOW).unwrap().id,
        None
    );
    assert_eq!(everyone(&club), [before]);

    assert_eq!(club.players_mut().import(&list, &ImportPlan::default(), NOW).unwrap().filled, 1);
    let after =
        PlayerDetails { note: "host".into(), tags: vec!["junior".into()], ..details("Aoi", "あおい", "Kyoto") };
    for _ in ["in memory", "on disk"] {
        assert_eq!(everyone(&club), std::slice::from_ref(&after));
        club.restart();
    }
}

#[test]
fn a_repeated_row_gives_its_details_to_the_one_person() {
    let mut club = Venue::new();
    club.players_mut()
        .import(&draft("Name,Reading,Note\nJo,,paid\nJo,じょー,"), &choosing(3, RowChoice::Repeated), NOW)
        .unwrap();
    assert_eq!(everyone(&club), [PlayerDetails { note: "paid".into(), ..details("Jo", "じょー", "") }]);
}

#[test]
fn members_who_cannot_be_told_apart_take_no_details() {
    let mut club = Venue::new();
    club.players_mut().add(&[details("Jo", "", ""), details("Jo", "", "")]).unwrap();
    let imported = import(&mut club, "Name,Note\nJo,born 2001\nJo,born 1975", None).unwrap();
    assert_eq!((imported.summary.matched, imported.filled), (2, 0));
}

#[test]
fn a_repeat_of_a_row_that_is_then_skipped_is_still_the_member() {
    let mut club = Venue::new();
    let jo = club.add("Jo", "", "");
    let plan = ImportPlan { choices: vec![(3, RowChoice::Repeated), (2, RowChoice::Skipped)], ..ImportPlan::default() };
    assert_eq!(fates(&mut club, "Name,Note\nJo,early\nJo,late", &plan), [RowFate::Skipped, Matched { player: jo }]);
}
