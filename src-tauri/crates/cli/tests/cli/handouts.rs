//! Seat cards, receipts, the prize list and certificates.

use serde_json::{Value, json};

use crate::floor_night::{play_to_three, stacks};
use crate::harness::{Club, assert_contains, fixed};
use crate::sheets::print;

const JAPANESE: &[&str] = &["--language", "ja"];

/// Six players, of whom these go out.
fn night(settings: Value, out: &[u32]) -> Club {
    let club = Club::with_tournament(7, settings);
    let mut run = club.run();
    run.start_with(6);
    run.eliminate(out.iter().copied());
    run.finish();
    club
}

fn certificates(club: &Club, options: &[&str]) -> String {
    print(club, "certificates", options).replace(' ', "")
}

#[test]
fn a_seat_card_has_the_table_and_the_seat() {
    let club = Club::with_tournament(2, json!({"buy_in": 1000, "min_players": 2}));
    let mut run = club.run();
    run.start_with(2);
    let mut players = [run.player(1), run.player(2)];
    run.finish();
    players.sort_by_key(|player| player["seat"].as_u64());
    let [[one, its], [other, theirs]] = players.map(|it| [it["player"].to_string(), it["seat"].to_string()]);
    let expected = format!("Player {one} Player {other} Table Seat Table Seat 1 {its} 1 {theirs}");
    assert_contains(&print(&club, "seat_cards", &[]), &expected);
}

#[test]
fn a_receipt_says_what_was_bought_and_how_it_was_paid() {
    let rebuy = json!({"price": 2000, "chips": 1000, "through_level": 2});
    let club = Club::with_tournament(
        5,
        json!({"buy_in": 3000, "fee": 500, "currency": "JPY", "min_players": 2, "rebuy": rebuy}),
    );
    let mut run = club.run();
    for (player, paying) in (1..).zip(["paid", "ticket", "owing", "free"]) {
        run.accept(json!({"op": "register", "player": player, "paying": paying}));
    }
    run.accept(json!({"op": "start"}));
    run.accept(json!({"op": "rebuy", "player": 2}));
    run.finish();
    for (player, expected) in [
        ("1", "Entry 1 ¥3,500 Total ¥3,500 Paid in cash ¥3,500 Printed"),
        ("2", "Entry (Ticket) 1 ¥3,500 Rebuy 1 ¥2,000 Total ¥5,500 Paid by ticket ¥3,500 Paid in cash ¥2,000 Printed"),
        ("3", "Entry 1 ¥3,500 Total ¥3,500 Still owing ¥3,500 Printed"),
        ("4", "Entry (Free) 1 ¥0 Total ¥0 Printed"),
    ] {
        let text = print(&club, "receipts", &["--player", player]);
        assert_contains(&text, &format!("Receipt 1-{player} Player {player} Item Count Amount {expected}"));
        assert_eq!(text.matches("Player").count(), 1);
    }
    assert_eq!(print(&club, "receipts", JAPANESE).matches("エントリー控え").count(), 4);
    assert_contains(&club.fail(&["print", "1", "receipts", "x.pdf", "--player", "5"]), "Player 5 is not registered");
    assert_contains(&club.fail(&["print", "1", "results", "x.pdf", "--player", "1"]), "player_not_for_sheet");
}

#[test]
fn the_prize_list_adds_bounties_to_prizes() {
    let club = Club::with_players(7);
    let mut run = play_to_three(&club);
    run.accept(json!({"op": "accept_deal", "method": "icm", "players": stacks()}));
    run.finish();
    let text = print(&club, "prize_list", &[]);
    assert_contains(&text, "Place Name Prize Bounties Total Received (signature) 1st Player 1 ¥15,357 ¥3,000 ¥18,357");
    assert_contains(&text, "Total ¥40,000 ¥7,000 ¥47,000");
    assert_contains(&print(&club, "prize_list", JAPANESE), "受領サイン");
}

#[test]
fn where_prizes_are_not_cash_the_prize_list_and_certificates_show_no_money() {
    let awards = json!([{"text": "Trophy"}, {"points": 50}]);
    let club = night(json!({"buy_in": 7770, "currency": "JPY", "awards": awards}), &[2, 3, 4, 5, 6]);
    assert_contains(&print(&club, "prize_list", &[]), "1st Player 1 Trophy 2nd Player 6 50 points Handed over by");
    for sheet in ["prize_list", "certificates"] {
        let text = print(&club, sheet, JAPANESE);
        assert!(!text.contains('¥') && !text.contains("77"), "{text}");
    }
}

#[test]
fn the_first_three_have_certificates_once_it_is_over() {
    let settings = json!({"buy_in": 1000});
    assert_contains(
        &night(settings.clone(), &[2, 3, 4, 5]).fail(&["print", "1", "certificates", "x.pdf"]),
        "no_winners_yet",
    );
    let club = night(settings, &[2, 3, 4, 5, 6]);
    let (english, japanese) = (certificates(&club, &[]), certificates(&club, JAPANESE));
    assert_eq!(english.matches("CERTIFICATE").count(), 3);
    for expected in ["ChampionPresentedtoPlayer1", "SecondPlacePresentedtoPlayer6", "ThirdPlacePresentedtoPlayer5"] {
        assert_contains(&english, expected);
    }
    assert_contains(&japanese, "表彰状優勝Player1殿あなたはFridayにおいて頭書の優秀な成績を収められました");
    assert_contains(&japanese, "準優勝Player6殿");
}

#[test]
fn in_a_satellite_each_seat_has_a_certificate() {
    let text = certificates(&night(json!({"buy_in": 1000, "satellite": {"seats": 4}}), &[2, 3]), &[]);
    assert_eq!((text.matches("SeatWinner").count(), text.matches("CERTIFICATE").count()), (4, 4));
}

#[test]
fn a_quiz_honours_only_those_who_scored_and_a_heat_has_no_champion() {
    for (qualifiers, answers, first) in [(1, "o2 o1 o1", "優勝"), (2, "o1 o1 o2 o2", "第一位")] {
        let club = Club::with_players(4);
        let mut run = club.quiz(json!({"win_point": 2, "qualifiers": qualifiers}));
        run.start_with(4);
        run.answer(answers);
        run.finish();
        club.succeed(&["contest", "name", "1", "Spring Cup"]);
        let text = certificates(&club, JAPANESE);
        assert_contains(&text, &format!("{first}Player1殿あなたはSpringCupHeatにおいて"));
        assert_eq!(text.matches("表彰状").count(), 2);
        assert_contains(&club.fail(&["print", "1", "receipts", "x.pdf"]), "not_in_this_game");
    }
}

#[test]
fn a_sit_and_go_has_receipts_a_prize_list_and_certificates() {
    let club = Club::with_players(4);
    club.play_sit_and_go(fixed(1000, 4.0), [3, 1, 2, 4]);
    assert_contains(&print(&club, "receipts", &["--player", "4"]), "Entry 1 1,000 Total 1,000 Paid in cash 1,000");
    assert_contains(&print(&club, "prize_list", &[]), "1st Player 3");
    assert_contains(&certificates(&club, &[]), "ChampionPresentedtoPlayer3");
}

#[test]
fn a_head_count_has_a_prize_list_to_fill_in_and_nothing_that_needs_names() {
    let club = Club::with_tournament(1, json!({"buy_in": 1000, "clock_only": true}));
    let mut run = club.run();
    run.accept(json!({"op": "count_heads", "entries": 7}));
    run.finish();
    assert_contains(&print(&club, "prize_list", &[]), "1st 3,500 2nd 2,100 3rd 1,400 Total 7,000");
    for sheet in ["seat_cards", "receipts", "certificates"] {
        assert_contains(&club.fail(&["print", "1", sheet, "x.pdf"]), "clock_only");
    }
}
