//! Deciding a command: its events, or the reason why not. Nothing changes here.

mod clock;
mod draft;
mod entries;
mod exits;
mod seats;
mod settings;

use super::{Event, Mtt};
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
            Command::Correct { .. } | Command::VoidEntry { .. } | Command::Settle { .. } => {
                ensure(!self.cancelled, Refusal::AlreadyCancelled)?;
            }
            _ => self.check_not_over()?,
        }
        let mut draft = Draft::new(self, context);
        match *command {
            Command::Register { ref players } => draft.register(players),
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

            Command::Eliminate { ref players, .. } => draft.eliminate(players),
            Command::Forfeit { player, stack } => draft.forfeit(player, stack),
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

    fn check_started(&self) -> Decision {
        ensure(self.clock.is_some(), Refusal::NotStarted)
    }

    fn entrant(&self, player: PlayerId) -> Result<Entrant, Refusal> {
        self.field.get(player).ok_or(Refusal::NotRegistered { player })
    }

    fn seat_of(&self, player: PlayerId) -> Result<Seat, Refusal> {
        self.entrant(player)?;
        ensure(self.drawn_at.is_some(), Refusal::SeatsNotDrawn)?;
        self.seating.seat_of(player).ok_or(Refusal::AlreadyOut { player })
    }
}
