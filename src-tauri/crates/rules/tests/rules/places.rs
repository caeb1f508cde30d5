//! Places and ties.

use crate::night::*;

#[test]
fn late_entries_renumber_places() {
    let mut night = running(7, usual());
    night.bust(A);
    assert_eq!(night.places([A]), [7]);
    night.enter(2);
    assert_eq!(night.places([A]), [9]);
}

#[test]
fn out_in_one_hand_the_larger_stack_finishes_higher() {
    let mut night = running(6, usual());
    night.play(eliminate_with(&[(A, 200), (B, 900), (C, 500)]));
    assert_eq!(night.places([B, C, A]), [4, 5, 6]);
}

#[test]
fn equal_stacks_share_the_best_of_their_places() {
    let mut night = running(6, usual());
    night.play(eliminate_with(&[(A, 500), (B, 900), (C, 500), (D, 100)]));
    assert_eq!(night.places([B, A, C, D]), [3, 4, 4, 6]);
    assert_eq!([B, A].map(|player| night.standing(player).finish.unwrap().tied), [false, true]);
}

#[test]
fn one_stack_not_given_ties_the_whole_hand() {
    let mut night = running(6, usual());
    let bust = |player, stack: Option<i64>| Bust { player, stack: stack.map(Chips), by: Vec::new() };
    night.play(Eliminate(Hand {
        players: vec![bust(A, Some(200)), bust(B, Some(900)), bust(C, None)],
        ..Hand::default()
    }));
    assert_eq!(night.places([A, B, C]), [4, 4, 4]);
}

#[test]
fn different_tables_tie_whatever_the_stacks() {
    let mut night = running(12, usual());
    let (one, other) = (night.staying_at(1), night.staying_at(2));
    night.play(eliminate_with(&[(one, 200), (other, 900)]));
    assert_eq!(night.places([one, other]), [11, 11]);
}

#[test]
fn a_tie_for_third_and_fourth_of_seven_pays_700_each() {
    let mut night = running(7, usual());
    night.bust_down_to(4);
    night.play(eliminate(&[C, D]));
    assert_eq!((night.places([C, D, E]), night.prizes([C, D, E])), ([3, 3, 5], [700, 700, 0]));
}

#[test]
fn odd_units_go_one_each_in_order_of_registration() {
    let mut night = running(5, Settings { payouts: amounts(&[3_998, 1_002]), ..usual() });
    night.play(eliminate(&[E, B, D, C]));
    assert_eq!(night.prizes([A, B, C, D, E]), [3_998, 251, 251, 250, 250]);
}

#[test]
fn a_tie_ends_when_one_of_two_reenters() {
    let mut night = running(6, with_reentries(1));
    night.play(eliminate(&[A, B]));
    night.play(register(A));
    assert_eq!(night.standing(B).finish, Some(Finish { player: B, place: 6, tied: false, prize: Money::ZERO }));
}
