//! From registration to the finish, and the three ways to start.

use crate::night::*;

fn scheduled() -> Settings {
    Settings { start: StartMode::AtTime { at: EVENING + minutes(30) }, min_players: 6, ..usual() }
}

fn at_count(players: u32) -> Settings {
    Settings { start: StartMode::AtCount { players }, ..usual() }
}

#[test]
fn a_night_passes_through_every_status_with_its_scene() {
    let mut night = registered(8, usual());
    let stage = |night: &Night| (night.status(), night.room().scene);
    assert_eq!(stage(&night), (Status::Registering, Scene::Waiting));
    night.play(DrawSeats);
    night.wait(minutes(5));
    assert_eq!(stage(&night), (Status::Starting, Scene::SeatDraw));
    night.play(Start);
    assert_eq!(stage(&night), (Status::Running, Scene::Clock));
    night.bust_down_to(6);
    assert_eq!(stage(&night), (Status::FinalTable, Scene::FinalTable));
    night.bust_down_to(2);
    assert_eq!(stage(&night), (Status::HeadsUp, Scene::FinalTable));
    night.bust(B);
    assert_eq!(stage(&night), (Status::Completed, Scene::Podium));
    assert_eq!(night.mtt().listing(night.now).winners, [A]);
}

#[test]
fn seats_drawn_at_the_start_stay_up_for_a_minute() {
    let mut night = running(8, usual());
    assert_eq!(night.room().scene, Scene::SeatDraw);
    night.wait(minutes(1));
    assert_eq!(night.room().scene, Scene::Clock);
}

#[test]
fn it_is_the_final_table_only_once_all_sit_at_it() {
    let mut night = running(7, usual());
    night.bust(G);
    assert_eq!(night.status(), Status::Running);
    night.play(ConfirmMoves);
    assert_eq!(night.status(), Status::FinalTable);
}

#[test]
fn one_table_is_not_the_final_table_until_someone_is_out() {
    let mut night = running(6, usual());
    assert_eq!(night.status(), Status::Running);
    night.bust(F);
    assert_eq!(night.status(), Status::FinalTable);
}

#[test]
fn late_entries_move_the_status_back() {
    let mut night = running(6, usual());
    night.bust_down_to(2);
    night.enter(1);
    assert_eq!(night.status(), Status::FinalTable);
    night.enter(4);
    assert_eq!(night.status(), Status::Running);
}

#[test]
fn a_start_by_hand_keeps_the_seats_that_were_drawn() {
    let mut night = registered(13, usual());
    night.play(DrawSeats);
    let drawn = night.seats();
    night.wait(minutes(5));
    night.play(Start);
    assert_eq!(night.seats(), drawn);
    assert_eq!(night.time(), (Some(1), minutes(8)));
}

#[test]
fn a_start_at_a_count_comes_with_that_player() {
    let mut night = registered(6, at_count(7));
    assert_eq!(night.status(), Status::Registering);
    night.enter(1);
    assert_eq!((night.status(), night.seats().len(), night.clock().is_running()), (Status::Running, 7, true));
}

#[test]
fn setting_a_count_that_is_already_reached_starts_at_once() {
    let mut night = registered(6, usual());
    night.change(|settings| settings.start = StartMode::AtCount { players: 6 });
    assert_eq!(night.status(), Status::Running);
}

#[test]
fn a_scheduled_start_is_due_from_its_time_for_one_minute() {
    let night = registered(6, scheduled());
    let is_due = |after: Span| night.mtt().starts_by_itself(EVENING + after);
    let times = [minutes(30) - MILLISECOND, minutes(30), minutes(31), minutes(31) + MILLISECOND];
    assert_eq!(times.map(is_due), [false, true, true, false]);
}

#[test]
fn a_scheduled_start_with_too_few_waits_and_tells_the_director() {
    let mut night = registered(5, scheduled());
    night.wait(minutes(30));
    assert!(!night.mtt().starts_by_itself(night.now));
    assert_eq!(night.needs(), [Need::StartOverdue { at: night.now }]);
    assert_eq!(night.desk().cannot_start, Some(MttRefusal::TooFewPlayers { players: 5, min: 6 }));
}

#[test]
fn undoing_a_start_at_a_count_switches_to_a_start_by_hand() {
    let mut night = registered(6, at_count(7));
    night.enter(1);
    night.undo();
    assert_eq!((night.mtt().entries(), night.mtt().settings().start), (6, StartMode::ByHand));
    night.enter(2);
    assert_eq!(night.status(), Status::Registering);
}

#[test]
fn undoing_a_scheduled_start_switches_to_a_start_by_hand() {
    let mut night = registered(6, scheduled());
    night.wait(minutes(30));
    night.play(StartOnSchedule);
    night.undo();
    assert_eq!((night.status(), night.mtt().settings().start), (Status::Registering, StartMode::ByHand));
    assert!(!night.mtt().starts_by_itself(night.now));
}

#[test]
fn undoing_a_start_by_hand_keeps_the_schedule() {
    let mut night = registered(6, scheduled());
    night.play(Start);
    night.undo();
    assert_eq!(night.mtt().scheduled_start(), Some(EVENING + minutes(30)));
}

#[test]
fn a_tournament_that_is_over_holds_no_tables_or_players() {
    let mut cancelled = running(8, usual());
    cancelled.play(Cancel);
    for night in [cancelled, finished(8, usual())] {
        assert_eq!((night.mtt().tables_in_use(), night.mtt().is_playing(A)), (vec![], false));
        assert!(!night.clock().is_running());
    }
}
