//! Rules as data, sets and teams, as a script gives and reads them.

use serde_json::json;

use crate::harness::{Club, assert_contains, column};
use crate::sheets::print;

#[test]
fn points_may_be_negative_and_changed_by_hand() {
    let club = Club::with_players(2);
    let mut run = club.quiz(json!({"format": "new_york", "win_point": 3}));
    run.start_with(2);
    run.answer("o1 x2");
    run.accept(json!({"op": "adjust", "player": 2, "points": -4}));
    assert_eq!(run.each_players("points"), json!([1, -5]));
    let entry = &run.send(json!({"op": "entries"}))["entries"][2];
    assert_eq!([&entry["verdict"], &entry["player"], &entry["points"]], [&json!("adjusted"), &json!(2), &json!(-4)]);
    let preview = run.send(json!({"op": "adjust", "player": 1, "points": 2, "preview": true}));
    assert_eq!(preview["preview"]["changes"][0]["after"]["state"], "win");
    run.finish();
    assert_contains(&print(&club, "score_sheet", &[]), "Player 2 −4pt by hand");
}

#[test]
fn a_rule_is_given_as_its_changes_to_the_format() {
    let club = Club::with_players(2);
    let mut run = club.quiz(json!({"format": "right_wrong", "rule": {"correct": 2, "miss_by": {"list": [1, 3], "by": "misses", "rising": false}}}));
    run.start_with(2);
    run.answer("o1 o1 o1 x1 x1");
    assert_eq!((run.player(1)["points"].clone(), run.view()["rule"]["out_at"].clone()), (json!(2), json!(3)));
    run.refuse(json!({"op": "change_settings", "settings": {"rule": {"sits_out": -1}}}), "setting_out_of_range");
    assert_contains(
        &run.send(json!({"op": "change_settings", "settings": {"rule": {"corect": 1}}})).to_string(),
        "rule.corect: unknown field",
    );
    assert_contains(
        &run.send(json!({"op": "change_settings", "settings": {"win_point": 4}})).to_string(),
        "rule.win_at",
    );
    run.finish();
    assert_contains(&print(&club, "results", &[]), "House rule: Correct: +2pt. Miss: −1, −3…pt.");
    let mut run = club.run();
    run.accept(json!({"op": "change_settings", "settings": {"rule": null}}));
    assert_eq!(run.player(1)["points"], 3);
}

#[test]
fn sets_are_played_by_script() {
    let club = Club::with_players(2);
    let mut run =
        club.quiz(json!({"format": "right_wrong", "win_point": 1, "sets": {"to_win": 2, "list": [{}, {"win_at": 2}]}}));
    run.start_with(2);
    run.answer("o2");
    assert_eq!(run.view()["set"], json!({"number": 1, "phase": "over", "hidden": false, "taken_by": 2}));
    run.refuse(json!({"op": "correct", "player": 1}), "set_is_over");
    run.accept(json!({"op": "next_set"}));
    run.answer("o2 o2");
    assert_eq!((run.view()["status"].clone(), run.player(2)["sets_won"].clone()), (json!("completed"), json!(2)));
}

#[test]
fn a_team_goes_on_together_and_its_members_keep_their_histories() {
    let club = Club::with_players(10);
    let mut run = club.quiz(json!({"format": "aql"}));
    run.start_with(10);
    run.accept(json!({"op": "name_team", "team": 1, "name": "Owls"}));
    run.answer("o1 o1 o2 o2 o3 o4 o4 o4 o5 o3");
    let view = run.view();
    assert_eq!((column(&view["teams"], "points"), &view["question_limit"]), (json!([216, 1]), &json!(40)));
    run.finish();
    let standing = &club.json(&["players", "history", "4"])["rounds"][0]["standing"];
    assert_eq!([&standing["correct"], &standing["place"]], [3, 1]);
    assert_contains(&print(&club, "results", &[]), "1 Owls Player 1 · Player 2 · Player 3 · Player 4 · Player 5 216");

    club.succeed(&["new", "round", "Next", "--from", "1", "--take", "everyone", "--settings", r#"{"format":"relay"}"#]);
    let teams = club.run_with(&["run", "2"]).view()["teams"].clone();
    assert_eq!((&teams[0]["name"], &teams[1]["players"]), (&json!("Owls"), &json!([6, 7, 8, 9, 10])));
}
