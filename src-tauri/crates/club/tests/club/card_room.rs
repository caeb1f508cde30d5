//! The cash desk, deals and head counts, across restarts.

use crate::venue::*;

fn with_stacks(club: &mut Venue, game: GameId) -> DealTerms {
    let mut terms = club.mtt(game).blank_deal().unwrap();
    terms.players.iter_mut().for_each(|row| row.stack = Some(Chips(1_500)));
    terms
}

#[test]
fn a_proposal_reaches_the_room_follows_the_pool_and_goes_when_it_is_stale() {
    let mut club = Venue::new();
    let game = club.running(4);
    let (terms, players) = (with_stacks(&mut club, game), club.entered(game));
    let view = club.games_mut().propose_deal(game, Some(terms.clone())).unwrap();
    assert_eq!(view.offers[0].amounts, [Money(1_000); 4]);
    assert_eq!(club.games().poker_pane(game).unwrap().proposal, Some(view));
    club.give(game, SetPaying { player: players[0], paying: Paying::Free });
    assert_eq!(club.view(game).proposal.unwrap().to_share, Money(3_000));
    club.games_mut().undo(game, None).unwrap();
    assert_eq!(club.view(game).proposal.unwrap().to_share, Money(4_000));
    club.give(game, eliminate(&players[..1]));
    assert_eq!(club.view(game).proposal, None);
    assert!(club.games_mut().propose_deal(game, Some(terms)).is_err());
}

#[test]
fn a_restart_forgets_a_proposal_and_keeps_a_deal() {
    let mut club = Venue::new();
    let game = club.running(4);
    club.games_mut().propose_deal(game, None).unwrap();
    club.restart();
    assert_eq!(club.view(game).proposal, None);
    let terms = with_stacks(&mut club, game);
    club.games_mut().propose_deal(game, Some(terms.clone())).unwrap();
    club.give(
        game,
        AcceptDeal { method: DealMethod::Icm, players: terms.players, left_to_play: Money(0), play_on: false },
    );
    let (view, sheet) = (club.view(game), club.games().cash_sheet(game).unwrap());
    assert_eq!((view.proposal, view.desk.room.status), (None, Status::Completed));
    club.restart();
    assert_eq!((club.view(game).desk, club.games().cash_sheet(game).unwrap()), (view.desk, sheet));
}

#[test]
fn the_open_accounts_are_those_with_something_to_settle() {
    let mut club = Venue::new();
    let game = club.registered(3, Settings { collect_later: true, ..usual() });
    let player = club.entered(game)[1];
    club.give(game, Settle { player });
    club.restart();
    let open = club.games().accounts(game, AccountFilter::Open, ALL).unwrap().rows;
    assert_eq!(open.iter().map(|it| it.person.name.as_str()).collect::<Vec<_>>(), ["Guest 0001", "Guest 0003"]);
}

#[test]
fn a_clock_starts_in_one_step_and_runs_on_through_a_restart() {
    let mut club = Venue::new();
    assert!(club.games_mut().start_clock("Quick", usual(), 1).is_err());
    assert_eq!(club.rows("games").len(), 0);
    let game = club.games_mut().start_clock("Quick", usual(), 30).unwrap();
    club.restart_after(minutes(3));
    assert_eq!((club.clock(game), club.mtt(game).remaining()), ((Some(1), minutes(5)), 30));
}

/// Between them, its nights use every event of the floor and the cash desk.
pub(crate) fn sample() -> Venue {
    Venue::from_dump(include_str!("format-1-floor.sql"))
}

#[test]
fn the_stored_night_with_a_deal_has_its_prizes_bounties_and_debts() {
    let (club, game) = (sample(), GameId(1));
    let accounts = club.games().accounts(game, AccountFilter::Open, ALL).unwrap().rows;
    let open: Vec<_> = accounts.iter().map(|it| [it.prize.0, it.bounties_won.0, it.owes.0]).collect();
    assert_eq!(open[..3], [[4_829, 1_800, 0], [4_346, 1_000, 0], [3_625, 1_200, 0]]);
    assert_eq!(open[3..], [[0, 0, 1_500], [0, 0, 550], [0, 0, 1_500]]);
    let sheet = club.games().cash_sheet(game).unwrap();
    assert_eq!([sheet.total_in, sheet.total_out, sheet.in_the_drawer], [18_650, 18_650, 11_350].map(Money));
    let room = club.view(game).desk.room;
    assert_eq!(room.placings.iter().map(|it| it.place).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 5, 7, 8, 9]);
    assert_eq!((room.chips_in_play, room.floor.table_names), (Chips(21_875), vec![(1, "配信卓".into())]));
}

#[test]
fn the_stored_satellite_has_its_awards() {
    let accounts = sample().games().accounts(GameId(2), AccountFilter::Everyone, ALL).unwrap().rows;
    let awards: Vec<_> = accounts.into_iter().filter_map(|it| Some((it.award?, it.is_award_due))).collect();
    let seat = (Award::Text { text: "Main event seat".into() }, true);
    assert_eq!(
        awards,
        [seat.clone(), seat, (Award::Points { points: 50 }, true), (Award::Tickets { tickets: 2 }, false)]
    );
}

#[test]
fn the_stored_head_count_has_its_figures() {
    let room = sample().view(GameId(3)).desk.room;
    assert_eq!((room.entries, room.remaining, room.payouts), (13, 9, vec![Money(7_000); 2]));
}
