//! A league's money and points from a script, and on its sheets.

use serde_json::{Value, json};

use crate::harness::{Club, assert_contains, column};
use crate::sheets::poppler;

fn pdf(club: &Club, command: &[&str]) -> String {
    club.succeed(command);
    poppler(club, "pdftotext", &["-layout", "-enc", "UTF-8", "sheet.pdf", "-"])
}

/// Season 1, and its finished game 1: four paid 100, and player 1 knocked out two of them.
fn league() -> Club {
    let club = Club::with_players(4);
    let rule = json!({"formula": "custom", "expression": "players - place + knockouts / 2", "takes": ["mtt"]});
    club.json(&["season", "new", "Spring", "--settings", &rule.to_string()]);
    let settings = json!({
        "buy_in": 100, "min_players": 2, "count_knockouts": true, "payouts": {"percentages": [100]},
        "deductions": [{"name": "Pot", "percent": 10, "season": 1}, {"name": "Staff", "per_entry": 2}, {"name": "Trophy", "amount": 15}],
        "add_on_kinds": [{"name": "Dealer", "price": 3, "chips": 500, "through_level": 1, "for_staff": true}],
    });
    club.json(&["new", "mtt", "Friday", "--settings", &settings.to_string()]);
    let mut run = club.run();
    run.start_with(4);
    run.accept(json!({"op": "add_on_for_all", "kind": 1}));
    for (player, by) in [(4, json!([1])), (3, json!([1, 2])), (2, json!([]))] {
        run.accept(json!({"op": "eliminate", "players": [{"player": player, "by": by}]}));
    }
    run.finish();
    club
}

fn points(club: &Club) -> Value {
    column(&club.json(&["season", "standings", "1"])["standings"], "points")
}

#[test]
fn deductions_are_counted_in_the_fees_and_listed_on_the_sheets() {
    let club = league();
    let mut run = club.run();
    let sheet = run.cash_sheet();
    assert_eq!(
        sheet["deductions"],
        json!([{"name": "Pot", "amount": 40}, {"name": "Staff", "amount": 8}, {"name": "Trophy", "amount": 15}])
    );
    assert_eq!(["money_in", "prize_pool", "fees"].map(|field| sheet[field].clone()), [412, 337, 75]);
    assert_eq!(run.each_players("knockouts"), json!([2, 1, 0, 0]));
    run.finish();
    for kind in ["cash", "structure", "receipts"] {
        let text = pdf(&club, &["print", "1", kind, "sheet.pdf"]);
        ["Pot", "Staff", "Trophy"].iter().for_each(|name| assert_contains(&text, name));
    }
}

#[test]
fn a_weight_and_an_adjustment_change_the_table_and_can_be_taken_back() {
    let club = league();
    assert_eq!(points(&club), json!([4, 2.5, 1, 0]));
    club.succeed(&["season", "weight", "1", "1", "2"]);
    let id = club.json(&["season", "adjust", "1", "4", "--points=-2.5", "--reason", "Late twice"])["id"].to_string();
    assert_eq!(points(&club), json!([8, 5, 2, -2.5]));
    let sheet = pdf(&club, &["season", "print", "1", "sheet.pdf"]);
    ["players - place + knockouts / 2", "Late twice", "8.00"].iter().for_each(|text| assert_contains(&sheet, text));
    club.succeed(&["season", "unadjust", "1", &id]);
    assert_eq!(points(&club), json!([8, 5, 2, 0]));
    assert_contains(&club.fail(&["season", "weight", "1", "1", "101"]), "weight_out_of_range");
}

#[test]
fn a_mistake_in_the_formula_is_refused_and_changes_nothing() {
    let club = league();
    for (expression, cause) in [("players - plcae", "plcae"), ("sqrt(players", "bracket")] {
        assert_contains(
            &club.fail(&["season", "edit", "1", "--settings", &json!({"expression": expression}).to_string()]),
            cause,
        );
    }
    assert_eq!(points(&club), json!([4, 2.5, 1, 0]));
}

#[test]
fn the_pot_is_spent_only_once_even_by_way_of_undo() {
    let club = league();
    let left = || club.json(&["season", "standings", "1"])["pot"][0]["left"].clone();
    let taking = |amount: u32| json!({"buy_in": 100, "added_money": {"amount": amount, "season": 1}}).to_string();
    assert_eq!(left(), 40);
    assert_contains(&club.fail(&["new", "mtt", "Final", "--settings", &taking(41)]), "pot_too_small");
    club.json(&["new", "mtt", "Final", "--settings", &taking(40)]);
    assert_contains(&club.fail(&["new", "mtt", "Other", "--settings", &taking(1)]), "pot_empty");
    let mut run = club.run_with(&["run", "2"]);
    run.register([1, 2]);
    let sheet = run.cash_sheet();
    assert_eq!(["prize_pool", "added_money", "overlay"].map(|field| sheet[field].clone()), [240, 40, 0]);
    run.accept(json!({"op": "cancel"}));
    run.finish();
    assert_eq!(left(), 40);
    club.json(&["new", "mtt", "Other", "--settings", &taking(40)]);
    let mut run = club.run_with(&["run", "2"]);
    run.refuse(json!({"op": "undo"}), "pot_empty");
    run.finish();
    club.json(&["season", "new", "Summer"]);
    let moved = json!({"deductions": [{"name": "Pot", "percent": 10, "season": 2}]});
    club.run().refuse(json!({"op": "change_settings", "settings": moved}), "pot_already_spent");
}

#[test]
fn an_erased_player_is_named_in_no_reason() {
    let club = league();
    club.json(&["season", "adjust", "1", "4", "--points", "5", "--reason", "Player 4 dealt all night"]);
    club.succeed(&["players", "erase", "4"]);
    assert!(!club.json(&["season", "standings", "1"]).to_string().contains("Player 4"));
    assert_eq!(points(&club), json!([5, 4, 2.5, 1]));
}
