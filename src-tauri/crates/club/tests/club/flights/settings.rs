//! An event's settings, which its flights follow.

use super::{bag, festival, players};
use crate::venue::*;

fn changing(club: &Venue, game: GameId, edit: impl FnOnce(&mut Settings)) -> Command {
    let mut settings = Box::new(club.event(game).settings().clone());
    edit(&mut settings);
    ChangeSettings { settings, earlier_payments: Some(EarlierPayments::Mistyped) }
}

#[test]
fn a_price_changes_in_every_flight_and_is_undone_in_every_flight() {
    let (mut club, event) = festival(8, usual());
    let (first, second) = (club.fly(event, &players(1..=4), 2), club.fly(event, &players(5..=8), 3));
    club.give(first, bag([(1, 3_000), (2, 3_000)]));
    let refused = club.refusal_in(second, changing(&club, second, |it| it.buy_in = Money(2_000)));
    assert_eq!(refused, MttRefusal::SettingOfEvent { setting: Setting::BuyIn }.into());

    club.give(event, changing(&club, event, |it| it.buy_in = Money(2_000)));
    let drawers = |club: &Venue| [first, second, event].map(|game| club.balanced_sheet(game).in_the_drawer.0);
    assert_eq!(drawers(&club), [8_000, 8_000, 16_000]);
    assert_eq!(club.games_mut().undo(second, None), Err(MttRefusal::UndoInEvent.into()));

    club.games_mut().undo(event, None).unwrap();
    club.restart();
    assert_eq!(drawers(&club), [4_000, 4_000, 8_000]);
    club.games_mut().undo(second, None).unwrap();
    assert_eq!(club.room_of(second).remaining, 4);
}

#[test]
fn a_flight_keeps_what_it_has_set_its_own_way() {
    let (mut club, event) = festival(8, usual());
    let [usual, turbo] = ["Usual", "Turbo"].map(|name| club.games_mut().add_flight(event, name).unwrap());
    club.give(turbo, changing(&club, turbo, |it| it.late_registration_level = 2));
    club.give(event, changing(&club, event, |it| (it.late_registration_level, it.table_size) = (8, 9)));
    let of = |game| (club.event(game).settings().late_registration_level, club.event(game).settings().table_size);
    assert_eq!([of(usual), of(turbo)], [(8, 9), (2, 9)]);
}

#[test]
fn a_change_that_cannot_be_stored_in_the_event_is_stored_in_no_flight() {
    let (mut club, event) = festival(4, usual());
    let flight = club.fly(event, &players(1..=4), 3);
    let fail = "BEGIN SELECT RAISE(FAIL, 'disk full'); END";
    club.execute(&format!("CREATE TRIGGER full BEFORE INSERT ON record WHEN new.game = {} {fail}", event.0));
    let command = changing(&club, event, |it| it.buy_in = Money(2_000));
    assert!(is_storage_failure(club.games_mut().play(event, command, NOW)));
    assert!(club.is_ahead_of_disk());
    club.restart();
    assert_eq!([event, flight].map(|game| club.event(game).settings().buy_in), [Money(1_000); 2]);
}

#[test]
fn a_mistyped_price_is_asked_about_once_and_stays_mistyped_through_undo_and_redo() {
    let (mut club, event) = festival(8, usual());
    let (first, second) = (club.fly(event, &players(1..=4), 3), club.fly(event, &players(5..=8), 3));
    let settings = Box::new(Settings { buy_in: Money(2_000), ..club.event(event).settings().clone() });
    let asked = club.refusal_in(event, ChangeSettings { settings, earlier_payments: None });
    let Failure::RefusedByGame(ByGame::Mtt(MttRefusal::PriceChangeNeedsAnswer { question })) = asked else { panic!() };
    assert_eq!((question.people, question.if_mistyped.in_the_drawer), (8, Money(16_000)));

    club.give(event, changing(&club, event, |it| it.buy_in = Money(2_000)));
    club.give(first, eliminate(&players([3])));
    let books = |club: &Venue| {
        [first, second, event].map(|game| club.balanced_sheet(game)).map(|it| (it.in_the_drawer.0, it.still_owed.0))
    };
    club.games_mut().undo(event, None).unwrap();
    assert_eq!(books(&club), [(4_000, 0), (4_000, 0), (8_000, 0)]);
    club.games_mut().redo(event, None).unwrap();
    assert_eq!(books(&club), [(8_000, 0), (8_000, 0), (16_000, 0)]);
}

#[test]
fn after_the_draw_a_flight_follows_a_corrected_price_and_nothing_else() {
    let (mut club, event) = festival(4, usual());
    let flight = club.fly(event, &players(1..=4), 2);
    club.give(flight, bag([(1, 3_000), (2, 3_000)]));
    club.give(event, Start);
    club.give(event, changing(&club, event, |it| (it.buy_in, it.table_size) = (Money(2_000), 2)));
    let books = |club: &Venue| {
        assert_eq!(club.games().poker_view(event).unwrap().field_change, None);
        [flight, event].map(|game| club.balanced_sheet(game).in_the_drawer.0)
    };
    assert_eq!((books(&club), club.event(flight).settings().table_size), ([8_000; 2], usual().table_size));
    club.games_mut().undo(event, None).unwrap();
    assert_eq!(books(&club), [4_000; 2]);
    club.games_mut().redo(event, None).unwrap();
    club.restart();
    assert_eq!(books(&club), [8_000; 2]);
}
