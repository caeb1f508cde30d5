//! The flags of an import, and taking one back.

use std::fs;

use serde_json::json;

use crate::harness::Club;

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
