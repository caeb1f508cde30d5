//! `look`, and what it puts on the sheets.

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::harness::{Club, assert_contains};
use crate::sheets::{poppler, print};

const PICTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../icons/128x128.png");

/// Whether the first page has a pixel of just this colour.
fn has_colour(club: &Club, colour: [u8; 3]) -> bool {
    let page = Command::new("pdftoppm")
        .args(["-r", "100", "-aa", "no", "-aaVector", "no", "-singlefile"])
        .arg(club.path("sheet.pdf"))
        .output();
    page.unwrap().stdout.rchunks(3).any(|pixel| pixel == colour)
}

#[test]
fn the_look_is_kept_and_each_part_can_be_taken_away() {
    let club = Club::new();
    let plain = json!({"name": "", "accent": null, "has_logo": false, "has_background": false, "hidden": []});
    assert_eq!(club.json(&["look"]), plain);
    club.json(&["look", "--name", " 港北 Club ", "--accent", "＃１Ｆ６ＦＢ２", "--hide", "pool,next_break,average"]);
    club.json(&["look", "--logo", PICTURE, "--background", PICTURE, "--show", "average"]);
    assert_eq!(
        club.json(&["look"]),
        json!({"name": "港北 Club", "accent": "#1f6fb2", "has_logo": true, "has_background": true, "hidden": ["next_break", "pool"]})
    );
    assert_eq!(club.json(&["look", "--clear", "name,accent,logo,background", "--show", "pool,next_break"]), plain);
}

#[test]
fn one_bad_part_changes_nothing() {
    let club = Club::new();
    fs::write(club.path("notes.png"), "not a picture").unwrap();
    let before = club.json(&["look", "--name", "Harbour", "--logo", PICTURE]);
    for (flag, value, code) in [
        ("--accent", "blue", "not_a_colour"),
        ("--background", "notes.png", "not_a_picture"),
        ("--background", "missing.png", "file_failed"),
        ("--name", &"x".repeat(101), "text_too_long"),
    ] {
        assert_contains(&club.fail(&["look", "--clear", "name,logo", flag, value]), code);
        assert_eq!(club.json(&["look"]), before);
    }
}

#[test]
fn the_name_the_logo_and_the_colour_are_on_every_sheet() {
    let club = Club::with_tournament(3, json!({"buy_in": 1000, "min_players": 3}));
    club.json(&["look", "--name", "Harbour", "--accent", "#1f6fb2", "--logo", PICTURE]);
    let check = |sheet| {
        assert_contains(&print(&club, sheet, &[]), "Harbour");
        assert_contains(&poppler(&club, "pdfimages", &["-list", "sheet.pdf"]), "image 128 128");
        assert!(has_colour(&club, [0x1F, 0x6F, 0xB2]), "{sheet}");
    };
    let mut run = club.run();
    run.start_with(3);
    run.finish();
    ["seating", "seating_by_table", "seat_cards", "receipts", "structure", "cash", "leaderboard"]
        .into_iter()
        .for_each(check);
    let mut run = club.run();
    run.eliminate([3, 2]);
    run.finish();
    ["results", "prize_list", "certificates"].into_iter().for_each(check);
}

#[test]
fn a_correct_answer_stays_red_in_a_blue_club() {
    let club = Club::with_players(2);
    club.json(&["look", "--accent", "#1f55b0"]);
    let mut run = club.quiz(json!({}));
    run.start_with(2);
    run.answer("o1");
    run.finish();
    print(&club, "score_sheet", &[]);
    assert!(has_colour(&club, [0xD0, 0x3A, 0x1A]));
}

#[test]
fn an_event_keeps_its_logo_when_another_part_is_refused() {
    let club = Club::new();
    club.json(&["new", "mtt", "Main", "--settings", r#"{"buy_in":100}"#]);
    club.fail(&["look", "--event", "1", "--logo", PICTURE, "--accent", "blue"]);
    club.fail(&["look", "--event", "2", "--name", "Harbour"]);
    let look = club.json(&["look", "--event", "1"]);
    assert_eq!((&look["has_logo"], &look["name"]), (&json!(false), &json!("")));
}
