//! What a caller tells the readers of cells.

use super::row::Row;
use super::separator::Separator;
use crate::error::RosterError;

pub(crate) struct ReadOptions<'a> {
    pub(crate) sheet: Option<&'a str>,
    pub(crate) separator: Option<Separator>,
    pub(crate) encoding: Option<&'a str>,
    /// Finds the header among a list's first rows, and counts its known headings. The readers use it to choose the
    /// separator or the worksheet.
    pub(crate) header: fn(&[Row]) -> Option<(usize, &Row)>,
    /// Called with the work done and the total. It returns `false` to cancel.
    pub(crate) keep_going: &'a dyn Fn(u64, u64) -> bool,
}

impl ReadOptions<'_> {
    pub(super) fn report(&self, done: u64, of: u64) -> Result<(), RosterError> {
        if (self.keep_going)(done, of) { Ok(()) } else { Err(RosterError::CalledOff) }
    }
}
