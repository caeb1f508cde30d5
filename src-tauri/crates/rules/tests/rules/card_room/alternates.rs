//! A room with only so many tables.

use crate::night::*;

/// A to F have the seats.
fn one_table(people: u32) -> Night {
    running(people, Settings { max_tables: Some(1), rebuy: Some(OFFER), ..with_reentries(1) })
}

fn waiting(night: &Night) -> Vec<u32> {
    night.room().floor.alternates.iter().map(|person| person.id.0).collect()
}

#[test]
fn entries_and_reentries_wait_in_order_for_a_full_stack() {
    let mut night = one_table(8);
    assert_eq!((waiting(&night), night.room().chips_in_play), (vec![7, 8], Chips(9_000)));
    let seat = night.seat(A);
    night.bust(A);
    assert_eq!((night.seat(G), night.places([A]), night.room().chips_in_play), (seat, [8], Chips(10_500)));
    assert_eq!(night.refusal(rebuy(A)), MttRefusal::NoSeatFree);
    night.play(register(A));
    assert_eq!(waiting(&night), [8, 1]);
    assert_eq!(night.refusal(eliminate(&[A])), MttRefusal::StillWaiting { player: A });
    assert_eq!(night.mtt().blank_deal(), Err(MttRefusal::AlternatesWaiting));
}

#[test]
fn whoever_waits_as_registration_closes_is_seated_or_refunded() {
    let mut night = one_table(8);
    night.play(CloseRegistration);
    assert_eq!(night.needs(), [Need::AlternatesAfterClose { count: 2 }]);
    night.play(Unregister { player: G });
    assert_eq!(night.ledger_of(G), [(LedgerKind::BuyIn, 1_000), (LedgerKind::Refund, -1_000)]);
    night.bust(A);
    assert_eq!((waiting(&night), night.sizes()), (vec![], vec![6]));
}

#[test]
fn an_added_table_takes_them() {
    let mut night = one_table(9);
    night.play(AddTable);
    assert_eq!((waiting(&night), night.mtt().settings().max_tables), (vec![], Some(2)));
    assert_eq!(night.refusal(night.edit(|it| it.max_tables = Some(1))), MttRefusal::NoRoomElsewhere);
}

#[test]
fn nobody_waits_for_a_final_table_with_seats_free() {
    let night = running(9, Settings { table_size: 4, final_table_size: Some(9), max_tables: Some(2), ..usual() });
    assert_eq!(night.sizes(), [9]);
}

#[test]
fn an_added_table_does_not_split_a_final_table_beyond_the_limit() {
    let mut night = running(7, Settings { table_size: 3, final_table_size: Some(9), max_tables: Some(2), ..usual() });
    night.play(AddTable);
    assert_eq!((night.sizes(), night.moves()), (vec![7], vec![]));
}
