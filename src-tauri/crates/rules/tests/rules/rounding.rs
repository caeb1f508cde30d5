//! The rounding unit: in prizes, ties and deals.

use crate::night::*;

/// Ten enter for a tenth of the pool each. Shares are in percent.
fn by_unit(pool: i64, shares: &[u32], unit: i64) -> Settings {
    let payouts = Payouts::Shares { shares: shares.iter().map(|share| share * 100).collect() };
    Settings { buy_in: Money(pool / 10), payouts, rounding_unit: Some(Money(unit)), table_size: 10, ..usual() }
}

fn payouts(settings: Settings) -> Vec<i64> {
    registered(10, settings).payouts()
}

fn as_first_stored(settings: Settings) -> Settings {
    Settings { prize_rules: PrizeRules::Format1, rounding: Rounding::Down, ..settings }
}

fn deal(settings: Settings, stacks: &[i64], method: DealMethod) -> Vec<i64> {
    let mut night = running(10, settings);
    night.bust_down_to(stacks.len() as u32);
    night.play(accept(terms(stacks), method));
    (1..=stacks.len() as u32).map(|player| night.prizes([PlayerId(player)])[0]).collect()
}

#[test]
fn the_units_that_are_left_go_to_those_who_lost_most() {
    assert_eq!(payouts(by_unit(1_800, &[50, 30, 20], 100)), [900, 500, 400]);
    assert_eq!(payouts(by_unit(300, &[70, 30], 100)), [200, 100]);
    assert_eq!(payouts(by_unit(1_000, &[75, 25], 100)), [800, 200], "the higher place first");
    assert_eq!(payouts(by_unit(1_830, &[50, 30, 20], 100)), [930, 500, 400], "less than a unit goes to 1st");
}

#[test]
fn rounding_down_can_be_chosen() {
    let down = |settings| Settings { rounding: Rounding::Down, ..settings };
    assert_eq!(payouts(down(by_unit(1_800, &[50, 30, 20], 100))), [1_000, 500, 300]);
    assert_eq!(payouts(down(by_unit(300, &[70, 30], 100))), [300]);
}

#[test]
fn a_place_that_would_get_nothing_is_not_paid() {
    let night = registered(10, by_unit(200, &[50, 30, 20], 100));
    assert_eq!((night.payouts(), night.room().paid_places), (vec![100, 100], 2));
}

#[test]
fn the_unit_never_makes_equals_unequal() {
    assert_eq!(payouts(by_unit(1_000, &[50, 25, 25], 100)), [500, 250, 250]);
    let seats = Settings { satellite: Some(Satellite::Seats { seats: 3 }), ..by_unit(800, &[100], 100) };
    assert_eq!(payouts(seats), [267, 267, 266]);

    for rounding in [Rounding::Nearest, Rounding::Down] {
        let mut night = running(10, Settings { rounding, ..by_unit(2_000, &[60, 25, 15], 100) });
        night.bust_down_to(4);
        night.play(eliminate(&[D, C, B]));
        assert_eq!(night.prizes([A, B, C, D]), [1_200, 267, 267, 266]);
    }
}

#[test]
fn a_deal_gives_equal_stacks_the_same() {
    let settings = || by_unit(13_500, &[50, 30, 20], 500);
    for method in [DealMethod::Even, DealMethod::Icm, DealMethod::ChipChop] {
        assert_eq!(deal(settings(), &[5_000; 3], method), [4_500; 3]);
        assert_eq!(deal(by_unit(800, &[50, 30, 20], 100), &[5_000; 3], method), [267, 267, 266]);
    }
    assert_eq!(deal(settings(), &[3_000, 9_000, 3_000], DealMethod::Icm), [4_000, 5_500, 4_000]);
    assert_eq!(deal(by_unit(1_000, &[50, 30, 20], 100), &[2_000, 2_000, 1], DealMethod::ChipChop), [400, 400, 200]);
}

#[test]
fn the_desk_offers_prizes_that_can_be_paid_in_cash() {
    let prizes = |currency, buy_in, entries| {
        let settings = Settings { currency, buy_in: Money(buy_in), ..MttTemplate::Standard.for_the_desk() };
        running(entries, settings).payouts()
    };
    assert_eq!(prizes(Currency::Iso(IsoCurrency::USD), 2_000, 5), [6_500, 3_500]);
    assert_eq!(prizes(Currency::Iso(IsoCurrency::USD), 2_000, 7), [7_000, 4_000, 3_000]);
    assert_eq!(prizes(Currency::Iso(IsoCurrency::EUR), 500, 5), [1_600, 900]);
    assert_eq!(prizes(Currency::Iso(IsoCurrency::JPY), 1_000, 22), [9_900, 5_500, 4_000, 2_600]);
    assert_eq!(prizes(Currency::Points, 333, 19), [2_849, 1_581, 1_138, 759]);
}

#[test]
fn a_tournament_of_the_first_format_pays_as_it_always_did() {
    assert_eq!(payouts(as_first_stored(by_unit(300, &[70, 30], 100))), [300, 0]);
    assert_eq!(registered(100, as_first_stored(usual())).payouts(), [40_000, 23_000, 16_000, 12_000, 9_000]);
    let mut night = running(10, as_first_stored(by_unit(2_000, &[60, 25, 15], 100)));
    night.bust_down_to(4);
    night.play(eliminate(&[D, C, B]));
    assert_eq!(night.prizes([B, C, D]), [300, 300, 200]);
}
