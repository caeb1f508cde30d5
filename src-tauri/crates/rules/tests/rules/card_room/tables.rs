//! Who moves where, and the director's say over the room.

use MttRefusal::*;

use crate::night::*;

fn at(table: u32, seat: u8) -> Seat {
    Seat { table, seat }
}

fn bust_from(night: &mut Night, seats: &[Seat]) {
    let players: Vec<_> = night.seats().into_iter().filter(|(_, seat)| seats.contains(seat)).map(|it| it.0).collect();
    night.play(eliminate(&players));
}

fn by_blinds(night: &Night, from_big_blind: u8, to_big_blind: u8) -> Command {
    MoveByBlinds { player: night.moves()[0].player, from_big_blind, to_big_blind }
}

fn tables_breaking(night: &Night) -> Vec<u32> {
    table_sizes(night.moves().iter().map(|pending| pending.from)).into_keys().collect()
}

#[test]
fn the_next_big_blind_goes_to_the_seat_that_the_big_blind_reaches_soonest() {
    for (blinds, from, to) in [((3, 1), 4, 2), ((6, 3), 1, 5), ((1, 6), 2, 2), ((2, 2), 3, 5)] {
        let mut night = running(12, usual());
        bust_from(&mut night, &[at(2, 2), at(2, 5)]);
        night.play(by_blinds(&night, blinds.0, blinds.1));
        assert_eq!((night.only_move().from, night.only_move().to), (at(1, from), at(2, to)), "{blinds:?}");
    }
}

#[test]
fn the_blinds_pass_over_a_locked_player() {
    let mut night = running(12, usual());
    let (locked, _) = night.seats().into_iter().find(|it| it.1 == at(1, 4)).unwrap();
    night.play(lock(locked));
    bust_from(&mut night, &[at(2, 2), at(2, 5)]);
    night.play(by_blinds(&night, 3, 1));
    let Move { player, from, to, .. } = night.only_move();
    assert_eq!(from, at(1, 5));
    assert_eq!(night.refusal(overrule_move(player, locked, to)), PlayerLocked { player: locked });
    assert_eq!(night.refusal(by_blinds(&night, 0, 1)), NoSuchSeat { table: 1, seat: 0 });
}

#[test]
fn the_desk_advises_that_a_table_three_short_halts_and_the_room_is_told_only_by_the_director() {
    let (mut night, halt) = (running(18, usual()), || HaltTable { table: 1 });
    night.bust_at(1, 2);
    assert_eq!((night.needs(), night.refusal(halt())), (vec![], TableNotShort { table: 1 }));
    night.bust_at(1, 1);
    let advice = |is_halted| vec![Need::TableShouldHalt { table: 1, count: 3, is_halted }];
    assert_eq!((night.needs(), night.room().floor.halted_tables), (advice(false), vec![]));
    night.play(halt());
    assert_eq!((night.needs(), night.room().floor.halted_tables), (advice(true), vec![1]));
    night.play(ConfirmMoves);
    assert_eq!((night.needs(), night.room().floor.halted_tables), (vec![], vec![]));
}

#[test]
fn tables_break_in_the_directors_order_and_a_locked_players_last() {
    let mut night = running(13, usual());
    let room = night.room();
    assert_eq!(night.refusal(SetBreakOrder { tables: vec![4] }), NoSuchTable { table: 4 });
    assert_eq!(night.refusal(SetBreakOrder { tables: vec![1, 1] }), TableListedTwice { table: 1 });
    night.play(SetBreakOrder { tables: vec![1, 2] });
    assert_eq!((night.room(), night.desk().floor.break_order), (room, vec![1, 2]));
    night.bust_at(3, 1);
    assert_eq!(tables_breaking(&night), [1]);
    assert_eq!(night.refusal(by_blinds(&night, 1, 1)), NotBalancing);
    night.play(lock(night.at_table(1)[0]));
    assert_eq!(tables_breaking(&night), [2]);
}

#[test]
fn the_final_table_forms_round_a_locked_player() {
    let mut night = running(7, usual());
    let (locked, seat) = night.seats().into_iter().find(|it| it.1.table == 2).unwrap();
    night.play(lock(locked));
    night.bust_at(1, 1);
    night.play(ConfirmMoves);
    assert_eq!((night.status(), night.seat(locked)), (Status::FinalTable, seat));
}

#[test]
fn a_lock_outlasts_a_rebuy() {
    let mut night = running(6, Settings { rebuy: Some(OFFER), ..usual() });
    night.play(lock(A));
    night.bust(A);
    night.play(rebuy(A));
    assert!(night.standing(A).floor.locked);
}

#[test]
fn nobody_is_given_a_closed_seat() {
    let mut night = running(5, usual());
    let (Seat { table, seat }, taken) = (night.free_seat(1), night.seat(A));
    assert_eq!(night.refusal(close_seat(taken)), SeatTaken { table, seat: taken.seat });
    night.play(close_seat(at(table, seat)));
    assert_eq!(night.refusal(move_by_hand(A, at(table, seat))), SeatClosed { table, seat });
    let late = night.enter(1);
    assert_eq!(night.seat(late).table, 2);
}

#[test]
fn a_table_keeps_two_seats() {
    let mut night = running(3, Settings { table_size: 2, ..usual() });
    let table = if night.sizes()[0] == 1 { 1 } else { 2 };
    assert_eq!(night.refusal(close_seat(night.free_seat(table))), TooFewSeats { table });
}

#[test]
fn an_added_table_stays_until_one_is_closed() {
    let mut night = running(12, usual());
    assert_eq!(night.refusal(CloseTable { table: 1 }), NoRoomElsewhere);
    night.play(AddTable);
    night.play(ConfirmMoves);
    assert_eq!((night.sizes(), night.needs()), (vec![4, 4, 4], vec![Need::TablesHeld]));
    night.play(CloseTable { table: 1 });
    night.play(ConfirmMoves);
    night.enter(1);
    assert_eq!(night.mtt().tables_in_use(), [2, 3, 4], "a closed table is not opened again");
    assert_eq!(running(3, usual()).refusal(AddTable), TooFewForTable);
}

#[test]
fn those_who_are_left_at_a_closed_table_still_move() {
    let mut night = running(6, usual());
    night.play(AddTable);
    night.play(ConfirmMoves);
    night.play(CloseTable { table: 1 });
    night.play(eliminate(&night.at_table(2)));
    night.play(ConfirmMoves);
    assert_eq!(night.mtt().tables_in_use(), [2]);
}

#[test]
fn tables_have_short_names_of_their_own() {
    let name = |table, name: &str| NameTable { table, name: Some(name.into()) };
    let mut night = running(402, Settings { table_size: 2, ..usual() });
    night.play(name(1, " Feature\n"));
    assert_eq!(night.room().floor.table_names, [(1, "Feature".into())]);
    assert_eq!(night.refusal(name(2, "Feature")), TableNameTaken { text: "Feature".into() });
    assert_eq!(night.refusal(name(2, &"卓".repeat(31))), TooManyCharacters { max: 30 });
    (2..=200).for_each(|table| night.play(name(table, &format!("T{table}"))));
    assert_eq!(night.refusal(name(201, "Last")), TooManyTableNames { max: 200 });
}
