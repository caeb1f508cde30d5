//! Who knocked out whom, and for how much.

use crate::night::*;

fn won<const N: usize>(night: &Night, players: [PlayerId; N]) -> [i64; N] {
    night.balanced_sheet();
    players.map(|player| night.account(player).bounties_won.0)
}

#[test]
fn a_fixed_bounty_is_shared_by_those_who_won_the_hand() {
    let mut night = running(6, with_bounty(501, false));
    night.play(knock_out(F, &[A, B]));
    night.play(knock_out(E, &[B]));
    assert_eq!(won(&night, [A, B]), [251, 751]);
    assert_eq!(night.refusal(knock_out(C, &[C])), MttRefusal::KnockedOutToo { player: C });
}

#[test]
fn half_of_a_progressive_bounty_goes_on_the_head_and_the_winner_keeps_their_own() {
    let mut night = running(3, with_bounty(1_000, true));
    night.play(knock_out(C, &[B]));
    assert_eq!((won(&night, [B]), night.account(B).bounty_on_head), ([500], Some(Money(1_500))));
    night.play(knock_out(B, &[A]));
    assert_eq!(won(&night, [A, B]), [2_500, 500]);
}

#[test]
fn a_bounty_that_nobody_claims_goes_to_the_winner_until_someone_is_named() {
    let mut night = running(3, with_bounty(1_000, true));
    night.bust(C);
    assert_eq!(night.needs(), [Need::KnockoutUnknown { player: person(C), entry: 1 }]);
    night.play(knock_out(B, &[A]));
    assert_eq!(won(&night, [A, B]), [3_000, 0]);
    night.play(SetKnockout { player: C, entry: None, by: vec![B] });
    assert_eq!((won(&night, [A, B]), night.till()), ([2_500, 500], 0));
}

#[test]
fn a_rebuy_keeps_the_bounty_on_and_a_reentry_brings_a_new_one() {
    let mut night = running(6, Settings { rebuy: Some(OFFER), max_reentries: 1, ..with_bounty(500, false) });
    night.play(knock_out(F, &[A]));
    night.play(rebuy(F));
    assert_eq!(won(&night, [A]), [0]);
    night.play(knock_out(F, &[A]));
    night.play(register(F));
    assert_eq!((won(&night, [A]), night.balanced_sheet().bounties), ([500], Money(3_500)));
}
