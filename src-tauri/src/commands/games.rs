//! Making and managing tournaments and their templates.

use gyoji_club::rules::designer::{Brief, Proposal};
use gyoji_club::rules::mtt::{Settings, SettingsPreview};
use gyoji_club::rules::{Page, Refusal, Slice};
use gyoji_club::{GameId, GameSummary, Language, Template};
use serde::Serialize;
use specta::Type;

use super::Hub;
use crate::hub::Reply;

#[tauri::command]
#[specta::specta]
pub(super) async fn create_tournament(hub: Hub<'_>, name: String, settings: Settings) -> Reply<GameId> {
    hub.change(move |session, _| session.club.create_tournament(&name, settings)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn start_clock(hub: Hub<'_>, name: String, settings: Settings, players: u32) -> Reply<GameId> {
    hub.change(move |session, _| session.club.start_clock(&name, settings, players)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn create_demo(hub: Hub<'_>, name: String, language: Language) -> Reply<GameId> {
    hub.change(move |session, _| session.club.create_demo(&name, language)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn rename_game(hub: Hub<'_>, game: GameId, name: String) -> Reply<()> {
    hub.change(move |session, _| session.club.rename_game(game, &name)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn delete_game(hub: Hub<'_>, game: GameId) -> Reply<()> {
    hub.change(move |session, memory| {
        session.club.delete_game(game)?;
        memory.stage.update(|stage| stage.projectors.iter_mut().for_each(|it| it.games.retain(|&shown| shown != game)));
        Ok(())
    })
    .await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn past_games(hub: Hub<'_>, slice: Slice) -> Reply<Page<GameSummary>> {
    hub.ask(move |club| Ok(club.past_games(slice))).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn templates(hub: Hub<'_>) -> Reply<Vec<Template>> {
    hub.ask(|club| club.templates()).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn save_template(hub: Hub<'_>, name: String, settings: Settings) -> Reply<()> {
    hub.change(move |session, _| session.club.save_template(&name, settings)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn delete_template(hub: Hub<'_>, name: String) -> Reply<()> {
    hub.change(move |session, _| session.club.delete_template(&name)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn settings(hub: Hub<'_>, game: GameId) -> Reply<Settings> {
    hub.ask(move |club| Ok(club.tournament(game, None)?.0.settings().clone())).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn preview_settings(settings: Settings, entries: u32) -> SettingsPreview {
    settings.preview(entries)
}

#[tauri::command]
#[specta::specta]
pub(super) async fn preview_game_settings(hub: Hub<'_>, game: GameId, settings: Settings) -> Reply<SettingsPreview> {
    hub.ask(move |club| Ok(club.tournament(game, None)?.0.preview_settings(&settings))).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn unused_name(hub: Hub<'_>, name: String) -> Reply<String> {
    hub.ask(move |club| Ok(club.unused_name(&name))).await
}

/// A refusal is an answer here, to be shown beside the brief as it is typed.
#[derive(Serialize, Type)]
pub(super) struct Design {
    refusal: Option<Refusal>,
    proposals: Vec<Proposal>,
}

#[tauri::command]
#[specta::specta]
pub(super) async fn design_structure(brief: Brief) -> Design {
    match brief.design() {
        Ok(proposals) => Design { refusal: None, proposals },
        Err(refusal) => Design { refusal: Some(refusal), proposals: Vec::new() },
    }
}
