//! The cash sheet, and what the floor's settings add to the other sheets.

use std::fs;

use serde_json::{Value, json};

use crate::floor_night::{play_to_three, stacks};
use crate::harness::{Club, assert_contains};
use crate::sheets::print;

const JAPANESE: &[&str] = &["--language", "ja"];

fn dealt_night() -> Club {
    let club = Club::with_players(7);
    let mut run = play_to_three(&club);
    run.accept(json!({"op": "accept_deal", "method": "icm", "players": stacks()}));
    run.finish();
    club
}

fn played(players: u32, settings: Value, lines: &[Value]) -> Club {
    let club = Club::with_tournament(players, settings);
    let mut run = club.run();
    run.start_with(6);
    for line in lines {
        run.accept(line.clone());
    }
    run.finish();
    club
}

fn csv(club: &Club) -> String {
    club.succeed(&["export", "1", "results", "results.csv"]);
    fs::read_to_string(club.path("results.csv")).unwrap()
}

#[test]
fn the_cash_sheet_has_both_sides_the_sales_the_accounts_and_the_knockouts() {
    let club = dealt_night();
    let text = print(&club, "cash", &[]);
    assert_contains(&text, "Cash taken ¥36,000 Prizes ¥40,000 Tickets taken ¥4,500 Bounties ¥7,000");
    assert_contains(&text, "Fees ¥3,500 Overlay ¥10,000 Refunds ¥0 Total ¥50,500 Total ¥50,500 Balanced");
    assert_contains(&text, "Entry Cash 6 ¥4,500 ¥27,000 Entry Ticket 1 ¥4,500 ¥4,500 Rebuy Cash 1 ¥2,000 ¥2,000");
    assert_contains(&text, "Player 3 1 1 1 ¥7,500 ¥1,500 ¥11,543 ¥13,043");
    assert_contains(&text, "Player 4 Player 2, Player 3 ¥1,000");
    assert_contains(&print(&club, "cash", JAPANESE), "合計 ¥50,500 合計 ¥50,500 収支一致");
}

#[test]
fn results_have_the_deal_the_purchases_and_the_bounties() {
    let club = dealt_night();
    let text = print(&club, "results", &[]);
    assert_contains(&text, "a deal by ICM");
    assert_contains(&text, "Place Name Rebuys Add-ons KOs Bounties Prize");
    assert_contains(&text, "3rd Player 3 1 1 1 ¥1,500 ¥11,543");
    assert_contains(&csv(&club), "Prize,Rebuys,Add-ons,Knockouts,Bounties\r\n1,Player 1,,0,15357,0,1,2,3000\r\n");
    let text = print(&club, "structure", &[]);
    assert_contains(&text, "¥4,500 1,500 4 seats");
    assert_contains(&text, "¥3,000 ¥1,000 ¥500");
    assert_contains(&text, "¥2,000 for 1,500 chips ¥1,000 for 2,000 chips ¥40,000");
}

#[test]
fn where_prizes_are_not_cash_only_the_cash_sheet_shows_money() {
    let settings = json!({
        "buy_in": 7770, "currency": "JPY", "fee": 7, "awards": [{"text": "=Trophy"}, {"points": 50}],
        "rebuy": {"price": 777, "chips": 1000, "through_level": 2}, "satellite": {"seat_value": 37_777},
        "max_reentries": 1, "reentry_price": {"price": 7700, "chips": 900},
    });
    let out = (2..=6).map(|player| json!({"op": "eliminate", "players": [{"player": player}]}));
    let club = played(6, settings, &out.collect::<Vec<_>>());
    for options in [&[], JAPANESE] {
        for sheet in ["results", "structure"] {
            let text = print(&club, sheet, options);
            assert!(text.contains("=Trophy") && !text.contains('¥') && !text.contains("77"), "{text}");
        }
    }
    assert_contains(
        &csv(&club),
        "1,Player 1,,0,'=Trophy,0,Seat won\r\n2,Player 6,,0,50 points,0,\r\n3,Player 5,,0,,0,\r\n",
    );
    assert_contains(&print(&club, "cash", &[]), "Fees ¥46,662");
}

#[test]
fn nobody_in_a_tie_for_the_last_seat_is_said_to_have_won_it() {
    let lines = [
        json!({"op": "disqualify", "player": 6}),
        json!({"op": "eliminate", "players": [{"player": 5}]}),
        json!({"op": "eliminate", "players": [{"player": 3}, {"player": 4}]}),
    ];
    let club = played(6, json!({"buy_in": 1000, "satellite": {"seats": 3}}), &lines);
    assert_contains(&csv(&club), "1,Player 2,,0,2000,Seat won\r\n3,Player 3,,0,1000,\r\n");
    assert_contains(&print(&club, "results", &[]), "6th Player 6 (Disqualified)");
}

#[test]
fn seating_has_the_names_of_tables_and_the_alternates() {
    let register = |player| json!({"op": "register", "player": player});
    let lines = [register(8), register(7), json!({"op": "name_table", "table": 1, "name": "Feature"})];
    let club = played(8, json!({"buy_in": 0, "max_tables": 1}), &lines);
    for sheet in ["seating", "seating_by_table"] {
        let text = print(&club, sheet, &[]);
        assert_contains(&text, "Feature");
        assert_contains(&text, "Waiting for a seat Name Name 1 Player 8 2 Player 7");
    }
}

#[test]
fn a_head_count_prints_its_prizes_in_bands_and_its_colour_ups_but_no_seats() {
    let level = |blind: u32| json!({"kind": "level", "minutes": 20, "small_blind": blind, "big_blind": 2 * blind});
    let settings = json!({
        "buy_in": 1000, "clock_only": true, "payouts": {"percentages": [40, 20, 20, 20]},
        "structure": [level(25), {"kind": "break", "minutes": 10}, level(100)],
        "chip_set": [{"value": 25, "count": 500}, {"value": 100, "count": 900}],
    });
    let club = Club::with_tournament(1, settings);
    let mut run = club.run();
    run.accept(json!({"op": "count_heads", "entries": 10}));
    run.accept(json!({"op": "start"}));
    assert_eq!(run.view()["race_off"], json!([25]));
    run.finish();
    let text = print(&club, "structure", &[]);
    assert_contains(&text, "Break Colour up: 25 10 0:20");
    assert_contains(&text, "1st 4,000 2nd–4th 2,000");
    assert_contains(&print(&club, "structure", JAPANESE), "2〜4位 2,000");
    assert_contains(&print(&club, "results", &[]), "10,000 1,000 10 10 Place Name Prize 1st 4,000 2nd 2,000");
    assert_contains(&print(&club, "cash", &[]), "Total 10,000 Total 10,000");
    assert!(club.fail(&["print", "1", "seating", "out"]).starts_with("clock_only"));
}
