//! Prizes for a large field.

use crate::night::*;

/// Shares are in percent.
fn prizes(entries: u32, buy_in: i64, (paid, min_cash, first): (u32, i64, u32), unit: i64) -> Vec<i64> {
    let curve = Curve { paid_share: paid * 100, min_cash: Money(min_cash), first_share: first * 100 };
    let (buy_in, rounding_unit) = (Money(buy_in), Some(Money(unit)));
    let preview = Settings { buy_in, rounding_unit, payouts: Payouts::Curve { curve }, ..usual() }.preview(entries);
    assert_eq!(preview.refusal, None);
    preview.payouts.iter().map(|prize| prize.0).collect()
}

/// Each prize, with how many places have it.
fn bands(prizes: &[i64]) -> Vec<(i64, usize)> {
    prizes.chunk_by(|one, other| one == other).map(|band| (band[0], band.len())).collect()
}

fn fields() -> impl Iterator<Item = u32> {
    (2..60).chain([99, 100, 181, 333, 1_000, 2_345, 9_999, 25_000])
}

#[test]
fn any_curve_adds_up_exactly_never_rises_and_keeps_the_minimum() {
    for (buy_in, unit) in [(0, 1), (1, 1), (333, 7), (5_000, 100), (10_000, 50_000), (100_000_000_000, 1)] {
        for curve in [(15, 2 * buy_in, 20), (100, 0, 1), (100, buy_in, 100), (1, 9 * buy_in, 50), (50, 3 * buy_in, 5)] {
            for entries in fields() {
                let (prizes, pool) = (prizes(entries, buy_in, curve, unit), buy_in * i64::from(entries));
                assert_eq!(prizes.iter().sum::<i64>(), pool);
                assert!(prizes.is_sorted_by(|above, below| above >= below), "{entries} at {buy_in}, {curve:?}");
                assert!(prizes.iter().all(|&prize| prize >= curve.1.min(pool)));
            }
        }
    }
}

#[test]
fn a_large_field_gets_what_was_asked_for_in_round_numbers_and_widening_bands() {
    for entries in fields().filter(|&entries| entries >= 181) {
        let (prizes, first) = (prizes(entries, 10_000, (15, 20_000, 18), 100), i64::from(entries) * 1_800);
        assert_eq!((prizes.len() as u32, prizes.last()), ((entries * 15 + 50) / 100, Some(&20_000)));
        assert!((prizes[0] - first).abs() <= first / 100, "{} for {first}", prizes[0]);
        assert!(prizes[1..].iter().all(|prize| prize % 100 == 0 && prize.to_string().trim_end_matches('0').len() <= 3));
        let bands = bands(&prizes);
        assert!(bands.len() <= 40 && bands[..9].iter().all(|&(_, places)| places == 1), "{bands:?}");
    }
}

#[test]
fn a_field_too_small_for_its_curve_still_gets_a_ladder() {
    assert_eq!(prizes(10, 10_000, (15, 20_000, 20), 1_000), [65_000, 35_000]);
    assert_eq!(prizes(20, 10_000, (15, 20_000, 50), 1_000), [100_000, 67_000, 33_000]);
    assert_eq!(prizes(27, 10_000, (15, 20_000, 20), 1_000), [87_000, 74_000, 61_000, 48_000]);
}
