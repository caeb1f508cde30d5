//! Corrections that make a knockout impossible.

use crate::night::*;

const TOM: PlayerId = A;
const SAL: PlayerId = B;
const UMA: PlayerId = C;

fn tom_knocks_out_sal_and_uma() -> Night {
    let mut night = running(6, Settings { max_reentries: 1, ..with_bounty(500, false) });
    night.play(knock_out(SAL, &[TOM]));
    night.play(knock_out(UMA, &[TOM]));
    night
}

fn asked(night: &Night) -> Vec<(PlayerId, u32)> {
    let asked = |need| if let Need::KnockoutUnknown { player, entry } = need { Some((player.id, entry)) } else { None };
    night.needs().into_iter().filter_map(asked).collect()
}

fn name(player: PlayerId, entry: Option<u32>, by: PlayerId) -> Command {
    SetKnockout { player, entry, by: vec![by] }
}

#[test]
fn nobody_is_paid_for_someone_who_went_out_after_them() {
    let mut night = tom_knocks_out_sal_and_uma();
    let correction = correct(Correction::GiveTo { player: SAL, other: TOM });
    let events = night.decide(&correction).unwrap();
    let preview = night.mtt().preview_events(&events, &Numbers, night.now, ALL);
    let tom = preview.changes.rows.iter().find(|change| change.player.id == TOM).unwrap();
    assert_eq!((tom.bounties_before, tom.bounties_after), (Money(1_000), Money::ZERO));
    assert_eq!(preview.knockouts_to_ask, [person(TOM), person(UMA)]);

    night.play(correction);
    assert_eq!((night.account(TOM).bounties_won, asked(&night)), (Money::ZERO, vec![(UMA, 1), (TOM, 1)]));
    assert_eq!(night.refusal(name(UMA, None, TOM)), MttRefusal::WasAlreadyOut { player: TOM });
    night.play(name(UMA, None, SAL));
    assert_eq!((night.account(SAL).bounties_won, asked(&night)), (Money(500), vec![(TOM, 1)]));
}

#[test]
fn an_inserted_bust_asks_about_the_later_knockouts_only() {
    let mut night = tom_knocks_out_sal_and_uma();
    night.play(correct(Correction::Insert { player: TOM, slot: RelativePlace::Below, other: UMA }));
    assert_eq!((night.account(TOM).bounties_won, asked(&night)), (Money(500), vec![(UMA, 1), (TOM, 1)]));
}

#[test]
fn so_does_voiding_the_reentry_that_a_knockout_was_made_with() {
    let mut night = tom_knocks_out_sal_and_uma();
    night.play(register(SAL));
    night.play(knock_out(D, &[SAL]));
    night.play(VoidEntry { player: SAL });
    assert_eq!((night.account(SAL).bounties_won, asked(&night)), (Money::ZERO, vec![(D, 1)]));
}

#[test]
fn the_question_outlasts_a_reentry_and_a_second_bust() {
    let mut night = running(6, Settings { max_reentries: 1, ..with_bounty(500, false) });
    night.bust(SAL);
    night.play(register(SAL));
    night.play(knock_out(SAL, &[UMA]));
    assert_eq!(asked(&night), [(SAL, 1)]);
    assert_eq!(night.refusal(name(SAL, Some(3), TOM)), MttRefusal::NoSuchExit { player: SAL });
    night.play(name(SAL, Some(1), TOM));
    assert_eq!([TOM, UMA].map(|player| night.account(player).bounties_won), [Money(500); 2]);
}

#[test]
fn someone_voided_after_collecting_a_bounty_keeps_an_account_until_it_is_given_back() {
    let mut night = tom_knocks_out_sal_and_uma();
    night.play(HandOverPrize { player: TOM });
    night.play(VoidEntry { player: TOM });
    let account = night.account(TOM);
    assert_eq!((account.entries, account.due, account.bounty_on_head), (0, Money(-1_000), None));
    night.play(HandOverPrize { player: TOM });
    assert!(night.mtt().accounts(&Numbers).iter().all(|account| account.person.id != TOM));
}
