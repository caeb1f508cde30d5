//! Deciding a command: its events, or the reason why not. Nothing changes here.

mod bonuses_and_side_prizes;
mod clock;
mod corrections;
mod days;
mod deal;
mod entries;
mod envelopes;
mod exits;
mod floor;
mod head_count;
mod moves;
mod pending_events;
mod price_changes;
mod rebuys_and_add_ons;
mod redraws;
mod settings;
mod tables;

use super::{DealTerms, Event, Item, Mtt, MttCommand, Settings};
use crate::mtt::MttRefusal;
use crate::mtt::refusal::ensure;
use crate::people::check_list;
use crate::poker::{ClockControl, Context, Correction, Entrant, PokerGame, Seat, Status};
use crate::{PlayerId, Refusal};
pub(super) use days::take_flights;
pub(super) use entries::check_entry;
pub(super) use price_changes::change_event_settings;

use pending_events::PendingEvents;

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
        | GiveSidePrize { .. }
        | PayAsTyped { .. }
        | Bag { .. }
        | FollowEvent { .. }
        | SetEnvelopes { .. }
        | OpenEnvelope { .. }
        | WithdrawDeal => ensure(!mtt.cancelled, Refusal::AlreadyCancelled)?,
        // A flight is called off even after its bagging, since its event has nothing of it yet.
        Cancel if mtt.status() == Status::Bagged => {}
        // Overnight the next day can be drawn and started, and once it is drawn its seats can be changed.
        DrawSeats | RedrawSeats | Start | Cancel => mtt.check_not_over()?,
        Away { .. } | Back { .. } | MoveByHand { .. } | ConfirmMoves | ConfirmMove { .. } | NameTable { .. }
            if !mtt.are_tables_empty() =>
        {
            mtt.check_not_over()?
        }
        _ => mtt.check_not_over().and(mtt.check_not_bagged())?,
    }
    let mut pending = PendingEvents::new(mtt, context);
    match *command {
        Register { player, paying, kind } => pending.register(&[player], paying, kind),
        RegisterList { ref players } => pending.register(players, None, None),
        Unregister { player } => pending.unregister(player),
        VoidEntry { player } => pending.void_entry(player),
        OpenRegistration => pending.set_registration(true),
        CloseRegistration => pending.set_registration(false),

        DrawSeats if mtt.are_tables_empty() => pending.redraw_seats(),
        Start if mtt.days.bagging.is_some() => pending.resume_next_day(),
        DrawSeats => pending.draw_seats(),
        RedrawSeats => pending.redraw_seats(),
        NextRound => pending.next_round(),
        DrawLastHands => pending.draw_last_hands(),
        Bag { ref bags } => pending.bag(bags),
        SetEnvelopes { ref envelopes } => pending.set_envelopes(envelopes.as_deref()),
        OpenEnvelope { player, amount } => pending.open_envelope(player, amount),
        FollowEvent { ref settings, earlier_payments } => pending.follow_event(settings, earlier_payments),
        Start => pending.start(false),
        StartOnSchedule => pending.start(true),
        Pause => pending.control_clock(ClockControl::Pause),
        Resume => pending.control_clock(ClockControl::Resume),
        AdjustTime { by } => pending.control_clock(ClockControl::AdjustTime { by }),
        GoToLevel { level } => pending.control_clock(ClockControl::go_to_level(level, &mtt.settings.structure)?),
        GoToPeriod { period } => pending.control_clock(ClockControl::GoToPeriod { period }),
        GiveBack { gap } => pending.control_clock(ClockControl::GiveBack { gap }),

        Eliminate(ref hand) => pending.knock_out(&hand.players, hand.big_blind),
        Forfeit { player, stack } => pending.forfeit(player, stack, false),
        Away { player } => pending.set_away(player, true),
        Back { player } => pending.set_away(player, false),
        CountChips { ref counts } => pending.count_chips(counts),
        CountHeads(change) => pending.count_heads(change),

        ReassignElimination { player, other } => pending.correct(Correction::GiveTo { player, other }),
        ReorderElimination { player, position: slot, other } => {
            pending.correct(Correction::Reorder { player, slot, other })
        }
        InsertElimination { player, position: slot, other } => {
            pending.correct(Correction::Insert { player, slot, other })
        }
        RemoveElimination { player } => pending.correct(Correction::Remove { player }),
        BreakTie { ref players } => pending.break_tie(players),

        ConfirmMoves => pending.confirm_moves(None),
        ConfirmMove { player } => pending.confirm_moves(Some(player)),
        OverruleMove { player, mover, to_table: table, to_seat: seat } => {
            pending.overrule_move(player, mover.unwrap_or(player), Seat { table, seat })
        }
        MoveByHand { player, to_table: table, to_seat: seat } => pending.move_by_hand(player, Seat { table, seat }),
        MoveByBlinds { player, from_big_blind, to_big_blind } => {
            pending.move_by_blinds(player, from_big_blind, to_big_blind)
        }
        PutOffBreak => pending.put_off_break(),
        BreakNow => pending.break_now(),

        Lock { player } => pending.set_locked(player, true),
        Unlock { player } => pending.set_locked(player, false),
        CloseSeat(seat) => pending.set_seat_closed(seat, true),
        OpenSeat(seat) => pending.set_seat_closed(seat, false),
        SetBreakOrder { ref tables } => pending.set_break_order(tables),
        NameTable { table, ref name } => pending.name_table(table, name.as_deref()),
        AddTable => pending.add_table(),
        CloseTable { table } => pending.close_table(table),
        HaltTable { table } => pending.halt_table(table),

        StartHandForHand => pending.start_hand_for_hand(),
        NextHand => pending.next_hand(),
        EndHandForHand => pending.end_hand_for_hand(),
        RaceChips { by } => pending.race_chips(by),
        Penalize { player, chips, rounds } => {
            pending.penalize(player, chips.unwrap_or_default(), rounds.unwrap_or_default())
        }
        EndPenalty { player } => pending.end_penalty(player),
        Disqualify { player, stack } => pending.forfeit(player, stack, true),
        CallClock { table } => pending.call_clock(table),
        EndCall => pending.end_call(),
        SetMessage { ref text } => pending.set_message(text.as_deref()),

        SetPaying { player, paying } => pending.set_paying(player, paying),
        Rebuy { player, owing, bounty } => pending.rebuy(player, owing, bounty),
        AddOn { player, owing, kind } => pending.buy(player, Item::AddOn.of_kind(kind), owing),
        AddOnForAll { kind } => pending.add_on_for_all(Item::AddOn.of_kind(kind)),
        BonusChips { ref players, chips } => pending.give_bonus(players.as_deref(), chips),
        GiveSidePrize { prize, ref players } => pending.give_side_prize(prize, players),
        PayAsTyped { as_typed } => pending.pay_as_typed(as_typed),
        VoidRebuy { player } => pending.void_purchase(player, Item::Rebuy),
        VoidAddOn { player } => pending.void_purchase(player, Item::AddOn),
        SetKnockout { player, entry, ref by } => pending.set_knockout(player, entry, by),
        Settle { player } => pending.settle(player),
        HandOverPrize { player } => pending.hand_over_prize(player),
        AcceptDeal { method, ref players, left_to_play, play_on } => {
            pending.accept_deal(&DealTerms { players: players.clone(), left_to_play, play_on }, method)
        }
        WithdrawDeal => pending.withdraw_deal(),

        ChangeSettings { ref settings, earlier_payments } => {
            pending.change_settings(Settings::clone(settings), earlier_payments)
        }
        Cancel => pending.cancel(),
    }?;
    Ok(pending.into_events())
}

impl Mtt {
    pub(super) fn check_not_over(&self) -> Decision {
        ensure(self.status() != Status::Bagged, MttRefusal::Bagged)?;
        Ok(self.status().check_not_over()?)
    }

    /// The bust that ends a tournament takes nobody's rebuy or re-entry away: taking one reopens it.
    fn check_not_over_for(&self, player: Option<PlayerId>) -> Decision {
        let is_out = player.is_some_and(|player| self.is_out(player));
        if is_out && !self.cancelled { Ok(()) } else { self.check_not_over() }.and(self.check_not_bagged())
    }

    /// If the game is over, refuse with that reason rather than a more detailed one.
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
