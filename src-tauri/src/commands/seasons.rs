//! Seasons and their standings.

use gyoji_club::rules::season::{Points, PointsRule};
use gyoji_club::rules::{Page, PlayerId, Refusal, Slice};
use gyoji_club::{GameId, Intake, ScoredGame, Season, SeasonGame, SeasonId, SeasonPage, SeasonSettings};
use serde::Serialize;
use specta::Type;

use super::Hub;
use crate::hub::Reply;

const PREVIEWED_PLACES: usize = 10;

#[derive(Debug, Serialize, Type)]
pub(super) struct PointsPreview {
    refusal: Option<Refusal>,
    /// Of the first places.
    points: Vec<Points>,
}

/// Latest first.
#[tauri::command]
#[specta::specta]
pub(super) async fn seasons(hub: Hub<'_>) -> Reply<Vec<Season>> {
    hub.ask(|club| club.seasons()).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn create_season(hub: Hub<'_>, name: String, takes: Intake) -> Reply<SeasonId> {
    hub.change(move |session, _| {
        session.club.create_season(SeasonSettings { name, rule: PointsRule::default(), takes })
    })
    .await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn edit_season(hub: Hub<'_>, season: SeasonId, settings: SeasonSettings) -> Reply<()> {
    hub.change(move |session, _| session.club.edit_season(season, settings)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn delete_season(hub: Hub<'_>, season: SeasonId) -> Reply<()> {
    hub.change(move |session, _| session.club.delete_season(season)).await
}

#[tauri::command]
#[specta::specta]
pub(super) fn preview_points(rule: PointsRule, players: u32) -> PointsPreview {
    match rule.validate() {
        Ok(()) => PointsPreview { refusal: None, points: rule.by_place(players).take(PREVIEWED_PLACES).collect() },
        Err(refusal) => PointsPreview { refusal: Some(refusal), points: Vec::new() },
    }
}

#[tauri::command]
#[specta::specta]
pub(super) async fn season_games(
    hub: Hub<'_>,
    season: SeasonId,
    others: bool,
    slice: Slice,
) -> Reply<Page<SeasonGame>> {
    hub.ask(move |club| club.season_games(season, others, slice)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn seasons_of(hub: Hub<'_>, game: GameId) -> Reply<Vec<SeasonId>> {
    hub.ask(move |club| club.seasons_of(game)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn set_in_season(hub: Hub<'_>, season: SeasonId, games: Vec<GameId>, is_taken: bool) -> Reply<()> {
    hub.change(move |session, _| session.club.set_in_season(season, &games, is_taken)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn season_page(hub: Hub<'_>, season: SeasonId, slice: Slice) -> Reply<SeasonPage> {
    hub.ask(move |club| club.season_page(season, slice)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn season_scores(
    hub: Hub<'_>,
    season: SeasonId,
    player: PlayerId,
    slice: Slice,
) -> Reply<Page<ScoredGame>> {
    hub.ask(move |club| club.season_scores(season, player, slice)).await
}
