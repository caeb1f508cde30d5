//! Every op that a poker game's line can name, with its fields.

use std::num::NonZeroU8;

use gyoji_club::rules::poker;
use gyoji_club::rules::{Chips, PlayerId};
use serde::Deserialize;

use crate::json::Object;

/// `C` is the settings of the game that is being run.
///
/// An op with no fields still has braces, so that it refuses unknown ones as the others do.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Op<C> {
    Register { player: Player },
    Unregister { player: Player },
    Void { player: Player },
    Settle { player: Player },
    HandOverPrize { player: Player },
    CloseRegistration {},
    OpenRegistration {},

    DrawSeats {},
    Start {},
    Pause {},
    Resume {},
    AdjustTime { by_ms: i64 },
    GoToLevel { level: u32 },

    Eliminate(Hand),
    Forfeit { player: Player, stack: Option<i64> },
    Away { player: Player },
    Back { player: Player },
    CountChips { players: Vec<Object<Count>> },

    ReassignElimination { player: Player, other: Player },
    ReorderElimination { player: Player, position: Position, other: Player },
    InsertElimination { player: Player, position: Position, other: Player },
    RemoveElimination { player: Player },

    ConfirmMoves {},
    ConfirmMove { player: Player },
    OverruleMove { player: Player, mover: Option<Player>, to_table: u32, to_seat: u8 },
    Move { player: Player, to_table: u32, to_seat: u8 },
    PutOffBreak {},
    BreakNow {},

    ChangeSettings { settings: Box<Object<C>>, earlier_payments: Option<EarlierPayments> },
    Cancel {},

    CallForPlayers {},
    Turn(Turn),

    Undo {},
    Redo {},
    View {},
    Ledger {},
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Player(u32);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Hand {
    pub(super) players: Vec<Object<Bust>>,
    pub(super) button: Option<NonZeroU8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Turn {
    /// `null` stops the time bank, so it has to be spelt out.
    #[serde(deserialize_with = "Option::deserialize")]
    pub(super) seat: Option<u8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Bust {
    player: Player,
    stack: Option<i64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Count {
    player: Player,
    /// `null` forgets the count, so it has to be spelt out.
    #[serde(deserialize_with = "Option::deserialize")]
    stack: Option<i64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Position {
    Above,
    Tied,
    Below,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum EarlierPayments {
    Mistyped,
    Made,
}

impl From<Player> for PlayerId {
    fn from(Player(id): Player) -> Self {
        Self(id)
    }
}

impl From<Object<Bust>> for poker::Bust {
    fn from(Object(Bust { player, stack }): Object<Bust>) -> Self {
        Self { player: player.into(), stack: stack.map(Chips) }
    }
}

impl From<Object<Count>> for poker::StackCount {
    fn from(Object(Count { player, stack }): Object<Count>) -> Self {
        Self { player: player.into(), stack: stack.map(Chips) }
    }
}

impl From<Position> for poker::Slot {
    fn from(position: Position) -> Self {
        match position {
            Position::Above => Self::Above,
            Position::Tied => Self::Tied,
            Position::Below => Self::Below,
        }
    }
}

impl From<EarlierPayments> for poker::EarlierPayments {
    fn from(payments: EarlierPayments) -> Self {
        match payments {
            EarlierPayments::Mistyped => Self::Mistyped,
            EarlierPayments::Made => Self::Made,
        }
    }
}
