//! Players are ids in the record, and get their names only in a view.

use serde::{Deserialize, Serialize};
use specta::Type;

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
}
