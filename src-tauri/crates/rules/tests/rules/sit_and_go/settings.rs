//! Settings that are refused, with the reason.

use Refusal::*;
use SngRefusal::*;

use super::table::*;

/// The editor, the trial and a change to a game all give the same reason.
#[track_caller]
fn refused(edit: impl Fn(&mut Settings)) -> SngRefusal {
    let mut settings = Settings::default();
    edit(&mut settings);
    let mut table = lobby(&[A]);
    let refusal = table.refusal(table.edit(edit));
    assert_eq!(settings.preview().refusal.as_ref(), Some(&refusal));
    assert_eq!(settings.trial(&mut StdRng::seed_from_u64(0)), Err(refusal.clone()));
    refusal
}

#[track_caller]
fn second_row_refused(edit: impl Fn(&mut Row)) -> SngRefusal {
    refused(|it| edit(&mut it.multipliers.0[1]))
}

#[test]
fn a_buy_in_is_at_least_100() {
    assert_eq!(refused(|it| it.buy_in = Money(99)), BuyInUnderMinimum { min_amount: Money(100) });
    assert!(matches!(refused(|it| it.buy_in = Money(i64::MAX)), Common(BuyInOutOfRange { .. })));
}

#[test]
fn weights_are_neither_negative_nor_all_zero() {
    assert_eq!(second_row_refused(|row| row.weight = -1), WeightNegative { row: 2 });
    assert_eq!(refused(|it| *it = always(0)), WeightsAllZero);
}

#[test]
fn multipliers_keep_the_guarantee_and_are_listed_once() {
    assert_eq!(second_row_refused(|row| row.multiplier = 249), MultiplierUnderMinimum { row: 2, min_multiplier: 250 });
    assert_eq!(second_row_refused(|row| row.multiplier = 250), MultiplierListedTwice { row: 2 });
    assert_eq!(refused(|it| it.multipliers.0.clear()), MultiplierRows { max: 50 });
}

#[test]
fn prizes_come_to_100_percent() {
    let misses = [
        (Prizes::Shares(vec![7_000, 2_999]), "99.99"),
        (Prizes::Shares(vec![7_000, 3_100]), "101.00"),
        (Prizes::BuyIns(vec![100, 50]), "50.00"),
    ];
    for (prizes, percent) in misses {
        let expected = RowSharesNotWhole { row: 2, percent: percent.into() };
        assert_eq!(second_row_refused(|row| row.prizes = prizes.clone()), expected);
    }
}

#[test]
fn prizes_never_rise_and_fourth_never_gets_one() {
    for shares in [vec![], vec![3_000, 7_000], vec![10_000, 0], vec![2_500; 4]] {
        assert_eq!(second_row_refused(|row| row.prizes = Prizes::Shares(shares.clone())), RowPrizesInvalid { row: 2 });
    }
}

#[test]
fn a_number_out_of_range_is_named() {
    let named = |edit: fn(&mut Settings)| match refused(edit) {
        Common(SettingOutOfRange { setting, .. }) | RowOutOfRange { row: 1, setting, .. } => setting,
        other => panic!("{other:?}"),
    };
    assert_eq!(named(|it| it.multipliers.0[0].multiplier = u32::MAX), Setting::Multiplier);
    assert_eq!(named(|it| it.multipliers.0[0].weight = i64::MAX), Setting::Weight);
    assert_eq!(named(|it| it.multipliers.0[0].stack_big_blinds = 0), Setting::StackBigBlinds);
    assert_eq!(named(|it| it.multipliers.0[0].expected_tenths = 9), Setting::ExpectedMinutes);
    assert_eq!(named(|it| it.multipliers.0[0].symbols.clear()), Setting::Symbols);
    assert_eq!(named(|it| it.min_buy_in = Money(-1)), Setting::MinBuyIn);
    assert_eq!(named(|it| it.min_multiplier = 99), Setting::MinMultiplier);
    assert_eq!(named(|it| it.chip_scale = 0), Setting::ChipScale);
    assert_eq!(named(|it| it.call_seconds = 0), Setting::CallSeconds);
    assert_eq!(named(|it| it.time_bank.most = u32::MAX), Setting::TimeBank);
    assert_eq!(named(|it| it.rated_from = Money(-1)), Setting::RatedFrom);
    assert_eq!(named(|it| it.rating.scale = 0), Setting::RatingScale);
    assert_eq!(named(|it| it.rating.k = 0), Setting::RatingK);
    assert_eq!(named(|it| it.rating.reference_tenths = 9), Setting::RatingReferenceMinutes);
    assert_eq!(named(|it| it.rating.exponent_hundredths = 101), Setting::RatingExponent);
    assert_eq!(named(|it| it.rating.second_minimum = u32::MAX), Setting::RatingSecondMinimum);
    assert_eq!(named(|it| it.rating.protected_up_to = u32::MAX), Setting::RatingProtectedUpTo);
}

#[test]
fn the_largest_game_keeps_its_amounts_exact_in_a_window() {
    let mut settings = Settings { buy_in: Money(100_000_000_000), chip_scale: 100_000, ..always(2_000) };
    settings.multipliers.0[9].multiplier = 1_000_000;
    let table = finished(settings);
    assert_eq!((table.room().prize_pool, table.till()), (Money(1_000_000_000_000_000), 0));
}
