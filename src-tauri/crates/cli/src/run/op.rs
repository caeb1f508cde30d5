//! Every op that a poker game's line can name, with its fields.

use serde::Deserialize;

use super::deal;
use super::fields::{Count, EarlierPayments, Hand, Heads, Message, Paying, Player, Position, TableName, Turn};
use crate::json::Object;

/// `C` is the settings of the game that is being run.
///
/// An op with no fields still has braces, so that it refuses unknown ones as the others do.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Op<C> {
    Register { player: Player, paying: Option<Paying> },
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

    MoveByBlinds { player: Player, from_big_blind: u8, to_big_blind: u8 },
    Lock { player: Player },
    Unlock { player: Player },
    CloseSeat { table: u32, seat: u8 },
    OpenSeat { table: u32, seat: u8 },
    SetBreakOrder { tables: Vec<u32> },
    NameTable(TableName),
    AddTable {},
    CloseTable { table: u32 },
    HaltTable { table: u32 },

    StartHandForHand {},
    NextHand {},
    EndHandForHand {},
    RaceChips { by_chips: i64 },
    Penalize { player: Player, chips: Option<i64>, rounds: Option<u32> },
    EndPenalty { player: Player },
    Disqualify { player: Player, stack: Option<i64> },
    CallClock { table: Option<u32> },
    EndCall {},
    SetMessage(Message),
    BreakTie { players: Vec<Player> },
    CountHeads(Heads),

    SetPaying { player: Player, paying: Paying },
    Rebuy { player: Player, owing: Option<bool> },
    AddOn { player: Player, owing: Option<bool> },
    AddOnForAll {},
    VoidRebuy { player: Player },
    VoidAddOn { player: Player },
    SetKnockout { player: Player, entry: Option<u32>, by: Vec<Player> },
    AcceptDeal(deal::Accepted),
    WithdrawDeal {},

    CallForPlayers {},
    Turn(Turn),

    Undo {},
    Redo {},
    View {},
    Ledger {},
    CashSheet {},
    DealOffers(deal::Terms),
}
