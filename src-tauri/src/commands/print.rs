//! Sheets, and the dialogs that place them.

use std::path::PathBuf;

use gyoji_club::rules::PlayerId;
use gyoji_club::{GameId, Language, Paper, SeasonId, SheetKind};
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
    let hub = hub.inner().clone();
    blocking(move || match destination {
        Destination::Viewer => {
            let (path, missing_characters) = printout.write_for_viewer(hub.folder(), language, paper)?;
            // With no viewer the file is still there, and the desk says where.
            tauri_plugin_opener::open_path(&path, None::<&str>).ok();
            Ok(Some(Printed { path, missing_characters }))
        }
        Destination::ChosenFile => {
            let Some(path) = dialogs::save_file(hub.app(), &printout.file_stem(), "pdf") else { return Ok(None) };
            Ok(Some(Printed { missing_characters: printout.write(&path, language, paper)?, path }))
        }
    })
    .await
}
