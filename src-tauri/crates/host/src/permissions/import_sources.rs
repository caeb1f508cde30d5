//! What a second desk may import from.

use gyoji_club::{Failure, ImportSource, Problem};

use crate::caller::Caller;

/// A second desk can paste a list, but cannot name a file of the main computer.
pub(crate) fn check_may_read(caller: Caller, source: &ImportSource) -> Result<(), Failure> {
    let is_allowed = caller == Caller::MainDesk || matches!(source, ImportSource::Pasted { .. });
    if is_allowed { Ok(()) } else { Err(Problem::NotForThisDevice.into()) }
}
