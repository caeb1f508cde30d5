//! What a caller tells the readers of cells.

use super::row::Row;
use super::separator::Separator;
use crate::error::RosterError;

pub(crate) struct Request<'a> {
    pub(crate) sheet: Option<&'a str>,
    pub(crate) separator: Option<Separator>,
    pub(crate) encoding: Option<&'a str>,
    /// Finds the header among a list's first rows, and counts its known headings. That tells which separator or sheet
    /// is meant.
    pub(crate) header: fn(&[Row]) -> Option<(usize, &Row)>,
    /// Is told how much of how much is done, and says whether to go on.
    pub(crate) go_on: &'a dyn Fn(u64, u64) -> bool,
}

impl Request<'_> {
    pub(super) fn report(&self, done: u64, of: u64) -> Result<(), RosterError> {
        if (self.go_on)(done, of) { Ok(()) } else { Err(RosterError::CalledOff) }
    }
}
