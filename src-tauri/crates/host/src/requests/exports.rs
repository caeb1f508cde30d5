//! Exporting spreadsheets, and results to share. Choosing the file is a separate request, so that the desk shows no
//! progress while the dialog is open.

use std::path::PathBuf;

use gyoji_club::{ExportFormat, ExportSubject, GameId, Language, ResultsSummary, SheetKind, write_picture};
use gyoji_host_macros::request;

use crate::faults::Reply;
use crate::host::Host;

/// `None` if the director cancels the dialog.
#[request(MainDesk)]
fn choose_export_file(host: &Host, subject: ExportSubject, format: ExportFormat) -> Reply<Option<PathBuf>> {
    choose_file(host, subject, format.extension())
}

#[request(MainDesk)]
fn export_list(
    host: &Host,
    subject: ExportSubject,
    format: ExportFormat,
    language: Language,
    path: PathBuf,
) -> Reply<()> {
    let progress = host.desk_work().long_work.begin();
    let mut export = host.read(|club| club.printing().begin_export(subject))?;
    // The rows are gathered in batches, so that the club is unlocked in between for other commands.
    while host.read(|club| club.printing().gather_more(&mut export, &progress))? {}
    Ok(export.write(&path, host.reader(language), format, &progress)?)
}

#[request(Desk)]
fn results_summary(host: &Host, game: GameId, language: Language) -> Reply<ResultsSummary> {
    let printout = host.read(|club| club.printing().game_sheet(game, SheetKind::Results))?;
    Ok(printout.summary(host.reader(language))?)
}

/// `png` is in base64. `None` if the director cancels the dialog.
#[request(MainDesk)]
fn save_results_picture(host: &Host, game: GameId, png: String) -> Reply<Option<PathBuf>> {
    let Some(path) = choose_file(host, ExportSubject::Results { game }, "png")? else { return Ok(None) };
    write_picture(&path, &png)?;
    Ok(Some(path))
}

fn choose_file(host: &Host, subject: ExportSubject, extension: &str) -> Reply<Option<PathBuf>> {
    let stem = host.read(|club| club.printing().export_file_stem(subject))?;
    Ok(host.system().choose_file_to_save(&stem, extension))
}
