//! Any kind of error, since a file of questions can be wrong in the ways that pasted ones can.

use super::night::NightError;
use super::paste::PasteError;
use super::roster::RosterError;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ListError {
    Roster(RosterError),
    Paste(PasteError),
    Night(NightError),
}

impl From<RosterError> for ListError {
    fn from(error: RosterError) -> Self {
        Self::Roster(error)
    }
}

impl From<PasteError> for ListError {
    fn from(error: PasteError) -> Self {
        Self::Paste(error)
    }
}

impl From<NightError> for ListError {
    fn from(error: NightError) -> Self {
        Self::Night(error)
    }
}
