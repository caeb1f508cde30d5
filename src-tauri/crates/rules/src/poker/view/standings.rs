//! Where each person stands, and what the director can do with them.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::Serialize;
use specta::Type;

use crate::poker::{Finish, Seat};
use crate::{Chips, Money, Names, Page, Person, PlayerId, Slice};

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
    pub knockouts: u32,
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
    /// For a winner, who has no exit of their own to correct.
    CorrectWinner,
    InsertFinish,
    Rebuy,
    AddOn,
    VoidRebuy,
    VoidAddOn,
    SetPaying,
    SetKnockout,
    BonusChips,
    Lock,
    Unlock,
    Penalize,
    EndPenalty,
    Disqualify,
}

/// What a correction would do.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct CorrectionPreview {
    pub changes: Page<PlaceChange>,
    /// Those whose knockout it makes impossible, and will be asked about again.
    pub knockouts_to_ask: Vec<Person>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct PlaceChange {
    pub player: Person,
    /// `None` is still playing.
    pub before: Option<Finish>,
    pub after: Option<Finish>,
    pub bounties_before: Money,
    pub bounties_after: Money,
}

/// The places and the bounties won, at one moment.
pub(crate) struct Winnings {
    finishes: HashMap<PlayerId, Finish>,
    bounties: BTreeMap<PlayerId, Money>,
}

impl Winnings {
    pub(crate) fn new(finishes: impl IntoIterator<Item = Finish>, bounties: BTreeMap<PlayerId, Money>) -> Self {
        Self { finishes: finishes.into_iter().map(|finish| (finish.player, finish)).collect(), bounties }
    }

    /// Best first.
    pub(crate) fn changes_to(&self, then: &Self, names: &dyn Names, slice: Slice) -> Page<PlaceChange> {
        let everyone: BTreeSet<PlayerId> =
            [self, then].into_iter().flat_map(|it| it.finishes.keys().chain(it.bounties.keys())).copied().collect();
        let mut changed: Vec<_> = everyone.into_iter().filter(|&player| self.of(player) != then.of(player)).collect();
        changed.sort_by_key(|&player| then.of(player).0.map(|finish| finish.place));
        slice.of(changed, |player| {
            let ((before, bounties_before), (after, bounties_after)) = (self.of(player), then.of(player));
            PlaceChange { player: names.person(player), before, after, bounties_before, bounties_after }
        })
    }

    fn of(&self, player: PlayerId) -> (Option<Finish>, Money) {
        (self.finishes.get(&player).copied(), self.bounties.get(&player).copied().unwrap_or_default())
    }
}
