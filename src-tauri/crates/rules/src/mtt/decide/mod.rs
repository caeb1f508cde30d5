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

use super::{DealTerms, Event, Item, Mtt, MttCommand};
use crate::mtt::MttRefusal;
use crate::mtt::refusal::ensure;
use crate::people::check_list;
use crate::poker::{ClockControl, Context, Correction, Entrant, PokerGame, Seat};
use crate::{PlayerId, Refusal};
use draft::Draft;
pub(super) use entries::check_entry;

type Decision = Result<(), MttRefusal>;

pub(super) fn decide(mtt: &Mtt, command: &MttCommand, context: Context) -> Result<Vec<Event>, MttRefusal> {
    use MttCommand::*;
    match command {
        // A prize that was handed over before a cancellation has to come back.
        HandOverPrize { .. } => {}
        // These can follow the finish. Entering, rebuying and changing settings each check what the finish rules out.
        Register { .. }
        | RegisterList { .. }
        | Rebuy { .. }
        | ChangeSettings { .. }
        | ReassignElimination { .. }
        | ReorderElimination { .. }
        | InsertElimination { .. }
        | RemoveElimination { .. }
        | BreakTie { .. }
        | CountHeads(_)
        | SetMessage { .. }
        | VoidEntry { .. }
        | VoidRebuy { .. }
        | VoidAddOn { .. }
        | Settle { .. }
        | SetPaying { .. }
        | SetKnockout { .. }
        | WithdrawDeal => ensure(!mtt.cancelled, Refusal::AlreadyCancelled)?,
        _ => mtt.check_not_over()?,
    }
    let mut draft = Draft::new(mtt, context);
    match *command {
        Register { player, paying } => draft.register(&[player], paying),
        RegisterList { ref players } => draft.register(players, None),
        Unregister { player } => draft.unregister(player),
        VoidEntry { player } => draft.void_entry(player),
        OpenRegistration => draft.set_registration(true),
        CloseRegistration => draft.set_registration(false),

        DrawSeats => draft.draw_seats(),
        Start => draft.start(false),
        StartOnSchedule => draft.start(true),
        Pause => draft.control_clock(ClockControl::Pause),
        Resume => draft.control_clock(ClockControl::Resume),
        AdjustTime { by } => draft.control_clock(ClockControl::AdjustTime { by }),
        GoToLevel { level } => draft.control_clock(ClockControl::go_to_level(level, &mtt.settings.structure)?),
        GoToPeriod { period } => draft.control_clock(ClockControl::GoToPeriod { period }),
        GiveBack { gap } => draft.control_clock(ClockControl::GiveBack { gap }),

        Eliminate(ref hand) => draft.knock_out(&hand.players, hand.big_blind),
        Forfeit { player, stack } => draft.forfeit(player, stack, false),
        Away { player } => draft.set_away(player, true),
        Back { player } => draft.set_away(player, false),
        CountChips { ref counts } => draft.count_chips(counts),
        CountHeads(change) => draft.count_heads(change),

        ReassignElimination { player, other } => draft.correct(Correction::GiveTo { player, other }),
        ReorderElimination { player, position: slot, other } => {
            draft.correct(Correction::Reorder { player, slot, other })
        }
        InsertElimination { player, position: slot, other } => {
            draft.correct(Correction::Insert { player, slot, other })
        }
        RemoveElimination { player } => draft.correct(Correction::Remove { player }),
        BreakTie { ref players } => draft.break_tie(players),

        ConfirmMoves => draft.confirm_moves(None),
        ConfirmMove { player } => draft.confirm_moves(Some(player)),
        OverruleMove { player, mover, to_table: table, to_seat: seat } => {
            draft.overrule_move(player, mover.unwrap_or(player), Seat { table, seat })
        }
        MoveByHand { player, to_table: table, to_seat: seat } => draft.move_by_hand(player, Seat { table, seat }),
        MoveByBlinds { player, from_big_blind, to_big_blind } => {
            draft.move_by_blinds(player, from_big_blind, to_big_blind)
        }
        PutOffBreak => draft.put_off_break(),
        BreakNow => draft.break_now(),

        Lock { player } => draft.set_locked(player, true),
        Unlock { player } => draft.set_locked(player, false),
        CloseSeat(seat) => draft.set_seat_closed(seat, true),
        OpenSeat(seat) => draft.set_seat_closed(seat, false),
        SetBreakOrder { ref tables } => draft.set_break_order(tables),
        NameTable { table, ref name } => draft.name_table(table, name.as_deref()),
        AddTable => draft.add_table(),
        CloseTable { table } => draft.close_table(table),
        HaltTable { table } => draft.halt_table(table),

        StartHandForHand => draft.start_hand_for_hand(),
        NextHand => draft.next_hand(),
        EndHandForHand => draft.end_hand_for_hand(),
        RaceChips { by } => draft.race_chips(by),
        Penalize { player, chips, rounds } => {
            draft.penalize(player, chips.unwrap_or_default(), rounds.unwrap_or_default())
        }
        EndPenalty { player } => draft.end_penalty(player),
        Disqualify { player, stack } => draft.forfeit(player, stack, true),
        CallClock { table } => draft.call_clock(table),
        EndCall => draft.end_call(),
        SetMessage { ref text } => draft.set_message(text.as_deref()),

        SetPaying { player, paying } => draft.set_paying(player, paying),
        Rebuy { player, owing } => draft.buy(player, Item::Rebuy, owing),
        AddOn { player, owing } => draft.buy(player, Item::AddOn, owing),
        AddOnForAll => draft.add_on_for_all(),
        VoidRebuy { player } => draft.void_purchase(player, Item::Rebuy),
        VoidAddOn { player } => draft.void_purchase(player, Item::AddOn),
        SetKnockout { player, entry, ref by } => draft.set_knockout(player, entry, by),
        Settle { player } => draft.settle(player),
        HandOverPrize { player } => draft.hand_over_prize(player),
        AcceptDeal { method, ref players, left_to_play, play_on } => {
            draft.accept_deal(&DealTerms { players: players.clone(), left_to_play, play_on }, method)
        }
        WithdrawDeal => draft.withdraw_deal(),

        ChangeSettings { ref settings, earlier_payments } => draft.change_settings(settings, earlier_payments),
        Cancel => draft.cancel(),
    }?;
    Ok(draft.into_events())
}

impl Mtt {
    pub(super) fn check_not_over(&self) -> Decision {
        Ok(self.status().check_not_over()?)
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

    fn entrant(&self, player: PlayerId) -> Result<Entrant, MttRefusal> {
        self.field.get(player).ok_or(Refusal::NotRegistered { player }.into())
    }

    fn seat_of(&self, player: PlayerId) -> Result<Seat, MttRefusal> {
        self.entrant(player)?;
        ensure(self.drawn_at.is_some(), MttRefusal::SeatsNotDrawn)?;
        ensure(!self.seating.is_waiting(player), MttRefusal::StillWaiting { player })?;
        self.seating.seat_of(player).ok_or(Refusal::AlreadyOut { player }.into())
    }
}
