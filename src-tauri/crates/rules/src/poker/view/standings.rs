//! Where each person stands, and what the director can do with them.

use std::collections::HashMap;

use serde::Serialize;
use specta::Type;

use crate::poker::{Finish, Seat};
use crate::{Chips, Names, Page, Person, PlayerId, Slice};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct Standing {
    pub player: PlayerId,
    pub entries: u32,
    /// The old seat while a move is pending.
    pub seat: Option<Seat>,
    pub moving_to: Option<Seat>,
    pub finish: Option<Finish>,
    pub stack: Option<Chips>,
    pub away: bool,
    pub floor: FloorStanding,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct FloorStanding {
    /// Among the alternates, from 1.
    pub waiting: Option<u32>,
    pub locked: bool,
    pub penalty_rounds: Option<u32>,
    pub disqualified: bool,
    pub rebuys: u32,
    pub add_ons: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum PlayerAction {
    Register,
    ReEnter,
    Bust,
    Move,
    MarkAway,
    MarkBack,
    Forfeit,
    Unregister,
    VoidEntry,
    CorrectFinish,
    InsertFinish,
    Rebuy,
    AddOn,
    VoidRebuy,
    VoidAddOn,
    SetPaying,
    SetKnockout,
    Lock,
    Unlock,
    Penalize,
    EndPenalty,
    Disqualify,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct PlaceChange {
    pub player: Person,
    /// `None` is still playing.
    pub before: Option<Finish>,
    pub after: Option<Finish>,
}

impl PlaceChange {
    /// Best first.
    pub(crate) fn between(
        before: impl Iterator<Item = Finish>,
        after: impl Iterator<Item = Finish>,
        names: &dyn Names,
        slice: Slice,
    ) -> Page<Self> {
        let mut before: HashMap<_, _> = before.map(|finish| (finish.player, finish)).collect();
        let mut changes: Vec<_> =
            after.map(|after| (after.player, before.remove(&after.player), Some(after))).collect();
        changes.extend(before.into_values().map(|finish| (finish.player, Some(finish), None)));
        changes.retain(|(_, before, after)| before != after);
        changes.sort_by_key(|&(player, _, after)| (after.map(|finish| finish.place), player));
        slice.of(changes, |(player, before, after)| Self { player: names.person(player), before, after })
    }
}
