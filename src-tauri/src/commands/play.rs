//! Commands to a tournament. Each replies with its story, once it is on disk.

use gyoji_club::rules::mtt::Paying;
use gyoji_club::rules::poker::{Command, CorrectionPreview};
use gyoji_club::rules::{Slice, Story};
use gyoji_club::{Club, Failure, GameId, Terms};

use super::Hub;
use crate::hub::Reply;

#[tauri::command]
#[specta::specta]
pub(super) async fn play(
    hub: Hub<'_>,
    game: GameId,
    command: Command,
    despite_other_games: bool,
    despite_open_entries: Option<bool>,
) -> Reply<Story> {
    let terms = Terms { at: None, despite_other_games, despite_open_entries: despite_open_entries.unwrap_or(false) };
    commit(hub, game, move |club| club.play(game, &command, terms)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn register_stranger(
    hub: Hub<'_>,
    game: GameId,
    name: String,
    despite_other_games: bool,
) -> Reply<Story> {
    commit(hub, game, move |club| club.register_stranger(game, &name, entry_terms(despite_other_games))).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn register_stranger_paying(
    hub: Hub<'_>,
    game: GameId,
    name: String,
    paying: Paying,
    despite_other_games: bool,
) -> Reply<Story> {
    let terms = entry_terms(despite_other_games);
    commit(hub, game, move |club| club.register_stranger_paying(game, &name, paying, terms)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn register_list(hub: Hub<'_>, game: GameId, list: String, despite_other_games: bool) -> Reply<Story> {
    commit(hub, game, move |club| club.register_list(game, &list, entry_terms(despite_other_games))).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn undo(hub: Hub<'_>, game: GameId) -> Reply<Story> {
    commit(hub, game, move |club| club.undo(game, None)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn redo(hub: Hub<'_>, game: GameId) -> Reply<Story> {
    commit(hub, game, move |club| club.redo(game, None)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn dismiss_gap(hub: Hub<'_>, game: GameId) -> Reply<()> {
    hub.change(move |session, _| {
        session.club.dismiss_gap(game);
        Ok(())
    })
    .await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn preview(hub: Hub<'_>, game: GameId, command: Command, slice: Slice) -> Reply<CorrectionPreview> {
    hub.ask(move |club| club.preview(game, &command, slice)).await
}

/// An entry that buys the last seat of a satellite ends it without a question.
fn entry_terms(despite_other_games: bool) -> Terms {
    Terms { at: None, despite_other_games, despite_open_entries: true }
}

pub(super) async fn commit(
    hub: Hub<'_>,
    game: GameId,
    command: impl FnOnce(&mut Club) -> Result<u32, Failure> + Send + 'static,
) -> Reply<Story> {
    hub.change(move |session, _| {
        let revision = command(&mut session.club)?;
        session.club.story(game, revision)
    })
    .await
}
