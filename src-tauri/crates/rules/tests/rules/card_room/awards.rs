//! Prizes that are not cash.

use crate::night::*;

fn text(text: &str) -> Award {
    Award::Text { text: text.into() }
}

/// A won, and B and C tied behind.
fn tied_for(second: Award, third: Award) -> Night {
    let mut night = running(3, Settings { awards: Some(vec![text("Trophy"), second, third]), ..usual() });
    night.play(eliminate(&[B, C]));
    night
}

fn awards(night: &Night) -> [Option<Award>; 2] {
    [B, C].map(|player| night.account(player).award)
}

#[test]
fn the_takings_are_fees_and_the_room_sees_no_money() {
    let mut night = running(6, Settings { awards: Some(vec![text("Trophy")]), rebuy: Some(OFFER), ..usual() });
    night.play(rebuy(A));
    let (room, sheet) = (night.room(), night.balanced_sheet());
    assert_eq!((room.buy_in, room.prize_pool, room.payouts), (Money::ZERO, Money::ZERO, vec![]));
    assert_eq!((room.floor.rebuys.unwrap().cost, room.paid_places), (None, 1));
    assert_eq!((sheet.fees, sheet.prizes), (Money(6_550), Money::ZERO));
    assert_eq!(night.mtt().blank_deal(), Err(MttRefusal::DealNeedsCash));
}

#[test]
fn a_tie_splits_points_and_tickets_that_go_round() {
    let (points, tickets) = (|points| Award::Points { points }, |tickets| Award::Tickets { tickets });
    assert_eq!(awards(&tied_for(points(10), points(5))), [points(8), points(7)].map(Some));
    assert_eq!(awards(&tied_for(tickets(3), tickets(1))), [tickets(2), tickets(2)].map(Some));
    assert_eq!(awards(&tied_for(tickets(2), tickets(1))), [None, None]);
    assert_eq!(awards(&tied_for(text("Cap"), text("Cap"))), [text("Cap"), text("Cap")].map(Some));
}

#[test]
fn the_director_breaks_a_tie_for_what_cannot_be_split() {
    let mut night = tied_for(text("Wine"), text("Cap"));
    assert!(night.needs().contains(&Need::TieToBreak { place: 2, players: vec![person(B), person(C)] }));
    assert_eq!(night.refusal(BreakTie { players: vec![B] }), MttRefusal::NotOneTie);
    night.play(BreakTie { players: vec![C, B] });
    assert_eq!((night.places([B, C]), awards(&night)), ([3, 2], [text("Cap"), text("Wine")].map(Some)));
    [A, B].into_iter().for_each(|player| night.play(HandOverPrize { player }));
    assert_eq!(night.needs(), [Need::AwardDue { player: person(C), award: text("Wine") }]);
}
