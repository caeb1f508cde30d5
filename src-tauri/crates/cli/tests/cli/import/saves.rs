//! The Tournament Director's saves. The one here is invented.

use serde_json::{Value, json};

use crate::harness::{Club, assert_contains, column};
use crate::sheets::poppler;

/// Zoë wins. Bo is knocked out, rebuys and is 2nd. Cy paid less, is 3rd and has the high hand. Di is only listed.
const SAVE: &str = include_str!("../../../../../../tests/samples/friday.tdt");
const START: &str = "StartTime: 1704477600000";

fn club_with(files: &[(&str, &[u8])]) -> Club {
    let club = Club::new();
    std::fs::create_dir(club.path("saves")).unwrap();
    files.iter().for_each(|(name, bytes)| std::fs::write(club.path("saves").join(name), bytes).unwrap());
    club
}

fn next_week() -> String {
    SAVE.replace("17044", "17050").replace("Nickname: \"Bo\"", "Nickname: \"Bosse\"")
}

fn names(club: &Club) -> Value {
    column(&club.json(&["players", "list"]), "name")
}

#[test]
fn a_save_becomes_a_finished_night_with_what_was_really_paid() {
    let old = SAVE.chars().map(|letter| letter as u8).collect::<Vec<u8>>();
    for bytes in [SAVE.as_bytes(), &old] {
        let club = club_with(&[("friday.tdt", bytes)]);
        let outcome = club.json(&["import", "saves/friday.tdt", "--currency", "SEK"])[0].take();
        assert_eq!((&outcome["status"], &outcome["games"]), (&json!("imported"), &json!([1])));
        let mut run = club.run();
        assert_eq!(run.view()["status"], "completed");
        assert_eq!(run.each_players("name"), json!(["Zoë", "Bo", "Cy"]));
        assert_eq!(run.each_players("prize"), json!([25_000, 10_000, 2_000]));
        assert_eq!(run.each_players("knockouts"), json!([3, 1, 0]));
        let sheet = run.cash_sheet();
        let figures = ["money_in", "prize_pool", "prizes", "bounties", "overlay"].map(|field| sheet[field].clone());
        assert_eq!(figures, [49_000, 35_000, 37_000, 10_000, 2_000]);
        run.finish();
        let stored =
            std::fs::read_dir(club.path("data")).unwrap().filter_map(|file| std::fs::read(file.unwrap().path()).ok());
        assert!(stored.into_iter().all(|bytes| !String::from_utf8_lossy(&bytes).contains("zoe@example.com")));
    }
}

#[test]
fn an_imported_night_prints_and_can_be_corrected() {
    let club = club_with(&[("friday.tdt", SAVE.as_bytes())]);
    club.json(&["import", "saves", "--seasons"]);
    let standings = || column(&club.json(&["season", "standings", "1"])["standings"], "name");
    assert_eq!(column(&club.json(&["season", "list"]), "name"), json!(["Harbour League 2024"]));
    assert_eq!(standings(), json!(["Zoë", "Bo", "Cy"]));
    club.succeed(&["print", "1", "results", "sheet.pdf"]);
    assert_contains(&poppler(&club, "pdftotext", &["-enc", "UTF-8", "sheet.pdf", "-"]), "High hand");
    let mut run = club.run();
    run.refuse(json!({"op": "undo"}), "nothing_to_undo");
    run.accept(json!({"op": "reassign_elimination", "player": 2, "other": 3}));
    run.cash_sheet();
    run.finish();
    assert_eq!(standings(), json!(["Zoë", "Cy", "Bo"]));
}

#[test]
fn bad_files_are_refused_by_name_and_the_others_go_on() {
    let unfinished = SAVE.replace(START, "StartTime: 5").replace("BustOut:", "Ignored:");
    let (deep, large) = (format!("{{T: {}", "[".repeat(1_000_000)), format!("{SAVE}{}", " ".repeat(5_000_000)));
    let files = [
        ("a.tdt", &SAVE[..SAVE.len() / 2]),
        ("b.tdt", "Name,Club"),
        ("c.tdt", &deep),
        ("d.tdt", &large),
        ("e.tdt", "{V: \"3.7\", T: process.exit(1)}"),
        ("f.tdt", &unfinished),
        ("g.tdt", SAVE),
    ];
    let club = club_with(&files.map(|(name, text)| (name, text.as_bytes())));
    let outcomes = club.json(&["import", "saves"]);
    let codes = json!([
        "save_cut_short",
        "not_a_save",
        "save_too_deep",
        "save_too_large",
        "save_damaged",
        "save_unfinished",
        null
    ]);
    assert_eq!(column(&column(&outcomes, "error"), "code"), codes);
    assert_eq!(outcomes[6]["games"], json!([1]));
    assert_eq!(club.json(&["import", "saves/f.tdt", "--as-templates"])[0]["name"], "Friday night");
}

#[test]
fn one_person_stays_one_player_and_importing_again_adds_nothing() {
    let club = club_with(&[("friday.tdt", SAVE.as_bytes()), ("friday.tdt.20240105-231500", SAVE.as_bytes())]);
    club.json(&["players", "add", "zoë"]);
    let preview = club.json(&["import", "saves", "--preview"]);
    assert_eq!(column(&preview["people"], "status"), json!(["added", "added", "matched"]));
    assert_eq!(names(&club), json!(["zoë"]));
    assert_eq!(column(&club.json(&["import", "saves"]), "status"), json!(["imported", "already_there"]));
    std::fs::write(club.path("saves/later.tdt"), next_week()).unwrap();
    assert_eq!(
        column(&club.json(&["import", "saves"]), "status"),
        json!(["already_there", "already_there", "imported"])
    );
    assert_eq!(names(&club), json!(["zoë", "Bo", "Cy"]));
}

#[test]
fn an_import_is_taken_back_and_can_be_made_again() {
    let club = club_with(&[("friday.tdt", SAVE.as_bytes()), ("later.tdt", next_week().as_bytes())]);
    club.json(&["import", "saves", "--seasons"]);
    let taken = club.json(&["players", "take-back", "1"]);
    assert_eq!((&taken["nights_removed"], &taken["removed"]), (&json!(2), &json!(3)));
    assert_eq!([names(&club), club.json(&["list"]), club.json(&["season", "list"])], [json!([]), json!([]), json!([])]);
    assert_eq!(column(&club.json(&["import", "saves"]), "status"), json!(["imported", "imported"]));
}

/// Imports the save again as another night, and says who came 2nd.
fn runner_up(club: &Club, week: u32) -> Value {
    std::fs::write(club.path("another.tdt"), SAVE.replace("\"t1\"", &format!("\"week {week}\""))).unwrap();
    let game = club.json(&["import", "another.tdt"])[0]["games"][0].to_string();
    let mut run = club.run_with(&["run", &game]);
    let player = run.each_players("player")[1].take();
    run.finish();
    player
}

#[test]
fn later_saves_follow_a_merge_a_separation_and_an_erasure() {
    let club = Club::with_players(1);
    assert_eq!(runner_up(&club, 1), 3);
    club.succeed(&["players", "merge", "3", "--into", "1"]);
    assert_eq!(runner_up(&club, 2), 1);
    club.succeed(&["players", "separate", "3"]);
    assert_eq!(runner_up(&club, 3), 3);
    club.succeed(&["players", "erase", "3"]);
    assert_eq!(runner_up(&club, 4), 5);
}

#[test]
fn an_imported_nights_amounts_keep_their_decimals() {
    let club = club_with(&[("friday.tdt", SAVE.as_bytes())]);
    club.json(&["import", "saves"]);
    club.run().refuse_untouched(json!({"op": "change_settings", "settings": {"currency": "EUR"}}), "currency_is_fixed");
}
