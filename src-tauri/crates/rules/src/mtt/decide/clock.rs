//! Starting a tournament and working its clock.

use super::{Decision, PendingEvents};
use crate::mtt::refusal::ensure;
use crate::mtt::{Event, Mtt, MttRefusal};
use crate::poker::{ClockControl, StartMode};
use crate::{PlayerId, Refusal};

impl Mtt {
    pub(in crate::mtt) fn check_start(&self) -> Decision {
        self.check_not_over()?;
        if self.days.bagging.is_some() {
            return Ok(());
        }
        ensure(self.clock.is_none(), Refusal::AlreadyStarted)?;
        let (players, min) = (self.people(), self.settings.min_players);
        ensure(players >= min, MttRefusal::TooFewPlayers { players, min })?;
        // With rebuys or add-ons to come, the pool may yet cover them.
        if self.settings.sells_extras() {
            return Ok(());
        }
        self.settings.check_deductions_fit(self.turnout())?;
        self.settings.check_extra_prizes_fit(self.turnout())
    }
}

impl PendingEvents<'_, '_> {
    pub(super) fn draw_seats(&mut self) -> Decision {
        self.mtt.check_named()?;
        self.mtt.check_start()?;
        ensure(self.mtt.drawn_at.is_none(), MttRefusal::SeatsAlreadyDrawn)?;
        self.draw_unless_drawn();
        Ok(())
    }

    pub(super) fn start(&mut self, automatically: bool) -> Decision {
        self.mtt.check_start()?;
        self.emit_start(automatically);
        Ok(())
    }

    pub(super) fn start_if_counted(&mut self, people: u32) {
        let counted = matches!(self.settings.start, StartMode::AtCount { players } if people >= players);
        if counted && self.mtt.clock.is_none() && !self.mtt.has_taken_flights() {
            self.emit_start(true);
        }
    }

    /// The start comes before its draw, since the first event names the command on the Undo button.
    fn emit_start(&mut self, automatically: bool) {
        self.emit(Event::Started { automatically });
        self.draw_unless_drawn();
    }

    fn draw_unless_drawn(&mut self) {
        if self.mtt.drawn_at.is_none() {
            let mut players: Vec<PlayerId> =
                self.so_far().field.everyone().into_iter().map(|(player, _)| player).collect();
            let carried = &self.mtt.days.carried;
            players.retain(|&player| !carried.is_taken() || carried.bag_of(player).is_some());
            // Nobody with a bag waits for a seat.
            let room = if carried.is_taken() { u32::MAX } else { self.seating.capacity(&self.settings) };
            let waiting = players.split_off(players.len().min(room as usize));
            let is_bracket = self.settings.is_bracket();
            let seats = self.draw(|draw, _| if is_bracket { draw.bracket(players) } else { draw.everyone(players) });
            self.reseat(Event::SeatsDrawn { seats });
            if !waiting.is_empty() {
                self.reseat(Event::Waiting { players: waiting });
            }
        }
    }

    pub(super) fn control_clock(&mut self, control: ClockControl) -> Decision {
        if control == ClockControl::Resume {
            self.mtt.check_not_hand_for_hand()?;
        }
        let change = self.mtt.clock.ok_or(Refusal::NotStarted)?.decide(control, &self.settings.structure, self.now)?;
        self.emit(change.into());
        Ok(())
    }
}
