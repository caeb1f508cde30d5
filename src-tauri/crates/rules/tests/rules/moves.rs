//! Balancing, table breaks and the final table, and the director's say over them.

use crate::night::*;

/// Tables of 4 and 6, with one move pending.
fn uneven(seed: u64) -> Night {
    let mut night = running_from(seed, 12, usual());
    night.bust_at(1, 2);
    night
}

/// Tables of 3, 5 and 4, of which the first is breaking.
fn breaking(seed: u64) -> Night {
    let mut night = running_from(seed, 15, with_reentries(1));
    [1, 3, 1].into_iter().for_each(|table| night.bust_at(table, 1));
    night
}

fn routes(night: &Night) -> Vec<(u32, u32, MoveReason)> {
    let mut routes: Vec<_> = night.moves().iter().map(|it| (it.from.table, it.to.table, it.reason)).collect();
    routes.sort_by_key(|&(from, to, _)| (from, to));
    routes
}

fn last_out(night: &Night) -> PlayerId {
    night.room().placings[0].player.id
}

#[test]
fn tables_that_differ_by_one_are_left_alone() {
    let mut night = running(12, usual());
    night.bust_at(1, 1);
    assert_eq!(night.moves(), []);
}

#[test]
fn a_move_from_the_fullest_to_the_emptiest_is_pending_until_confirmed() {
    let mut night = uneven(0);
    let told = night.only_move();
    assert_eq!((routes(&night), night.seat(told.player)), (vec![(2, 1, MoveReason::Balance)], told.from));
    night.play(ConfirmMoves);
    assert_eq!((night.sizes(), night.seat(told.player), night.moves()), (vec![5, 5], told.to, vec![]));
}

#[test]
fn someone_who_has_moved_is_not_suggested_while_others_have_not() {
    for seed in 0..30 {
        let mut night = uneven(seed);
        let moved = night.only_move().player;
        night.play(ConfirmMoves);
        night.bust_at(2, 2);
        assert_ne!(night.only_move().player, moved);
    }
}

#[test]
fn the_smallest_table_breaks_and_fills_the_emptiest_first() {
    for seed in 0..10 {
        let expected = [(1, 2), (1, 3), (1, 3)].map(|(from, to)| (from, to, MoveReason::TableBreak));
        assert_eq!(routes(&breaking(seed)), expected);
    }
}

#[test]
fn a_break_confirmed_player_by_player_stays_as_announced() {
    let mut night = breaking(0);
    let told = night.moves();
    for (made, first) in (1..).zip(&told) {
        night.play(ConfirmMove { player: first.player });
        assert_eq!(night.moves(), told[made..]);
    }
    assert_eq!(night.sizes(), [6, 6]);
}

#[test]
fn a_break_goes_on_when_another_table_becomes_smaller() {
    let mut night = breaking(0);
    let told = night.moves();
    night.bust_at(3, 2);
    assert!(told.iter().all(|told| night.moves().contains(told)));
}

#[test]
fn a_break_goes_on_when_a_correction_brings_someone_back_to_that_table() {
    let mut night = breaking(0);
    let (told, wrongly_out) = (night.moves(), last_out(&night));
    night.play(correct(Correction::GiveTo { player: wrongly_out, other: night.staying_at(3) }));
    assert!(told.iter().all(|told| night.moves().contains(told)));
}

#[test]
fn a_move_stays_exactly_as_announced_while_it_is_needed() {
    for seed in 0..10 {
        let mut night = uneven(seed);
        let told = night.only_move();
        night.bust_at(1, 1);
        night.bust_at(2, 1);
        assert_eq!(night.only_move(), told);
    }
}

#[test]
fn a_move_for_balance_stays_as_announced_when_another_table_breaks() {
    for seed in 0..20 {
        let mut night = running_from(seed, 36, Settings { table_size: 9, ..usual() });
        [1, 2, 3, 1].into_iter().for_each(|table| night.bust_at(table, 1));
        let told = night.only_move();
        let all_but_one = night.seats().into_iter().filter(|(_, seat)| seat.table == 3).skip(1);
        let hand: Vec<_> = all_but_one.map(|(player, _)| player).chain([night.staying_at(2)]).collect();
        night.play(eliminate(&hand));
        assert_eq!((night.sizes(), night.moves().len(), night.moves()[0]), (vec![7, 7, 1, 9], 2, told));
    }
}

#[test]
fn a_move_that_is_no_longer_needed_is_withdrawn_and_the_room_is_told() {
    let mut night = uneven(0);
    let player = person(night.only_move().player);
    night.bust_at(2, 1);
    assert_eq!((night.moves(), night.headlines().pop()), (vec![], Some(Headline::Stays { player })));
}

#[test]
fn a_newcomer_takes_neither_the_seat_a_mover_is_in_nor_the_one_they_walk_to() {
    for seed in 0..30 {
        let mut night = uneven(seed);
        let told = night.only_move();
        let newcomer = night.enter(1);
        assert!(![told.from, told.to].contains(&night.seat(newcomer)));
    }
}

#[test]
fn a_pending_move_counts_as_made_when_a_newcomer_is_seated() {
    let late_seat = |seed| {
        let mut night = running_from(seed, 16, Settings { table_size: 9, ..usual() });
        night.bust_at(1, 4);
        let newcomer = night.enter(1);
        night.seat(newcomer)
    };
    assert_eq!(table_sizes((0..30).map(late_seat)).len(), 2, "tables of 4 and 8 count as 6 and 6");
}

#[test]
fn an_entry_that_needs_the_breaking_table_calls_the_break_off() {
    let mut night = breaking(0);
    night.enter(1);
    assert_eq!((night.sizes(), night.moves()), (vec![4, 5, 4], vec![]));
}

#[test]
fn the_director_names_another_player_or_seat() {
    let mut night = uneven(0);
    let (told, mover, to) = (night.only_move(), night.staying_at(2), night.free_seat(1));
    night.play(overrule_move(told.player, mover, told.to));
    assert_eq!(night.only_move(), Move { player: mover, from: night.seat(mover), ..told });
    night.play(overrule_move(mover, mover, to));
    night.play(ConfirmMoves);
    assert_eq!((night.seat(mover), night.seat(told.player)), (to, told.from));
}

#[test]
fn someone_leaving_a_breaking_table_can_get_another_seat_but_no_stand_in() {
    let mut night = breaking(0);
    night.bust_at(2, 1);
    while let [_, Move { player, .. }, ..] = night.moves()[..] {
        night.play(ConfirmMove { player });
    }
    let told = night.only_move();
    let stand_in = overrule_move(told.player, night.staying_at(5 - told.to.table), told.to);
    assert_eq!(night.refusal(stand_in), MttRefusal::MoveDoesNotHelp);
    let tables = night.mtt().tables(&Numbers, ALL).rows;
    let free =
        tables[1..].iter().flat_map(|table| &table.seats).find(|it| it.occupant.is_none() && it.awaited.is_none());
    let to = free.unwrap().seat;
    night.play(overrule_move(told.player, told.player, to));
    assert_eq!(night.only_move(), Move { to, ..told });
}

#[test]
fn everyone_draws_a_new_seat_for_the_final_table_and_one_confirmation_seats_all() {
    let mut night = running(7, usual());
    night.bust(G);
    let drawn = night.moves();
    assert_eq!(drawn.iter().map(|it| it.reason).collect::<Vec<_>>(), [MoveReason::FinalTable; 6]);
    night.play(ConfirmMove { player: A });
    assert_eq!(night.seats(), drawn.iter().map(|it| (it.player, it.to)).collect());
}

#[test]
fn a_larger_final_table_forms_earlier() {
    let mut night = running(9, Settings { final_table_size: Some(7), ..usual() });
    night.bust_down_to(8);
    assert_eq!(night.sizes(), [4, 4]);
    night.bust_down_to(7);
    assert_eq!((night.sizes(), night.status(), night.room().finalists.len()), (vec![7], Status::FinalTable, 7));
}

#[test]
fn not_yet_keeps_a_table_open_and_level_for_a_reentry() {
    let mut night = breaking(0);
    night.play(PutOffBreak);
    assert_eq!(routes(&night), [(2, 1, MoveReason::Balance)]);
    assert_eq!(night.needs(), [Need::BreakPutOff { entries_open: true }]);
    night.play(register(last_out(&night)));
    assert_eq!((night.sizes().len(), night.needs()), (3, vec![]));
}

#[test]
fn not_yet_puts_off_the_final_table_until_the_director_says_now() {
    let mut night = running(8, usual());
    night.bust_at(1, 1);
    night.bust_at(2, 1);
    night.play(PutOffBreak);
    night.bust_at(1, 1);
    assert_eq!((night.sizes(), night.moves()), (vec![2, 3], vec![]));
    night.play(BreakNow);
    assert_eq!(night.moves().len(), 5);
}

#[test]
fn not_yet_leaves_no_table_over_its_size() {
    let mut night = running(10, Settings { table_size: 5, final_table_size: Some(9), ..usual() });
    night.change(|settings| settings.table_size = 4);
    night.bust(A);
    night.play(PutOffBreak);
    night.play(ConfirmMoves);
    assert_eq!(night.sizes(), [3, 3, 3]);
}

#[test]
fn not_yet_ends_when_the_director_closes_registration() {
    let mut night = breaking(0);
    night.play(PutOffBreak);
    night.play(CloseRegistration);
    assert_eq!((night.moves().len(), night.needs()), (3, vec![]));
}

#[test]
fn the_desk_says_when_entries_have_closed_on_a_break_that_was_put_off() {
    let mut night = breaking(0);
    night.play(PutOffBreak);
    night.wait(minutes(32));
    assert_eq!(night.needs(), [Need::BreakPutOff { entries_open: false }]);
}

#[test]
fn a_move_by_hand_is_made_at_once_and_can_make_a_pending_one_needless() {
    let mut night = uneven(0);
    let (player, to) = (night.staying_at(2), night.free_seat(1));
    night.play(move_by_hand(player, to));
    assert_eq!((night.seat(player), night.moves()), (to, vec![]));
}

#[test]
fn a_move_by_hand_to_a_taken_seat_is_a_swap() {
    let mut night = running(12, usual());
    let seats = [night.seat(A), night.seat(B)];
    night.play(move_by_hand(A, seats[1]));
    assert_eq!([night.seat(B), night.seat(A)], seats);
}

#[test]
fn balancing_follows_a_move_by_hand_and_sends_someone_else() {
    let mut night = running(10, usual());
    let player = night.staying_at(1);
    night.play(move_by_hand(player, night.free_seat(2)));
    assert_eq!(routes(&night), [(2, 1, MoveReason::Balance)]);
    assert_ne!(night.only_move().player, player);
}
