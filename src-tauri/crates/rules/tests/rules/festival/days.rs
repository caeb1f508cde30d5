//! One tournament that goes on tomorrow, and drawing every seat again.

use crate::night::*;

fn bag(stacks: &[(PlayerId, i64)]) -> Command {
    Command::Bag { bags: stacks.iter().map(|&(player, stack)| mtt::Bag { player, stack: Chips(stack) }).collect() }
}

#[test]
fn a_tournament_is_bagged_frees_its_tables_and_resumes_where_it_stopped() {
    let mut night = running(4, with_a_break());
    night.wait(minutes(14));
    night.bust(D);
    night.play(bag(&[(A, 3_000), (B, 2_000), (C, 1_100)]));
    assert_eq!((night.room().scene, night.mtt().tables_in_use(), night.seats().len()), (Scene::Bags, vec![], 0));
    assert_eq!((night.mtt().bagging_difference(), night.takes_strangers()), (Some(Chips(100)), false));
    assert_eq!(night.refusal(eliminate(&[C])), MttRefusal::Bagged);

    night.wait(minutes(900));
    night.play(bag(&[(A, 3_000), (B, 2_000), (C, 1_050)]));
    night.tables_elsewhere.insert(1);
    night.play(DrawSeats);
    assert_eq!((night.room().scene, night.mtt().tables_in_use()), (Scene::SeatDraw, vec![2]));
    let seats = night.seats();
    night.play(Start);
    assert_eq!((night.time(), night.seats()), ((Some(2), minutes(6)), seats));
    assert_eq!((night.room().chips_in_play, night.room().floor.day.unwrap().number), (Chips(6_050), 2));
    night.bust_down_to(1);
    assert_eq!(night.places([A, B, C, D]), [1, 2, 3, 4]);
}

#[test]
fn a_timed_day_draws_its_last_hands_once_and_resumes_at_the_next_level() {
    for seed in 0..20 {
        let mut night =
            running_from(seed, 3, Settings { day_ends: Some(DayEnd::AfterLevel { level: 2 }), ..with_a_break() });
        night.wait(minutes(15));
        assert!(night.needs().contains(&Need::LastHandsToDraw));
        night.play(DrawLastHands);
        let hands = night.room().floor.day.unwrap().last_hands.unwrap();
        assert!((3..=6).contains(&hands));
        night.undo();
        night.play(DrawLastHands);
        assert_eq!(night.room().floor.day.unwrap().last_hands, Some(hands));

        // Bagged before the level's end, or long after it.
        night.wait(minutes(seed as u32));
        night.play(bag(&[(A, 1_500), (B, 1_500), (C, 1_500)]));
        night.play(Start);
        assert_eq!(night.time(), (Some(3), minutes(10)));
    }
}

#[test]
fn a_redraw_levels_the_tables_and_leaves_a_locked_player_and_a_closed_seat_alone() {
    for seed in 0..20 {
        let mut night = running_from(seed, 16, usual());
        let closed = night.free_seat((1..=3).find(|&table| night.sizes()[table as usize - 1] < 6).unwrap());
        night.play(CloseSeat(closed));
        night.play(Lock { player: A });
        let before = night.seats();
        night.play(RedrawSeats);
        assert_ne!(night.seats(), before);
        assert_eq!((night.seat(A), night.moves(), night.room().scene), (before[&A], vec![], Scene::SeatDraw));
        assert!(
            night.sizes().iter().all(|size| (5..=6).contains(size)) && !night.seats().values().any(|&it| it == closed)
        );
        night.undo();
        assert_eq!(night.seats(), before);
    }
}

#[test]
fn the_seats_are_redrawn_at_a_set_number_of_tables_in_place_of_the_break() {
    let mut night = running(19, Settings { redraw_at_tables: vec![2], ..usual() });
    night.bust_down_to(13);
    assert_eq!(night.room().floor.seats_shown_until, None);
    night.bust(*night.seats().keys().next().unwrap());
    assert!(night.story().contains(&MttHappening::Redrawn));
    assert_eq!((night.sizes(), night.moves()), (vec![6, 6], vec![]));
}

#[test]
fn with_balancing_off_nobody_is_moved_until_it_is_switched_on() {
    let mut night = running(12, Settings { balancing: false, ..usual() });
    night.bust_at(1, 4);
    assert_eq!((night.sizes(), night.moves()), (vec![2, 6], vec![]));
    assert!(!night.needs().iter().any(|need| matches!(need, Need::TableShouldHalt { .. })));
    night.change(|settings| settings.balancing = true);
    assert_eq!(night.moves().len(), 2);
}

#[test]
fn a_table_two_short_is_marked_except_in_a_shootout() {
    let marks = |shootout, busts| {
        let mut night = running(12, Settings { balancing: false, shootout, ..usual() });
        night.bust_at(1, busts);
        night.mtt().tables(&Numbers, ALL).rows.iter().map(|table| table.short_by).collect::<Vec<_>>()
    };
    assert_eq!(marks(false, 1), [None, None]);
    assert_eq!(marks(false, 2), [Some(2), None]);
    assert_eq!(marks(true, 2), [None, None]);
}

#[test]
fn a_time_that_was_set_by_hand_is_where_the_next_day_resumes() {
    let mut night = running(3, with_a_break());
    night.play(AdjustTime { by: Span::ZERO - minutes(4) });
    let stopped = night.time();
    night.play(bag(&[(A, 1_500), (B, 1_500), (C, 1_500)]));
    night.play(Start);
    assert_eq!((night.time(), stopped.1), (stopped, minutes(6)));
}

#[test]
fn whoever_has_not_come_stays_away_when_a_count_is_corrected() {
    let mut night = running(3, with_a_break());
    night.play(Away { player: B });
    night.play(bag(&[(A, 1_500), (B, 1_500), (C, 1_500)]));
    night.play(DrawSeats);
    night.play(Away { player: A });
    night.play(bag(&[(A, 1_500), (B, 1_400), (C, 1_600)]));
    let away = night.mtt().standings().into_iter().filter(|it| it.away).map(|it| it.player);
    assert_eq!(away.collect::<Vec<_>>(), [A]);
}
