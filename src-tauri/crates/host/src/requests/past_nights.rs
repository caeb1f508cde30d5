//! Importing nights that were played without Gyoji.

use std::path::PathBuf;
use std::sync::Arc;

use gyoji_club::rules::Slice;
use gyoji_club::{ImportedNights, NightsPlan, NightsPreview, NightsReading, PendingNights, Problem, TemplateOpened};
use gyoji_host_macros::request;

use crate::faults::Reply;
use crate::host::Host;

/// Reads files and folders for the preview. This is long work, and does not lock the club.
#[request(MainDesk)]
fn read_nights(host: &Host, paths: Vec<PathBuf>, reading: NightsReading) -> Reply<()> {
    let nights = Arc::new(PendingNights::read(&paths, reading, &host.desk_work().long_work.begin())?);
    *host.pending_nights().lock() = Some(nights);
    Ok(())
}

#[request(MainDesk)]
fn close_nights(host: &Host) -> Reply<()> {
    *host.pending_nights().lock() = None;
    Ok(())
}

#[request(MainDesk)]
fn preview_nights(host: &Host, plan: NightsPlan, slice: Slice) -> Reply<NightsPreview> {
    let pending = pending(host)?;
    host.read(|club| club.past_nights().preview(&pending, &plan, slice))
}

#[request(MainDesk)]
fn import_nights(host: &Host, plan: NightsPlan) -> Reply<ImportedNights> {
    let pending = pending(host)?;
    host.change(|club| club.past_nights_mut().import(&pending, &plan))
}

/// `file` is as the preview gives it.
#[request(MainDesk)]
fn keep_save_as_template(host: &Host, file: u32) -> Reply<TemplateOpened> {
    let template = pending(host)?.template(file as usize)?;
    host.change(|club| club.templates_mut().add_template(template))
}

/// Whether files that were dropped on the desk are past nights, and not a list of players or questions.
#[request(MainDesk)]
fn are_past_nights(paths: Vec<PathBuf>) -> Reply<bool> {
    Ok(PendingNights::are_in(&paths))
}

fn pending(host: &Host) -> Reply<Arc<PendingNights>> {
    Ok(host.pending_nights().lock().clone().ok_or(Problem::CalledOff)?)
}
