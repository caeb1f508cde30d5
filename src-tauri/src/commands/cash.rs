//! A tournament's cash desk and its deals.

use gyoji_club::rules::mtt::{Account, CashSheet, DealTerms, KnockoutLine};
use gyoji_club::rules::{Page, Slice};
use gyoji_club::{AccountFilter, GameId};

use super::Hub;
use crate::hub::Reply;

#[tauri::command]
#[specta::specta]
pub(super) async fn cash_sheet(hub: Hub<'_>, game: GameId) -> Reply<CashSheet> {
    hub.ask(move |club| club.cash_sheet(game)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn accounts(hub: Hub<'_>, game: GameId, filter: AccountFilter, slice: Slice) -> Reply<Page<Account>> {
    hub.ask(move |club| club.accounts(game, filter, slice)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn knockouts(hub: Hub<'_>, game: GameId, slice: Slice) -> Reply<Page<KnockoutLine>> {
    hub.ask(move |club| club.knockouts(game, slice)).await
}

/// The offers come in the next frame, to the desk and the projectors alike.
#[tauri::command]
#[specta::specta]
pub(super) async fn propose_deal(hub: Hub<'_>, game: GameId, terms: Option<DealTerms>) -> Reply<()> {
    hub.change(move |session, _| session.club.propose_deal(game, terms).map(drop)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn drop_proposal(hub: Hub<'_>, game: GameId) -> Reply<()> {
    hub.change(move |session, _| {
        session.club.drop_proposal(game);
        Ok(())
    })
    .await
}
