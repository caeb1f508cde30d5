//! Slips of the hand that reach the clock.

use crate::night::*;

fn set_first_level(night: &mut Night, length: u32) {
    night.change(|it| it.structure.0[0] = level(length, 1));
}

fn twenty_minute_levels() -> Night {
    running(6, Settings { structure: Structure((1..9).map(|blind| level(20, blind)).collect()), ..usual() })
}

#[test]
fn a_level_that_was_typed_too_short_comes_back_with_its_length() {
    let mut night = twenty_minute_levels();
    night.wait(minutes(10));
    night.play(AdjustTime { by: minutes(1) });
    set_first_level(&mut night, 2);
    assert_eq!(night.time(), (Some(2), minutes(20)));
    night.wait(minutes(1));
    set_first_level(&mut night, 3);
    night.wait(minutes(1));
    set_first_level(&mut night, 20);
    assert_eq!(night.time(), (Some(1), minutes(9)));
}

#[test]
fn so_does_one_that_ran_out_before_the_slip_was_noticed() {
    let mut night = twenty_minute_levels();
    let set_all =
        |night: &mut Night, length| night.change(|it| it.structure.0 = (1..9).map(|it| level(length, it)).collect());
    night.wait(minutes(1));
    set_all(&mut night, 2);
    night.wait(minutes(6));
    assert_eq!(night.time(), (Some(4), minutes(1)));
    set_all(&mut night, 20);
    assert_eq!(night.time(), (Some(1), minutes(13)));
}

#[test]
fn it_stays_over_once_it_would_have_ended_or_the_clock_was_set() {
    for go_on in [|night: &mut Night| night.wait(minutes(10)), |night: &mut Night| night.play(GoToPeriod { period: 1 })]
    {
        let mut night = twenty_minute_levels();
        night.wait(minutes(10));
        set_first_level(&mut night, 2);
        go_on(&mut night);
        set_first_level(&mut night, 60);
        assert_eq!(night.time().0, Some(2));
    }
}

#[test]
fn hand_for_hand_leaves_a_break_whole_and_says_how_to_start_it() {
    let mut night = running(8, Settings { table_size: 2, late_registration_level: 0, ..with_a_break() });
    night.bust_down_to(4);
    night.wait(minutes(19));
    night.play(StartHandForHand);
    for _ in 0..2 {
        night.play(NextHand);
        assert_eq!((night.time(), night.needs()[0].clone()), ((None, minutes(5)), Need::BreakIsDue));
    }
    night.play(EndHandForHand);
    assert_eq!((night.time(), night.clock().is_running()), ((None, minutes(5)), true));
    assert!(!night.needs().contains(&Need::Bubble));
    night.wait(minutes(5));
    assert!(night.needs().contains(&Need::Bubble));
}
