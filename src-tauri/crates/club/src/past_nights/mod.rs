//! Importing nights that were played without Gyoji.
//!
//! [`PendingNights`] are read without the club, so hundreds of files make no game wait. The club then works out which
//! nights are new and who is who, to preview the import or to make it. It is taken back like an import of players.

mod already_imported;
mod people;
mod plan;
mod preview;
mod reading;
mod storing;

use gyoji_store::Store;

pub use self::plan::{NightsPlan, PersonChoice, SeasonsPlan};
pub use self::preview::{MatchedPerson, NightFate, NightLine, NightsPreview, PersonFate};
pub use self::reading::{NightsReading, PendingNights};
pub use self::storing::{FileOutcome, FileStatus, ImportedNights};
use crate::games::GamesState;
use crate::roster::Roster;
use crate::shared::Shared;

/// Compares past nights with what the club has.
#[derive(Clone, Copy)]
pub struct PastNights<'a> {
    store: &'a Store,
    roster: &'a Roster,
}

/// Adds past nights, with their players and seasons.
pub struct PastNightsMut<'a> {
    shared: &'a mut Shared,
    roster: &'a mut Roster,
    games: &'a mut GamesState,
}

impl<'a> PastNights<'a> {
    pub(crate) fn new(store: &'a Store, roster: &'a Roster) -> Self {
        Self { store, roster }
    }
}

impl<'a> PastNightsMut<'a> {
    pub(crate) fn new(shared: &'a mut Shared, roster: &'a mut Roster, games: &'a mut GamesState) -> Self {
        Self { shared, roster, games }
    }

    fn read(&self) -> PastNights<'_> {
        PastNights::new(self.shared.store(), self.roster)
    }
}
