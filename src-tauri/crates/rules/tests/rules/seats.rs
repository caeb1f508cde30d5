//! The draw, table numbers, and changing the tables in play.

use std::collections::BTreeMap;

use crate::night::*;

/// Every one of `outcomes` came up, each within five standard deviations of its share.
#[track_caller]
fn assert_evenly_spread<T: Ord>(draws: impl Iterator<Item = T>, outcomes: u32) {
    let mut counts = BTreeMap::<T, f64>::new();
    draws.for_each(|draw| *counts.entry(draw).or_default() += 1.0);
    let expected = counts.values().sum::<f64>() / f64::from(outcomes);
    assert_eq!(counts.len(), outcomes as usize);
    assert!(counts.values().all(|count| (count - expected).abs() < 5.0 * expected.sqrt()), "{:?}", counts.values());
}

#[test]
fn the_draw_uses_the_fewest_tables_with_sizes_that_differ_by_at_most_one() {
    for (people, expected) in [(2, &[2][..]), (6, &[6]), (7, &[3, 4]), (13, &[4, 4, 5]), (54, &[6; 9])] {
        let mut sizes = running(people, usual()).sizes();
        sizes.sort();
        assert_eq!(sizes, expected);
    }
}

#[test]
fn a_field_that_fits_the_final_table_is_drawn_to_it() {
    assert_eq!(running(7, Settings { final_table_size: Some(7), ..usual() }).sizes(), [7]);
}

#[test]
fn each_seat_is_equally_likely_for_each_player() {
    assert_evenly_spread((0..3_000).flat_map(|seed| running_from(seed, 7, usual()).seats()), 7 * 12);
}

#[test]
fn each_seat_is_equally_likely_for_a_late_entry() {
    let late_seat = |seed| {
        let mut night = running_from(seed, 8, usual());
        let newcomer = night.enter(1);
        night.seat(newcomer)
    };
    assert_evenly_spread((0..1_200).map(late_seat), 12);
}

#[test]
fn each_seat_is_equally_likely_at_the_final_table() {
    let redraw = |seed| {
        let mut night = running_from(seed, 7, usual());
        night.bust(G);
        night.moves().into_iter().map(|drawn| (drawn.player, drawn.to))
    };
    assert_evenly_spread((0..900).flat_map(redraw), 6 * 6);
}

#[test]
fn tables_count_from_the_first_table_and_skip_those_of_other_tournaments() {
    let mut night = registered(12, Settings { first_table: 4, ..usual() });
    night.tables_elsewhere = [5, 7].into();
    night.play(Start);
    night.enter(1);
    assert_eq!(night.mtt().tables_in_use(), [4, 6, 8]);
}

#[test]
fn a_new_first_table_renumbers_seats_and_pending_moves() {
    let mut night = running(12, usual());
    night.bust_at(1, 2);
    let (seats, told) = (night.seats(), night.only_move());
    night.change(|settings| settings.first_table = 11);
    let shifted = |seat: Seat| Seat { table: seat.table + 10, ..seat };
    assert_eq!(night.seats(), seats.into_iter().map(|(player, seat)| (player, shifted(seat))).collect());
    assert_eq!(night.only_move(), Move { from: shifted(told.from), to: shifted(told.to), ..told });
}

#[test]
fn a_larger_table_size_breaks_a_table() {
    let mut night = running(18, usual());
    night.change(|settings| settings.table_size = 9);
    assert_eq!(night.moves().len(), 6);
    night.play(ConfirmMoves);
    assert_eq!(night.sizes(), [9, 9]);
}

#[test]
fn a_smaller_table_size_opens_a_table_and_still_shows_everyone() {
    let mut night = running(18, Settings { table_size: 9, ..usual() });
    night.change(|settings| settings.table_size = 6);
    assert_eq!(night.moves().len(), 6);
    night.play(ConfirmMoves);
    let seats = night.mtt().tables(&Numbers, ALL).rows.into_iter().flat_map(|table| table.seats);
    assert_eq!((night.sizes(), seats.filter(|seat| seat.occupant.is_some()).count()), (vec![6, 6, 6], 18));
}
