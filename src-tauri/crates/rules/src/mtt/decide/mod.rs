//! Deciding a command: its events, or the reason why not. Nothing changes here.

mod clock;
mod corrections;
mod deal;
mod draft;
mod entries;
mod exits;
mod floor;
mod heads;
mod prices;
mod purchases;
mod seats;
mod settings;
mod tables;

use super::{CashAction, Event, FloorAction, Item, Knockout, Mtt};
use crate::people::check_list;
use crate::poker::{Command, Context, Entrant, Seat};
use crate::refusal::ensure;
use crate::{PlayerId, Refusal};
use draft::Draft;

type Decision = Result<(), Refusal>;

impl Mtt {
    pub fn decide(&self, command: &Command, context: Context) -> Result<Vec<Event>, Refusal> {
        match command {
            // A prize that was handed over before a cancellation has to come back.
            Command::HandOverPrize { .. } => {}
            // Of these, entering, rebuying and changing settings say for themselves what the finish rules out.
            Command::Register { .. }
            | Command::ChangeSettings { .. }
            | Command::Correct { .. }
            | Command::VoidEntry { .. }
            | Command::Settle { .. }
            | Command::Floor {
                action: FloorAction::BreakTie { .. } | FloorAction::CountHeads { .. } | FloorAction::SetMessage { .. },
            }
            | Command::Cash {
                action:
                    CashAction::Register { .. }
                    | CashAction::Rebuy { .. }
                    | CashAction::SetPaying { .. }
                    | CashAction::VoidPurchase { .. }
                    | CashAction::SetKnockout { .. }
                    | CashAction::WithdrawDeal,
            } => {
                ensure(!self.cancelled, Refusal::AlreadyCancelled)?;
            }
            _ => self.check_not_over()?,
        }
        let mut draft = Draft::new(self, context);
        match *command {
            Command::Register { ref players } => draft.register(players, None),
            Command::Unregister { player } => draft.unregister(player),
            Command::VoidEntry { player } => draft.void_entry(player),
            Command::Settle { player } => draft.settle(player),
            Command::HandOverPrize { player } => draft.hand_over_prize(player),
            Command::SetRegistration { open } => draft.set_registration(open),

            Command::DrawSeats => draft.draw_seats(),
            Command::Start => draft.start(false),
            Command::StartOnSchedule => draft.start(true),
            Command::Pause
            | Command::Resume
            | Command::AdjustTime { .. }
            | Command::GoToPeriod { .. }
            | Command::GiveBack { .. } => draft.control_clock(command),

            Command::Eliminate { ref players, .. } => {
                let knockouts =
                    players.iter().map(|bust| Knockout { player: bust.player, stack: bust.stack, by: Vec::new() });
                draft.knock_out(&knockouts.collect::<Vec<_>>(), None)
            }
            Command::Forfeit { player, stack } => draft.forfeit(player, stack, false),
            Command::Correct { correction } => draft.correct(correction),
            Command::SetAway { player, away } => draft.set_away(player, away),
            Command::CountChips { ref counts } => draft.count_chips(counts),

            Command::ConfirmMoves => draft.confirm_moves(None),
            Command::ConfirmMove { player } => draft.confirm_moves(Some(player)),
            Command::OverruleMove { player, mover, to } => draft.overrule_move(player, mover, to),
            Command::MoveByHand { player, to } => draft.move_by_hand(player, to),
            Command::PutOffBreak => draft.put_off_break(),
            Command::BreakNow => draft.break_now(),

            Command::ChangeSettings { ref settings, earlier_payments } => {
                draft.change_settings(settings, earlier_payments)
            }
            Command::Cancel => draft.cancel(),
            Command::Floor { ref action } => draft.floor(action),
            Command::Cash { ref action } => draft.cash(action),

            Command::CallForPlayers
            | Command::Spin
            | Command::SkipReel
            | Command::GiveTurn { .. }
            | Command::ChangeSngSettings { .. } => Err(Refusal::NotInThisGame),
        }?;
        Ok(draft.into_events())
    }

    pub(super) fn check_not_over(&self) -> Decision {
        self.status().check_not_over()
    }

    /// The bust that ends a tournament takes nobody's rebuy or re-entry away: taking one reopens it.
    fn check_not_over_for(&self, player: Option<PlayerId>) -> Decision {
        let is_out = player.is_some_and(|player| self.is_out(player));
        if is_out && !self.cancelled { Ok(()) } else { self.check_not_over() }
    }

    /// Once it is over, that is the reason to give.
    fn unless_over(&self, decision: Decision) -> Decision {
        decision.or_else(|refusal| self.check_not_over().and(Err(refusal)))
    }

    fn check_started(&self) -> Decision {
        ensure(self.clock.is_some(), Refusal::NotStarted)
    }

    fn entrant(&self, player: PlayerId) -> Result<Entrant, Refusal> {
        self.field.get(player).ok_or(Refusal::NotRegistered { player })
    }

    fn seat_of(&self, player: PlayerId) -> Result<Seat, Refusal> {
        self.entrant(player)?;
        ensure(self.drawn_at.is_some(), Refusal::SeatsNotDrawn)?;
        ensure(!self.seating.is_waiting(player), Refusal::StillWaiting { player })?;
        self.seating.seat_of(player).ok_or(Refusal::AlreadyOut { player })
    }
}

impl Draft<'_, '_> {
    fn floor(&mut self, action: &FloorAction) -> Decision {
        match *action {
            FloorAction::KnockOut { ref players, big_blind } => self.knock_out(players, big_blind),
            FloorAction::MoveByBlinds { player, from_big_blind, to_big_blind } => {
                self.move_by_blinds(player, from_big_blind, to_big_blind)
            }
            FloorAction::SetLocked { player, locked } => self.set_locked(player, locked),
            FloorAction::SetSeatClosed { seat, closed } => self.set_seat_closed(seat, closed),
            FloorAction::SetBreakOrder { ref tables } => self.set_break_order(tables),
            FloorAction::NameTable { table, ref name } => self.name_table(table, name.as_deref()),
            FloorAction::AddTable => self.add_table(),
            FloorAction::CloseTable { table } => self.close_table(table),
            FloorAction::HaltTable { table } => self.halt_table(table),

            FloorAction::StartHandForHand => self.start_hand_for_hand(),
            FloorAction::NextHand => self.next_hand(),
            FloorAction::EndHandForHand => self.end_hand_for_hand(),

            FloorAction::RaceChips { by } => self.race_chips(by),
            FloorAction::Penalize { player, chips, rounds } => self.penalize(player, chips, rounds),
            FloorAction::EndPenalty { player } => self.end_penalty(player),
            FloorAction::Disqualify { player, stack } => self.forfeit(player, stack, true),
            FloorAction::CallClock { table } => self.call_clock(table),
            FloorAction::EndCall => self.end_call(),
            FloorAction::SetMessage { ref text } => self.set_message(text.as_deref()),
            FloorAction::BreakTie { ref players } => self.break_tie(players),
            FloorAction::CountHeads { change } => self.count_heads(change),
        }
    }

    fn cash(&mut self, action: &CashAction) -> Decision {
        match *action {
            CashAction::Register { player, paying } => self.register(&[player], Some(paying)),
            CashAction::SetPaying { player, paying } => self.set_paying(player, paying),
            CashAction::Rebuy { player, owing } => self.buy(player, Item::Rebuy, owing),
            CashAction::AddOn { player, owing } => self.buy(player, Item::AddOn, owing),
            CashAction::AddOnForAll => self.add_on_for_all(),
            CashAction::VoidPurchase { player, item } => self.void_purchase(player, item),
            CashAction::SetKnockout { player, entry, ref by } => self.set_knockout(player, entry, by),
            CashAction::AcceptDeal { ref terms, method } => self.accept_deal(terms, method),
            CashAction::WithdrawDeal => self.withdraw_deal(),
        }
    }
}
