//! Putting an elimination right without undoing what came after.

use Correction::{GiveTo, Insert, Remove, Reorder};

use crate::night::*;

#[test]
fn the_wrong_name_is_put_right_ten_eliminations_later() {
    let mut night = running(20, usual());
    night.bust(A);
    night.bust_down_to(9);
    night.wait(minutes(3));
    let (mut seats, clock) = (night.seats(), night.clock());
    night.play(correct(GiveTo { player: A, other: B }));
    assert_eq!(night.places([B, PlayerId(20), PlayerId(11)]), [20, 19, 10]);
    seats.remove(&B);
    seats.insert(A, night.seat(A));
    assert_eq!((night.seats(), night.clock()), (seats, clock), "nobody else moves, and the clock is left alone");
}

#[test]
fn a_finish_given_to_someone_who_is_out_swaps_their_places() {
    let mut night = running(6, usual());
    night.bust_down_to(3);
    night.play(correct(GiveTo { player: F, other: D }));
    assert_eq!(night.places([F, E, D]), [4, 5, 6]);
}

#[test]
fn a_finish_is_moved_above_beside_or_below_another() {
    for (slot, expected) in [
        (RelativePlace::Above, [4, 3, 5, 6]),
        (RelativePlace::Tied, [3, 3, 5, 6]),
        (RelativePlace::Below, [3, 4, 5, 6]),
    ] {
        let mut night = running(6, usual());
        night.bust_down_to(2);
        night.play(correct(Reorder { player: F, slot, other: C }));
        assert_eq!(night.places([C, F, D, E]), expected);
    }
}

#[test]
fn a_finish_put_above_or_below_a_tie_does_not_split_it() {
    for (slot, expected) in [(RelativePlace::Above, [4, 5, 5]), (RelativePlace::Below, [6, 4, 4])] {
        for other in [E, F] {
            let mut night = running(6, usual());
            night.play(eliminate(&[E, F]));
            night.play(correct(Insert { player: A, slot, other }));
            assert_eq!(night.places([A, E, F]), expected);
        }
    }
}

#[test]
fn an_inserted_elimination_can_decide_the_tournament() {
    let mut night = running(4, usual());
    night.bust_down_to(2);
    night.play(correct(Insert { player: A, slot: RelativePlace::Below, other: C }));
    assert_eq!((night.status(), night.places([B, C, A, D])), (Status::Completed, [1, 2, 3, 4]));
}

#[test]
fn a_restored_player_gets_their_seat_and_the_move_they_caused_is_withdrawn() {
    for seed in 0..10 {
        let mut night = running_from(seed, 12, usual());
        night.bust_at(1, 1);
        let (seats, player) = (night.seats(), night.staying_at(1));
        night.bust(player);
        night.play(correct(Remove { player }));
        assert_eq!((night.seats(), night.moves()), (seats, vec![]));
    }
}

#[test]
fn a_restored_player_whose_seat_is_taken_draws_another() {
    let mut night = running(5, usual());
    let seat = night.seat(A);
    night.bust(A);
    night.play(move_by_hand(B, seat));
    night.play(correct(Remove { player: A }));
    assert_eq!((night.seat(B), night.sizes()), (seat, vec![5]));
    assert_ne!(night.seat(A), seat);
}

#[test]
fn removing_a_forfeit_brings_its_chips_back() {
    let mut night = running(6, usual());
    night.play(Forfeit { player: A, stack: Some(Chips(2_000)) });
    night.play(correct(Remove { player: A }));
    assert_eq!(night.room().chips_in_play, Chips(9_000));
}

#[test]
fn the_wrong_winner_is_put_right_with_new_ledger_lines() {
    let mut night = finished(6, usual());
    night.play(correct(GiveTo { player: B, other: A }));
    assert_eq!((night.status(), night.places([B, A]), night.till()), (Status::Completed, [1, 2], 0));
    assert_eq!(night.ledger_of(A)[1..], [(LedgerKind::Prize, -3_900), (LedgerKind::PrizeCorrection, 1_800)]);
}

#[test]
fn removing_the_last_elimination_reopens_the_night_with_the_clock_where_it_stopped() {
    let mut night = finished(6, usual());
    night.wait(minutes(30));
    night.play(correct(Remove { player: B }));
    assert_eq!((night.status(), night.time(), night.till()), (Status::HeadsUp, (Some(1), minutes(8)), 6_000));
    night.bust(A);
    assert_eq!((night.prizes([B, A]), night.till()), ([3_900, 2_100], 0));
}

#[test]
fn a_preview_lists_exactly_the_places_and_prizes_that_would_change() {
    let mut night = finished(7, usual());
    let command = correct(Reorder { player: D, slot: RelativePlace::Tied, other: C });
    let events = night.decide(&command).unwrap();
    let preview = night.mtt().preview_events(&events, &Numbers, night.now, ALL).changes.rows;

    let before = [C, D].map(|player| (player, night.standing(player).finish));
    night.play(command);
    let change = |(player, before)| PlaceChange {
        player: person(player),
        before,
        after: night.standing(player).finish,
        bounties_before: Money::ZERO,
        bounties_after: Money::ZERO,
    };
    assert_eq!((preview, night.prizes([C, D])), (before.map(change).to_vec(), [700, 700]));
}
