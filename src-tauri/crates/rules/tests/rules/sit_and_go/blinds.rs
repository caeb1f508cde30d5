//! The levels and the chip scale.

use super::table::*;

fn blinds(table: &Table) -> [i64; 3] {
    let Blinds { small_blind, big_blind, ante, .. } = table.room().clock.blinds.unwrap();
    [small_blind.0, big_blind.0, ante.0]
}

#[test]
fn thirteen_levels_last_three_minutes_each_and_the_last_repeats() {
    let mut table = running(always(400));
    assert_eq!(table.room().ante_payer, AntePayer::BigBlind);
    let small_blinds = [1, 1, 2, 3, 5, 7, 10, 15, 20, 30, 40, 50, 70, 70, 70];
    let big_blinds = [2, 3, 4, 6, 10, 14, 20, 30, 40, 60, 80, 100, 140, 140, 140];
    for (small, big) in small_blinds.into_iter().zip(big_blinds) {
        assert_eq!((blinds(&table), table.room().clock.left.left(table.now)), ([small, big, big], minutes(3)));
        table.wait(minutes(3));
    }
    assert_eq!(table.room().clock.level, Some(13));
}

#[test]
fn at_a_chip_scale_of_25_a_4x_game_starts_with_1500_chips() {
    let table = running(Settings { chip_scale: 25, ..always(400) });
    let room = table.room();
    assert_eq!((room.starting_chips, room.chips_in_play, room.average_big_blinds), (Chips(1_500), Chips(6_000), 30));
    assert_eq!(blinds(&table), [25, 50, 50]);
}

#[test]
fn an_edited_structure_keeps_the_time_played_and_the_chip_scale() {
    let mut table = running(Settings { chip_scale: 25, ..always(400) });
    table.wait(minutes(4));
    table.change(|it| it.structure.0[1] = crate::night::level(5, 2));
    assert_eq!((blinds(&table), table.room().clock.left.left(table.now)), ([50, 100, 0], minutes(4)));
}
