//! A player's points or state, changed by the scorer.

use super::{Logged, SetPhase};
use crate::PlayerId;
use crate::quiz::round::Round;
use crate::quiz::{Bar, PlayerState};

impl Round {
    /// The rule still applies: the new score may win or put out, or take back either.
    pub(super) fn adjust(&mut self, player: PlayerId, points: i32, crosses: i32, logged: &Logged) -> Result<(), Bar> {
        let (seat, rule, before) = (self.index_of(player).ok_or(Bar::NotSeated)?, self.rule.clone(), self.progress());
        let (side, tally) = (self.seats[seat].side, &mut self.seats[seat].tally);
        let was_out = rule.is_out(tally.progress());
        tally.add(&rule, points.into());
        tally.add_crosses(&rule, crosses);
        if was_out && !rule.is_out(tally.progress()) {
            (tally.is_benched, tally.is_locked) = (false, false);
        }
        self.total_teams();
        let competitor = self.competitors()[side].tally;
        let is_taken_back = match competitor.score.state {
            _ if competitor.is_decreed => false,
            PlayerState::Win => !rule.has_won(competitor.progress()),
            PlayerState::Lose => !self.has_teams() && !rule.is_out(competitor.progress()),
            PlayerState::Playing => false,
        };
        if is_taken_back {
            self.finish(side, PlayerState::Playing, logged);
            self.review_ending();
        }
        match self.set.phase {
            SetPhase::Playing => self.settle(&before, logged),
            SetPhase::PlayOff => self.draw_lines(false, logged),
            SetPhase::Over => {}
        }
        Ok(())
    }

    /// It applies to the player's whole team. `Playing` also ends the player's rest or lock.
    pub(super) fn declare(&mut self, player: PlayerId, state: PlayerState, logged: &Logged) -> Result<(), Bar> {
        let seat = self.index_of(player).ok_or(Bar::NotSeated)?;
        let side = self.seats[seat].side;
        if self.competitors()[side].tally.score.state != state {
            self.finish(side, state, logged);
        }
        self.change_side(side, |tally| tally.is_decreed = state != PlayerState::Playing);
        if state == PlayerState::Playing {
            self.competitors_mut()[side].tally.is_benched = false;
            let tally = &mut self.seats[seat].tally;
            (tally.is_benched, tally.is_locked, tally.frozen_through) = (false, false, 0);
        }
        match self.set.phase {
            SetPhase::Playing => self.crown(Vec::new(), state == PlayerState::Lose, logged),
            SetPhase::PlayOff => self.draw_lines(false, logged),
            SetPhase::Over => self.review_ending(),
        }
        Ok(())
    }
}
