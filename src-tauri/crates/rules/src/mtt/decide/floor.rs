//! Hand-for-hand, chip races, penalties, the called clock and the message.

use super::{Decision, PendingEvents};
use crate::mtt::floor::{FloorChange, HAND_LENGTH};
use crate::mtt::refusal::ensure;
use crate::mtt::{Event, Mtt, MttRefusal};
use crate::poker::{ClockCause, MAX_STACK};
use crate::{Chips, PlayerId, Refusal, count};

const MAX_PENALTY_ROUNDS: u32 = 99;
const MAX_MESSAGE_CHARS: u32 = 200;

impl Mtt {
    pub(super) fn check_not_hand_for_hand(&self) -> Decision {
        ensure(self.floor.hand.is_none(), MttRefusal::HandForHandIsOn)
    }
}

impl PendingEvents<'_, '_> {
    pub(super) fn start_hand_for_hand(&mut self) -> Decision {
        let clock = self.mtt.clock.ok_or(Refusal::NotStarted)?;
        self.mtt.check_not_hand_for_hand()?;
        self.on_floor(FloorChange::HandBegun { number: 1 });
        if clock.is_running() {
            self.emit(Event::Paused);
        }
        Ok(())
    }

    pub(super) fn next_hand(&mut self) -> Decision {
        let hand = self.mtt.floor.hand.as_ref().ok_or(MttRefusal::HandForHandIsOff)?;
        self.on_floor(FloorChange::HandBegun { number: hand.number.saturating_add(1) });
        self.take_off_a_hand();
        self.settle_field();
        Ok(())
    }

    /// The hand that was being played counts too.
    pub(super) fn end_hand_for_hand(&mut self) -> Decision {
        ensure(self.mtt.floor.hand.is_some(), MttRefusal::HandForHandIsOff)?;
        self.on_floor(FloorChange::HandForHandEnded);
        self.take_off_a_hand();
        self.emit(Event::Resumed);
        self.settle_field();
        Ok(())
    }

    pub(super) fn race_chips(&mut self, by: Chips) -> Decision {
        self.mtt.check_started()?;
        // A race rounds each stack by less than one chip, so it can neither empty the table nor double it.
        let max =
            Chips(self.mtt.chips_in_play().0 - 1).min(Chips(MAX_STACK.0 - self.mtt.chips_in_play().0)).max(Chips(0));
        ensure((-max.0..=max.0).contains(&by.0), MttRefusal::RaceOutOfRange { max })?;
        self.on_floor(FloorChange::ChipsRaced { by, period: self.mtt.position(self.now).period });
        Ok(())
    }

    pub(super) fn penalize(&mut self, player: PlayerId, chips: Chips, rounds: u32) -> Decision {
        let mtt = self.mtt;
        mtt.check_started()?;
        mtt.seat_of(player)?;
        ensure(chips != Chips(0) || rounds > 0, Refusal::NothingToChange)?;
        let max = Chips(mtt.chips_in_play().0 - 1).max(Chips(0));
        let in_range = (Chips(0)..=max).contains(&chips) && rounds <= MAX_PENALTY_ROUNDS;
        ensure(in_range, MttRefusal::PenaltyOutOfRange { max, max_rounds: MAX_PENALTY_ROUNDS })?;
        self.on_floor(FloorChange::Penalized { player, chips, rounds });
        Ok(())
    }

    pub(super) fn end_penalty(&mut self, player: PlayerId) -> Decision {
        ensure(self.mtt.floor.penalties.contains_key(&player), Refusal::NothingToChange)?;
        self.on_floor(FloorChange::PenaltyServed { player });
        Ok(())
    }

    pub(super) fn call_clock(&mut self, table: Option<u32>) -> Decision {
        self.mtt.check_started()?;
        table.map_or(Ok(()), |table| self.check_table(table))?;
        self.on_floor(FloorChange::ClockCalled { table });
        Ok(())
    }

    pub(super) fn end_call(&mut self) -> Decision {
        ensure(self.mtt.called_clock(self.now).is_some(), Refusal::NothingToChange)?;
        self.on_floor(FloorChange::CallEnded);
        Ok(())
    }

    pub(super) fn halt_table(&mut self, table: u32) -> Decision {
        ensure(self.mtt.short_tables().iter().any(|&(short, _)| short == table), MttRefusal::TableNotShort { table })?;
        ensure(!self.mtt.floor.halted.contains(&table), Refusal::NothingToChange)?;
        self.on_floor(FloorChange::TableHalted { table });
        Ok(())
    }

    pub(super) fn set_message(&mut self, text: Option<&str>) -> Decision {
        let text = one_line(text, MAX_MESSAGE_CHARS)?;
        ensure(text != self.mtt.floor.message, Refusal::NothingToChange)?;
        self.on_floor(FloorChange::MessageSet { text });
        Ok(())
    }

    pub(super) fn on_floor(&mut self, change: FloorChange) {
        self.emit(Event::Floor { change });
    }

    /// What is left over of the two minutes comes off the next level, but never off a break.
    fn take_off_a_hand(&mut self) {
        let to = self.mtt.position(self.now).after_play(HAND_LENGTH, &self.settings.structure);
        self.emit(Event::ClockSet { to, cause: ClockCause::HandPlayed });
    }
}

/// `None` if it is blank.
pub(super) fn one_line(text: Option<&str>, max: u32) -> Result<Option<String>, MttRefusal> {
    let text = text.unwrap_or_default().replace(char::is_control, " ");
    ensure(count(text.trim().chars().count()) <= max, MttRefusal::TooManyCharacters { max })?;
    Ok(Some(text.trim().to_owned()).filter(|text| !text.is_empty()))
}
