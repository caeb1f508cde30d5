//! A tournament's cash desk and its deals.

use gyoji_club::rules::mtt::{Account, CashSheet, DealTerms, KnockoutLine};
use gyoji_club::rules::{Page, Slice};
use gyoji_club::{AccountFilter, GameId};
use gyoji_host_macros::request;

use crate::faults::Reply;
use crate::host::Host;

#[request(Desk)]
fn cash_sheet(host: &Host, game: GameId) -> Reply<CashSheet> {
    host.read(|club| club.games().cash_sheet(game))
}

#[request(Desk)]
fn accounts(host: &Host, game: GameId, filter: AccountFilter, slice: Slice) -> Reply<Page<Account>> {
    host.read(|club| club.games().accounts(game, filter, slice))
}

#[request(Desk)]
fn knockouts(host: &Host, game: GameId, slice: Slice) -> Reply<Page<KnockoutLine>> {
    host.read(|club| club.games().knockouts(game, slice))
}

/// The offers arrive in the next frame of both the desk and the projectors.
#[request(Desk)]
fn propose_deal(host: &Host, game: GameId, terms: Option<DealTerms>) -> Reply<()> {
    host.change(|club| club.games_mut().propose_deal(game, terms).map(drop))
}

#[request(Desk)]
fn drop_proposal(host: &Host, game: GameId) -> Reply<()> {
    host.change(|club| {
        club.games_mut().drop_proposal(game);
        Ok(())
    })
}
