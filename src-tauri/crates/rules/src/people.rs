//! Players are ids in the record, and get their names only in a view.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::Refusal;
use crate::refusal::ensure;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Type)]
pub struct PlayerId(pub u32);

/// A player as a screen shows them: no two have the same `name`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Person {
    pub id: PlayerId,
    pub name: String,
}

pub trait Names {
    fn person(&self, id: PlayerId) -> Person;

    fn affiliation(&self, _: PlayerId) -> String {
        String::new()
    }
}

/// A list of players names someone, and nobody twice.
pub(crate) fn check_list(players: impl IntoIterator<Item = PlayerId>) -> Result<(), Refusal> {
    let mut seen = HashSet::new();
    players.into_iter().try_for_each(|player| ensure(seen.insert(player), Refusal::PlayerListedTwice { player }))?;
    ensure(!seen.is_empty(), Refusal::NoPlayersGiven)
}
