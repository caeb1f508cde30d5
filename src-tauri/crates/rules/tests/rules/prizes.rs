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
        ([28, 500], &[40, 23, 16, 12, 9]),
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
fn prizes_are_rounded_down_to_the_rounding_unit() {
    let settings = Settings { buy_in: Money(333), rounding_unit: Money(100), ..usual() };
    assert_eq!(payouts(19, settings), [3_027, 1_500, 1_100, 700]);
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
    let night = running(6, Settings { payouts: amounts(&[3_750, 2_250]), rounding_unit: Money(1_000), ..usual() });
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
    let preview = Settings { buy_in: Money(100_000_000_000), payouts, ..usual() }.preview(u32::MAX, 25_000);
    assert_eq!(preview.payouts.into_iter().sum::<Money>(), preview.prize_pool);
    assert!((1 << 52..1 << 53).contains(&preview.prize_pool.0));
}
