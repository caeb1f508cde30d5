//! The structure designer, and the built-in templates.

use serde_json::json;

use crate::harness::{Club, rows};

const EVENING: [&str; 5] = ["design", "--players", "18", "--minutes", "240"];

#[test]
fn a_proposal_opens_no_data_and_its_settings_make_a_tournament() {
    let club = Club::new();
    let rest = ["--chips", "25x400,100x400,500x200,1000x200", "--settings", r#"{"buy_in":1000}"#];
    let proposals = club.json(&[&EVENING[..], &rest].concat());
    assert!(!club.path("data").exists());

    let (settings, stack) = (&proposals[0]["settings"], rows(&proposals[0]["stack"]));
    let worth: i64 = stack.iter().map(|it| it["value"].as_i64().unwrap() * it["count"].as_i64().unwrap()).sum();
    club.json(&["players", "add", "Aoi"]);
    club.json(&["new", "mtt", "Friday", "--settings", &settings.to_string()]);
    let mut run = club.run();
    run.register([1]);
    let view = run.view();
    assert_eq!([&view["chips_in_play"], &view["prize_pool"], &view["clock"]["small_blind"]], [worth, 1000, 25]);
}

#[test]
fn chips_that_cannot_make_the_stacks_are_refused() {
    let error = Club::new().fail(&[&EVENING[..], &["--chips", "25x20"]].concat());
    assert!(error.starts_with("too_few_chips: "), "{error}");
}

#[test]
fn a_time_that_nothing_fits_is_refused_with_the_nearest_in_minutes() {
    let chips = "25x90000,100x90000,500x90000,5000x90000";
    let error = Club::new().fail(&["design", "--players", "900", "--minutes", "30", "--chips", chips]);
    assert!(error.starts_with("no_structure_fits: ") && error.contains(" minutes"), "{error}");
}

#[test]
fn settings_go_over_a_template() {
    let club = Club::with_players(1);
    let settings = json!({"buy_in": 0, "starting_chips": 777}).to_string();
    club.json(&["new", "mtt", "Friday", "--template", "turbo", "--settings", &settings]);
    let mut run = club.run();
    run.register([1]);
    let view = run.view();
    assert_eq!([&view["chips_in_play"], &view["clock"]["remaining_ms"]], [777, 480_000]);
    assert_ne!(view["clock"]["big_blind"], 2);
}
