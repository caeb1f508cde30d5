//! Starting a tournament and working its clock.

use super::{Decision, Draft};
use crate::clock::{Clock, Position};
use crate::mtt::event::ClockCause;
use crate::mtt::{Event, Mtt, StartMode};
use crate::refusal::ensure;
use crate::{Refusal, Span};

const MAX_PERIOD_HOURS: u32 = 48;

impl Mtt {
    pub(in crate::mtt) fn check_start(&self) -> Decision {
        self.check_not_over()?;
        ensure(self.clock.is_none(), Refusal::AlreadyStarted)?;
        let (players, min) = (self.field.people(), self.settings.min_players);
        ensure(players >= min, Refusal::TooFewPlayers { players, min })
    }
}

impl Draft<'_, '_> {
    pub(super) fn draw_seats(&mut self) -> Decision {
        self.mtt.check_start()?;
        ensure(self.mtt.drawn_at.is_none(), Refusal::SeatsAlreadyDrawn)?;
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
        if counted && self.mtt.clock.is_none() {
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
            let players = self.so_far().field.everyone().into_iter().map(|(player, _)| player).collect();
            let seats = self.draw(|draw, _| draw.everyone(players));
            self.reseat(Event::SeatsDrawn { seats });
        }
    }

    pub(super) fn pause(&mut self) -> Decision {
        ensure(self.clock()?.is_running(), Refusal::AlreadyPaused)?;
        self.emit(Event::Paused);
        Ok(())
    }

    pub(super) fn resume(&mut self) -> Decision {
        ensure(!self.clock()?.is_running(), Refusal::NotPaused)?;
        self.emit(Event::Resumed);
        Ok(())
    }

    pub(super) fn adjust_time(&mut self, by: Span) -> Decision {
        let structure = &self.settings.structure;
        let position = self.clock()?.position(structure, self.now);
        ensure(by != Span::ZERO, Refusal::NothingToChange)?;
        let limit = Span::minutes(MAX_PERIOD_HOURS * 60);
        let in_range = position.left() + by <= limit && by + limit >= Span::ZERO;
        ensure(in_range, Refusal::TimeOutOfRange { max_hours: MAX_PERIOD_HOURS })?;
        self.emit(Event::ClockSet { to: position.lengthened(by, structure), cause: ClockCause::Adjusted { by } });
        Ok(())
    }

    pub(super) fn go_to_period(&mut self, period: u32) -> Decision {
        self.mtt.check_started()?;
        let structure = &self.settings.structure;
        let level =
            structure.get(period).ok_or(Refusal::NoSuchPeriod)?.blinds().map(|_| structure.levels_through(period));
        self.emit(Event::ClockSet { to: Position::start_of(period, structure), cause: ClockCause::Stepped { level } });
        Ok(())
    }

    pub(super) fn give_back(&mut self, gap: Span) -> Decision {
        let clock = self.clock()?;
        ensure(gap > Span::ZERO, Refusal::NothingToChange)?;
        let to = clock.position_without(gap, &self.settings.structure, self.now);
        self.emit(Event::ClockSet { to, cause: ClockCause::GapReturned { gap } });
        Ok(())
    }

    fn clock(&self) -> Result<Clock, Refusal> {
        self.mtt.clock.ok_or(Refusal::NotStarted)
    }
}
