//! A clock with no names.

use crate::night::*;

fn counted(players: i32) -> Night {
    let settings = Settings { rebuy: Some(OFFER), ..usual() }.for_head_count(players.unsigned_abs()).unwrap();
    let mut night = Night::seeded(0, settings);
    night.play(count_heads(players, 0));
    night
}

#[test]
fn counting_heads_starts_the_clock_and_keeps_the_figures() {
    let mut night = counted(10);
    night.play(CountHeads(HeadCount { entries: 2, out: 4, rebuys: 2, add_ons: 0 }));
    let room = night.room();
    assert_eq!((room.scene, room.entries, room.remaining, room.average_stack), (Scene::Clock, 12, 8, Chips(2_500)));
    assert_eq!((night.payouts(), night.balanced_sheet().fees), (vec![6_500, 3_900, 2_600], Money(100)));
}

#[test]
fn it_ends_with_one_left_and_a_miscount_reopens_it() {
    let mut night = counted(3);
    assert_eq!(night.refusal(count_heads(0, 3)), Refusal::NobodyWouldBeLeft.into());
    night.play(count_heads(0, 2));
    assert_eq!(night.status(), Status::Completed);
    night.play(count_heads(0, -1));
    assert_eq!(night.status(), Status::HeadsUp);
    assert_eq!(night.refusal(count_heads(0, -2)), MttRefusal::HeadsBelowZero);
}

#[test]
fn names_and_heads_do_not_mix() {
    let mut night = counted(3);
    assert_eq!(night.refusal(register(A)), MttRefusal::ClockOnly);
    assert_eq!(night.refusal(night.edit(|it| it.clock_only = false)), MttRefusal::ClockOnlyCannotChange);
    assert_eq!(running(3, usual()).refusal(count_heads(1, 0)), MttRefusal::NotClockOnly);
}
