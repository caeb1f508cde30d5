//! Courses, moves between groups, the reveal, and the whole contest as one document.

use serde_json::{Value, json};

use crate::harness::{Club, assert_contains, column};
use crate::sheets::print;

fn after_a_paper() -> Club {
    let club = Club::with_players(5);
    let mut run = club.quiz(json!({"format": "paper", "qualifiers": 4}));
    run.register(1..=5);
    run.accept(json!({"op": "paste_marks", "text": "50\n40\n30\n20\n10"}));
    run.accept(json!({"op": "end"}));
    run.accept(json!({"op": "reveal", "count": 3}));
    assert_eq!(run.view()["to_reveal"], 1);
    run.finish();
    club
}

fn of_rounds(club: &Club, field: &str) -> Value {
    column(&club.json(&["contest", "show", "1"])["rounds"], field)
}

#[test]
fn courses_have_their_own_formats_and_fill_by_rank() {
    let club = after_a_paper();
    let [first, second] = ["up_down", "freeze"]
        .map(|format| json!({"name": format, "places": 2, "settings": {"format": format}}).to_string());
    club.succeed(&[
        "new", "round", "3R", "--from", "1", "--course", &first, "--course", &second, "--prefer", "1=2", "--prefer",
        "3=2", "--prefer", "4=2,1",
    ]);
    assert_eq!(of_rounds(&club, "format"), json!(["paper", "up_down", "freeze"]));
    assert_eq!(of_rounds(&club, "players"), json!([[1, 2, 3, 4, 5], [2, 4], [1, 3]]));
    assert_contains(&club.fail(&["new", "round", "3R", "--from", "1", "--course", &first]), "2 places for 4 players");
}

#[test]
fn a_move_is_one_step_and_nobody_is_in_two_groups() {
    let club = after_a_paper();
    club.succeed(&["new", "round", "2R", "--from", "1", "--groups", "2", "--in-turn"]);
    club.succeed(&["contest", "move", "2", "3", "3"]);
    assert_eq!(of_rounds(&club, "players"), json!([[1, 2, 3, 4, 5], [1], [2, 4, 3]]));
    assert_eq!(of_rounds(&club, "field_change"), json!([null, null, null]));
    assert_contains(&club.fail(&["contest", "move", "2", "1", "1"]), "already");

    let mut run = club.run_with(&["run", "2"]);
    run.refuse(json!({"op": "register", "player": 3}), "in_another_group");
    run.refuse(json!({"op": "undo"}), "nothing_to_undo");
    run.finish();
    assert_eq!(club.run_with(&["run", "3"]).player(3)["paper_rank"], 3);
}

#[test]
fn the_whole_contest_prints_and_exports() {
    let club = after_a_paper();
    club.succeed(&[
        "new",
        "round",
        "Final",
        "--from",
        "1",
        "--settings",
        r#"{"format":"right_wrong","win_point":1,"qualifiers":1}"#,
    ]);
    let mut run = club.run_with(&["run", "2"]);
    run.accept(json!({"op": "start"}));
    run.answer("o3");
    run.finish();
    let text = print(&club, "contest", &[]);
    ["Written paper", "Final", "1○3×: 1 correct to win. Out at 3×.", "Player 3 2"]
        .iter()
        .for_each(|part| assert_contains(&text, part));
    club.succeed(&["export", "1", "contest", "all.csv"]);
    let csv = std::fs::read_to_string(club.path("all.csv")).unwrap();
    assert_eq!(csv.lines().count(), 10);
    assert_contains(&csv, "Final,1,Player 3,,3,Yes,1,1,0,");
}

#[test]
fn a_question_keeps_its_reading_and_its_note() {
    let club = Club::new();
    club.add_questions("問題\t答え\t読み\t備考\n海豚は？\tイルカ\tいるか\tドルフィンも○");
    let row = &club.json(&["questions", "show", "1"])[0];
    assert_eq!([&row["reading"], &row["note"]], ["いるか", "ドルフィンも○"]);
}
