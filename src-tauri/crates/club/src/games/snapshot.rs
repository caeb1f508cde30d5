//! One game at one moment.

use gyoji_rules::poker::PokerGame;
use gyoji_rules::{GameState, Instant, Names, Person, PlayerId};
use gyoji_store::{GameRow, ShownNames};

use super::open_game::OpenGame;
use crate::roster::{DemoScope, Roster};
use crate::{Problem, Result};

/// An open game, with all that a view of it needs.
pub(crate) struct GameSnapshot<'a> {
    pub(crate) row: &'a GameRow,
    pub(super) open: &'a OpenGame,
    pub(crate) state: GameState<'a>,
    pub(crate) roster: &'a Roster,
    /// In the game's time.
    pub(crate) now: Instant,
}

impl<'a> GameSnapshot<'a> {
    /// `now` is in the club's time.
    pub(super) fn new(row: &'a GameRow, open: &'a OpenGame, roster: &'a Roster, now: Instant) -> Self {
        Self { row, open, state: open.record.state(), roster, now: now + open.ahead }
    }

    pub(crate) fn poker(&self) -> Result<&'a dyn PokerGame> {
        Ok(self.state.poker()?)
    }

    pub(crate) fn scope(&self) -> DemoScope {
        self.row.is_demo.then_some(self.row.id)
    }

    /// The names that a quiz round shows in place of the players' own.
    pub(crate) fn shown_names(&self) -> &'a ShownNames {
        &self.open.shown_names
    }

    /// The time of a command: the one given, or else the present. A time before the last command's is refused.
    pub(super) fn moment(&self, given: Option<Instant>) -> Result<Instant> {
        match (given, self.open.record.last_at()) {
            (Some(given), Some(at)) if given < at => Err(Problem::BeforeLastCommand { at }.into()),
            _ => Ok(given.unwrap_or(self.now)),
        }
    }

    /// A demo knows only its own players, and other games know none of those.
    pub(super) fn check_knows(&self, id: PlayerId) -> Result<()> {
        let is_known = self.roster.get(id).is_some_and(|listed| listed.player.demo_game == self.scope());
        if is_known { Ok(()) } else { Err(Problem::UnknownPlayer { id }.into()) }
    }

    /// The id that this person is in the game under, if they are.
    pub(crate) fn entered_as(&self, player: PlayerId) -> Option<PlayerId> {
        self.roster.ids_of(player).find(|&id| self.state.has_entered(id))
    }
}

impl Names for GameSnapshot<'_> {
    fn person(&self, id: PlayerId) -> Person {
        self.shown_names().get(&id).map_or_else(|| self.roster.person(id), |name| Person { id, name: name.clone() })
    }

    fn affiliation(&self, id: PlayerId) -> String {
        self.roster.get(id).map(|listed| listed.player.details.affiliation.clone()).unwrap_or_default()
    }
}
