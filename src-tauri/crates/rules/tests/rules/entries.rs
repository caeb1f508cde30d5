//! Late entries, re-entries, being away, forfeits and voids.

use crate::night::*;

#[test]
fn a_late_entry_gets_a_full_stack_and_a_seat_at_the_emptiest_table() {
    for seed in 0..20 {
        let mut night = running_from(seed, 14, usual());
        night.enter(1);
        assert_eq!((night.sizes(), night.moves()), (vec![5, 5, 5], vec![]));
        assert_eq!(night.room().chips_in_play, Chips(15 * 1_500));
    }
}

#[test]
fn when_every_seat_is_taken_a_table_opens_and_balancing_follows() {
    let mut night = running(12, usual());
    let newcomer = night.enter(1);
    assert_eq!((night.seat(newcomer).table, night.moves().len()), (3, 3));
    night.play(ConfirmMoves);
    assert_eq!(night.sizes().iter().min(), Some(&4));
}

#[test]
fn a_reentry_erases_the_earlier_finish_and_counts_as_an_entry_but_not_as_a_person() {
    let mut night = running(6, Settings { max_players: 6, ..with_reentries(1) });
    night.bust(A);
    night.bust(B);
    night.play(register(A));
    let room = night.room();
    assert_eq!((room.people, room.entries, room.remaining), (6, 7, 5));
    assert_eq!((room.prize_pool, room.chips_in_play), (Money(7_000), Chips(10_500)));
    assert_eq!((night.standing(A).finish, night.places([B])), (None, [6]));
    assert_eq!(night.ledger_of(A), [(LedgerKind::BuyIn, 1_000), (LedgerKind::ReEntry, 1_000)]);
}

#[test]
fn reentry_has_a_last_level_of_its_own() {
    let mut night = running(6, Settings { late_registration_level: 1, reentry_level: 2, ..with_reentries(1) });
    night.bust(A);
    night.wait(minutes(16) - MILLISECOND);
    assert_eq!((night.takes_strangers(), night.mtt().check_entry(Some(A), night.now)), (false, Ok(())));
    night.wait(MILLISECOND);
    assert_eq!(night.refusal(register(A)), MttRefusal::ReentryClosed { player: A });
}

#[test]
fn a_list_is_no_route_round_the_cap() {
    let mut night = running(6, with_reentries(1));
    night.bust(A);
    assert_eq!(night.refusal(RegisterList { players: vec![A, A] }), Refusal::PlayerListedTwice { player: A }.into());
    night.play(register(A));
    night.bust(A);
    assert_eq!(
        night.refusal(RegisterList { players: vec![STRANGER, A] }),
        MttRefusal::ReentryLimit { player: A, max: 1 }
    );
}

#[test]
fn registration_closed_by_hand_reopens_with_its_deadline() {
    let mut night = running(6, with_reentries(1));
    night.play(CloseRegistration);
    assert_eq!((night.room().registration, night.room().reentry), (EntryWindow::Closed, Some(EntryWindow::Closed)));
    night.play(OpenRegistration);
    assert!(night.takes_strangers());
    night.wait(minutes(32));
    assert!(!night.takes_strangers());
}

#[test]
fn registration_reopened_after_its_deadline_stays_open_but_reentry_does_not_follow() {
    let mut night = running(6, with_reentries(1));
    night.wait(minutes(32));
    night.play(OpenRegistration);
    night.wait(minutes(100));
    assert_eq!((night.room().registration, night.room().reentry), (EntryWindow::Open, Some(EntryWindow::Closed)));
    assert!(night.takes_strangers());
}

#[test]
fn without_late_registration_the_start_closes_it() {
    let mut night = registered(6, Settings { late_registration_level: 0, ..usual() });
    assert_eq!(night.room().registration, EntryWindow::UntilStart);
    night.play(Start);
    assert!(!night.takes_strangers());
}

#[test]
fn unregistering_after_the_draw_refunds_and_frees_the_seat() {
    let mut night = registered(6, usual());
    night.play(DrawSeats);
    night.play(Unregister { player: A });
    assert_eq!(night.ledger_of(A), [(LedgerKind::BuyIn, 1_000), (LedgerKind::Refund, -1_000)]);
    assert_eq!((night.mtt().entries(), night.sizes()), (5, vec![5]));
}

#[test]
fn the_desk_flags_someone_who_has_been_away_for_two_minutes() {
    let mut night = running(6, usual());
    night.play(Away { player: A });
    night.wait(minutes(2) - MILLISECOND);
    assert_eq!(night.needs(), []);
    night.wait(MILLISECOND);
    assert_eq!(night.needs(), [Need::AwayTooLong { player: person(A), since: EVENING }]);
    night.play(Back { player: A });
    assert_eq!(night.needs(), []);
}

#[test]
fn someone_away_is_still_counted_and_moved() {
    let mut night = running(7, usual());
    night.play(Away { player: A });
    night.bust(G);
    assert!(night.standing(A).moving_to.is_some());
    night.play(ConfirmMoves);
    assert_eq!((night.sizes(), night.standing(A).away), (vec![6], true));
}

#[test]
fn a_reentry_is_neither_away_nor_counted_as_before() {
    let mut night = running(6, with_reentries(1));
    night.play(Away { player: A });
    night.play(count_chips(&[(A, 10)]));
    night.bust(A);
    night.play(register(A));
    assert_eq!((night.standing(A).away, night.standing(A).stack), (false, None));
}

#[test]
fn a_forfeit_takes_the_next_place_and_the_chips_but_leaves_the_money() {
    let mut night = running(6, usual());
    night.bust(F);
    night.play(Forfeit { player: A, stack: Some(Chips(1_000)) });
    let room = night.room();
    assert_eq!((night.places([A]), room.prize_pool), ([5], Money(6_000)));
    assert_eq!((room.chips_in_play, room.average_stack), (Chips(8_000), Chips(2_000)));
}

#[test]
fn a_forfeit_without_a_stack_takes_the_last_count_or_else_the_average() {
    let mut night = running(6, usual());
    night.play(count_chips(&[(A, 4_000)]));
    night.play(Forfeit { player: A, stack: None });
    assert_eq!(night.room().chips_in_play, Chips(5_000));
    night.play(Forfeit { player: B, stack: None });
    assert_eq!(night.room().chips_in_play, Chips(4_000));
}

#[test]
fn the_room_sees_the_largest_and_smallest_stack_once_they_are_counted() {
    let mut night = running(6, usual());
    assert_eq!((night.room().largest_stack, night.room().average_big_blinds), (None, 750));
    night.play(count_chips(&[(A, 900), (B, 4_000), (C, 100)]));
    night.bust(C);
    assert_eq!(night.room().largest_stack, Some(Stack { player: person(B), chips: Chips(4_000) }));
    assert_eq!(night.room().smallest_stack, Some(Stack { player: person(A), chips: Chips(900) }));
}

#[test]
fn a_void_takes_back_an_entry_with_its_money_chips_and_place() {
    let mut night = running(6, usual());
    night.bust(F);
    night.play(Forfeit { player: E, stack: Some(Chips(700)) });
    night.play(VoidEntry { player: E });
    let room = night.room();
    assert_eq!((room.people, room.prize_pool, room.chips_in_play), (5, Money(5_000), Chips(7_500)));
    assert_eq!((night.places([F]), night.till()), ([5], 5_000));
}

#[test]
fn voiding_a_reentry_brings_back_the_earlier_finish_and_the_right_to_reenter() {
    let mut night = running(6, with_reentries(1));
    night.bust(A);
    night.bust(B);
    night.play(register(A));
    night.bust(A);
    night.play(VoidEntry { player: A });
    assert_eq!((night.places([B, A]), night.mtt().entries(), night.till()), ([5, 6], 6, 6_000));
    assert_eq!(night.mtt().check_entry(Some(A), night.now), Ok(()));
}

#[test]
fn voiding_an_entry_after_the_finish_pays_out_the_smaller_pool() {
    let mut night = finished(7, usual());
    night.play(VoidEntry { player: G });
    assert_eq!((night.status(), night.prizes([A, B, C]), night.till()), (Status::Completed, [3_900, 2_100, 0], 0));
}

#[test]
fn voiding_the_winner_makes_the_runner_up_first() {
    let mut night = finished(6, usual());
    night.play(VoidEntry { player: A });
    assert_eq!((night.places([B, C]), night.prizes([B, C]), night.till()), ([1, 2], [3_250, 1_750], 0));
}
