//! The `deal` calculator.

use serde_json::{Value, json};

use crate::harness::{Club, assert_contains, rows};

fn deal<'a>(stacks: &'a str, prizes: &'a str) -> [&'a str; 5] {
    ["deal", "--stacks", stacks, "--prizes", prizes]
}

#[track_caller]
fn assert_close(found: &Value, expected: &[f64]) {
    assert_eq!(rows(found).len(), expected.len());
    for (found, expected) in rows(found).iter().zip(expected) {
        assert!((found.as_f64().unwrap() - expected).abs() < 1e-9, "{found} is not {expected}");
    }
}

#[test]
fn shares_are_not_rounded_and_follow_the_order_of_the_stacks() {
    let club = Club::new();
    let shares = club.json(&deal("3000,5000,2000", "50,30,20"));
    assert_close(&shares["icm"], &[32.75, 1075.0 / 28.0, 202.0 / 7.0]);
    assert_close(&shares["chip_chop"], &[32.0, 40.0, 28.0]);
    assert_close(&club.json(&deal("7.5, 2.5", "0.5"))["icm"], &[0.375, 0.125]);
}

#[test]
fn it_makes_no_data_and_works_while_another_program_has_it() {
    let club = Club::new();
    let shares = club.json(&deal("2,1", "60,40"));
    assert!(!club.path("data").exists());

    club.json(&["new", "mtt", "Friday", "--settings", &json!({"buy_in": 0}).to_string()]);
    let mut run = club.run();
    run.view();
    assert_contains(&club.fail(&["list"]), "data_in_use");
    assert_eq!(club.json(&deal("2,1", "60,40")), shares);
    run.finish();
}

#[test]
fn a_bad_figure_is_refused_by_its_place_in_the_list() {
    let club = Club::new();
    for bad in ["0", "-5", "NaN", "inf", "1e99", "lots", ""] {
        let complaint = club.fail(&deal(&format!("{bad},10"), "50"));
        assert_contains(&complaint, "deal_stack: Stack 1 must be a number above zero");
    }
    // As in "5,000".
    assert_contains(&club.fail(&deal("5,000,3,000", "50")), "Stack 2");
    assert_contains(&club.fail(&deal("2,1", "-50")), "deal_prize: The prize for place 1");
    assert_contains(&club.fail(&deal("2,1", "50,x")), "deal_prize: The prize for place 2");
}

#[test]
fn lists_that_are_likely_mistakes_are_refused() {
    let club = Club::new();
    assert_contains(&club.fail(&deal("2,1", "50,30,20")), "deal_prizes: Give from 1 to 2 prizes");
    assert_contains(&club.fail(&deal("3,2,1", "20,30,50")), "prizes_rise: The prize for place 2");
    assert_contains(&club.fail(&deal("5", "50")), "deal_players");
}
