//! The ledger, changes of price, and cancelling.

use LedgerKind::{BuyIn, PriceCorrection, Prize, ReEntry, Refund, Settlement};

use crate::night::*;

fn owes(player: PlayerId, amount: i64) -> Need {
    Need::Owes { player: person(player), amount: Money(amount) }
}

fn due(player: PlayerId, amount: i64) -> Need {
    Need::PrizeDue { player: person(player), amount: Money(amount) }
}

#[test]
fn a_finished_night_pays_out_all_that_came_in() {
    let night = finished(7, usual());
    assert_eq!((night.ledger_of(A), night.till()), (vec![(BuyIn, 1_000), (Prize, -3_500)], 0));
}

#[test]
fn a_freeroll_has_no_payments() {
    let night = finished(7, Settings { buy_in: Money::ZERO, ..usual() });
    assert_eq!((night.mtt().ledger(), night.prizes([A]), night.needs()), (&[][..], [0], vec![]));
}

#[test]
fn a_mistyped_price_corrects_the_ledger_for_every_entry() {
    let mut night = running(6, with_reentries(1));
    night.bust(A);
    night.play(register(A));
    night.reprice(100, EarlierPayments::Mistyped);
    assert_eq!(night.ledger_of(A), [(BuyIn, 1_000), (ReEntry, 1_000), (PriceCorrection, -1_800)]);
    assert_eq!((night.mtt().prize_pool(), night.till(), night.needs()), (Money(700), 700, vec![]));
}

#[test]
fn after_a_real_rise_the_desk_lists_who_owes_until_they_pay() {
    let mut night = running(2, usual());
    night.reprice(1_500, EarlierPayments::Made);
    night.enter(1);
    assert_eq!((night.mtt().prize_pool(), night.needs()), (Money(4_500), vec![owes(A, 500), owes(B, 500)]));
    night.play(Settle { player: A });
    assert_eq!((night.ledger_of(A), night.needs()), (vec![(BuyIn, 1_000), (Settlement, 500)], vec![owes(B, 500)]));
}

#[test]
fn after_a_real_cut_the_difference_can_be_handed_back_even_after_the_finish() {
    let mut night = running(2, usual());
    night.reprice(600, EarlierPayments::Made);
    assert_eq!(night.needs(), [owes(A, -400), owes(B, -400)]);
    night.bust(B);
    night.play(Settle { player: A });
    night.play(Settle { player: B });
    assert_eq!(night.till(), 0);
}

#[test]
fn a_refund_is_of_what_was_paid_whatever_the_price_is_now() {
    let mut night = registered(6, usual());
    night.reprice(5_000, EarlierPayments::Made);
    night.play(Unregister { player: A });
    night.play(VoidEntry { player: B });
    assert_eq!([night.ledger_of(A), night.ledger_of(B)], [[(BuyIn, 1_000), (Refund, -1_000)]; 2]);
}

#[test]
fn the_price_changes_without_a_question_while_nobody_has_entered() {
    let mut night = Night::seeded(0, usual());
    night.change(|settings| settings.buy_in = Money(500));
    night.enter(1);
    assert_eq!(night.till(), 500);
}

#[test]
fn cancelling_refunds_every_payment_and_leaves_no_places() {
    let mut night = running(7, with_reentries(1));
    night.bust(A);
    night.play(register(A));
    night.bust(B);
    night.play(Cancel);
    assert_eq!(night.ledger_of(A), [(BuyIn, 1_000), (ReEntry, 1_000), (Refund, -2_000)]);
    assert_eq!((night.status(), night.till(), night.mtt().prize_pool()), (Status::Cancelled, 0, Money::ZERO));
    assert_eq!((night.standing(B).finish, night.moves()), (None, vec![]));
}

#[test]
fn a_prize_is_due_once_entries_are_closed_and_until_it_is_handed_over() {
    let mut night = running(7, usual());
    night.bust_down_to(2);
    assert_eq!(night.needs(), []);
    night.play(CloseRegistration);
    assert_eq!(night.needs(), [due(C, 1_400)]);
    night.play(HandOverPrize { player: C });
    assert_eq!(night.needs(), []);
}

#[test]
fn a_prize_handed_to_the_wrong_player_is_asked_back() {
    let mut night = finished(3, usual());
    night.play(HandOverPrize { player: A });
    night.play(HandOverPrize { player: B });
    night.play(correct(Correction::GiveTo { player: B, other: C }));
    assert_eq!(night.needs(), [due(C, 1_050), due(B, -1_050)]);
}

#[test]
fn a_prize_handed_over_before_a_cancellation_is_asked_back() {
    let mut night = running(7, usual());
    night.bust_down_to(2);
    night.play(HandOverPrize { player: C });
    night.play(Cancel);
    assert_eq!(night.needs(), [due(C, -1_400)]);
    night.play(HandOverPrize { player: C });
    assert_eq!(night.needs(), []);
}

#[test]
fn a_prize_below_a_tied_player_who_got_nothing_is_still_due() {
    let payouts = amounts(&[3_000, 400, 300, 300]);
    let first_format = Settings { prize_rules: PrizeRules::Format1, rounding: Rounding::Down, ..usual() };
    let mut night = running(4, Settings { payouts, rounding_unit: Some(Money(1_000)), ..first_format });
    night.bust(D);
    night.play(eliminate(&[B, C]));
    assert_eq!(night.needs(), [due(A, 3_000), due(B, 700), due(D, 300)]);
}
