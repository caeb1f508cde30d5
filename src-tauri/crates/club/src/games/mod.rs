//! Tournaments, Sit & Gos and quiz rounds: creating them, their commands, and their views.

mod authors;
mod command_options;
mod commit;
mod field_change;
mod home_lists;
mod known_games;
mod lifecycle;
mod lists;
mod open_game;
mod opening;
mod passing_time;
mod phone_lookups;
mod phone_view;
mod placings;
mod play;
mod poker;
mod quiz;
mod rating_updates;
mod registering;
mod run_again;
mod search;
mod sheet_kinds;
mod sit_and_go;
mod snapshot;
mod tournament;
mod undoing;
mod views;

use gyoji_rules::Instant;
use gyoji_store::Store;

pub use self::authors::ViewMoment;
pub use self::command_options::CommandOptions;
pub use self::field_change::FieldChange;
pub use self::home_lists::GameSummary;
use self::known_games::KnownGames;
pub use self::lists::{Entrant, EntrantOrder, LedgerPage, NamedLine, RecordLine, SeatedPerson};
pub use self::passing_time::{LastSeen, Tick};
pub use self::phone_lookups::Whereabouts;
pub use self::phone_view::{Contender, PhoneView, PokerPhoneView, QuizPhoneView};
pub(crate) use self::placings::{poker_placings, quiz_placings};
pub use self::quiz::{
    EntryLine, MarksPreview, NewIds, QuizHistory, QuizPane, QuizView, Reading, RoundPlayed, RoundStandings,
    ScorePreview,
};
pub use self::registering::count_names;
pub use self::search::{Candidate, Found};
pub use self::sheet_kinds::SheetKind;
pub(crate) use self::sit_and_go::evening_of;
pub use self::sit_and_go::{History, HouseTotal, try_multipliers};
pub(crate) use self::snapshot::GameSnapshot;
pub use self::tournament::bags::BagRow;
pub use self::tournament::cash::AccountFilter;
pub use self::tournament::logos::GameLogo;
pub use self::tournament::pots::Pot;
pub use self::views::{GameView, Pane, PokerPane, PokerView, SharedTable};
use gyoji_rules::rating::RatingLadder;

use crate::Result;
use crate::roster::Roster;
use crate::shared::Shared;

/// What this part keeps in memory. Other parts reach it only through [`Games`] and [`GamesMut`].
pub(crate) struct GamesState {
    known_games: KnownGames,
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
        let known_games = KnownGames::read(shared.store())?;
        let ladder = RatingLadder::new(shared.store().rating_scale()?, []);
        let mut state = Self { known_games, ladder, seed, last_tick: shared.now() };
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
