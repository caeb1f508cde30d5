//! Spreadsheets, and results to share. The file is chosen in a call of its own, so that the desk shows progress only
//! once there is work.

use std::path::PathBuf;
use std::sync::Arc;

use gyoji_club::{ExportFormat, ExportSubject, GameId, Language, ResultsSummary, SheetKind, write_picture};

use super::Hub;
use crate::dialogs;
use crate::hub::{Reply, blocking};

/// `None` if the director cancels the dialog.
#[tauri::command]
#[specta::specta]
pub(super) async fn choose_export_file(
    hub: Hub<'_>,
    subject: ExportSubject,
    format: ExportFormat,
) -> Reply<Option<PathBuf>> {
    choose_file(&hub, subject, format.extension()).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn export_list(
    hub: Hub<'_>,
    subject: ExportSubject,
    format: ExportFormat,
    language: Language,
    path: PathBuf,
) -> Reply<()> {
    let progress = hub.begin_long_work();
    let (mut export, mut has_more) = (hub.ask(move |club| club.begin_export(subject)).await?, true);
    while has_more {
        let progress = Arc::clone(&progress);
        (has_more, export) = hub.ask(move |club| Ok((club.gather_more(&mut export, &progress)?, export))).await?;
    }
    blocking(move || Ok(export.write(&path, language, format, &progress)?)).await
}

#[tauri::command]
#[specta::specta]
pub(super) async fn results_summary(hub: Hub<'_>, game: GameId, language: Language) -> Reply<ResultsSummary> {
    let printout = hub.ask(move |club| club.printout(game, SheetKind::Results)).await?;
    Ok(printout.summary(language)?)
}

/// `png` is in base64. `None` if the director cancels the dialog.
#[tauri::command]
#[specta::specta]
pub(super) async fn save_results_picture(hub: Hub<'_>, game: GameId, png: String) -> Reply<Option<PathBuf>> {
    let Some(path) = choose_file(&hub, ExportSubject::Results { game }, "png").await? else { return Ok(None) };
    blocking(move || Ok(write_picture(&path, &png).map(|()| Some(path))?)).await
}

async fn choose_file(hub: &Hub<'_>, subject: ExportSubject, extension: &'static str) -> Reply<Option<PathBuf>> {
    let (stem, app) = (hub.ask(move |club| club.export_file_stem(subject)).await?, hub.app().clone());
    blocking(move || Ok(dialogs::save_file(&app, &stem, extension))).await
}
