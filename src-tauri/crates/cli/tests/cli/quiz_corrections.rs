//! Changing an earlier entry, and settling who qualifies.

use serde_json::json;

use crate::harness::{Club, column};

#[test]
fn an_amendment_is_previewed_and_then_voids_later_answers() {
    let club = Club::with_players(2);
    let mut run = club.quiz(json!({"win_point": 2}));
    run.start_with(2);
    run.answer("o1 x1 o1 -");
    let before = run.view();
    let mut amend = json!({"op": "amend_entry", "entry": 2, "verdict": "correct", "player": 1, "preview": true});
    let preview = run.send(amend.clone())["preview"].take();
    assert_eq!(preview["voided"], json!([3]));
    assert_eq!(preview["changes"][0]["before"]["penalty"], 2);
    assert_eq!(preview["changes"][0]["after"]["penalty"], 0);
    assert_eq!(run.view(), before);

    amend["preview"] = json!(false);
    run.accept(amend);
    run.accept(json!({"op": "remove_entry", "entry": 4}));
    let entries = run.send(json!({"op": "entries"}))["entries"].take();
    assert_eq!(column(&entries, "verdict"), json!(["correct", "correct", "correct", null]));
    assert_eq!(column(&entries, "void"), json!([false, false, true, false]));
    assert_eq!(run.view()["question"], 5);
}

#[test]
fn a_tie_on_the_line_waits_for_the_director() {
    let club = Club::with_players(3);
    let mut run = club.quiz(json!({"qualifiers": 2, "question_limit": 1}));
    run.start_with(3);
    run.answer("o1");
    assert_eq!(run.view()["tie"], json!({"players": [2, 3], "places": 1}));
    run.refuse(json!({"op": "break_tie", "by": "earlier_rank"}), "earlier_ranks_tied");
    run.accept(json!({"op": "break_tie", "by": "hand", "players": [2]}));
    run.accept(json!({"op": "undo"}));
    run.accept(json!({"op": "break_tie", "by": "sudden_death"}));
    run.answer("o3");
    assert_eq!(run.each_players("player"), json!([1, 3, 2]));
    run.accept(json!({"op": "change_qualifiers", "add": 2, "remove": 1}));
    assert_eq!(run.each_players("qualifies"), json!([false, true, true]));
}
