//! Rebuys, add-ons, ways of paying, and the sheet that proves them.

use MttRefusal::*;

use crate::night::*;

/// Rebuys through level 2, and one add-on in the break after it.
fn selling() -> Settings {
    let add_on = Offer { chips: Chips(3_000), limit: Some(1), after_level: 2, through_break: true, ..OFFER };
    Settings { rebuy: Some(OFFER), add_on: Some(add_on), max_reentries: 1, ..with_a_break() }
}

fn paid_and_owed(night: &Night, player: PlayerId) -> (i64, i64) {
    night.balanced_sheet();
    (night.account(player).paid.0, night.account(player).owes.0)
}

fn rebuy_on_credit(player: PlayerId) -> Command {
    Rebuy { player, owing: Some(true), bounty: None }
}

#[test]
fn someone_who_busts_is_offered_a_rebuy_first_and_keeps_their_seat() {
    let mut night = running(6, selling());
    let seat = night.seat(A);
    night.bust(A);
    assert_eq!(night.mtt().actions(A, night.now)[0], PlayerAction::Rebuy);
    night.play(rebuy(A));
    let room = night.room();
    assert_eq!((night.seat(A), night.standing(A).finish), (seat, None));
    assert_eq!((room.entries, room.chips_in_play, room.prize_pool), (6, Chips(10_000), Money(6_500)));
}

#[test]
fn each_offer_has_its_period_and_its_limit() {
    let mut night = running(6, selling());
    (0..2).for_each(|_| night.play(rebuy(A)));
    assert_eq!(night.refusal(rebuy(A)), RebuyLimit { player: A, max: 2 });
    night.wait(minutes(20) - MILLISECOND);
    assert_eq!(night.refusal(add_on(A)), AddOnsNotOpen { level: 2 });
    night.play(rebuy(B));
    night.wait(MILLISECOND);
    assert_eq!(night.refusal(rebuy(B)), RebuysClosed);
    night.play(add_on(A));
    assert_eq!(night.refusal(add_on(A)), AddOnLimit { player: A, max: 1 });
    night.wait(minutes(5));
    assert_eq!(night.refusal(add_on(B)), AddOnsClosed);
    assert_eq!(night.refusal(night.edit(|it| it.rebuy = None)), AlreadySold { setting: Setting::Rebuy });

    let mut night = running(6, usual());
    assert_eq!([night.refusal(rebuy(A)), night.refusal(add_on(A))], [RebuysOff, AddOnsOff]);
    night.change(|it| it.rebuy = Some(Offer { after_level: 1, ..OFFER }));
    assert_eq!(night.refusal(rebuy(A)), RebuysNotOpen { level: 1 });
}

#[test]
fn an_add_on_for_everyone_leaves_out_who_is_out_or_has_one() {
    let mut night = running(6, selling());
    night.bust(F);
    night.wait(minutes(20));
    night.play(add_on(A));
    night.play(AddOnForAll { kind: None });
    assert_eq!(night.room().chips_in_play, Chips(9_000 + 5 * 3_000));
    assert_eq!(night.refusal(AddOnForAll { kind: None }), NobodyCanAddOn);
}

#[test]
fn a_reentry_can_have_its_own_price_and_stack() {
    let reentry_price = Some(ReentryPrice { price: Money(600), chips: Chips(1_000) });
    let mut night = running(6, Settings { reentry_price, fee: Some(Money(100)), ..with_reentries(1) });
    night.bust(A);
    night.play(register(A));
    assert_eq!(paid_and_owed(&night, A), (1_800, 0));
    assert_eq!((night.room().prize_pool, night.room().chips_in_play), (Money(6_600), Chips(10_000)));
}

#[test]
fn the_sheet_accounts_for_every_way_of_paying() {
    let (fee, guarantee) = (Some(Money(100)), Some(Money(10_000)));
    let mut night = registered(7, Settings { fee, guarantee, rebuy: Some(OFFER), ..with_bounty(200, false) });
    night.play(Unregister { player: G });
    night.play(Start);
    for (player, paying) in [(A, Paying::Ticket), (B, Paying::Free), (C, Paying::Owing)] {
        night.play(set_paying(player, paying));
    }
    night.play(rebuy(D));
    let it = night.balanced_sheet();
    assert_eq!([it.cash_taken, it.tickets_taken, it.still_owed, it.overlay], [5_750, 1_300, 1_300, 4_700].map(Money));
    assert_eq!([it.prizes, it.bounties, it.fees, it.refunds], [10_000, 1_200, 550, 1_300].map(Money));
    night.play(Settle { player: C });
    night.bust_down_to(1);
    night.play(HandOverPrize { player: B });
    assert_eq!((night.till(), night.balanced_sheet().in_the_drawer), (0, Money(5_750 - 3_500)));
}

#[test]
fn a_debt_stays_with_what_it_is_for() {
    let mut night = running(6, selling());
    night.play(rebuy_on_credit(A));
    assert_eq!(night.account(A).paying, Paying::Paid);
    night.play(set_paying(A, Paying::Ticket));
    assert_eq!(paid_and_owed(&night, A), (0, 550));

    night.play(set_paying(B, Paying::Owing));
    night.play(rebuy(B));
    night.reprice(2_000, EarlierPayments::Mistyped);
    assert_eq!(paid_and_owed(&night, B), (550, 2_000));
    let void = VoidRebuy { player: B };
    night.play(void.clone());
    assert_eq!((paid_and_owed(&night, B), night.refusal(void)), ((0, 2_000), NoSuchPurchase { player: B }));
}

#[test]
fn one_mistyped_price_does_not_forgive_what_is_owed_on_another() {
    let mut night = running(6, selling());
    night.play(rebuy(A));
    night.reprice(1_500, EarlierPayments::Made);
    let settings =
        Box::new(Settings { rebuy: Some(Offer { price: Money(700), ..OFFER }), ..night.mtt().settings().clone() });
    night.play(ChangeSettings { settings, earlier_payments: Some(EarlierPayments::Mistyped) });
    assert_eq!([A, B].map(|player| paid_and_owed(&night, player)), [(1_750, 500), (1_000, 500)]);
}

#[test]
fn a_guarantee_costs_nothing_once_every_entry_is_voided() {
    let mut night = finished(2, Settings { guarantee: Some(Money(9_000)), ..usual() });
    [A, B].into_iter().for_each(|player| night.play(VoidEntry { player }));
    assert_eq!((night.balanced_sheet().overlay, night.till()), (Money::ZERO, 0));
}
