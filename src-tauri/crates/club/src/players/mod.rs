//! The club's players: their list and pages, merging and erasing them, their ratings, and imports of lists.

mod career;
mod imports;
mod members;
mod merging;
mod profiles;
mod ratings;

use gyoji_store::Store;

pub use self::career::{Balance, Career, CareerFilter, CareerGame, GamesPlayed, MergedRecord};
pub(crate) use self::imports::fill_blanks;
pub use self::imports::{
    AlikeRows, ImportDoubt, ImportPlan, ImportPreview, ImportSource, ImportSummary, Imported, Namesake, PastImport,
    PendingImport, PendingImportView, PreviewRow, RowChoice, RowDoubt, RowFate, RowQuestion, TakenBack,
};
pub(crate) use self::members::player_rows;
pub use self::members::{Member, MemberSearch};
pub use self::profiles::read_portrait;
pub use self::ratings::{Ranked, RatedGame};
use crate::branding::BrandingState;
use crate::games::{Games, GamesMut, GamesState};
use crate::roster::Roster;
use crate::shared::Shared;

/// Reads the club's players.
#[derive(Clone, Copy)]
pub struct Players<'a> {
    store: &'a Store,
    roster: &'a Roster,
    games: Games<'a>,
}

/// Changes the club's players. That can reach their games: an import registers people, and a merge changes ratings.
pub struct PlayersMut<'a> {
    shared: &'a mut Shared,
    roster: &'a mut Roster,
    branding: &'a mut BrandingState,
    games: &'a mut GamesState,
}

impl<'a> Players<'a> {
    pub(crate) fn new(shared: &'a Shared, roster: &'a Roster, games: &'a GamesState) -> Self {
        Self { store: shared.store(), roster, games: Games::new(shared, roster, games) }
    }
}

impl<'a> PlayersMut<'a> {
    pub(crate) fn new(
        shared: &'a mut Shared,
        roster: &'a mut Roster,
        branding: &'a mut BrandingState,
        games: &'a mut GamesState,
    ) -> Self {
        Self { shared, roster, branding, games }
    }

    fn read(&self) -> Players<'_> {
        Players::new(self.shared, self.roster, self.games)
    }

    fn games_mut(&mut self) -> GamesMut<'_> {
        GamesMut::new(self.shared, self.roster, self.games)
    }
}
