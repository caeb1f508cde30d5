//! The clock, and the deadlines that hang on it.

use crate::night::*;

fn next_break(night: &Night) -> Option<Span> {
    night.clock().next_break.map(|countdown| countdown.left(night.now))
}

#[test]
fn a_level_is_over_at_the_very_millisecond_its_time_runs_out() {
    let mut night = running(6, usual());
    night.wait(minutes(8) - MILLISECOND);
    assert_eq!(night.time(), (Some(1), MILLISECOND));
    night.wait(MILLISECOND);
    assert_eq!(night.time(), (Some(2), minutes(8)));
    assert_eq!([night.clock().blinds, night.clock().next_blinds], [level(8, 2).blinds(), level(8, 3).blinds()]);
}

#[test]
fn the_clock_stands_until_the_start() {
    let mut night = registered(6, usual());
    night.play(DrawSeats);
    night.wait(minutes(60));
    assert_eq!(night.clock().left, Countdown::Held { left: minutes(8) });
}

#[test]
fn a_running_clock_looks_the_same_until_its_next_boundary() {
    let mut night = running(6, with_a_break());
    let first = night.clock();
    night.wait(minutes(9));
    assert_eq!(night.clock(), first);
    assert_eq!(first.next_boundary(EVENING), Some(EVENING + minutes(9)));
    assert_eq!(first.next_boundary(night.now), Some(EVENING + minutes(10)));
}

#[test]
fn a_pause_holds_the_time_however_long_it_lasts() {
    let mut night = running(6, usual());
    night.wait(minutes(3));
    night.play(Pause);
    night.wait(minutes(600));
    assert_eq!((night.time(), night.room().scene), ((Some(1), minutes(5)), Scene::Paused));
    night.play(Resume);
    night.wait(minutes(6));
    assert_eq!(night.time(), (Some(2), minutes(7)));
}

#[test]
fn undoing_a_pause_after_100_seconds_leaves_the_clock_where_it_would_have_been() {
    let mut night = running(6, usual());
    night.wait(seconds(20));
    night.play(Pause);
    night.wait(seconds(100));
    night.undo();
    assert_eq!((night.time(), night.clock().is_running()), ((Some(1), minutes(6)), true));
}

#[test]
fn redo_restores_a_pause_and_a_resume_at_their_own_times() {
    let mut night = running(6, usual());
    night.wait(minutes(1));
    night.play(Pause);
    night.wait(minutes(10));
    night.play(Resume);
    night.undo();
    night.undo();
    night.wait(minutes(2));
    night.redo();
    assert_eq!(night.time(), (Some(1), minutes(7)));
    night.redo();
    assert_eq!(night.time(), (Some(1), minutes(5)));
}

#[test]
fn time_added_or_taken_off_changes_only_this_level() {
    let mut night = running(6, usual());
    night.play(AdjustTime { by: minutes(5) });
    assert_eq!(night.time(), (Some(1), minutes(13)));
    night.play(AdjustTime { by: Span::ZERO - minutes(1) });
    night.wait(minutes(12));
    assert_eq!(night.time(), (Some(2), minutes(8)));
}

#[test]
fn taking_off_all_that_is_left_or_more_begins_the_next_level_in_full() {
    for taken in [minutes(8), minutes(20)] {
        let mut night = running(6, usual());
        night.play(AdjustTime { by: Span::ZERO - taken });
        assert_eq!(night.time(), (Some(2), minutes(8)));
    }
}

#[test]
fn the_director_steps_to_any_level_and_a_paused_clock_stays_paused() {
    let mut night = running(6, usual());
    night.play(GoToPeriod { period: 10 });
    night.wait(minutes(1));
    assert_eq!(night.time(), (Some(11), minutes(4)));
    night.play(Pause);
    night.play(GoToPeriod { period: 1 });
    night.wait(minutes(1));
    assert_eq!(night.time(), (Some(2), minutes(8)));
}

#[test]
fn a_break_has_no_level_number_and_shows_the_blinds_to_come() {
    let mut night = running(6, with_a_break());
    night.wait(minutes(20));
    assert_eq!((night.time(), night.room().scene), ((None, minutes(5)), Scene::Break));
    assert_eq!([night.clock().blinds, night.clock().next_blinds], [None, level(10, 3).blinds()]);
    assert_eq!(night.room().average_big_blinds, 250);
    night.wait(minutes(5));
    assert_eq!(night.time(), (Some(3), minutes(10)));
}

#[test]
fn the_time_to_the_next_break_follows_added_time_and_stands_in_a_pause() {
    let mut night = running(6, with_a_break());
    night.wait(minutes(4));
    night.play(AdjustTime { by: minutes(1) });
    night.play(Pause);
    night.wait(minutes(30));
    assert_eq!(night.clock().next_break, Some(Countdown::Held { left: minutes(17) }));
}

#[test]
fn there_is_no_next_break_without_one_or_from_the_last_one_on() {
    assert_eq!(next_break(&running(6, usual())), None);
    let mut night = running(6, with_a_break());
    night.wait(minutes(20) - MILLISECOND);
    assert_eq!(next_break(&night), Some(MILLISECOND));
    night.wait(MILLISECOND);
    assert_eq!(next_break(&night), None);
}

#[test]
fn registration_closes_as_its_level_ends_before_the_break_that_follows() {
    let mut night = running(6, with_a_break());
    let closes = Some(Countdown::Running { until: EVENING + minutes(20) });
    night.wait(minutes(20) - MILLISECOND);
    assert_eq!(
        (night.takes_strangers(), night.room().registration),
        (true, EntryWindow::ThroughLevel { level: 2, closes })
    );
    night.wait(MILLISECOND);
    assert_eq!((night.takes_strangers(), night.room().registration), (false, EntryWindow::Closed));
}

#[test]
fn after_the_last_level_it_repeats() {
    let mut night = running(6, with_a_break());
    night.wait(minutes(35));
    assert_eq!(night.time(), (Some(3), minutes(10)));
    night.wait(minutes(1_000_003));
    assert_eq!(night.time(), (Some(3), minutes(7)));
    assert_eq!([night.clock().blinds, night.clock().next_blinds], [level(10, 3).blinds(), None]);
}

#[test]
fn registration_through_the_last_level_does_not_repeat_with_it() {
    let mut night = running(6, Settings { late_registration_level: 3, ..with_a_break() });
    night.wait(minutes(35) - MILLISECOND);
    assert!(night.takes_strangers());
    night.wait(MILLISECOND);
    assert!(!night.takes_strangers());
}

#[test]
fn the_director_is_warned_a_level_before_the_last() {
    let mut night = running(6, usual());
    night.play(GoToPeriod { period: 12 });
    assert_eq!(night.needs(), []);
    night.wait(minutes(5));
    assert_eq!(night.needs(), [Need::LevelsRunningOut { last_level: 15 }]);
}

#[test]
fn a_level_added_while_the_last_repeats_begins_when_that_ends() {
    let mut night = running(6, with_a_break());
    night.wait(minutes(58));
    night.change(|settings| settings.structure.0.push(level(20, 4)));
    assert_eq!(night.time(), (Some(3), minutes(7)));
    night.wait(minutes(7));
    assert_eq!(night.time(), (Some(4), minutes(20)));
}

#[test]
fn editing_earlier_rows_leaves_the_clock_where_it_is() {
    let mut night = running(6, with_a_break());
    night.wait(minutes(13));
    night.change(|settings| settings.structure.0[0] = level(60, 1));
    night.change(|settings| settings.structure.0.insert(1, Period::rest(15)));
    assert_eq!(night.time(), (Some(2), minutes(7)));
}

#[test]
fn removing_or_inserting_an_earlier_level_keeps_the_blinds_in_play() {
    let mut night = running(6, with_a_break());
    night.wait(minutes(13));
    night.change(|settings| settings.structure.0 = settings.structure.0.split_off(1));
    assert_eq!(night.time(), (Some(1), minutes(7)));
    night.change(|settings| settings.structure.0 = [vec![level(5, 1); 2], settings.structure.0.clone()].concat());
    assert_eq!(night.time(), (Some(3), minutes(7)));
}

#[test]
fn editing_the_present_level_keeps_the_time_already_played() {
    let mut night = running(6, with_a_break());
    night.wait(minutes(3));
    night.change(|settings| settings.structure.0[0] = level(15, 1));
    assert_eq!(night.time(), (Some(1), minutes(12)));
    night.change(|settings| settings.structure.0[0] = level(2, 1));
    assert_eq!(night.time(), (Some(2), minutes(10)));
}

#[test]
fn removing_the_present_break_begins_the_next_level() {
    let mut night = running(6, with_a_break());
    night.wait(minutes(22));
    night.change(|settings| settings.structure.0.retain(|period| period.blinds().is_some()));
    assert_eq!(night.time(), (Some(3), minutes(10)));
}

#[test]
fn cutting_the_structure_short_of_the_present_level_does_not_reopen_registration() {
    let mut night = running(6, with_a_break());
    night.wait(minutes(28));
    night.change(|settings| settings.structure.0.truncate(2));
    assert_eq!((night.time(), night.takes_strangers()), ((Some(2), minutes(7)), false));
}

#[test]
fn giving_back_a_gap_reopens_what_closed_during_it() {
    let mut night = running(6, Settings { max_reentries: 1, reentry_level: 2, ..with_a_break() });
    night.bust(F);
    night.wait(minutes(15 + 90));
    assert!(!night.takes_strangers());
    night.play(GiveBack { gap: minutes(90) });
    assert_eq!((night.time(), night.takes_strangers()), ((Some(2), minutes(5)), true));
    assert_eq!(night.mtt().check_entry(Some(F), night.now), Ok(()));
}

#[test]
fn no_more_time_is_given_back_than_has_run() {
    let mut night = running(6, usual());
    night.wait(minutes(10));
    night.play(GiveBack { gap: Span(i64::MAX) });
    assert_eq!(night.time(), (Some(1), minutes(8)));
}
