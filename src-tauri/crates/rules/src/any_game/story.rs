//! What one command did, for the record and for Undo's label.

use serde::Serialize;
use specta::Type;

use super::{AnyHappening, AnyRecord, OneOfTheGames};
use crate::happening::HAPPENINGS_SHOWN;
use crate::{Instant, Names, each_game};

/// The first happening is what was asked for, and the others followed from it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Story {
    pub happenings: Vec<AnyHappening>,
    /// Whether there were more than fit.
    pub cut_short: bool,
}

impl Story {
    pub fn of<G: OneOfTheGames>(game: &G, events: &[G::Event], names: &dyn Names, now: Instant) -> Self {
        let happenings = game.story(events, names, now);
        let cut_short = happenings.len() > HAPPENINGS_SHOWN;
        Self { happenings: happenings.into_iter().take(HAPPENINGS_SHOWN).map(G::any_happening).collect(), cut_short }
    }
}

impl AnyRecord {
    /// For an undo or a redo, it is the story of the command that was taken back or restored.
    pub fn story(&self, revision: u32, names: &dyn Names, now: Instant) -> Story {
        each_game!(self, record => Story::of(record.state(), record.events(record.subject(revision)), names, now))
    }
}
