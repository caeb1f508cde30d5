//! Correcting a flight, before and after its event has taken it over.

use super::{bag, festival, players};
use crate::venue::*;

/// Players 1 to 3 have bagged, and 4 was the last to go out.
fn bagged() -> (Venue, GameId, GameId) {
    let (mut club, event) = festival(8, usual());
    let flight = club.fly(event, &players(1..=6), 3);
    club.give(flight, bag([(1, 4_000), (2, 3_000), (3, 2_000)]));
    (club, event, flight)
}

fn flag(club: &Venue, event: GameId) -> Option<FieldChange> {
    club.games().poker_view(event).unwrap().field_change
}

#[test]
fn a_count_that_is_corrected_after_the_draw_is_taken_at_the_start() {
    let (mut club, event, flight) = bagged();
    club.give(event, DrawSeats);
    let seat = club.standing_in(event, 1).seat;
    club.give(flight, bag([(1, 4_500), (2, 3_000), (3, 2_000)]));
    club.give(event, Start);
    assert_eq!((club.standing_in(event, 1).stack, club.standing_in(event, 1).seat), (Some(Chips(4_500)), seat));
    assert_eq!((club.room_of(event).chips_in_play, flag(&club, event)), (Chips(9_500), None));
}

#[test]
fn a_correction_after_the_start_flags_the_day_which_can_follow_it_or_stay() {
    let (mut club, event, flight) = bagged();
    club.give(event, Start);
    club.give(flight, ReassignElimination { player: PlayerId(4), other: PlayerId(3) });
    assert_eq!(flag(&club, event), Some(FieldChange::Reopened { round: "Flight 1".into() }));
    club.give(flight, bag([(1, 4_000), (2, 3_000), (4, 2_000)]));

    let Some(FieldChange::Changed { leave, join, cannot_follow: None }) = flag(&club, event) else { panic!() };
    assert_eq!((leave[0].id, join[0].id), (PlayerId(3), PlayerId(4)));
    club.games_mut().review_field(event, false, None).unwrap();
    assert!(flag(&club, event).is_none() && club.standing_in(event, 3).seat.is_some());

    club.games_mut().undo(event, None).unwrap();
    club.games_mut().review_field(event, true, None).unwrap();
    club.restart();
    assert_eq!((flag(&club, event), club.standing_in(event, 3).finish.unwrap().place), (None, 4));
    assert_eq!(club.standing_in(event, 4).stack, Some(Chips(2_000)));
    assert_eq!(club.balanced_sheet(event).cash_taken, Money(6_000));
}

#[test]
fn a_day_cannot_drop_someone_who_has_gone_out_on_it() {
    let (mut club, event, flight) = bagged();
    club.give(event, Start);
    club.give(event, eliminate(&[PlayerId(3)]));
    club.give(flight, ReassignElimination { player: PlayerId(4), other: PlayerId(3) });
    club.give(flight, bag([(1, 4_000), (2, 3_000), (4, 2_000)]));
    let refusal = MttRefusal::HasPlayedOn { player: PlayerId(3) };
    assert_eq!(club.games_mut().review_field(event, true, None), Err(refusal.into()));
}

#[test]
fn a_voided_entry_changes_a_finished_event_only_when_it_is_followed() {
    let (mut club, event, flight) = bagged();
    club.give(event, Start);
    club.play_out(event);
    let player = PlayerId(6);
    assert_eq!(club.refusal_in(event, VoidEntry { player }), MttRefusal::CorrectInFlight { player }.into());
    assert_eq!(club.refusal_in(event, RemoveElimination { player }), MttRefusal::CorrectInFlight { player }.into());

    club.give(flight, VoidEntry { player });
    assert_eq!(club.room_of(event).prize_pool, Money(6_000));
    club.games_mut().review_field(event, true, None).unwrap();
    assert_eq!(
        (club.room_of(event).prize_pool, club.balanced_sheet(event).in_the_drawer),
        (Money(5_000), Money(5_000))
    );
    assert_eq!(club.games().placings_in(event).unwrap().len(), 5);
}

#[test]
fn undoing_the_start_gives_the_flights_back() {
    let (mut club, event, flight) = bagged();
    club.give(event, Start);
    club.games_mut().undo(event, None).unwrap();
    club.games_mut().undo(flight, None).unwrap();
    assert_eq!((club.room_of(event).scene, club.room_of(flight).status), (Scene::Bags, Status::Running));
    assert!(club.event(flight).is_flight());
}

#[test]
fn a_count_is_not_corrected_once_the_next_day_has_started() {
    let (mut club, event, flight) = bagged();
    club.give(event, Start);
    assert_eq!(club.refusal_in(flight, bag([(1, 9_000), (2, 3_000), (3, 2_000)])), MttRefusal::NextDayStarted.into());
}

#[test]
fn a_finished_event_cannot_swap_its_winner() {
    let (mut club, event, flight) = bagged();
    club.give(event, Start);
    club.play_out(event);
    club.give(flight, ReassignElimination { player: PlayerId(4), other: PlayerId(1) });
    club.give(flight, bag([(4, 4_000), (2, 3_000), (3, 2_000)]));
    let refusal = MttRefusal::HasPlayedOn { player: PlayerId(1) };
    assert_eq!(club.games_mut().review_field(event, true, None), Err(refusal.into()));
}

#[test]
fn a_debt_from_a_flight_is_collected_once_in_the_event() {
    let (mut club, event, flight) = bagged();
    let player = PlayerId(2);
    club.give(flight, SetPaying { player, paying: Paying::Owing });
    let owes = |club: &Venue, game| {
        club.games().poker_view(game).unwrap().desk.needs.iter().any(|need| matches!(need, Need::Owes { .. }))
    };
    assert!(owes(&club, flight));
    club.give(event, Start);
    assert_eq!((owes(&club, flight), owes(&club, event)), (false, true));
    assert_eq!(club.refusal_in(flight, Settle { player }), MttRefusal::SettleInEvent.into());
    club.give(event, Settle { player });
    assert_eq!(club.balanced_sheet(event).cash_taken, Money(6_000));
}

#[test]
fn nobody_gets_a_second_bag_by_coming_back_into_an_earlier_flight() {
    let (mut club, event) = festival(6, usual());
    let first = club.fly(event, &players(1..=4), 3);
    let second = club.fly(event, &players(4..=6), 2);
    club.give(second, bag([(4, 2_000), (5, 2_500)]));
    let player = PlayerId(4);
    let refusal = MttRefusal::AlreadyBagged { player, text: "Flight 2".into() };
    assert_eq!(club.refusal_in(first, RemoveElimination { player }), refusal.into());

    club.games_mut().undo(first, None).unwrap();
    club.give(first, bag((1..=4).map(|player| (player, 1_500))));
    assert_eq!(club.refusal_in(event, DrawSeats), MttRefusal::HasTwoBags { player }.into());
}

#[test]
fn two_people_who_were_merged_by_mistake_flag_the_event_when_they_are_separated() {
    let (mut club, event, _) = bagged();
    let second = club.fly(event, &players(7..=8), 2);
    club.give(second, bag([(7, 1_000), (8, 2_000)]));
    club.players_mut().merge(PlayerId(7), PlayerId(6)).unwrap();
    club.give(event, DrawSeats);
    assert!(flag(&club, event).is_none() && club.standing_in(event, 6).seat.is_some());

    club.players_mut().separate(PlayerId(7)).unwrap();
    assert!(matches!(flag(&club, event), Some(FieldChange::Changed { .. })));
    club.give(event, Start);
    assert_eq!((club.standing_in(event, 7).stack, club.standing_in(event, 6).seat), (Some(Chips(1_000)), None));
    assert_eq!((flag(&club, event), club.balanced_sheet(event).still_owed), (None, Money::ZERO));
}

#[test]
fn an_event_prints_no_result_before_its_draw() {
    let (mut club, event, _) = bagged();
    club.fly(event, &players(7..=8), 2);
    let refusal = club.printing().game_sheet(event, SheetKind::Results).err();
    assert_eq!(refusal, Some(MttRefusal::FlightsNotTaken.into()));
}

#[test]
fn the_sheets_on_offer_follow_the_days() {
    use SheetKind::*;
    let (mut club, event, _) = bagged();
    let flight = club.fly(event, &players(7..=8), 2);
    let sheets = |game| club.games().poker_view(game).unwrap().sheets;
    assert_eq!(sheets(event), [CountsByName, CountsByChips, Structure, Cash]);
    assert_eq!(sheets(flight), [Results, SeatingByName, SeatingByTable, SeatCards, BagTags, Receipts, Structure, Cash]);
}
