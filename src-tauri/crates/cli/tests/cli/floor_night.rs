//! A rebuy-and-bounty night, through hand-for-hand to an ICM deal.

use serde_json::{Value, json};

use crate::harness::{Club, Run, column};

/// Three are left, with 40,000 to share and 26,000 chips.
pub(crate) fn play_to_three(club: &Club) -> Run {
    let settings = json!({
        "buy_in": 3000, "currency": "JPY", "table_size": 4, "fee": 500, "guarantee": 40_000, "bounty": {"amount": 1000},
        "rebuy": {"price": 2000, "chips": 1500, "limit": 1, "through_level": 4},
        "add_on": {"price": 1000, "chips": 2000, "limit": 1, "through_level": 4},
    });
    club.json(&["new", "mtt", "Friday", "--settings", &settings.to_string()]);
    let mut run = club.run();
    run.register(1..=5);
    let out = |player: u32, by: &[u32]| json!({"op": "eliminate", "players": [{"player": player, "by": by}]});
    for line in [
        json!({"op": "register", "player": 6, "paying": "ticket"}),
        json!({"op": "register", "player": 7, "paying": "owing"}),
        json!({"op": "start"}),
        json!({"op": "rebuy", "player": 3}),
        json!({"op": "add_on_for_all"}),
        json!({"op": "settle", "player": 7}),
        out(7, &[1]),
        out(6, &[1]),
        out(5, &[2]),
        json!({"op": "confirm_moves"}),
        json!({"op": "start_hand_for_hand"}),
        json!({"op": "next_hand"}),
    ] {
        run.accept(line);
        run.cash_sheet();
    }
    let view = run.view();
    assert_eq!(json!([view["bubble"], view["hand_for_hand"], view["clock"]["running"]]), json!([true, 2, false]));
    run.accept(out(4, &[2, 3]));
    run.accept(json!({"op": "end_hand_for_hand"}));
    run
}

pub(crate) fn stacks() -> Value {
    json!([{"player": 1, "stack": 13_000}, {"player": 2, "stack": 7800}, {"player": 3, "stack": 5200}])
}

#[test]
fn it_ends_in_an_icm_deal_and_a_balanced_cash_sheet() {
    let club = Club::with_players(7);
    let mut run = play_to_three(&club);
    assert_eq!(run.view()["chips_in_play"], 26_000);

    let reply = run.send(json!({"op": "deal_offers", "players": stacks()}))["deal_offers"].take();
    assert_eq!(column(&reply["offers"], "method"), json!(["icm", "chip_chop", "even", "typed"]));
    assert_eq!(
        column(&reply["offers"], "amounts"),
        json!([[15_357, 13_100, 11_543], [16_000, 12_800, 11_200], [13_334, 13_333, 13_333], null])
    );
    assert_eq!(reply["offers"][3]["error"]["message"], "Type an amount of zero or more for Player 1.");
    assert_eq!(json!([reply["to_share"], reply["stacks_differ_from_chips_in_play"]]), json!([40_000, false]));

    run.accept(json!({"op": "accept_deal", "method": "icm", "players": stacks()}));
    assert_eq!(run.view()["status"], "completed");
    assert_eq!(run.each_players("prize"), json!([15_357, 13_100, 11_543, 0, 0, 0, 0]));
    run.accept(json!({"op": "hand_over_prize", "player": 1}));

    let sheet = run.cash_sheet();
    let totals = ["cash_taken", "tickets_taken", "overlay", "prizes", "bounties", "fees", "handed_over"];
    assert_eq!(totals.map(|field| &sheet[field]), [36_000, 4500, 10_000, 40_000, 7000, 3500, 18_357]);
    assert_eq!(column(&sheet["accounts"], "bounties_won"), json!([3000, 2500, 1500, 0, 0, 0, 0]));
    assert_eq!(column(&sheet["accounts"], "due"), json!([0, 15_600, 13_043, 0, 0, 0, 0]));
    assert_eq!(sheet["knockouts"][3], json!({"player": 4, "by": [2, 3], "bounty": 1000}));
    assert_eq!(sheet["sales"][1], json!({"item": "entry", "tender": "ticket", "count": 1, "amount": 4500}));
    assert_eq!(run.finish(), Some(0));
}

#[test]
fn a_deal_with_money_left_to_play_for_can_be_withdrawn_or_undone() {
    let club = Club::with_players(7);
    let mut run = play_to_three(&club);
    run.accept(json!({"op": "accept_deal", "method": "even", "players": stacks(), "left_to_play": 1000}));
    let view = run.view();
    assert_eq!(view["deal"], json!({"method": "even", "left_to_play": 1000}));
    assert_eq!(column(&view["payouts"], "amount"), json!([14_000, 13_000, 13_000]));
    run.accept(json!({"op": "withdraw_deal"}));
    assert_eq!(column(&run.view()["payouts"], "amount"), json!([20_000, 12_000, 8000]));
    run.accept(json!({"op": "undo"}));
    assert_eq!(run.view()["deal"], view["deal"]);
}

#[test]
fn a_deal_that_does_not_add_up_or_has_a_stack_of_zero_changes_nothing() {
    let club = Club::with_players(7);
    let mut run = play_to_three(&club);
    let typed =
        json!([{"player": 1, "amount": 20_000}, {"player": 2, "amount": 10_000}, {"player": 3, "amount": 9999}]);
    run.refuse_untouched(json!({"op": "accept_deal", "method": "typed", "players": typed}), "deal_does_not_add_up");
    let mut players = stacks();
    players[2]["stack"] = json!(0);
    run.refuse_untouched(json!({"op": "accept_deal", "method": "icm", "players": players}), "stack_out_of_range");
}
