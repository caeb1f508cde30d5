//! `print` and `export`. PDFs are read back with `pdftotext` and `pdfinfo`, from poppler-utils.

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::harness::{Club, assert_contains};

fn night(names: [&str; 3], run_args: &[&str], eliminated: &[u32]) -> Club {
    let club = Club::new();
    club.json(&[&["players", "add"], &names[..]].concat());
    club.json(&["new", "mtt", "Friday", "--settings", r#"{"buy_in":1000,"min_players":3}"#]);
    let mut run = club.run_with(run_args);
    run.start_with(3);
    run.eliminate(eliminated.iter().copied());
    run.finish();
    club
}

fn finished_night(run_args: &[&str]) -> Club {
    night(["髙橋 葵", "Ольга", "D'Angelo, René"], run_args, &[3, 2])
}

/// The sheet's text, with one space between words.
pub(crate) fn print(club: &Club, sheet: &str, options: &[&str]) -> String {
    let output = club.succeed(&[&["print", "1", sheet, "sheet.pdf"], options].concat());
    assert!(output.stdout.is_empty() && output.stderr.is_empty(), "{output:?}");
    poppler(club, "pdftotext", &["-layout", "-enc", "UTF-8", "sheet.pdf", "-"])
}

pub(crate) fn poppler(club: &Club, program: &str, args: &[&str]) -> String {
    let output = Command::new(program).current_dir(club.path(".")).args(args).output();
    let text = String::from_utf8(output.expect("poppler-utils should be installed").stdout).unwrap();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn results_show_places_and_prizes_in_english_on_a4() {
    let club = finished_night(&["run", "1"]);
    let text = print(&club, "results", &[]);
    assert_contains(&text, "1st 髙橋 葵 1,950 2nd Ольга 1,050 3rd D'Angelo, René");
    assert!(!text.contains("seed"), "{text}");
    assert_contains(&poppler(&club, "pdfinfo", &["sheet.pdf"]), "(A4)");
}

#[test]
fn language_and_paper_are_chosen() {
    let club = finished_night(&["run", "1"]);
    assert_contains(&print(&club, "results", &["--language", "ja", "--paper", "letter"]), "順位");
    assert_contains(&poppler(&club, "pdfinfo", &["sheet.pdf"]), "(letter)");
}

#[test]
fn results_say_that_the_draw_was_seeded() {
    let club = finished_night(&["--seed", "7", "run", "1"]);
    assert_contains(&print(&club, "results", &[]), "Drawn with a fixed seed");
}

#[test]
fn each_sheet_has_its_name() {
    let club = night(["Aoi", "Ben", "Cleo"], &["run", "1"], &[]);
    assert_contains(&print(&club, "seating", &[]), "Seating by name");
    assert_contains(&print(&club, "seating_by_table", &[]), "Seating by table");
    assert_contains(&print(&club, "structure", &[]), "Structure");
}

#[test]
fn a_character_that_no_font_has_is_only_a_warning() {
    let club = night(["Aoi", "Ben", "Cleo \u{FDD0}"], &["run", "1"], &[]);
    let output = club.succeed(&["print", "1", "seating", "sheet.pdf"]);
    assert_contains(&String::from_utf8_lossy(&output.stderr), "\u{FDD0} (U+FDD0)");
    assert!(club.path("sheet.pdf").exists());
}

#[test]
fn results_are_exported_as_csv_with_a_byte_order_mark() {
    let club = finished_night(&["run", "1"]);
    assert!(club.succeed(&["export", "1", "results", "results.csv"]).stdout.is_empty());
    assert_eq!(
        fs::read_to_string(club.path("results.csv")).unwrap(),
        "\u{feff}Place,Name,Affiliation,Re-entries,Prize\r\n\
         1,髙橋 葵,,0,1950\r\n2,Ольга,,0,1050\r\n3,\"D'Angelo, René\",,0,0\r\n"
    );
}

#[test]
fn a_file_that_cannot_be_written_fails_the_command() {
    let club = Club::with_tournament(1, json!({"buy_in": 0}));
    for command in ["print", "export"] {
        assert!(club.fail(&[command, "1", "results", "no/such/folder"]).starts_with("file_failed: "));
    }
}
