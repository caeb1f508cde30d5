//! Joining, leaving, the call and the start.

use std::collections::BTreeSet;

use LedgerKind::{BuyIn, PriceCorrection, Refund};

use super::table::*;

#[test]
fn a_fifth_player_is_refused_alone_or_in_a_list() {
    assert_eq!(lobby(&FOUR).refusal(register(E)), SngRefusal::TableFull);
    assert_eq!(lobby(&[A, B, C]).refusal(RegisterList { players: vec![D, E] }), SngRefusal::TableFull);
    assert_eq!(running(always(400)).refusal(register(E)), SngRefusal::TableFull);
}

#[test]
fn nobody_joins_twice_or_comes_back_once_out() {
    assert_eq!(lobby(&[A]).refusal(register(A)), Refusal::AlreadyRegistered { player: A }.into());
    assert_eq!(
        lobby(&[A]).refusal(RegisterList { players: vec![B, B] }),
        Refusal::PlayerListedTwice { player: B }.into()
    );
    let mut table = running(always(400));
    table.bust(&[D]);
    assert_eq!(table.refusal(register(D)), Refusal::AlreadyOut { player: D }.into());
}

#[test]
fn it_starts_only_with_four_only_when_told_and_only_once() {
    for start in [Start, Spin] {
        assert_eq!(lobby(&[A, B, C]).refusal(start.clone()), SngRefusal::NeedsFour { players: 3 });
        assert_eq!(running(always(400)).refusal(start), Refusal::AlreadyStarted.into());
    }
    let mut table = lobby(&FOUR);
    table.wait(minutes(60));
    assert_eq!(table.room().status, Status::Registering);
}

#[test]
fn play_waits_for_the_start() {
    for command in [Pause, turn(1), eliminate(&[A]), Away { player: A }] {
        assert_eq!(lobby(&FOUR).refusal(command), Refusal::NotStarted.into());
    }
}

#[test]
fn a_player_may_leave_with_a_refund_until_the_start() {
    let mut table = lobby(&FOUR);
    table.play(Unregister { player: A });
    assert_eq!(table.ledger_of(A), [(BuyIn, 100), (Refund, -100)]);
    assert_eq!(table.refusal(Unregister { player: A }), Refusal::NotRegistered { player: A }.into());
    assert_eq!(running(always(400)).refusal(Unregister { player: A }), Refusal::AlreadyStarted.into());
}

#[test]
fn the_host_is_whoever_has_waited_longest() {
    let mut table = lobby(&[A, B, C]);
    table.play(Unregister { player: A });
    table.play(register(A));
    let hosts: Vec<_> = table.view().players.iter().filter(|it| it.is_host).map(|it| it.player.id).collect();
    assert_eq!(hosts, [B]);
}

#[test]
fn every_seating_and_every_first_button_is_drawn() {
    let draws = (0..1_000).map(|seed| {
        let mut table = full(seed, Settings::default());
        table.play(Start);
        (table.seated(), table.view().players.iter().position(|it| it.has_first_button).unwrap())
    });
    assert_eq!(draws.collect::<BTreeSet<_>>().len(), 24 * 4);
}

#[test]
fn a_call_that_runs_out_after_sixty_seconds_asks_and_cancels_nothing() {
    let mut table = lobby(&[A, B]);
    table.play(CallForPlayers);
    table.wait(seconds(60) - MILLISECOND);
    assert_eq!((table.view().call_until, table.needs()), (Some(EVENING + seconds(60)), vec![]));
    assert_eq!(table.room().next_boundary(table.now), Some(EVENING + seconds(60)));
    table.wait(MILLISECOND);
    assert_eq!((table.view().call_until, table.needs()), (None, vec![Need::CallRanOut]));
    assert_eq!((table.room().status, table.till()), (Status::Registering, 200));

    table.play(CallForPlayers);
    assert_eq!((table.view().call_until, table.needs()), (Some(EVENING + seconds(120)), vec![]));
}

#[test]
fn the_fourth_player_ends_the_call() {
    let mut table = lobby(&[A, B, C]);
    table.play(CallForPlayers);
    table.play(register(D));
    assert_eq!((table.view().call_until, table.refusal(CallForPlayers)), (None, SngRefusal::TableFull));
    table.wait(minutes(2));
    assert_eq!(table.needs(), []);
}

#[test]
fn cancelling_refunds_everyone_and_costs_the_house_nothing() {
    for mut table in [lobby(&[A, B]), spinning(always(2_000)), running(always(2_000))] {
        table.play(Cancel);
        assert_eq!(table.ledger_of(A), [(BuyIn, 100), (Refund, -100)]);
        assert_eq!((table.till(), table.ledger_of(None), table.room().prize_pool), (0, vec![], Money::ZERO));
        assert_eq!((table.room().scene, table.refusal(Start)), (Scene::Cancelled, Refusal::AlreadyCancelled.into()));
    }
}

#[test]
fn a_new_buy_in_is_settled_on_the_spot_and_refunded_whole() {
    let mut table = lobby(&[A, B]);
    table.change(|it| it.buy_in = Money(250));
    table.play(Unregister { player: A });
    assert_eq!(table.ledger_of(A), [(BuyIn, 100), (PriceCorrection, 150), (Refund, -250)]);
}

#[test]
fn what_only_a_tournament_takes_is_refused() {
    let free = Register { player: B, paying: Some(Paying::Free) };
    assert_eq!(lobby(&[A]).refusal(free), Refusal::NotInThisGame.into());
    let bounty = Hand { players: vec![Bust { player: A, stack: None, by: vec![B] }], ..Hand::default() };
    for hand in [bounty, Hand { big_blind: Some(A), ..Hand::of([A]) }] {
        assert_eq!(running(always(400)).refusal(Eliminate(hand)), Refusal::NotInThisGame.into());
    }
}
