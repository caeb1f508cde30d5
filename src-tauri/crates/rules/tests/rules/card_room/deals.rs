//! A deal as it is offered and accepted.

use DealMethod::*;
use MttRefusal::*;
use Refusal::*;

use crate::night::*;

/// Ten entered, and A, B and C play for 500, 300 and 200.
fn three_left() -> Night {
    let mut night = running(10, Settings { buy_in: Money(100), starting_chips: Chips(6_000), ..usual() });
    night.bust_down_to(3);
    night
}

fn usual_terms() -> DealTerms {
    terms(&[30_000, 20_000, 10_000])
}

fn view(night: &Night, terms: &DealTerms) -> DealView {
    night.mtt().deal_view(terms, &Numbers).unwrap()
}

fn typed(amounts: [i64; 3]) -> DealTerms {
    let mut terms = usual_terms();
    terms.players.iter_mut().zip(amounts).for_each(|(row, amount)| row.amount = Some(Money(amount)));
    terms
}

#[test]
fn an_accepted_deal_becomes_the_prizes_and_adds_up_exactly() {
    let deals = [(Icm, [385, 340, 275]), (ChipChop, [400, 333, 267]), (Even, [334, 333, 333]), (Typed, [1, 0, 999])];
    for (method, prizes) in deals {
        let mut night = three_left();
        night.play(accept(typed([1, 0, 999]), method));
        assert_eq!((night.places([A, B, C]), night.prizes([A, B, C])), ([1, 2, 3], prizes));
        assert_eq!((night.balanced_sheet().prizes, night.till()), (Money(1_000), 0));
    }
}

#[test]
fn it_is_rounded_to_the_unit_in_favour_of_those_who_lose_most() {
    let mut night = three_left();
    night.change(|it| it.rounding_unit = Some(Money(50)));
    assert_eq!(view(&night, &usual_terms()).offers[0].amounts, [400, 350, 250].map(Money));
}

#[test]
fn what_is_left_to_play_for_goes_to_the_winner() {
    let mut night = three_left();
    night.play(accept(DealTerms { left_to_play: Money(100), ..usual_terms() }, Even));
    assert_eq!(night.refusal(register(STRANGER)), DealStands);
    [A, B].into_iter().for_each(|player| night.bust(player));
    assert_eq!((night.places([C, B, A]), night.prizes([C, B, A])), ([1, 2, 3], [400, 300, 300]));
}

#[test]
fn the_desk_is_warned_of_a_miscount_and_of_a_chop_above_first_prize() {
    let warnings = |it: DealView| (it.chips_typed_instead, it.chip_chop_beats_first_prize);
    assert_eq!(warnings(view(&three_left(), &usual_terms())), (None, false));
    assert_eq!(warnings(view(&three_left(), &terms(&[50_000, 100, 100]))), (Some(Chips(50_200)), true));
}

#[test]
fn terms_that_cannot_be_kept_are_refused() {
    let mut night = three_left();
    let blank = night.mtt().blank_deal().unwrap();
    let player = blank.players[0].player;
    let refused = [
        (typed([500, 300, 199]), Typed, DealDoesNotAddUp { typed_amount: Money(999), amount: Money(1_000) }),
        (blank.clone(), Typed, AmountMissing { player }),
        (blank, Icm, StackMissing { player }),
        (terms(&[0, 1, 1]), Even, StackOutOfRange { player: A, max: Chips(100_000_000_000_000) }.into()),
        (terms(&[1, 1]), Even, DealIsStale),
        (terms(&[1, 1, 1, 1]), Even, DealIsStale),
        (
            DealTerms { left_to_play: Money(1_001), ..usual_terms() },
            Even,
            LeftToPlayOutOfRange { max_amount: Money(1_000) },
        ),
    ];
    for (terms, method, refusal) in refused {
        assert_eq!(night.refusal(accept(terms, method)), refusal);
    }
    assert_eq!(running(1_001, usual()).mtt().blank_deal(), Err(DealPlayers { max: 1_000 }.into()));
}

#[test]
fn a_deal_stands_in_the_way_of_what_would_change_it_until_it_is_withdrawn() {
    let mut night = three_left();
    assert_eq!(night.refusal(WithdrawDeal), NoDeal);
    night.play(accept(usual_terms(), Icm));
    for command in [correct(Correction::Remove { player: D }), VoidEntry { player: E }, set_paying(A, Paying::Free)] {
        assert_eq!(night.refusal(command), DealStands);
    }
    night.play(correct(Correction::GiveTo { player: D, other: E }));
    night.play(WithdrawDeal);
    assert_eq!((night.status(), night.payouts(), night.till()), (Status::FinalTable, vec![500, 300, 200], 1_000));
}

#[test]
fn a_bust_after_a_deal_does_not_tie_with_one_before_it() {
    let mut night = running(4, usual());
    night.play(StartHandForHand);
    night.bust(D);
    night.play(accept(DealTerms { play_on: true, ..usual_terms() }, Even));
    night.bust(C);
    assert_eq!((night.places([C, D]), night.prizes([C, D])), ([3, 4], [1_333, 0]));
}
