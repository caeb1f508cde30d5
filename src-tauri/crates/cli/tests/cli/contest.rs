//! A whole contest: a paper, two groups and a final, and then an appeal.

use serde_json::json;

use crate::harness::{Club, column};

#[test]
fn a_contest_runs_from_its_paper_to_its_final() {
    let club = Club::with_players(6);
    let mut paper = club.quiz(json!({"format": "paper", "qualifiers": 4, "paper_tie_break": {"nearest": 100}}));
    paper.accept(json!({"op": "paste_marks", "text": "Player 1\t50\nPlayer 2\t40\nPlayer 3\t30\t90\nPlayer 4\t20"}));
    let late = json!([{"player": 5, "score": 30, "tie_break": 101}, {"player": 6, "score": 1}]);
    paper.accept(json!({"op": "enter_marks", "players": late}));
    paper.accept(json!({"op": "reorder", "player": 6, "rank": 1}));
    assert_eq!(paper.each_players("score"), json!([1, 50, 40, 30, 30, 20]));
    paper.accept(json!({"op": "reset_order"}));
    paper.accept(json!({"op": "end"}));
    assert_eq!(paper.each_players("player"), json!([1, 2, 5, 3, 4, 6]));
    paper.finish();

    club.succeed(&["contest", "name", "1", "Spring Cup"]);
    let rules = r#"{"format":"right_wrong","win_point":2,"qualifiers":1}"#;
    let groups = ["new", "round", "Group", "--from", "1", "--groups", "2", "--head-starts", "1", "--settings", rules];
    assert_eq!(club.json(&groups), json!([{"id": 2}, {"id": 3}]));
    let last = ["new", "round", "Final", "--from", "2,3", "--settings", r#"{"win_point":1,"qualifiers":1}"#];
    assert!(club.fail(&last).starts_with("earlier_round_unfinished: "));
    for (id, answers) in [("2", "o3 o1"), ("3", "o5 o5")] {
        let mut run = club.run_with(&["run", id]);
        run.accept(json!({"op": "start"}));
        run.answer(answers);
        run.finish();
    }
    assert_eq!(club.json(&last), json!([{"id": 4}]));

    let mut appeal = club.run_with(&["run", "2"]);
    appeal.accept(json!({"op": "amend_entry", "entry": 2, "verdict": "correct", "player": 3}));
    appeal.finish();
    let mut run = club.run_with(&["run", "4"]);
    assert_eq!(run.view()["field_change"], json!({"kind": "changed", "leave": [1], "join": [3]}));
    run.accept(json!({"op": "review_field", "follow": true}));
    run.accept(json!({"op": "start"}));
    run.answer("o3");
    assert_eq!(run.finish(), Some(0));

    let contest = club.json(&["contest", "show", "4"]);
    assert_eq!(contest["name"], "Spring Cup");
    assert_eq!(column(&contest["rounds"], "name"), json!(["Heat", "Group A", "Group B", "Final"]));
    assert_eq!(column(&contest["rounds"], "qualified"), json!([[1, 2, 5, 3], [3], [5], [3]]));
    let history = club.json(&["players", "history", "3"]);
    assert_eq!(column(&history["rounds"], "id"), json!([4, 2, 1]));
    assert_eq!(history["tiers"][0], json!({"tier": 1, "correct": 1, "wrong": 0}));
    assert!(club.fail(&["players", "history", "99"]).starts_with("unknown_player: "));

    club.json(&["new", "quiz", "Exhibition"]);
    club.succeed(&["contest", "join", "5", "1"]);
    assert_eq!(club.json(&["contest", "show", "5"])["name"], "Spring Cup");
}
