//! Sheets and exports, and the dialogs that place them.

use std::fs;
use std::path::PathBuf;

use gyoji_club::rules::PlayerId;
use gyoji_club::{GameId, Language, Paper, Problem, SeasonId, SheetKind};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::Hub;
use crate::dialogs;
use crate::hub::{Reply, blocking};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub(super) enum Destination {
    /// Into the data folder, and from there to the system's viewer to be printed.
    Viewer,
    ChosenFile,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum Subject {
    Game { game: GameId, sheet: SheetKind },
    Receipt { game: GameId, player: PlayerId },
    Leaderboard,
    Season { season: SeasonId },
}

#[derive(Debug, Serialize, Type)]
pub(super) struct Printed {
    path: PathBuf,
    missing_characters: Vec<char>,
}

/// `None` if the director cancels the dialog.
#[tauri::command]
#[specta::specta]
pub(super) async fn print(
    hub: Hub<'_>,
    subject: Subject,
    language: Language,
    paper: Paper,
    destination: Destination,
) -> Reply<Option<Printed>> {
    let printout = hub
        .ask(move |club| match subject {
            Subject::Game { game, sheet } => club.printout(game, sheet),
            Subject::Receipt { game, player } => club.receipt_printout(game, player),
            Subject::Leaderboard => club.leaderboard_printout(),
            Subject::Season { season } => club.season_printout(season),
        })
        .await?;
    let (app, folder) = (hub.app().clone(), hub.folder().join("sheets"));
    blocking(move || {
        let path = match destination {
            Destination::Viewer => {
                fs::create_dir_all(&folder).map_err(|error| Problem::file(&folder, &error))?;
                Some(folder.join(format!("{}.pdf", printout.file_stem())))
            }
            Destination::ChosenFile => dialogs::save_file(&app, &printout.file_stem(), "pdf"),
        };
        let Some(path) = path else { return Ok(None) };
        let missing_characters = printout.write(&path, language, paper)?;
        if destination == Destination::Viewer {
            // With no viewer the file is still there, and the desk says where.
            tauri_plugin_opener::open_path(&path, None::<&str>).ok();
        }
        Ok(Some(Printed { path, missing_characters }))
    })
    .await
}

/// `None` if the director cancels the dialog.
#[tauri::command]
#[specta::specta]
pub(super) async fn export_results(hub: Hub<'_>, game: GameId, language: Language) -> Reply<Option<PathBuf>> {
    let stem = hub.ask(move |club| Ok(club.printout(game, SheetKind::Results)?.file_stem())).await?;
    let app = hub.app().clone();
    let Some(path) = blocking(move || Ok(dialogs::save_file(&app, &stem, "csv"))).await? else { return Ok(None) };
    hub.ask(move |club| club.export_results(game, language, &path).map(|()| Some(path))).await
}
