//! A price that changes after people have paid. No answer books cash that did not change hands.

use EarlierPayments::*;

use crate::night::*;

fn eight_at_20() -> Night {
    running(8, Settings { buy_in: Money(2_000), currency: Currency::Iso(IsoCurrency::USD), ..usual() })
}

/// What is in the drawer, and what is still owed.
fn cash_of(night: &Night) -> (i64, i64) {
    let sheet = night.balanced_sheet();
    (sheet.in_the_drawer.0, sheet.still_owed.0)
}

fn answer(night: &mut Night, answer: EarlierPayments, edit: impl FnOnce(&mut Settings)) {
    let ChangeSettings { settings, .. } = night.edit(edit) else { unreachable!() };
    night.play(ChangeSettings { settings, earlier_payments: Some(answer) });
}

#[test]
fn a_mistyped_new_price_leaves_earlier_payments_alone() {
    let mut night = eight_at_20();
    night.reprice(5_200, Made);
    night.reprice(2_500, Mistyped);
    assert_eq!((cash_of(&night), night.account(A).owes), ((16_000, 4_000), Money(500)));
}

#[test]
fn it_corrects_only_those_who_were_booked_at_it() {
    let mut night = eight_at_20();
    night.reprice(5_200, Made);
    let latecomer = night.enter(1);
    night.play(Settle { player: A });
    night.reprice(2_500, Mistyped);
    assert_eq!([A, B, latecomer].map(|player| night.account(player).paid.0), [2_500, 2_000, 2_500]);
    assert_eq!(cash_of(&night), (19_000, 3_500));
}

#[test]
fn what_was_really_paid_stays_so_when_its_price_comes_round_again() {
    let mut night = eight_at_20();
    for (price, answer) in [(2_500, Made), (2_000, Made), (3_000, Mistyped)] {
        night.reprice(price, answer);
    }
    assert_eq!(cash_of(&night), (16_000, 8_000));
}

#[test]
fn each_part_of_a_price_has_its_own_answer() {
    let mut night = eight_at_20();
    answer(&mut night, Made, |it| it.fee = Some(Money(300)));
    night.reprice(2_500, Mistyped);
    assert_eq!(cash_of(&night), (20_000, 2_400));
}

#[test]
fn another_currency_keeps_what_is_owed() {
    let mut night = eight_at_20();
    night.reprice(2_500, Made);
    night.change(|it| (it.currency, it.buy_in) = (Currency::Iso(IsoCurrency::JPY), Money(25)));
    assert_eq!(cash_of(&night), (160, 40));
}

#[test]
fn a_void_or_a_ticket_takes_back_just_what_was_paid() {
    let mut night = running(8, Settings { rebuy: Some(OFFER), ..usual() });
    night.play(rebuy(A));
    night.reprice(1_200, Made);
    night.play(VoidRebuy { player: A });
    assert_eq!((night.account(A).paid, night.account(A).owes), (Money(1_000), Money(200)));
    night.reprice(600, Made);
    night.play(set_paying(B, Paying::Ticket));
    assert_eq!((night.account(B).paid, night.account(B).owes), (Money::ZERO, Money::ZERO));
}

#[test]
fn the_question_names_the_price_and_what_each_answer_leads_to() {
    let mut night = eight_at_20();
    let after =
        |drawer, owed| CashAfter { in_the_drawer: Money(drawer), still_owed: Money(owed), to_hand_back: Money(0) };
    let question = Box::new(PriceQuestion {
        prices: vec![PriceChange { setting: Setting::Fee, old: Money::ZERO, new: Money(500) }],
        people: 8,
        if_made: after(16_000, 4_000),
        if_mistyped: after(20_000, 0),
    });
    assert_eq!(
        night.refusal(night.edit(|it| it.fee = Some(Money(500)))),
        MttRefusal::PriceChangeNeedsAnswer { question }
    );
}

#[test]
fn nothing_is_asked_where_nobody_paid_the_old_price() {
    let mut night = eight_at_20();
    night.reprice(5_200, Made);
    night.change(|it| it.buy_in = Money(2_500));
    assert_eq!(cash_of(&night), (16_000, 4_000));
}

#[test]
fn a_price_can_be_corrected_after_the_finish_and_nothing_else_can() {
    for (answer, cash) in [(Mistyped, (20_000, 0)), (Made, (16_000, 4_000))] {
        let mut night = eight_at_20();
        night.bust_down_to(1);
        let asked = night.refusal(night.edit(|it| it.buy_in = Money(2_500)));
        assert!(matches!(asked, MttRefusal::PriceChangeNeedsAnswer { .. }));
        night.reprice(2_500, answer);
        assert_eq!((night.status(), night.prizes([A, B, C])), (Status::Completed, [10_000, 6_000, 4_000]));
        assert_eq!(cash_of(&night), cash);
        assert_eq!(night.refusal(night.edit(|it| it.payouts = amounts(&[1]))), Refusal::AlreadyFinished.into());
    }
}

#[test]
fn once_a_prize_is_handed_over_the_currency_keeps_its_decimals() {
    let mut night = finished(4, usual());
    night.play(HandOverPrize { player: A });
    assert_eq!(
        night.refusal(night.edit(|it| it.currency = Currency::Iso(IsoCurrency::EUR))),
        MttRefusal::CurrencyIsFixed
    );
    night.change(|it| it.currency = Currency::Iso(IsoCurrency::JPY));
    assert_eq!(night.account(A).due, Money::ZERO);
}
