//! The ops for entries, chips and money.

use serde_json::{Value, json};

use crate::harness::{Club, Run, rows};

/// Each line as `[kind, amount]`.
fn payments_of(run: &mut Run, player: u32) -> Value {
    let reply = run.send(json!({"op": "ledger"}));
    let own = rows(&reply["ledger"]).iter().filter(|line| line["player"] == player);
    own.map(|line| json!([line["kind"], line["amount"]])).collect()
}

#[test]
fn unregistering_refunds_the_buy_in() {
    let club = Club::with_tournament(1, json!({"buy_in": 500}));
    let mut run = club.run();
    run.accept(json!({"op": "register", "player": 1, "at": "2027-01-09T18:00:00Z"}));
    run.accept(json!({"op": "unregister", "player": 1, "at": "2027-01-09T19:05:00.250+01:00"}));
    assert_eq!(run.view()["players"], json!([]));
    assert_eq!(
        run.send(json!({"op": "ledger"})),
        json!({"ledger": [
            {"at": "2027-01-09T18:00:00Z", "player": 1, "kind": "buy_in", "amount": 500},
            {"at": "2027-01-09T18:05:00.250Z", "player": 1, "kind": "refund", "amount": -500},
        ]})
    );
}

#[test]
fn a_reentry_erases_the_finish_and_voiding_it_brings_that_back() {
    let club = Club::with_tournament(6, json!({"buy_in": 500, "max_reentries": 1}));
    let mut run = club.run();
    run.start_with(6);
    run.eliminate([1]);
    run.register([1]);
    assert_eq!(run.each_players("entries"), json!([2, 1, 1, 1, 1, 1]));
    assert_eq!(run.player(1)["place"], Value::Null);
    run.accept(json!({"op": "void", "player": 1}));
    assert_eq!(run.player(1)["place"], 6);
    assert_eq!(payments_of(&mut run, 1), json!([["buy_in", 500], ["reentry", 500], ["refund", -500]]));
}

#[test]
fn registration_is_closed_and_opened() {
    let club = Club::with_tournament(1, json!({"buy_in": 0}));
    let mut run = club.run();
    run.accept(json!({"op": "close_registration"}));
    assert_eq!(run.view()["registration_open"], false);
    run.refuse(json!({"op": "register", "player": 1}), "registration_closed");
    run.accept(json!({"op": "open_registration"}));
    run.register([1]);
}

#[test]
fn players_step_away_are_counted_and_go_home() {
    let club = Club::with_tournament(6, json!({"buy_in": 0}));
    let mut run = club.run();
    run.start_with(6);
    run.accept(json!({"op": "away", "player": 1}));
    assert_eq!(run.player(1)["away"], true);
    run.accept(json!({"op": "back", "player": 1}));
    assert_eq!(run.player(1)["away"], false);

    run.accept(json!({"op": "count_chips", "players": [{"player": 1, "stack": 900}, {"player": 2, "stack": 2100}]}));
    run.accept(json!({"op": "count_chips", "players": [{"player": 2, "stack": null}]}));
    assert_eq!(run.each_players("stack"), json!([900, null, null, null, null, null]));

    run.refuse(json!({"op": "forfeit", "player": 3, "stack": 9001}), "stack_out_of_range");
    run.accept(json!({"op": "forfeit", "player": 3}));
    assert_eq!(run.player(3)["place"], 6);
}

#[test]
fn a_new_price_was_mistyped_or_is_settled() {
    let club = Club::with_tournament(1, json!({"buy_in": 100}));
    let mut run = club.run();
    run.register([1]);
    run.refuse(json!({"op": "change_settings", "settings": {"buy_in": 1000}}), "price_change_needs_answer");
    run.accept(json!({"op": "change_settings", "settings": {"buy_in": 1000}, "earlier_payments": "mistyped"}));
    run.accept(json!({"op": "change_settings", "settings": {"buy_in": 800}, "earlier_payments": "made"}));
    run.accept(json!({"op": "settle", "player": 1}));
    assert_eq!(payments_of(&mut run, 1), json!([["buy_in", 100], ["price_correction", 900], ["settlement", -200]]));
}

#[test]
fn a_prize_is_handed_over_once_and_corrected_in_the_ledger() {
    let club = Club::with_tournament(2, json!({"buy_in": 50, "min_players": 2}));
    let mut run = club.run();
    run.start_with(2);
    run.eliminate([2]);
    run.accept(json!({"op": "hand_over_prize", "player": 1}));
    run.refuse(json!({"op": "hand_over_prize", "player": 1}), "nothing_owed");
    run.accept(json!({"op": "reassign_elimination", "player": 2, "other": 1}));
    assert_eq!(payments_of(&mut run, 1), json!([["buy_in", 50], ["prize", -65], ["prize_correction", 30]]));
}

#[test]
fn cancelling_refunds_everyone() {
    let club = Club::with_tournament(6, json!({"buy_in": 500}));
    let mut run = club.run();
    run.start_with(6);
    run.accept(json!({"op": "cancel"}));
    assert_eq!(run.view()["status"], "cancelled");
    assert_eq!(payments_of(&mut run, 6), json!([["buy_in", 500], ["refund", -500]]));
}

#[test]
fn a_script_seats_people_who_are_playing_elsewhere() {
    let club = Club::with_tournament(6, json!({"buy_in": 0}));
    assert_eq!(club.json(&["new", "mtt", "Side event", "--settings", r#"{"buy_in":0}"#]), json!({"id": 2}));
    for id in ["1", "2"] {
        let mut run = club.run_with(&["run", id]);
        run.start_with(6);
        assert_eq!(run.finish(), Some(0));
    }
}
