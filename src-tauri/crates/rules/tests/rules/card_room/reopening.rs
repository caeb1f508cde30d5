//! The bust that ends a tournament while its loser may still buy back in.

use crate::night::*;

fn five_seats_for_six() -> Night {
    let satellite = Some(Satellite::Seats { seats: 5 });
    running(6, Settings { satellite, rebuy: Some(OFFER), max_reentries: 1, ..usual() })
}

#[test]
fn a_rebuy_or_a_reentry_reopens_it_and_the_clock_runs_on() {
    for (buy, action) in [(rebuy(F), PlayerAction::Rebuy), (register(F), PlayerAction::ReEnter)] {
        let mut night = five_seats_for_six();
        night.wait(minutes(1));
        night.bust(F);
        night.wait(minutes(60));
        assert!(night.status() == Status::Completed && night.mtt().actions(F, night.now).contains(&action));
        night.play(buy);
        assert_eq!((night.status(), night.room().remaining), (Status::Running, 6));
        assert_eq!((night.time(), night.clock().is_running()), ((Some(1), minutes(7)), true));
        assert_eq!(night.balanced_sheet().prizes, night.room().prize_pool);
    }
}

#[test]
fn nothing_else_is_sold_after_the_finish() {
    let mut night = five_seats_for_six();
    night.bust(F);
    for command in [rebuy(A), register(STRANGER), register(A), RegisterList { players: vec![F, STRANGER] }] {
        assert_eq!(night.refusal(command), Refusal::AlreadyFinished.into());
    }

    let mut night = five_seats_for_six();
    night.wait(minutes(32));
    night.bust(F);
    assert_eq!(
        [rebuy(F), register(F)].map(|it| night.refusal(it)),
        [Refusal::AlreadyFinished, Refusal::AlreadyFinished].map(MttRefusal::from)
    );
}

#[test]
fn those_who_share_first_are_all_in_the_listing() {
    let mut night = five_seats_for_six();
    night.bust(F);
    assert_eq!(night.mtt().listing(night.now).winners, [A, B, C, D, E]);
}
