//! What the cash desk sells.

use serde_json::json;

use crate::harness::{Club, column};

#[test]
fn a_rebuy_outside_its_limit_or_period_changes_nothing() {
    let rebuy = json!({"price": 500, "fee": 50, "chips": 1000, "limit": 1, "after_level": 1, "through_level": 2});
    let club = Club::with_tournament(6, json!({"buy_in": 1000, "rebuy": rebuy}));
    let mut run = club.run();
    run.start_with(6);
    run.refuse_untouched(json!({"op": "rebuy", "player": 1}), "rebuys_not_open");
    run.accept(json!({"op": "go_to_level", "level": 2}));
    let seated = run.player(1);
    run.eliminate([1]);
    run.accept(json!({"op": "rebuy", "player": 1, "owing": true}));
    assert_eq!(run.player(1), seated);
    assert_eq!(run.view()["rebuys"], json!({"sold": 1, "open": true}));
    assert_eq!(run.cash_sheet()["still_owed"], 550);
    run.refuse_untouched(json!({"op": "rebuy", "player": 1}), "rebuy_limit");
    run.accept(json!({"op": "go_to_level", "level": 3}));
    run.refuse_untouched(json!({"op": "rebuy", "player": 2}), "rebuys_closed");
    run.accept(json!({"op": "void_rebuy", "player": 1}));
    assert_eq!(run.view()["chips_in_play"], 9000);
}

#[test]
fn an_add_on_for_everyone_is_one_step_to_undo() {
    let club = Club::with_tournament(6, json!({"buy_in": 1000}));
    let mut run = club.run();
    run.start_with(6);
    run.refuse_untouched(json!({"op": "add_on", "player": 1}), "add_ons_off");
    let add_on = json!({"price": 500, "chips": 1000, "limit": 1, "through_level": 2});
    run.accept(json!({"op": "change_settings", "settings": {"add_on": add_on}}));
    run.accept(json!({"op": "add_on", "player": 1}));
    run.accept(json!({"op": "add_on_for_all"}));
    assert_eq!(run.view()["chips_in_play"], 15_000);
    run.accept(json!({"op": "undo"}));
    assert_eq!(column(&run.cash_sheet()["accounts"], "add_ons"), json!([1, 0, 0, 0, 0, 0]));
    run.accept(json!({"op": "void_add_on", "player": 1}));
    run.accept(json!({"op": "change_settings", "settings": {"add_on": null}}));
    assert_eq!(run.view()["add_ons"], json!(null));
}

#[test]
fn entries_are_collected_later_or_given_free_and_a_reentry_has_its_own_price() {
    let own = json!({"price": 600, "chips": 900});
    let settings = json!({"buy_in": 1000, "collect_later": true, "max_reentries": 1, "reentry_price": own});
    let club = Club::with_tournament(6, settings);
    let mut run = club.run();
    run.start_with(6);
    run.accept(json!({"op": "set_paying", "player": 1, "paying": "free"}));
    run.accept(json!({"op": "set_paying", "player": 2, "paying": "paid"}));
    run.eliminate([3]);
    run.register([3]);
    assert_eq!(column(&run.cash_sheet()["accounts"], "owes"), json!([0, 0, 1600, 1000, 1000, 1000]));
    assert_eq!(run.view()["chips_in_play"], 9900);
}

#[test]
fn half_of_a_progressive_bounty_goes_onto_the_head_of_whoever_is_named_later() {
    let club = Club::with_tournament(6, json!({"buy_in": 1000, "bounty": {"amount": 500, "progressive": true}}));
    let mut run = club.run();
    run.start_with(6);
    run.eliminate([6]);
    run.accept(json!({"op": "set_knockout", "player": 6, "by": [1]}));
    let account = &run.cash_sheet()["accounts"][0];
    assert_eq!([&account["bounties_won"], &account["bounty_on_head"]], [250, 750]);
}

#[test]
fn a_sit_and_go_has_no_cash_desk_or_floor() {
    let club = Club::with_players(4);
    let mut run = club.sit_and_go(json!({"buy_in": 100_000}));
    for line in [json!({"op": "cash_sheet"}), json!({"op": "add_table"}), json!({"op": "rebuy", "player": 1})] {
        run.refuse(line, "not_in_this_game");
    }
    run.finish();
    assert!(club.fail(&["print", "1", "cash", "out"]).starts_with("not_in_this_game"));
}
