//! Printing sheets, to the PDF viewer or to a file.

use std::path::PathBuf;

use gyoji_club::rules::PlayerId;
use gyoji_club::{Download, GameId, Language, Paper, Printout, SeasonId, SheetKind};
use gyoji_host_macros::request;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::faults::Reply;
use crate::host::Host;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
enum Destination {
    /// Into the data folder, and from there to the system's viewer to be printed.
    Viewer,
    ChosenFile,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Subject {
    Game { game: GameId, sheet: SheetKind },
    Receipt { game: GameId, player: PlayerId },
    Leaderboard,
    Season { season: SeasonId },
}

#[derive(Debug, Serialize, Type)]
struct Printed {
    path: PathBuf,
    missing_characters: Vec<String>,
}

/// `None` if the director cancels the dialog.
#[request(MainDesk)]
fn print(
    host: &Host,
    subject: Subject,
    language: Language,
    paper: Paper,
    destination: Destination,
) -> Reply<Option<Printed>> {
    let printout = gather(host, subject)?;
    match destination {
        Destination::Viewer => {
            let (path, missing_characters) = printout.write_for_viewer(host.folder(), host.reader(language), paper)?;
            // With no viewer the file is still there, and the desk says where.
            host.system().open_in_viewer(&path);
            Ok(Some(Printed { path, missing_characters }))
        }
        Destination::ChosenFile => {
            let Some(path) = host.system().choose_file_to_save(&printout.file_stem(), "pdf") else { return Ok(None) };
            Ok(Some(Printed { missing_characters: printout.write(&path, host.reader(language), paper)?, path }))
        }
    }
}

/// For a second desk, whose browser saves or prints it.
#[request(Desk)]
fn download_sheet(host: &Host, subject: Subject, language: Language, paper: Paper) -> Reply<Download> {
    Ok(gather(host, subject)?.download(host.reader(language), paper))
}

fn gather(host: &Host, subject: Subject) -> Reply<Printout> {
    let printout = host.read(|club| match subject {
        Subject::Game { game, sheet } => club.printing().game_sheet(game, sheet),
        Subject::Receipt { game, player } => club.printing().receipt(game, player),
        Subject::Leaderboard => club.printing().leaderboard(),
        Subject::Season { season } => club.printing().season(season),
    })?;
    Ok(printout.with_players_code(host.sharing().players_code().as_deref().cloned()))
}
