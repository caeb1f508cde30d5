//! The four corrections of an elimination.

use serde_json::{Value, json};

use crate::harness::Club;

/// Players 6, 5 and 4 of six went out, in that order.
fn places_after(correction: Value) -> Value {
    let club = Club::with_tournament(6, json!({"buy_in": 0}));
    let mut run = club.run();
    run.start_with(6);
    run.eliminate([6, 5, 4]);
    run.accept(correction);
    run.each_players("place")
}

#[test]
fn an_elimination_is_given_to_another_player() {
    let correction = json!({"op": "reassign_elimination", "player": 6, "other": 1});
    assert_eq!(places_after(correction), json!([6, null, null, 4, 5, null]));
}

#[test]
fn an_elimination_is_reordered() {
    let correction = |position| json!({"op": "reorder_elimination", "player": 6, "position": position, "other": 4});
    assert_eq!(places_after(correction("above")), json!([null, null, null, 5, 6, 4]));
    assert_eq!(places_after(correction("tied")), json!([null, null, null, 4, 6, 4]));
    assert_eq!(places_after(correction("below")), json!([null, null, null, 4, 6, 5]));
}

#[test]
fn an_elimination_is_inserted() {
    let correction = json!({"op": "insert_elimination", "player": 1, "position": "below", "other": 5});
    assert_eq!(places_after(correction), json!([5, null, null, 3, 4, 6]));
}

#[test]
fn an_elimination_is_removed() {
    let correction = json!({"op": "remove_elimination", "player": 5});
    assert_eq!(places_after(correction), json!([null, null, null, 5, null, 6]));
}
