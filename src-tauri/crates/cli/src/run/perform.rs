//! Giving a line to the club as exactly one command, so that `undo` takes back exactly one line.

use gyoji_club::rules::poker::{Command, Correction, Poker, Seat};
use gyoji_club::rules::{Chips, Refusal, Span};
use gyoji_club::{Club, Failure, GameId, Terms};

use super::line::Line;
use super::op::Op;
use super::view::View;
use super::{Reply, ledger};
use crate::settings::Changes;

pub(super) fn perform<C: Changes>(club: &mut Club, id: GameId, Line { op, at }: Line<Op<C>>) -> Result<Reply, Failure> {
    let (poker, _) = club.poker(id, at)?;
    let correct = |correction| Command::Correct { correction };
    let command = match op {
        Op::View {} => return View::of(club, id, at).map(Reply::View),
        Op::Ledger {} => return Ok(Reply::Ledger(ledger::payments(poker))),
        Op::Undo {} => return club.undo(id, at).map(Reply::Revision),
        Op::Redo {} => return club.redo(id, at).map(Reply::Revision),

        Op::Register { player } => Command::Register { players: vec![player.into()] },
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

        Op::Eliminate(hand) => Command::Eliminate {
            button: hand.button.map(Into::into),
            players: hand.players.into_iter().map(Into::into).collect(),
        },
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

        Op::CallForPlayers {} => Command::CallForPlayers,
        Op::Turn(turn) => Command::GiveTurn { seat: turn.seat },
    };
    // The desk would ask before seating someone who is playing elsewhere. A script is the director's answer.
    club.play(id, &command, Terms { at, despite_other_games: true }).map(Reply::Revision)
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
