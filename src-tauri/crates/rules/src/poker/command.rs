//! What a director can ask of a poker game. Each game refuses what belongs to the other.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::Seat;
use crate::{Chips, PlayerId, Span, mtt, sng};

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "op", rename_all = "snake_case")]
pub enum Command {
    /// Also a late entry and a re-entry.
    Register {
        players: Vec<PlayerId>,
    },
    Unregister {
        player: PlayerId,
    },
    /// Takes back the player's latest entry, with its money, chips and place.
    VoidEntry {
        player: PlayerId,
    },
    /// The player pays, or gets back, the difference to a changed price.
    Settle {
        player: PlayerId,
    },
    HandOverPrize {
        player: PlayerId,
    },
    SetRegistration {
        open: bool,
    },

    DrawSeats,
    /// Draws the seats too, if they are not drawn.
    Start,
    /// The scheduled start. Undoing it switches the tournament to a start by hand.
    StartOnSchedule,
    Pause,
    Resume,
    AdjustTime {
        by: Span,
    },
    /// To the start of a row of the structure, counted from 0.
    GoToPeriod {
        period: u32,
    },
    /// Sets the clock back by time that ran while the app was closed or asleep.
    GiveBack {
        gap: Span,
    },

    /// Everyone who went out in one hand.
    Eliminate {
        players: Vec<Bust>,
        /// The seat that had it. A Sit & Go needs it when stacks were equal.
        button: Option<u8>,
    },
    /// Without a stack, the last count leaves play, or else an average stack.
    Forfeit {
        player: PlayerId,
        stack: Option<Chips>,
    },
    Correct {
        correction: Correction,
    },
    SetAway {
        player: PlayerId,
        away: bool,
    },
    CountChips {
        counts: Vec<StackCount>,
    },

    ConfirmMoves,
    ConfirmMove {
        player: PlayerId,
    },
    /// Replaces `player`'s pending move by one of `mover` to `to`.
    OverruleMove {
        player: PlayerId,
        mover: PlayerId,
        to: Seat,
    },
    /// Made at once. If the seat is taken, the two swap.
    MoveByHand {
        player: PlayerId,
        to: Seat,
    },
    /// "Not yet", for a table break or the final table.
    PutOffBreak,
    BreakNow,

    ChangeSettings {
        settings: Box<mtt::Settings>,
        earlier_payments: Option<EarlierPayments>,
    },
    Cancel,
    Floor {
        action: mtt::FloorAction,
    },
    Cash {
        action: mtt::CashAction,
    },

    /// Puts out a Sit & Go's call for players, or extends it.
    CallForPlayers,
    /// Starts a Sit & Go as `Start` does, but turns the reel first.
    Spin,
    SkipReel,
    /// Ends the time bank's running turn and starts this seat's. `None` stops it between hands.
    GiveTurn {
        seat: Option<u8>,
    },
    ChangeSngSettings {
        settings: Box<sng::Settings>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
pub struct Bust {
    pub player: PlayerId,
    /// At the start of the hand.
    pub stack: Option<Chips>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct StackCount {
    pub player: PlayerId,
    /// `None` forgets the count.
    pub stack: Option<Chips>,
}

/// A change to an earlier elimination, which is named by the player who now holds it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Correction {
    /// It was `other` who went out. If they are out too, the two change places.
    GiveTo {
        player: PlayerId,
        other: PlayerId,
    },
    Reorder {
        player: PlayerId,
        slot: Slot,
        other: PlayerId,
    },
    /// `player` went out earlier, unnoticed.
    Insert {
        player: PlayerId,
        slot: Slot,
        other: PlayerId,
    },
    Remove {
        player: PlayerId,
    },
}

/// Where a finish lies beside another player's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Above,
    Tied,
    Below,
}

/// What a new buy-in means for the payments already taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum EarlierPayments {
    /// People paid the new price all along.
    Mistyped,
    /// People paid the old price, and owe or are owed the difference.
    Made,
}
