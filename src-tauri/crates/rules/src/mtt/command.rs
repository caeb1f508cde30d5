//! What a director or a script can ask of a tournament. The names and fields are `gyoji-cli`'s, and are promised.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Bag, DealRow, EnvelopeRow, HeadCount, Settings};
use crate::deal_methods::DealMethod;
use crate::poker::{Hand, Paying, RelativePlace, Seat};
use crate::{Chips, Money, PlayerId, Span};

/// Where `null` means something, the field has `deserialize_with`, which makes it an error to leave it out.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum MttCommand {
    /// Also a late entry and a re-entry. Without `paying`, it is taken as the settings say.
    Register {
        player: PlayerId,
        #[serde(default)]
        paying: Option<Paying>,
        /// One of the settings' `entry_kinds`, counted from 1.
        #[serde(default)]
        kind: Option<u8>,
    },
    RegisterList {
        players: Vec<PlayerId>,
    },
    Unregister {
        player: PlayerId,
    },
    /// Takes back the player's latest entry, with its money, chips and place.
    #[serde(rename = "void")]
    VoidEntry {
        player: PlayerId,
    },
    OpenRegistration,
    CloseRegistration,

    DrawSeats,
    RedrawSeats,
    /// In a shootout, once every table has finished.
    NextRound,
    DrawLastHands,
    /// Ends the day with a count for everyone who is left. Giving it again corrects the counts.
    Bag {
        #[serde(rename = "players")]
        bags: Vec<Bag>,
    },
    /// A mystery bounty's list. Without `envelopes` it is Gyoji's proposal.
    SetEnvelopes {
        #[serde(default)]
        envelopes: Option<Vec<EnvelopeRow>>,
    },
    /// For the knockout of `player`, or else the oldest that is due. Without `amount` Gyoji draws it.
    OpenEnvelope {
        #[serde(default)]
        player: Option<PlayerId>,
        #[serde(default)]
        amount: Option<Money>,
    },
    /// The club gives this one to each flight when their event's settings change.
    #[serde(skip)]
    FollowEvent {
        settings: Box<Settings>,
        earlier_payments: Option<EarlierPayments>,
    },
    /// Draws the seats too, if they are not drawn. After a bagging it starts the next day.
    Start,
    /// The club gives this one at the scheduled time. Undoing it switches the tournament to a start by hand.
    #[serde(skip)]
    StartOnSchedule,
    Pause,
    Resume,
    AdjustTime {
        #[serde(rename = "by_ms")]
        by: Span,
    },
    GoToLevel {
        level: u32,
    },
    /// To the start of a row of the structure, counted from 0. Unlike a level, it can be a break.
    GoToPeriod {
        period: u32,
    },
    /// Sets the clock back by time that ran while the app was closed or asleep.
    GiveBack {
        #[serde(rename = "gap_ms")]
        gap: Span,
    },

    Eliminate(Hand),
    /// The player's chips leave play: `stack`, or else their last count, or else an average stack.
    Forfeit {
        player: PlayerId,
        #[serde(default)]
        stack: Option<Chips>,
    },
    Away {
        player: PlayerId,
    },
    Back {
        player: PlayerId,
    },
    CountChips {
        #[serde(rename = "players")]
        counts: Vec<StackCount>,
    },
    /// In a tournament without names. Each figure is added, and may be negative.
    CountHeads(HeadCount),

    /// It was `other` who went out. If they are out too, the two change places.
    ReassignElimination {
        player: PlayerId,
        other: PlayerId,
    },
    ReorderElimination {
        player: PlayerId,
        position: RelativePlace,
        other: PlayerId,
    },
    /// `player` went out earlier, and nobody noticed.
    InsertElimination {
        player: PlayerId,
        position: RelativePlace,
        other: PlayerId,
    },
    RemoveElimination {
        player: PlayerId,
    },
    /// Orders everyone in one tie, best first.
    BreakTie {
        players: Vec<PlayerId>,
    },

    ConfirmMoves,
    ConfirmMove {
        player: PlayerId,
    },
    /// Replaces `player`'s pending move by one to another seat, or by one of `mover`.
    OverruleMove {
        player: PlayerId,
        #[serde(default)]
        mover: Option<PlayerId>,
        to_table: u32,
        to_seat: u8,
    },
    /// It is made at once. If the seat is taken, the two swap.
    #[serde(rename = "move")]
    MoveByHand {
        player: PlayerId,
        to_table: u32,
        to_seat: u8,
    },
    /// Replaces `player`'s pending balancing move by the TDA's, given the seats that have the big blind in this hand.
    MoveByBlinds {
        player: PlayerId,
        from_big_blind: u8,
        to_big_blind: u8,
    },
    /// Delays a table break, or the draw of the final table.
    PutOffBreak,
    BreakNow,

    Lock {
        player: PlayerId,
    },
    Unlock {
        player: PlayerId,
    },
    CloseSeat(Seat),
    OpenSeat(Seat),
    /// The first breaks first. Tables that are left out break after these, in the usual order.
    SetBreakOrder {
        tables: Vec<u32>,
    },
    /// `null` goes back to its number.
    NameTable {
        table: u32,
        #[serde(deserialize_with = "Option::deserialize")]
        #[specta(type = Option<String>)]
        name: Option<String>,
    },
    /// It stays open until a table is closed, or the director has the tables break as usual again.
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
        #[serde(rename = "by_chips")]
        by: Chips,
    },
    /// Chips leave play, or the player sits out some rounds, or both.
    Penalize {
        player: PlayerId,
        chips: Option<Chips>,
        rounds: Option<u32>,
    },
    EndPenalty {
        player: PlayerId,
    },
    /// Like a forfeit, but the player cannot come back.
    Disqualify {
        player: PlayerId,
        #[serde(default)]
        stack: Option<Chips>,
    },
    CallClock {
        table: Option<u32>,
    },
    EndCall,
    /// `null` takes it down.
    SetMessage {
        #[serde(deserialize_with = "Option::deserialize")]
        #[specta(type = Option<String>)]
        text: Option<String>,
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
        /// Whether it carries a new bounty, where that is not as the settings say.
        #[serde(default)]
        bounty: Option<bool>,
    },
    AddOn {
        player: PlayerId,
        owing: Option<bool>,
        /// One of the settings' `add_on_kinds`, counted from 1.
        #[serde(default)]
        kind: Option<u8>,
    },
    /// For everyone at a table who may still have one.
    AddOnForAll {
        #[serde(default)]
        kind: Option<u8>,
    },
    /// Chips that add nothing to the pool. With no `players`, everyone who is in gets them. Below zero takes some back.
    BonusChips {
        #[serde(default)]
        players: Option<Vec<PlayerId>>,
        chips: Chips,
    },
    /// One of the settings' `side_prizes`, counted from 1. Several players share it, and none takes it back.
    GiveSidePrize {
        prize: u8,
        players: Vec<PlayerId>,
    },
    /// Says whether typed prizes that miss the pool stand, or are scaled to it.
    PayAsTyped {
        as_typed: bool,
    },
    /// Takes back the player's latest rebuy, with its money and chips.
    VoidRebuy {
        player: PlayerId,
    },
    VoidAddOn {
        player: PlayerId,
    },
    /// Who knocked the player out. `entry` counts the times that they went out from 1, and `None` is the last.
    SetKnockout {
        player: PlayerId,
        entry: Option<u32>,
        by: Vec<PlayerId>,
    },
    /// The player pays what they owe, or gets back what they are owed.
    Settle {
        player: PlayerId,
    },
    HandOverPrize {
        player: PlayerId,
    },
    /// The fields after `method` are those of [`DealTerms`](super::DealTerms).
    AcceptDeal {
        method: DealMethod,
        players: Vec<DealRow>,
        #[serde(default)]
        left_to_play: Money,
        #[serde(default)]
        play_on: bool,
    },
    WithdrawDeal,

    ChangeSettings {
        settings: Box<Settings>,
        #[serde(default)]
        earlier_payments: Option<EarlierPayments>,
    },
    Cancel,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct StackCount {
    pub player: PlayerId,
    /// `null` forgets the count.
    #[serde(deserialize_with = "Option::deserialize")]
    #[specta(type = Option<Chips>)]
    pub stack: Option<Chips>,
}

/// What a new price means for the payments already taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum EarlierPayments {
    /// People paid the new price all along.
    Mistyped,
    /// People paid the old price, and owe or are owed the difference.
    Made,
}
