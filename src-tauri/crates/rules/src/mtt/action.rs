//! The commands that only a multi-table tournament has: the floor's, and the cash desk's.

use serde::Deserialize;
use specta::Type;

use super::{DealMethod, DealTerms, Heads, Item, Paying};
use crate::poker::Seat;
use crate::{Chips, PlayerId};

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum FloorAction {
    /// An elimination, with what `Eliminate` leaves out. Under a big blind ante, `big_blind` is who paid it.
    KnockOut {
        players: Vec<Knockout>,
        big_blind: Option<PlayerId>,
    },
    /// Replaces `player`'s pending balancing move by the TDA's, given the seats that have the big blind in this hand.
    MoveByBlinds {
        player: PlayerId,
        from_big_blind: u8,
        to_big_blind: u8,
    },
    SetLocked {
        player: PlayerId,
        locked: bool,
    },
    SetSeatClosed {
        seat: Seat,
        closed: bool,
    },
    /// The first breaks first. Tables that are left out break after these, as usual.
    SetBreakOrder {
        tables: Vec<u32>,
    },
    /// `None` goes back to its number.
    NameTable {
        table: u32,
        name: Option<String>,
    },
    /// It stays open until one is closed, or the director has the tables break as usual again.
    AddTable,
    CloseTable {
        table: u32,
    },
    /// Tells the room that a short table is to stop play until it is filled.
    HaltTable {
        table: u32,
    },

    StartHandForHand,
    NextHand,
    EndHandForHand,

    /// By how much the race changed the chips in play.
    RaceChips {
        by: Chips,
    },
    /// Chips leave play, or the player sits out some rounds, or both.
    Penalize {
        player: PlayerId,
        chips: Chips,
        rounds: u32,
    },
    EndPenalty {
        player: PlayerId,
    },
    /// As a forfeit, and the player cannot come back.
    Disqualify {
        player: PlayerId,
        stack: Option<Chips>,
    },
    CallClock {
        table: Option<u32>,
    },
    EndCall,
    /// `None` takes it down.
    SetMessage {
        text: Option<String>,
    },
    /// Orders everyone in one tie, best first.
    BreakTie {
        players: Vec<PlayerId>,
    },
    /// In a tournament without names. Each figure is added, and may be negative.
    CountHeads {
        change: Heads,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum CashAction {
    /// An entry or a re-entry that is not taken in the usual way.
    Register {
        player: PlayerId,
        paying: Paying,
    },
    /// Corrects how the latest entry was taken.
    SetPaying {
        player: PlayerId,
        paying: Paying,
    },
    /// Someone who has just gone out comes back to their seat.
    Rebuy {
        player: PlayerId,
        owing: Option<bool>,
    },
    AddOn {
        player: PlayerId,
        owing: Option<bool>,
    },
    /// Everyone at a table who may still have one.
    AddOnForAll,
    /// Takes back the player's latest rebuy or add-on, with its money and chips.
    VoidPurchase {
        player: PlayerId,
        item: Item,
    },
    /// Who knocked the player out of one of their entries, counted from 1. `None` is the last time that they went out.
    SetKnockout {
        player: PlayerId,
        entry: Option<u32>,
        by: Vec<PlayerId>,
    },
    AcceptDeal {
        terms: DealTerms,
        method: DealMethod,
    },
    WithdrawDeal,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, Type)]
pub struct Knockout {
    pub player: PlayerId,
    /// At the start of the hand, before any ante.
    pub stack: Option<Chips>,
    /// Those who share the bounty.
    pub by: Vec<PlayerId>,
}
