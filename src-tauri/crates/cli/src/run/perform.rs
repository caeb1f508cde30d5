//! Giving a line to the club as exactly one command, so that `undo` takes back exactly one line.

use gyoji_club::rules::mtt::{CashAction, FloorAction, Item};
use gyoji_club::rules::poker::{Command, Correction, Poker, Seat};
use gyoji_club::rules::{Chips, Refusal, Span};
use gyoji_club::{Club, CommandOptions, Failure, GameId};

use super::cash::CashSheet;
use super::deal::Offers;
use super::fields::player_ids;
use super::ids::IdsOnly;
use super::line::Line;
use super::op::Op;
use super::view::View;
use super::{Reply, ledger};
use crate::settings::Changes;

pub(super) fn perform<C: Changes>(club: &mut Club, id: GameId, Line { op, at }: Line<Op<C>>) -> Result<Reply, Failure> {
    let (poker, _) = club.games().poker(id, at)?;
    let correct = |correction| Command::Correct { correction };
    let (floor, cash) = (|action| Command::Floor { action }, |action| Command::Cash { action });
    let command = match op {
        Op::View {} => return View::of(club, id, at).map(Box::new).map(Reply::View),
        Op::Ledger {} => return Ok(Reply::Ledger(ledger::payments(poker))),
        Op::CashSheet {} => return Ok(Reply::CashSheet(CashSheet::of(poker.mtt()?))),
        Op::DealOffers(terms) => {
            let view = poker.mtt()?.deal_view(&terms.into(), &IdsOnly)?;
            return Ok(Reply::DealOffers(Offers::of(view, club)));
        }
        Op::Undo {} => return club.games_mut().undo(id, at).map(Reply::Revision),
        Op::Redo {} => return club.games_mut().redo(id, at).map(Reply::Revision),

        Op::Register { player, paying: Some(paying) } => {
            cash(CashAction::Register { player: player.into(), paying: paying.into() })
        }
        Op::Register { player, paying: None } => Command::Register { players: vec![player.into()] },
        Op::Unregister { player } => Command::Unregister { player: player.into() },
        Op::Void { player } => Command::VoidEntry { player: player.into() },
        Op::Settle { player } => Command::Settle { player: player.into() },
        Op::HandOverPrize { player } => Command::HandOverPrize { player: player.into() },
        Op::CloseRegistration {} => Command::SetRegistration { open: false },
        Op::OpenRegistration {} => Command::SetRegistration { open: true },

        Op::DrawSeats {} => Command::DrawSeats,
        Op::Start {} => Command::Start,
        Op::Pause {} => Command::Pause,
        Op::Resume {} => Command::Resume,
        Op::AdjustTime { by_ms } => Command::AdjustTime { by: Span(by_ms) },
        Op::GoToLevel { level } => Command::GoToPeriod { period: period_of(level, poker)? },

        Op::Eliminate(hand) => hand.into(),
        Op::Forfeit { player, stack } => Command::Forfeit { player: player.into(), stack: stack.map(Chips) },
        Op::Away { player } => Command::SetAway { player: player.into(), away: true },
        Op::Back { player } => Command::SetAway { player: player.into(), away: false },
        Op::CountChips { players } => Command::CountChips { counts: players.into_iter().map(Into::into).collect() },

        Op::ReassignElimination { player, other } => {
            correct(Correction::GiveTo { player: player.into(), other: other.into() })
        }
        Op::ReorderElimination { player, position, other } => {
            correct(Correction::Reorder { player: player.into(), slot: position.into(), other: other.into() })
        }
        Op::InsertElimination { player, position, other } => {
            correct(Correction::Insert { player: player.into(), slot: position.into(), other: other.into() })
        }
        Op::RemoveElimination { player } => correct(Correction::Remove { player: player.into() }),

        Op::ConfirmMoves {} => Command::ConfirmMoves,
        Op::ConfirmMove { player } => Command::ConfirmMove { player: player.into() },
        Op::OverruleMove { player, mover, to_table, to_seat } => Command::OverruleMove {
            player: player.into(),
            mover: mover.unwrap_or(player).into(),
            to: Seat { table: to_table, seat: to_seat },
        },
        Op::Move { player, to_table, to_seat } => {
            Command::MoveByHand { player: player.into(), to: Seat { table: to_table, seat: to_seat } }
        }
        Op::PutOffBreak {} => Command::PutOffBreak,
        Op::BreakNow {} => Command::BreakNow,

        Op::ChangeSettings { settings, earlier_payments } => {
            settings.0.command(poker, earlier_payments.map(Into::into))?
        }
        Op::Cancel {} => Command::Cancel,

        Op::MoveByBlinds { player, from_big_blind, to_big_blind } => {
            floor(FloorAction::MoveByBlinds { player: player.into(), from_big_blind, to_big_blind })
        }
        Op::Lock { player } => floor(FloorAction::SetLocked { player: player.into(), locked: true }),
        Op::Unlock { player } => floor(FloorAction::SetLocked { player: player.into(), locked: false }),
        Op::CloseSeat { table, seat } => floor(FloorAction::SetSeatClosed { seat: Seat { table, seat }, closed: true }),
        Op::OpenSeat { table, seat } => floor(FloorAction::SetSeatClosed { seat: Seat { table, seat }, closed: false }),
        Op::SetBreakOrder { tables } => floor(FloorAction::SetBreakOrder { tables }),
        Op::NameTable(named) => floor(FloorAction::NameTable { table: named.table, name: named.name }),
        Op::AddTable {} => floor(FloorAction::AddTable),
        Op::CloseTable { table } => floor(FloorAction::CloseTable { table }),
        Op::HaltTable { table } => floor(FloorAction::HaltTable { table }),

        Op::StartHandForHand {} => floor(FloorAction::StartHandForHand),
        Op::NextHand {} => floor(FloorAction::NextHand),
        Op::EndHandForHand {} => floor(FloorAction::EndHandForHand),
        Op::RaceChips { by_chips } => floor(FloorAction::RaceChips { by: Chips(by_chips) }),
        Op::Penalize { player, chips, rounds } => floor(FloorAction::Penalize {
            player: player.into(),
            chips: Chips(chips.unwrap_or_default()),
            rounds: rounds.unwrap_or_default(),
        }),
        Op::EndPenalty { player } => floor(FloorAction::EndPenalty { player: player.into() }),
        Op::Disqualify { player, stack } => {
            floor(FloorAction::Disqualify { player: player.into(), stack: stack.map(Chips) })
        }
        Op::CallClock { table } => floor(FloorAction::CallClock { table }),
        Op::EndCall {} => floor(FloorAction::EndCall),
        Op::SetMessage(message) => floor(FloorAction::SetMessage { text: message.text }),
        Op::BreakTie { players } => floor(FloorAction::BreakTie { players: player_ids(players) }),
        Op::CountHeads(change) => floor(FloorAction::CountHeads { change: change.into() }),

        Op::SetPaying { player, paying } => {
            cash(CashAction::SetPaying { player: player.into(), paying: paying.into() })
        }
        Op::Rebuy { player, owing } => cash(CashAction::Rebuy { player: player.into(), owing }),
        Op::AddOn { player, owing } => cash(CashAction::AddOn { player: player.into(), owing }),
        Op::AddOnForAll {} => cash(CashAction::AddOnForAll),
        Op::VoidRebuy { player } => cash(CashAction::VoidPurchase { player: player.into(), item: Item::Rebuy }),
        Op::VoidAddOn { player } => cash(CashAction::VoidPurchase { player: player.into(), item: Item::AddOn }),
        Op::SetKnockout { player, entry, by } => {
            cash(CashAction::SetKnockout { player: player.into(), entry, by: player_ids(by) })
        }
        Op::AcceptDeal(deal) => cash(deal.into()),
        Op::WithdrawDeal {} => cash(CashAction::WithdrawDeal),

        Op::CallForPlayers {} => Command::CallForPlayers,
        Op::Turn(turn) => Command::GiveTurn { seat: turn.seat },
    };
    // The desk would ask before seating someone who is playing elsewhere, or ending a satellite early.
    // A script is the director's answer.
    club.games_mut()
        .play(id, &command, CommandOptions { at, despite_other_games: true, despite_open_entries: true })
        .map(Reply::Revision)
}

/// The core counts rows of the structure, breaks included.
fn period_of(level: u32, poker: Poker) -> Result<u32, Refusal> {
    let structure = match poker {
        Poker::Mtt(mtt) => &mtt.settings().structure,
        Poker::Sng(sng) => &sng.settings().structure,
    };
    let mut rows = (0..).zip(structure.schedule());
    rows.find_map(|(period, row)| (row.level == Some(level)).then_some(period)).ok_or(Refusal::NoSuchPeriod)
}
