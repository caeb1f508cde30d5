//! The commands with which a director confirms, changes or makes moves.

use super::{Decision, PendingEvents};
use crate::mtt::refusal::ensure;
use crate::mtt::seating::{ConstraintChange, MAX_SEATS};
use crate::mtt::{Event, Move, Mtt, MttRefusal};
use crate::poker::{MoveReason, Seat};
use crate::{Instant, PlayerId, Refusal};

impl Mtt {
    pub(in crate::mtt) fn check_put_off(&self, now: Instant) -> Decision {
        let breaking = self.seating.pending().iter().any(|pending| pending.reason != MoveReason::Balance);
        ensure(breaking && !self.seating.is_put_off(), MttRefusal::NoBreakToPutOff)?;
        ensure(self.entries_open(now), MttRefusal::EntriesClosed)
    }

    /// The seats at each table, as the tables now stand.
    pub(in crate::mtt) fn seats_per_table(&self) -> u8 {
        let merging = self.seating.pending().iter().any(|pending| pending.reason == MoveReason::FinalTable);
        let is_splitting = self.seating.pending().iter().any(|pending| !self.seating.is_occupied(pending.to.table));
        self.settings.seats_with(if merging { 1 } else { self.seating.occupied_tables() + u32::from(is_splitting) })
    }
}

impl PendingEvents<'_, '_> {
    /// Confirms one player's move, or all moves. It is no error if none is pending, so a script need not check first.
    /// In the final table's redraw players take each other's seats, so it is confirmed as a whole.
    pub(super) fn confirm_moves(&mut self, player: Option<PlayerId>) -> Decision {
        let own = player.map(|player| self.pending_move(player)).transpose()?;
        let moves = match own {
            Some(own) if own.reason != MoveReason::FinalTable => vec![own],
            _ => self.seating.pending().to_vec(),
        };
        self.reseat(Event::Moved { moves });
        self.rebalance();
        Ok(())
    }

    pub(super) fn overrule_move(&mut self, player: PlayerId, mover: PlayerId, to: Seat) -> Decision {
        let old = self.pending_move(player)?;
        ensure(old.reason != MoveReason::FinalTable, MttRefusal::FinalTableIsDrawn)?;
        let new = Move { player: mover, from: self.mtt.seat_of(mover)?, to, reason: old.reason };
        ensure(new != old, Refusal::NothingToChange)?;
        ensure(
            mover == player || !self.seating.constraints().locked.contains(&mover),
            MttRefusal::PlayerLocked { player: mover },
        )?;
        ensure(
            mover == player || self.seating.pending_move(mover).is_none(),
            MttRefusal::AlreadyMoving { player: mover },
        )?;
        // Everyone at a breaking table has to move, so another player cannot move in their place.
        ensure(mover == player || old.reason == MoveReason::Balance, MttRefusal::MoveDoesNotHelp)?;
        self.check_seat_exists(to)?;
        let awaited = self.seating.pending().iter().any(|pending| pending.to == to && pending.player != player);
        let free = !awaited && self.seating.player_at(to).is_none();
        ensure(free, MttRefusal::SeatTaken { table: to.table, seat: to.seat })?;

        let withdrawn = if mover == player { Vec::new() } else { vec![player] };
        self.reseat(Event::MovesPlanned { withdrawn, announced: vec![new] });
        self.rebalance();
        ensure(self.seating.pending_move(mover) == Some(new), MttRefusal::MoveDoesNotHelp)
    }

    /// If the suggestion was the TDA's move already, it is announced again.
    pub(super) fn move_by_blinds(&mut self, player: PlayerId, from_blind: u8, to_blind: u8) -> Decision {
        let old = self.pending_move(player)?;
        ensure(old.reason == MoveReason::Balance, MttRefusal::NotBalancing)?;
        // A table that is only now opening has no blinds yet.
        let blinds = [(old.from.table, from_blind), (old.to.table, to_blind)];
        for (table, seat) in blinds.into_iter().filter(|&(table, _)| self.seating.is_occupied(table)) {
            ensure((1..=MAX_SEATS).contains(&seat), MttRefusal::NoSuchSeat { table, seat })?;
        }
        let new = self.seating.move_by_blinds(old, from_blind, to_blind, self.mtt.seats_per_table());
        let new = new.ok_or(MttRefusal::MoveDoesNotHelp)?;
        if new == old {
            self.reseat(Event::MovesPlanned { withdrawn: Vec::new(), announced: vec![new] });
            return Ok(());
        }
        self.overrule_move(player, new.player, new.to)
    }

    pub(super) fn move_by_hand(&mut self, player: PlayerId, to: Seat) -> Decision {
        let from = self.mtt.seat_of(player)?;
        ensure(from != to, Refusal::NothingToChange)?;
        let other = self.seating.player_at(to);
        if other.is_none() {
            self.check_seat_exists(to)?;
        }
        let reason = MoveReason::ByHand;
        let mut moves = vec![Move { player, from, to, reason }];
        moves.extend(other.map(|other| Move { player: other, from: to, to: from, reason }));
        self.reseat(Event::Moved { moves });
        self.rebalance();
        Ok(())
    }

    pub(super) fn put_off_break(&mut self) -> Decision {
        self.mtt.check_put_off(self.now)?;
        self.reseat(Event::BreakPutOff);
        self.rebalance();
        Ok(())
    }

    pub(super) fn break_now(&mut self) -> Decision {
        let (is_put_off, is_held) = (self.seating.is_put_off(), self.seating.constraints().held_tables > 0);
        ensure(is_put_off || is_held, Refusal::NothingToChange)?;
        if is_put_off {
            self.reseat(Event::PutOffEnded);
        }
        if is_held {
            self.reseat(Event::Constraint { change: ConstraintChange::TablesReleased });
        }
        self.rebalance();
        Ok(())
    }

    fn pending_move(&self, player: PlayerId) -> Result<Move, MttRefusal> {
        self.seating.pending_move(player).ok_or(MttRefusal::NoPendingMove)
    }

    fn check_seat_exists(&self, Seat { table, seat }: Seat) -> Decision {
        let exists = self.seating.table_numbers().contains(&table) && (1..=self.mtt.seats_per_table()).contains(&seat);
        ensure(exists, MttRefusal::NoSuchSeat { table, seat })?;
        ensure(!self.seating.constraints().is_closed(Seat { table, seat }), MttRefusal::SeatClosed { table, seat })
    }
}
