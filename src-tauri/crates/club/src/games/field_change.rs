//! When a correction to an earlier stage changes who should be in a later one: a quiz's round, or an event's last day.

use gyoji_rules::{ByGame, Instant, Names, Person, PlayerId};
use gyoji_store::GameId;
use serde::Serialize;
use specta::Type;

use super::GamesMut;
use super::snapshot::GameSnapshot;
use crate::{Explained, Failure, Result};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum FieldChange {
    /// A round or a flight that this game drew on is in play again.
    Reopened { round: String },
    Changed {
        leave: Vec<Person>,
        join: Vec<Person>,
        /// Why the players can only be kept as they are.
        cannot_follow: Option<Explained>,
    },
}

impl GameSnapshot<'_> {
    pub(super) fn changed_field(
        &self,
        leave: Vec<PlayerId>,
        join: Vec<PlayerId>,
        cannot_follow: Option<impl Into<Failure>>,
    ) -> FieldChange {
        let people = |players: Vec<PlayerId>| players.into_iter().map(|player| self.person(player)).collect();
        let explain =
            |failure: Failure| Explained { player_name: failure.player().map(|it| self.person(it).name), failure };
        FieldChange::Changed {
            leave: people(leave),
            join: people(join),
            cannot_follow: cannot_follow.map(Into::into).map(explain),
        }
    }
}

impl GamesMut<'_> {
    /// Answers a [`FieldChange`]: `follow` takes the correction, and otherwise the game stays as it is.
    pub fn review_field(&mut self, id: GameId, follow: bool, at: Option<Instant>) -> Result<u32> {
        match self.read().snapshot(id)?.state {
            ByGame::Mtt(_) if self.read().with_flights(id).len() > 1 => self.review_flights(id, follow, at),
            _ => self.review_round(id, follow, at),
        }
    }
}
