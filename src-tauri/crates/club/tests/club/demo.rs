//! The demo night.

use crate::venue::*;

#[test]
fn a_demo_is_in_full_swing_with_a_move_to_confirm() {
    for &language in Language::all() {
        let mut club = Venue::new();
        let demo = club.games_mut().create_demo("Demo", language).unwrap();
        club.games_mut().tick();
        let PokerView { is_demo, gap, desk, .. } = club.view(demo);
        assert_eq!((is_demo, gap, desk.room.scene, desk.room.clock.level), (true, None, Scene::Clock, Some(3)));
        assert_eq!((desk.room.entries, desk.room.remaining, desk.room.pending_moves), (24, 21, 1));
        assert!(desk.room.currency != Currency::Points && desk.room.buy_in > Money::ZERO, "{language:?}");
    }
}

#[test]
fn a_demo_has_the_names_and_the_currency_of_its_language() {
    let mut club = Venue::new();
    let demo = club.games_mut().create_demo("Demo", japanese()).unwrap();
    let room = club.view(demo).desk.room;
    assert_eq!((room.currency, room.buy_in), (Currency::Iso(IsoCurrency::JPY), Money(3_000)));
    assert_eq!(club.games().find(demo, "たかはし", false).unwrap().candidates[0].person.name, "髙橋 颯太");
}

#[test]
fn a_demo_shares_neither_players_nor_tables_with_the_club() {
    let mut club = Venue::new();
    let demo = club.games_mut().create_demo("Demo", Language::english()).unwrap();
    let (made_up, game) = (club.entered(demo)[0], club.running(2));
    assert_eq!((club.players().members().count(), club.mtt(game).tables_in_use()), (2, vec![1]));
    assert_eq!(club.games().find(game, "Amara", false).unwrap().candidates, []);
    assert_eq!(club.games_mut().play(game, register(made_up), NOW), Err(Problem::UnknownPlayer { id: made_up }.into()));
}

#[test]
fn a_deleted_demo_leaves_nothing_behind() {
    let mut club = Venue::new();
    club.finished(3);
    let before = (club.disk(), club.member_names());
    let demo = club.games_mut().create_demo("Demo", japanese()).unwrap();
    club.games_mut().register_stranger(demo, "Guest 0001", NOW).unwrap();
    club.give(demo, Cancel);
    assert_eq!(club.member_names(), before.1);
    club.games_mut().delete(demo).unwrap();
    assert_eq!(((club.disk(), club.member_names()), club.games().past(ALL).total), (before, 1));
}
