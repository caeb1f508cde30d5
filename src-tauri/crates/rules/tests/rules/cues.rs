//! A sound fires once, and only when fresh.

use crate::night::*;

/// What is heard between a look before and a look after.
fn heard(night: &mut Night, meanwhile: impl FnOnce(&mut Night)) -> Option<Cue> {
    let (earlier, earlier_at) = (night.room(), night.now);
    meanwhile(night);
    night.room().cue(night.now, &earlier, earlier_at)
}

#[test]
fn looking_every_second_hears_each_sound_once() {
    let mut night = running(6, with_a_break());
    let sounds = (1..=26 * 60).filter_map(|second| Some((second, heard(&mut night, |night| night.wait(seconds(1)))?)));
    let sounds: Vec<_> = sounds.map(|(second, cue)| (seconds(second), cue)).collect();
    let expected = [
        (9, Cue::LastMinute),
        (10, Cue::Level),
        (19, Cue::LastMinute),
        (20, Cue::Break),
        (24, Cue::LastMinute),
        (25, Cue::Level),
    ];
    assert_eq!(sounds, expected.map(|(minute, cue)| (minutes(minute), cue)));
}

#[test]
fn what_passed_during_a_sleep_stays_silent() {
    for sleep in [minutes(9) + seconds(30), minutes(10) + seconds(30), minutes(27)] {
        assert_eq!(heard(&mut running(6, with_a_break()), |night| night.wait(sleep)), None);
    }
}

#[test]
fn a_pause_in_the_last_minute_does_not_repeat_its_sound() {
    let mut night = running(6, with_a_break());
    night.wait(minutes(9));
    assert_eq!(heard(&mut night, |night| night.play(Pause)), None);
    assert_eq!(heard(&mut night, |night| night.play(Resume)), None);
}

#[test]
fn the_start_a_move_and_the_winner_each_sound_once() {
    let mut night = registered(7, usual());
    assert_eq!(heard(&mut night, |night| night.play(Start)), Some(Cue::Level));
    assert_eq!(heard(&mut night, |night| night.bust(G)), Some(Cue::Move));
    assert_eq!(heard(&mut night, |night| night.wait(seconds(1))), None);
    assert_eq!(heard(&mut night, |night| night.bust_down_to(1)), Some(Cue::Winner));
    assert_eq!(heard(&mut night, |night| night.wait(seconds(1))), None);
}

#[test]
fn confirming_one_of_more_moves_than_are_shown_is_silent() {
    let mut night = running(200, Settings { table_size: 10, ..usual() });
    night.change(|settings| settings.table_size = 5);
    assert_eq!(night.room().pending_moves, 100);
    let player = night.moves()[0].player;
    assert_eq!(heard(&mut night, |night| night.play(ConfirmMove { player })), None);
}
