//! The clock through restarts, sleeps and changes of the system time, and the scheduled start.

use crate::venue::*;

/// Three minutes into the first level.
fn under_way() -> (Venue, GameId) {
    let mut club = Venue::new();
    let game = club.running(6);
    club.watch(minutes(3));
    (club, game)
}

/// For ten minutes from now, with at least six players.
fn scheduled(people: usize) -> (Venue, GameId) {
    let mut club = Venue::new();
    let start = StartMode::AtTime { at: EVENING + minutes(10) };
    let game = club.registered(people, Settings { start, min_players: 6, ..usual() });
    (club, game)
}

fn back(span: Span) -> Span {
    Span::ZERO - span
}

fn is_overdue(club: &mut Venue, game: GameId) -> bool {
    club.view(game).desk.needs == [Need::StartOverdue { at: EVENING + minutes(10) }]
}

#[test]
fn a_quick_restart_loses_no_time_and_offers_none_back() {
    let (mut club, game) = under_way();
    club.restart_after(Span::seconds(2));
    assert_eq!((club.clock(game), club.view(game).gap), ((Some(1), Span::seconds(298)), None));
}

#[test]
fn after_a_crash_the_clock_has_run_on_and_the_gap_is_offered() {
    let (mut club, game) = under_way();
    club.restart_after(minutes(10));
    club.games_mut().tick();
    assert_eq!((club.clock(game), club.view(game).gap), ((Some(2), minutes(3)), Some(minutes(10))));
}

#[test]
fn giving_back_a_sleep_reopens_registration_and_undoing_that_offers_it_again() {
    let (mut club, game) = under_way();
    assert_eq!(club.sleep(minutes(45) + Span::seconds(30)), []);
    assert_eq!(club.view(game).desk.cannot_register, Some(ByGame::Mtt(MttRefusal::RegistrationClosed)));
    club.watch(minutes(1));
    let gap = club.view(game).gap.unwrap();
    club.give(game, GiveBack { gap });
    let view = club.view(game);
    assert_eq!((club.clock(game), view.gap, view.desk.cannot_register), ((Some(1), minutes(4)), None, None));
    club.games_mut().undo(game, None).unwrap();
    assert_eq!(club.view(game).gap, Some(gap));
}

#[test]
fn an_answered_gap_is_not_offered_again() {
    let answers: [fn(&mut Venue, GameId); 3] = [
        |club, game| club.games_mut().dismiss_gap(game),
        |club, game| club.give(game, GiveBack { gap: minutes(10) }),
        |club, game| club.give(game, GoToPeriod { period: 0 }),
    ];
    for answer in answers {
        let (mut club, game) = under_way();
        club.sleep(minutes(10));
        answer(&mut club, game);
        assert_eq!(club.view(game).gap, None);
        club.restart();
        assert_eq!(club.view(game).gap, None);
    }
}

#[test]
fn an_unanswered_gap_grows_by_a_second_restart() {
    let (mut club, game) = under_way();
    club.restart_after(minutes(10));
    club.watch(minutes(1));
    club.restart_after(minutes(5));
    assert_eq!(club.view(game).gap, Some(minutes(15)));
}

#[test]
fn an_unanswered_gap_outlasts_other_commands_and_a_restart() {
    for command in [eliminate(&[PlayerId(1)]), Pause] {
        let (mut club, game) = under_way();
        club.sleep(minutes(10));
        club.give(game, command);
        club.restart();
        assert_eq!(club.view(game).gap, Some(minutes(10)));
    }
}

#[test]
fn a_paused_clock_loses_nothing_in_a_sleep_or_a_restart() {
    let (mut club, game) = under_way();
    club.give(game, Pause);
    club.sleep(minutes(60));
    club.restart_after(minutes(60));
    assert_eq!((club.clock(game), club.view(game).gap), ((Some(1), minutes(5)), None));
}

#[test]
fn a_level_runs_through_midnight() {
    let mut club = Venue::new();
    club.sleep(minutes(5 * 60 - 3));
    let game = club.running(6);
    club.watch(minutes(4));
    club.restart();
    assert_eq!((club.now().0 % minutes(24 * 60).0, club.clock(game)), (minutes(1).0, (Some(1), minutes(4))));
}

#[test]
fn with_the_system_time_set_back_the_clock_runs_on_from_where_it_was() {
    let (mut club, game) = under_way();
    club.restart_after(back(minutes(60)));
    club.watch(minutes(1));
    assert_eq!((club.clock(game), club.view(game).gap), ((Some(1), minutes(4)), None));
    club.restart();
    club.give(game, Pause);
    assert_eq!(club.clock(game), (Some(1), minutes(4)));
}

#[test]
fn with_the_system_time_set_back_an_unanswered_gap_is_neither_lost_nor_taken() {
    let (mut club, game) = under_way();
    club.sleep(minutes(10));
    club.restart_after(back(minutes(60)));
    assert_eq!((club.clock(game), club.view(game).gap), ((Some(2), minutes(3)), Some(minutes(10))));
}

#[test]
fn with_the_system_time_set_forward_the_jump_can_be_given_back() {
    let (mut club, game) = under_way();
    club.restart_after(minutes(365 * 24 * 60));
    let gap = club.view(game).gap.unwrap();
    club.give(game, GiveBack { gap });
    assert_eq!(club.clock(game), (Some(1), minutes(5)));
}

#[test]
fn a_change_of_the_system_time_during_play_stays_out_of_the_clock_after_a_restart() {
    for moved in [minutes(60), back(minutes(60))] {
        let (mut club, game) = under_way();
        club.restart_with_the_time_changed(moved, minutes(1));
        assert_eq!((club.clock(game), club.view(game).gap), ((Some(1), minutes(4)), Some(minutes(1))));
        club.restart();
        assert_eq!(club.clock(game), (Some(1), minutes(4)));
    }
}

#[test]
fn the_screen_is_kept_awake_from_the_start_until_the_winner_sounds() {
    let mut club = Venue::new();
    let game = club.registered(2, usual());
    assert!(!club.games_mut().tick().any_under_way);
    club.give(game, Start);
    assert!(club.games_mut().tick().any_under_way);
    club.beat();
    club.give(game, eliminate(&[PlayerId(1)]));
    assert_eq!((club.beat(), club.beat()), (vec![Cue::Winner], vec![]));
    assert!(!club.games_mut().tick().any_under_way);
}

#[test]
fn a_scheduled_start_comes_on_the_millisecond() {
    let (mut club, game) = scheduled(6);
    club.watch(Span(337));
    assert_eq!(club.watch(minutes(11)), [Cue::Level]);
    assert_eq!(club.mtt(game).started_at(), Some(EVENING + minutes(10)));
}

#[test]
fn an_undone_scheduled_start_does_not_come_again() {
    let (mut club, game) = scheduled(6);
    club.watch(minutes(10));
    club.games_mut().undo(game, None).unwrap();
    club.restart();
    club.watch(minutes(2));
    assert_eq!(club.mtt(game).status(), Status::Registering);
}

#[test]
fn a_scheduled_start_with_too_few_waits_for_the_director() {
    let (mut club, game) = scheduled(5);
    club.watch(minutes(12));
    club.games_mut().register_stranger(game, "Zoe", NOW).unwrap();
    assert_eq!((club.games_mut().tick().failure, is_overdue(&mut club, game)), (None, true));
}

#[test]
fn a_scheduled_start_over_a_minute_late_asks_first() {
    for (slept, asks) in [(minutes(11), false), (minutes(11) + Span(1), true)] {
        let (mut club, game) = scheduled(6);
        club.sleep(slept);
        assert_eq!((is_overdue(&mut club, game), club.mtt(game).started_at().is_none()), (asks, asks));
    }
}

#[test]
fn a_scheduled_start_waits_for_someone_who_is_playing_elsewhere() {
    let (mut club, game) = scheduled(6);
    club.running(2);
    club.give(game, register(PlayerId(7)));
    club.sleep(minutes(10));
    assert_eq!((club.games_mut().tick().failure, is_overdue(&mut club, game)), (None, true));
}

#[test]
fn a_given_time_may_be_past_or_future_but_not_before_the_last_command() {
    let mut club = Venue::new();
    let game = club.empty_game();
    let at = |at| CommandOptions { at: Some(at), ..NOW };
    let (last_week, tomorrow) = (EVENING - minutes(7 * 24 * 60), EVENING + minutes(24 * 60));
    club.games_mut().register_list(game, "Aoi\nBen", at(last_week)).unwrap();
    club.games_mut().play(game, DrawSeats, at(last_week)).unwrap();
    club.games_mut().play(game, Start, at(tomorrow)).unwrap();

    let (too_early, refused) = (tomorrow - Span(1), Err(Problem::BeforeLastCommand { at: tomorrow }.into()));
    assert_eq!(club.games_mut().play(game, Pause, at(too_early)), refused);
    assert_eq!(club.games_mut().undo(game, Some(too_early)), refused);
    club.watch(minutes(1));
    assert_eq!((club.clock(game), club.view(game).gap), ((Some(1), minutes(7)), None));
}
