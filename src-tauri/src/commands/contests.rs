//! Contests, and the way from one round to the next.

use gyoji_club::rules::Story;
use gyoji_club::{Contest, ContestChoice, ContestId, ContestName, DealtGroup, GameId, NextRound};

use super::Hub;
use super::play::commit;
use crate::hub::Reply;

#[tauri::command]
#[specta::specta]
pub(super) async fn contest_of(hub: Hub<'_>, game: GameId) -> Reply<Contest> {
    hub.ask(move |club| club.contest_of(game)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn contests(hub: Hub<'_>) -> Reply<Vec<ContestName>> {
    hub.ask(|club| Ok(club.contests())).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn join_contest(hub: Hub<'_>, game: GameId, contest: ContestChoice) -> Reply<()> {
    hub.change(move |session, _| session.club.join_contest(game, contest)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn rename_contest(hub: Hub<'_>, contest: ContestId, name: String) -> Reply<()> {
    hub.change(move |session, _| session.club.rename_contest(contest, &name)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn preview_next_round(hub: Hub<'_>, next: NextRound) -> Reply<Vec<DealtGroup>> {
    hub.ask(move |club| club.preview_next_round(&next)).await
}

/// Its first group takes the place of the round that was open, on the desk and on the projectors.
#[tauri::command]
#[specta::specta]
pub(super) async fn create_next_round(hub: Hub<'_>, next: NextRound) -> Reply<()> {
    hub.change(move |session, memory| {
        let groups = session.club.create_next_round(&next)?;
        memory.stage.update(|stage| groups.first().into_iter().for_each(|&first| stage.go_on_to(first)));
        Ok(())
    })
    .await
}

/// Opens another round in place of this one, on the desk and on the projectors.
#[tauri::command]
#[specta::specta]
pub(super) async fn go_on_to(hub: Hub<'_>, game: GameId) -> Reply<()> {
    hub.change(move |session, memory| {
        session.club.game_view(game)?;
        memory.stage.update(|stage| stage.go_on_to(game));
        Ok(())
    })
    .await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn review_field(hub: Hub<'_>, game: GameId, follow: bool) -> Reply<Story> {
    commit(hub, game, move |club| club.review_field(game, follow, None)).await
}
