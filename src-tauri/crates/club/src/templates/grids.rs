//! A blind structure or a table of prizes from a spreadsheet. Nothing is stored: it goes back into the form.

use gyoji_import::{ListError, ListSource, MAX_ROSTER_BYTES};
use gyoji_rules::{Currency, Payouts, Structure};

use crate::{ImportSource, Result, files};

/// A level that gives no length gets `usual_minutes`.
pub fn read_structure(source: &ImportSource, usual_minutes: u32) -> Result<Structure> {
    let structure = read(source, |source| gyoji_import::read_structure(source, usual_minutes))?;
    Ok(structure.validate().map(|()| structure)?)
}

/// Bare figures that add up to 100 are percentages, unless the director is editing `amounts`.
pub fn read_prizes(source: &ImportSource, currency: Currency, amounts: bool) -> Result<Payouts> {
    let payouts = read(source, |source| gyoji_import::read_prizes(source, currency, amounts))?;
    Ok(payouts.validate().map(|()| payouts)?)
}

fn read<T>(source: &ImportSource, grid: impl FnOnce(ListSource) -> std::result::Result<T, ListError>) -> Result<T> {
    Ok(match source {
        ImportSource::File { path } => grid(ListSource::File(&files::read(path, MAX_ROSTER_BYTES)?)),
        ImportSource::Pasted { text } => grid(ListSource::Pasted(text)),
    }?)
}
