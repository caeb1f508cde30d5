//! Settings, for `new` and `change_settings`.

use serde_json::json;

use crate::harness::{Club, assert_contains, column};

#[test]
fn a_bad_setting_is_named_and_nothing_is_created() {
    let club = Club::new();
    assert_contains(&club.fail(&["new", "mtt", "Friday"]), "buy_in must be given");
    for (settings, expected) in [
        ("[1000]", "malformed_settings: "),
        (r#"{"table_size":9}"#, "buy_in must be given"),
        (r#"{"buy_in":1,"tabel_size":9}"#, "unknown field `tabel_size`"),
        (r#"{"buy_in":"1000"}"#, "buy_in: invalid type"),
        (r#"{"buy_in":1e999}"#, "buy_in: number out of range"),
        (r#"{"buy_in":-1}"#, "buy_in_out_of_range: "),
        (r#"{"buy_in":100000000001}"#, "buy_in_out_of_range: The buy-in must be from 0 to 100000000000."),
        (r#"{"buy_in":1,"table_size":null}"#, "table_size: invalid type"),
        (r#"{"buy_in":1,"table_size":11}"#, "setting_out_of_range: table_size must be from 2 to 10."),
        (r#"{"buy_in":1,"max_reentries":-1}"#, "max_reentries: invalid value"),
        (r#"{"buy_in":1,"max_players":99999999999999999999}"#, "max_players: invalid type"),
        (r#"{"buy_in":1,"currency":"yen"}"#, "currency: invalid value"),
        (r#"{"buy_in":1,"structure":[{"kind":"break"}]}"#, "structure[0]: missing field `minutes`"),
        (r#"{"buy_in":1,"payouts":{"percentages":[66.666,33.334]}}"#, "payouts.percentages[0]: expected a percentage"),
        (r#"{"buy_in":1,"payouts":{"percentages":[30,70]}}"#, "The prize for place 2 is larger"),
    ] {
        assert_contains(&club.fail(&["new", "mtt", "Friday", "--settings", settings]), expected);
    }
    assert_eq!(club.json(&["list"]), json!([]));
}

#[test]
fn each_number_reaches_the_setting_of_its_name() {
    let club = Club::with_tournament(1, json!({"buy_in": 0}));
    let mut run = club.run();
    let settings = "starting_chips min_players max_players table_size final_table_size first_table \
                    late_registration_level max_reentries reentry_level start_at_players";
    for (setting, value) in settings.split(' ').map(|name| (name, u32::MAX)).chain([("rounding_unit", 0)]) {
        let error = run.refuse(json!({"op": "change_settings", "settings": {setting: value}}), "setting_out_of_range");
        assert_eq!(error["setting"], setting);
    }
}

#[test]
fn a_change_keeps_the_other_settings() {
    let payouts = json!({"percentages": [66.67, 33.33]});
    let club = Club::with_tournament(2, json!({"buy_in": 5000, "currency": "EUR", "payouts": payouts}));
    let mut run = club.run();
    run.register([1, 2]);
    let mut prizes_after = |settings| {
        run.accept(json!({"op": "change_settings", "settings": settings}));
        column(&run.view()["payouts"], "amount")
    };
    assert_eq!(prizes_after(json!({"ante_payer": "big_blind"})), json!([6667, 3333]));
    assert_eq!(prizes_after(json!({"rounding_unit": 100})), json!([6700, 3300]));
    assert_eq!(prizes_after(json!({"payouts": {"amounts": [9000, 1000]}})), json!([9000, 1000]));
    assert_eq!(prizes_after(json!({"payouts": "tiers"})), json!([6500, 3500]));
    assert_eq!(run.view()["currency"], "EUR");
}

#[test]
fn null_takes_back_a_start_at_a_count() {
    let club = Club::with_tournament(6, json!({"buy_in": 0, "start_at_players": 6}));
    let mut run = club.run();
    run.accept(json!({"op": "change_settings", "settings": {"start_at_players": null}}));
    run.register(1..=6);
    assert_eq!(run.view()["status"], "registering");
}
