//! Dividing the pool.

use crate::night::*;

fn payouts(entries: u32, settings: Settings) -> Vec<i64> {
    registered(entries, settings).payouts()
}

#[test]
fn the_tiers_change_at_7_19_and_28_entries() {
    let tiers: [([u32; 2], &[i64]); 4] = [
        ([2, 6], &[65, 35]),
        ([7, 18], &[50, 30, 20]),
        ([19, 27], &[45, 25, 18, 12]),
        ([28, 54], &[40, 23, 16, 12, 9]),
    ];
    for (edges, shares) in tiers {
        for entries in edges {
            let expected: Vec<i64> = shares.iter().map(|share| share * 10 * i64::from(entries)).collect();
            assert_eq!(payouts(entries, usual()), expected);
        }
    }
}

#[test]
fn prizes_are_rounded_down_and_the_remainder_goes_to_first() {
    assert_eq!(payouts(19, Settings { buy_in: Money(333), ..usual() }), [2_849, 1_581, 1_138, 759]);
}

#[test]
fn from_55_entries_ten_to_fifteen_percent_are_paid() {
    for entries in (55..400).chain([1_000, 10_000, 25_000]) {
        for (buy_in, unit) in [(1_000, 1), (2_000, 500), (333, 100), (1, 1)] {
            let preview =
                Settings { buy_in: Money(buy_in), rounding_unit: Some(Money(unit)), ..usual() }.preview(entries);
            let (prizes, paid) = (&preview.payouts, preview.payouts.len() as u32);
            assert!((entries * 10..=entries * 15).contains(&(paid * 100)), "{paid} of {entries}");
            assert_eq!(prizes.iter().copied().sum::<Money>(), preview.prize_pool);
            assert!(prizes.is_sorted_by(|above, below| above >= below) && prizes[prizes.len() - 1] > Money(buy_in));
            assert!(prizes[1..].iter().all(|prize| prize.0 % unit == 0), "{prizes:?}");
        }
    }
}

#[test]
fn own_shares_start_from_the_places_that_the_tiers_pay() {
    assert_eq!(usual().preview(8).tier_shares, [5_000, 3_000, 2_000]);
    for entries in [55, 1_000, 25_000] {
        let shares: Vec<u32> = usual().preview(entries).tier_shares.iter().map(|&share| share as u32).collect();
        assert_eq!(shares.len(), usual().preview(entries).payouts.len());
        assert_eq!(Settings { payouts: Payouts::Shares { shares }, ..usual() }.validate(), Ok(()));
    }
}

#[test]
fn settings_are_previewed_with_all_that_has_been_sold() {
    let rebuy_offer = Offer { price: Money(2_000), fee: Money::ZERO, ..OFFER };
    let mut night = running(8, Settings { buy_in: Money(2_000), rebuy: Some(rebuy_offer), ..usual() });
    [A, B, C, D, E].into_iter().for_each(|player| night.play(rebuy(player)));
    night.play(Register { player: STRANGER, paying: Some(Paying::Free), kind: None });
    let mut settings = night.mtt().settings().clone();
    let preview = night.mtt().preview_settings(&settings);
    assert_eq!((preview.prize_pool, preview.payouts), (Money(26_000), night.mtt().payouts()));
    settings.buy_in = Money(3_000);
    assert_eq!(night.mtt().preview_settings(&settings).prize_pool, Money(34_000));
}

#[test]
fn a_reentry_counts_towards_the_next_tier() {
    let mut night = running(6, with_reentries(1));
    night.bust(A);
    night.play(register(A));
    assert_eq!(night.payouts(), [3_500, 2_100, 1_400]);
}

#[test]
fn with_more_paid_places_than_people_the_shares_are_scaled_up() {
    let settings = Settings { payouts: Payouts::Shares { shares: vec![5_000, 3_000, 2_000] }, ..usual() };
    assert_eq!(payouts(2, settings), [1_250, 750]);
}

#[test]
fn typed_amounts_that_make_the_pool_are_paid_as_typed() {
    let night =
        running(6, Settings { payouts: amounts(&[3_750, 2_250]), rounding_unit: Some(Money(1_000)), ..usual() });
    assert_eq!((night.payouts(), night.needs()), (vec![3_750, 2_250], vec![]));
}

#[test]
fn typed_amounts_that_miss_the_pool_are_scaled_to_it_and_the_desk_says_so() {
    let night = running(6, Settings { payouts: amounts(&[3_000, 1_000]), ..usual() });
    assert_eq!(night.payouts(), [4_500, 1_500]);
    assert_eq!(night.needs(), [Need::PrizesScaled { typed_amount: Money(4_000) }]);
}

#[test]
fn the_largest_pool_is_divided_exactly_and_fits_a_double() {
    let payouts = amounts(&[1_000_000_000_000_000; 5_000]);
    let preview = Settings { buy_in: Money(100_000_000_000), payouts, ..usual() }.preview(u32::MAX);
    assert_eq!(preview.payouts.into_iter().sum::<Money>(), preview.prize_pool);
    assert!((1 << 52..1 << 53).contains(&preview.prize_pool.0));
}
