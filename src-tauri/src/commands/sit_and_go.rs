//! Sit & Gos, their templates, their history and the ratings.

use gyoji_club::rules::sng::{DrawCount, RatingScale, Settings, SngPreview};
use gyoji_club::rules::{Page, PlayerId, Slice};
use gyoji_club::{GameId, History, Ranked, RatedGame, SitAndGoTemplate};

use super::Hub;
use crate::hub::{Reply, blocking};

#[tauri::command]
#[specta::specta]
pub(super) async fn create_sit_and_go(hub: Hub<'_>, name: String, settings: Settings) -> Reply<GameId> {
    hub.change(move |session, _| session.club.create_sit_and_go(&name, settings)).await
}

/// The new game takes the old one's place, on the desk and on the projectors.
#[tauri::command]
#[specta::specta]
pub(super) async fn same_again(hub: Hub<'_>, game: GameId) -> Reply<()> {
    hub.change(move |session, memory| {
        let again = session.club.same_again(game)?;
        memory.stage.update(|stage| stage.go_on_to(again));
        Ok(())
    })
    .await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn sit_and_go_settings(hub: Hub<'_>, game: GameId) -> Reply<Settings> {
    hub.ask(move |club| Ok(club.poker(game, None)?.0.sng()?.settings().clone())).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn preview_sit_and_go(settings: Settings) -> SngPreview {
    settings.preview()
}

#[tauri::command]
#[specta::specta]
pub(super) async fn try_multipliers(settings: Settings) -> Reply<Vec<DrawCount>> {
    blocking(move || Ok(gyoji_club::try_multipliers(&settings)?)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn sit_and_go_templates(hub: Hub<'_>) -> Reply<Vec<SitAndGoTemplate>> {
    hub.ask(|club| club.sit_and_go_templates()).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn save_sit_and_go_template(hub: Hub<'_>, name: String, settings: Settings) -> Reply<()> {
    hub.change(move |session, _| session.club.save_sit_and_go_template(&name, &settings)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn delete_sit_and_go_template(hub: Hub<'_>, name: String) -> Reply<()> {
    hub.change(move |session, _| session.club.delete_sit_and_go_template(&name)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn history(hub: Hub<'_>, big_only: bool, slice: Slice) -> Reply<History> {
    hub.ask(move |club| Ok(club.history(big_only, slice))).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn leaderboard(hub: Hub<'_>, slice: Slice) -> Reply<Page<Ranked>> {
    hub.ask(move |club| Ok(club.leaderboard(slice))).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn rating_history(hub: Hub<'_>, player: PlayerId, slice: Slice) -> Reply<Page<RatedGame>> {
    hub.ask(move |club| Ok(club.rating_history(player, slice))).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn rating_scale(hub: Hub<'_>) -> Reply<RatingScale> {
    hub.ask(|club| Ok(club.rating_scale())).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn set_rating_scale(hub: Hub<'_>, scale: RatingScale) -> Reply<()> {
    hub.change(move |session, _| session.club.set_rating_scale(scale)).await
}
