//! The flags of an import, and taking one back.

use std::fs;

use serde_json::json;

use crate::harness::{Club, column};

#[test]
fn an_ambiguous_column_is_refused_with_the_flag_that_settles_it() {
    let club = Club::new();
    fs::write(club.path("list.csv"), "Name,Player,Club\nx,Aoi,Kyoto\n").unwrap();
    let refusal = club.fail(&["players", "import", "list.csv"]);
    assert!(refusal.starts_with("roster_ambiguous_columns: ") && refusal.contains("--columns"), "{refusal}");
    let import = ["players", "import", "list.csv", "--columns", "skip,name,affiliation"];
    let row = &club.json(&[&import[..], &["--preview"]].concat())[0];
    assert_eq!(
        json!([row["line"], row["status"], row["name"], row["affiliation"]]),
        json!([2, "added", "Aoi", "Kyoto"])
    );
    assert_eq!(club.json(&import), json!({"added": 1, "matched": 0, "skipped": 0}));
}

#[test]
fn guessed_columns_come_with_a_warning() {
    let club = Club::new();
    fs::write(club.path("list.csv"), "Aoi,seeded,Kyoto\n").unwrap();
    assert!(String::from_utf8(club.succeed(&["players", "import", "list.csv"]).stderr).unwrap().contains("no header"));
}

#[test]
fn a_list_goes_into_a_tournament_and_is_taken_back() {
    let club = Club::new();
    fs::write(club.path("list.csv"), "Name\nAoi\nBen\n").unwrap();
    club.json(&["new", "mtt", "Friday", "--settings", r#"{"buy_in":0}"#]);
    assert_eq!(club.json(&["players", "import", "list.csv", "--into", "1"])["registered"], 2);
    assert_eq!(club.json(&["players", "imports"])[0]["file"], "list.csv");
    assert_eq!(club.json(&["players", "take-back", "1"]), json!({"removed": 2, "kept": 0, "unregistered": 2}));
    assert_eq!(club.json(&["players", "list"]), json!([]));
}

#[test]
fn a_question_set_comes_from_a_file() {
    let club = Club::new();
    fs::write(club.path("set.csv"), "Answer;Question\nAoi;Who, then?\n").unwrap();
    assert_eq!(club.json(&["questions", "import", "Spring", "set.csv"]), json!({"id": 1}));
    let expected = json!([{"row": 1, "number": "1", "question": "Who, then?", "answer": "Aoi"}]);
    assert_eq!(club.json(&["questions", "show", "1"]), expected);
}

#[test]
fn a_question_about_a_row_names_the_flags_that_answer_it() {
    let club = Club::new();
    fs::write(club.path("list.csv"), "Name,Email\nJo,a@example.com\nJo,b@example.com\n").unwrap();
    let import = |flags: &[&'static str]| [&["players", "import", "list.csv"], flags].concat();
    let refusal = club.fail(&import(&[]));
    assert!(refusal.starts_with("roster_maybe_same_person: Lines 2 and 3 "), "{refusal}");
    assert!(refusal.contains("--row 3=same") && refusal.contains("--namesakes"), "{refusal}");
    let statuses = |flags| column(&club.json(&import(flags)), "status");
    assert_eq!(statuses(&["--preview"]), json!(["added", "unsure"]));
    assert_eq!(statuses(&["--preview", "--row", "3=same"]), json!(["added", "matched"]));
    assert_eq!(statuses(&["--preview", "--row", "2=skip,3=new"]), json!(["skipped", "added"]));
    assert!(club.fail(&import(&["--row", "4=skip"])).starts_with("roster_no_such_row: "));
    assert_eq!(club.json(&import(&["--namesakes", "different"]))["added"], 2);

    fs::write(club.path("list.csv"), "Jo\n").unwrap();
    assert!(club.fail(&import(&[])).contains("--row 1=ID"));
    assert_eq!(club.json(&import(&["--preview", "--row", "1=2"]))[0]["player"], 2);
}

#[test]
fn names_alone_match_and_a_fuller_list_fills_in_their_blanks() {
    let club = Club::new();
    for (file, text) in [("names.txt", "1. Aoi\n2. Ben\n"), ("full.csv", "Name,Club\nAoi,Kyoto\n")] {
        fs::write(club.path(file), text).unwrap();
    }
    let affiliations = || column(&club.json(&["players", "list"]), "affiliation");
    club.json(&["players", "import", "names.txt"]);
    assert_eq!(club.json(&["players", "import", "full.csv", "--preview"])[0]["fills"], json!(["affiliation"]));
    club.json(&["players", "import", "full.csv", "--keep-blanks"]);
    assert_eq!(affiliations(), json!(["", ""]));
    club.json(&["players", "import", "full.csv"]);
    assert_eq!(club.json(&["players", "import", "names.txt"]), json!({"added": 0, "matched": 2, "skipped": 0}));
    assert_eq!(affiliations(), json!(["Kyoto", ""]));
}

#[test]
fn taking_one_import_back_keeps_those_whom_a_later_one_has() {
    let club = Club::new();
    for list in ["Name\nAoi\nBen\n", "Name\nBen\nCy\n"] {
        fs::write(club.path("list.csv"), list).unwrap();
        club.json(&["players", "import", "list.csv"]);
    }
    assert_eq!(club.json(&["players", "take-back", "1"]), json!({"removed": 1, "kept": 1, "unregistered": 0}));
    assert_eq!(column(&club.json(&["players", "list"]), "name"), json!(["Ben", "Cy"]));
}

#[test]
fn a_cell_that_is_too_long_keeps_its_code_and_names_its_line() {
    let club = Club::new();
    fs::write(club.path("list.csv"), format!("Name\nAoi\n{}\n", "x".repeat(101))).unwrap();
    let refusal = club.fail(&["players", "import", "list.csv"]);
    assert!(refusal.starts_with("text_too_long: Line 3: “xxx"), "{refusal}");
}
