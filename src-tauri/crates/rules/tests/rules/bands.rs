//! How the room is told of many prizes and many winners.

use crate::night::*;

#[test]
fn bands_spell_out_every_prize_of_a_large_field() {
    let curve = Curve { paid_share: 5_000, min_cash: Money(1_000), first_share: 1_000 };
    let night = registered(600, Settings { payouts: Payouts::Curve { curve }, ..usual() });
    let bands = night.room().floor.bands;
    let by_place = bands.iter().flat_map(|band| (band.first..=band.last).map(|place| (place, band.prize.0)));
    assert!(by_place.eq((1..).zip(night.payouts())));
    assert!(bands.windows(2).all(|pair| pair[0].prize != pair[1].prize));
    assert_eq!(bands.last().map(|band| band.last), Some(300));
}

#[test]
fn the_room_sees_every_winner_of_a_satellite() {
    let mut night = running(42, Settings { satellite: Some(Satellite::Seats { seats: 40 }), ..usual() });
    night.bust_down_to(40);
    let places: Vec<u32> = night.room().placings.iter().map(|placing| placing.place).collect();
    assert_eq!(places, [vec![1; 40], vec![41]].concat());
}
