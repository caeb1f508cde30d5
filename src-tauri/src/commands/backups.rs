//! Backups, and the files that move a club or a template. Those of a club work while its data will not open.

use std::path::PathBuf;

use gyoji_club::{
    BackedUp, BackupList, BackupReason, Backups, CLUB_EXTENSION, GameId, Remedy, Repaired, Restored, TemplateFile,
    TemplateGame, TemplateOpened, WaysBack, wall_time,
};
use tauri::Manager;

use super::Hub;
use crate::hub::{Reply, blocking};
use crate::windows::desk;
use crate::{backups, dialogs};

#[tauri::command]
#[specta::specta]
pub(super) async fn list_backups(hub: Hub<'_>) -> Reply<BackupList> {
    let backups = Backups::of(hub.folder());
    blocking(move || Ok(backups.list()?)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn ways_back(hub: Hub<'_>) -> Reply<WaysBack> {
    let backups = Backups::of(hub.folder());
    blocking(move || Ok(backups.ways_back())).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn back_up(hub: Hub<'_>) -> Reply<BackedUp> {
    backups::make(&hub, BackupReason::ByHand, hub.begin_long_work()).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn set_second_folder(hub: Hub<'_>, folder: Option<PathBuf>) -> Reply<()> {
    let backups = Backups::of(hub.folder());
    blocking(move || Ok(backups.set_second_folder(folder.as_deref(), wall_time())?)).await?;
    backups::tell(&hub, |_| {}).await;
    tauri::async_runtime::spawn(backups::catch_up(hub.inner().clone()));
    Ok(())
}

/// Where to save the club. `None` if the director cancels the dialog.
#[tauri::command]
#[specta::specta]
pub(super) async fn choose_club_file(hub: Hub<'_>) -> Reply<Option<PathBuf>> {
    let app = hub.app().clone();
    blocking(move || Ok(dialogs::save_file(&app, &Backups::file_stem(wall_time()), CLUB_EXTENSION))).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn save_club(hub: Hub<'_>, path: PathBuf) -> Reply<()> {
    let (backups, progress) = (Backups::of(hub.folder()), hub.begin_long_work());
    blocking(move || Ok(backups.save_as(&path, &progress)?)).await
}

/// With no `path`, the club starts afresh. Ids now mean other things, so the projectors are reloaded, and the desk
/// must reload itself.
#[tauri::command]
#[specta::specta]
pub(super) async fn restore(hub: Hub<'_>, path: Option<PathBuf>) -> Reply<Restored> {
    let (backups, progress) = (Backups::of(hub.folder()), hub.begin_long_work());
    let restoration = blocking(move || Ok(backups.prepare_restore(path.as_deref(), wall_time(), &progress)?)).await?;
    hub.restore(restoration).await.inspect(|_| reload_projectors(&hub))
}

/// Recovers or discards a game that cannot be read. The club is opened afresh, so the desk must reload itself.
#[tauri::command]
#[specta::specta]
pub(super) async fn repair_game(hub: Hub<'_>, game: GameId, remedy: Remedy) -> Reply<Repaired> {
    hub.repair_game(game, remedy).await.inspect(|_| reload_projectors(&hub))
}

fn reload_projectors(hub: &Hub) {
    for window in hub.app().webview_windows().values().filter(|window| window.label() != desk::LABEL) {
        // One that is closing has nothing to forget.
        window.reload().ok();
    }
}

/// `None` if the director cancels the dialog.
#[tauri::command]
#[specta::specta]
pub(super) async fn save_template_file(hub: Hub<'_>, game: TemplateGame, name: String) -> Reply<Option<PathBuf>> {
    let (app, template) = (hub.app().clone(), hub.ask(move |club| club.kept_template(game, &name)).await?);
    blocking(move || {
        let path = dialogs::save_file(&app, &template.file_stem(), "json");
        Ok(path.map(|path| template.write(&path).map(|()| path)).transpose()?)
    })
    .await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn open_template_file(hub: Hub<'_>, path: PathBuf) -> Reply<TemplateOpened> {
    let template = blocking(move || Ok(TemplateFile::read(&path)?)).await?;
    hub.change(move |session, _| session.club.add_template(template)).await
}
