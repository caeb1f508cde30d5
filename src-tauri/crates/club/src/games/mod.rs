//! Tournaments, Sit & Gos and quiz rounds: creating them, their commands, and their views.

mod again;
mod audience;
mod authors;
mod bags;
mod cash;
mod catalogue;
mod commit;
mod demo;
mod field_change;
mod flights;
mod glance;
mod lifecycle;
mod lists;
mod logos;
mod open_game;
mod options;
mod placings;
mod play;
mod poker;
mod pots;
mod quiz;
mod ratings;
mod reading;
mod registering;
mod search;
mod sheets;
mod sit_and_go;
mod snapshot;
mod summaries;
mod tick;
mod undoing;
mod views;

use gyoji_rules::Instant;
use gyoji_store::Store;

pub use self::audience::Whereabouts;
pub use self::authors::ViewMoment;
pub use self::bags::BagRow;
pub use self::cash::AccountFilter;
use self::catalogue::Catalogue;
pub use self::field_change::FieldChange;
pub use self::glance::{Contender, Glance, PokerGlance, QuizGlance};
pub use self::lists::{Entrant, EntrantOrder, LedgerPage, NamedLine, RecordLine, SeatedPerson};
pub use self::logos::GameLogo;
pub use self::options::CommandOptions;
pub(crate) use self::placings::{poker_placings, quiz_placings};
pub use self::pots::Pot;
pub use self::quiz::{
    EntryLine, MarksPreview, NewIds, QuizHistory, QuizPane, QuizView, Reading, RoundPlayed, RoundStandings,
    ScorePreview,
};
pub use self::registering::count_names;
pub use self::search::{Candidate, Found};
pub use self::sheets::SheetKind;
pub(crate) use self::sit_and_go::evening_of;
pub use self::sit_and_go::{History, HouseTotal, try_multipliers};
pub(crate) use self::snapshot::GameSnapshot;
pub use self::summaries::GameSummary;
pub use self::tick::{LastSeen, Tick};
pub use self::views::{GameView, Pane, PokerPane, PokerView, SharedTable};
use gyoji_rules::rating::RatingLadder;

use crate::Result;
use crate::roster::Roster;
use crate::shared::Shared;

/// What this part keeps in memory. Other parts reach it only through [`Games`] and [`GamesMut`].
pub(crate) struct GamesState {
    catalogue: Catalogue,
    /// The ratings, which follow from the results of the Sit & Gos.
    ladder: RatingLadder,
    /// Makes every draw repeatable.
    seed: Option<u64>,
    last_tick: Instant,
}

/// Reads the club's games.
#[derive(Clone, Copy)]
pub struct Games<'a> {
    shared: &'a Shared,
    roster: &'a Roster,
    state: &'a GamesState,
}

/// Changes the club's games. A registration may also add players to the roster.
pub struct GamesMut<'a> {
    shared: &'a mut Shared,
    roster: &'a mut Roster,
    state: &'a mut GamesState,
}

impl GamesState {
    pub(crate) fn read(shared: &mut Shared, roster: &mut Roster, seed: Option<u64>) -> Result<Self> {
        let catalogue = Catalogue::read(shared.store())?;
        let ladder = RatingLadder::new(shared.store().rating_scale()?, []);
        let mut state = Self { catalogue, ladder, seed, last_tick: shared.now() };
        let mut games = GamesMut::new(shared, roster, &mut state);
        games.open_unlisted();
        games.rate_afresh();
        Ok(state)
    }
}

impl<'a> Games<'a> {
    pub(crate) fn new(shared: &'a Shared, roster: &'a Roster, state: &'a GamesState) -> Self {
        Self { shared, roster, state }
    }

    fn store(&self) -> &'a Store {
        self.shared.store()
    }
}

impl<'a> GamesMut<'a> {
    pub(crate) fn new(shared: &'a mut Shared, roster: &'a mut Roster, state: &'a mut GamesState) -> Self {
        Self { shared, roster, state }
    }

    fn read(&self) -> Games<'_> {
        Games::new(self.shared, self.roster, self.state)
    }
}
