//! Placings, and what a player's page makes of them.

use gyoji_club::rules::sng;

use crate::sit_and_go::always;
use crate::venue::*;

fn placings(club: &Venue, game: GameId) -> Vec<(u32, Option<u32>, i64, i64)> {
    let placings = club.games().placings_in(game).unwrap().into_iter();
    let mut rows: Vec<_> = placings.map(|it| (it.player.0, it.place, it.paid.0, it.won.0)).collect();
    rows.sort_unstable();
    rows
}

#[test]
fn placings_are_the_same_from_an_open_game_the_cache_or_the_record_alone() {
    let mut club = Venue::new();
    let game = club.registered(3, Settings { max_reentries: 1, ..usual() });
    let [a, b, c] = [1, 2, 3].map(PlayerId);
    for command in [Start, eliminate(&[c]), register(c), CloseRegistration, eliminate(&[c])] {
        club.give(game, command);
    }
    assert_eq!(placings(&club, game), []);
    club.give(game, eliminate(&[b]));

    let from_memory = placings(&club, game);
    let paid: Vec<_> = from_memory.iter().map(|&(player, place, paid, _)| (player, place, paid)).collect();
    assert_eq!(paid, [(1, Some(1), 1_000), (2, Some(2), 1_000), (3, Some(3), 2_000)]);
    assert_eq!(from_memory.iter().map(|row| row.3).sum::<i64>(), 4_000);
    for damage in ["", "DELETE FROM listings; DELETE FROM placings", "UPDATE record SET entry = '{'"] {
        club.execute(damage);
        club.restart();
        assert_eq!((placings(&club, game), club.games().placings_of(a).unwrap().len()), (from_memory.clone(), 1));
    }
}

#[test]
fn placings_follow_an_undo_a_new_result_and_a_deletion() {
    let mut club = Venue::new();
    let (game, first) = (club.finished(2), PlayerId(1));
    club.games_mut().undo(game, None).unwrap();
    club.restart();
    assert_eq!((placings(&club, game), club.games().placings_of(first).unwrap()), (vec![], vec![]));
    club.give(game, eliminate(&[first]));
    club.restart();
    assert_eq!(club.games().placings_of(first).unwrap()[0].place, Some(2));
    club.games_mut().delete(game).unwrap();
    assert_eq!(club.games().placings_of(first).unwrap(), []);
}

#[test]
fn placings_have_the_surviving_id_after_a_merge() {
    let mut club = Venue::new();
    let (games, [old, kept]) = ([club.finished(2), club.finished(2)], [1, 4].map(PlayerId));
    club.players_mut().merge(old, kept).unwrap();
    for _ in 0..2 {
        let ids = |game| placings(&club, game).iter().map(|row| (row.0, row.1.unwrap())).collect::<Vec<_>>();
        assert_eq!(games.map(ids), [[(2, 2), (4, 1)], [(3, 1), (4, 2)]]);
        for id in [old, kept] {
            assert_eq!(club.games().placings_of(id).unwrap().iter().map(|it| it.player).collect::<Vec<_>>(), [kept; 2]);
        }
        club.restart();
    }
}

#[test]
fn a_ledger_keeps_currencies_apart_and_runs_in_order_of_play() {
    let mut club = Venue::new();
    let [a, b, c, d] = club.four();
    let priced = |currency, buy_in| sng::Settings { currency, ..always(350, buy_in) };
    club.played([a, b, c, d], priced(Currency::Iso(IsoCurrency::JPY), 1_000));
    club.played([b, c, d, a], priced(Currency::Iso(IsoCurrency::USD), 500));
    club.played([b, c, d, a], priced(Currency::Iso(IsoCurrency::JPY), 3_000));
    club.restart();

    let career = club.players().career(a).unwrap();
    let balances: Vec<_> = career.balances.iter().map(|it| (it.currency, it.games, it.paid.0, it.won.0)).collect();
    assert_eq!(
        balances,
        [(Currency::Iso(IsoCurrency::JPY), 2, 4_000, 2_450), (Currency::Iso(IsoCurrency::USD), 1, 500, 0)]
    );
    assert_eq!(career.sit_and_gos, GamesPlayed { games: 3, wins: 1, best_place: Some(1), knockouts: 0 });
    assert_eq!(career.tournaments, GamesPlayed::default());
    let yen = club
        .players()
        .career_games(a, CareerFilter::Currency { currency: Currency::Iso(IsoCurrency::JPY) }, ALL)
        .unwrap()
        .rows;
    let lines: Vec<_> = yen.iter().map(|it| (it.game.0, it.net.0, it.balance.net.0)).collect();
    assert_eq!(lines, [(3, -3_000, -1_550), (1, 1_450, 1_450)]);
    assert_eq!(club.players().career_games(a, CareerFilter::Tournaments, ALL).unwrap().total, 0);
}

/// The first player pays 1,000 for a satellite of five and wins it, and then goes out first of a 5,000 tournament.
fn net_after_a_satellite(awards: Option<Vec<Award>>, paying: Paying) -> i64 {
    let (mut club, player) = (Venue::new(), PlayerId(1));
    let satellite = Settings { satellite: Some(Satellite::Seats { seats: 1 }), awards, ..usual() };
    let satellite = club.registered(5, Settings { late_registration_level: 0, ..satellite });
    club.give(satellite, Start);
    club.give(satellite, eliminate(&[2, 3, 4, 5].map(PlayerId)));
    let main = club.registered(2, Settings { buy_in: Money(5_000), ..usual() });
    let entry = Register { player, paying: Some(paying), kind: None };
    for command in [entry, Start, eliminate(&[player]), eliminate(&[PlayerId(6)])] {
        club.give(main, command);
    }
    club.restart();
    club.players().career(player).unwrap().balances[0].net.0
}

#[test]
fn a_seat_that_is_won_and_spent_counts_once() {
    assert_eq!(net_after_a_satellite(None, Paying::Ticket), -1_000);
    assert_eq!(net_after_a_satellite(None, Paying::Paid), -1_000, "taken as cash");
    assert_eq!(net_after_a_satellite(Some(vec![Award::Tickets { tickets: 1 }]), Paying::Ticket), -1_000, "an award");
}
