//! A player's points or state, changed by the scorer.

use super::{Logged, SetPhase};
use crate::PlayerId;
use crate::quiz::round::{Round, Seat};
use crate::quiz::{Bar, PlayerState, Scoring};

impl Round {
    /// The rule still applies: the new score may win or put out, or take back either.
    pub(super) fn adjust(&mut self, player: PlayerId, points: i32, crosses: i32, logged: &Logged) -> Result<(), Bar> {
        let (seat, rule, before) = (self.index_of(player).ok_or(Bar::NotSeated)?, self.rule.clone(), self.progress());
        let side = self.seats[seat].side;
        let team_was_out = rule.is_out(self.competitors()[side].tally.progress());
        let tally = &mut self.seats[seat].tally;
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
            // A team that a checkpoint dropped was never out by its score.
            PlayerState::Lose if rule.scoring == Scoring::Relay => team_was_out && !rule.is_out(competitor.progress()),
            PlayerState::Lose if self.has_teams() => !self.has_nobody_left(side),
            PlayerState::Lose => !rule.is_out(competitor.progress()),
            PlayerState::Playing => false,
        };
        if is_taken_back {
            self.finish(side, PlayerState::Playing, logged);
            self.uncrown_those_left_standing(competitor.finished_on, logged);
            self.review_ending();
        }
        match self.set.phase {
            SetPhase::Playing => self.settle(&before, logged),
            SetPhase::PlayOff => self.draw_lines(false, logged),
            SetPhase::Over => {}
        }
        Ok(())
    }

    /// Those who won only because that entry put the others out play on, unless they are still few enough.
    fn uncrown_those_left_standing(&mut self, entry: Option<u32>, logged: &Logged) {
        let has_won_by_it = |it: &&Seat| {
            it.tally.score.state == PlayerState::Win && it.tally.is_decreed && it.tally.finished_on == entry
        };
        let crowned: Vec<usize> = self.competitors().iter().filter(has_won_by_it).map(|it| it.side).collect();
        if crowned.is_empty() || self.settings.sets.is_some() {
            return;
        }
        for side in crowned {
            self.finish(side, PlayerState::Playing, logged);
            self.change_side(side, |tally| tally.is_decreed = false);
        }
        self.crown(Vec::new(), true, logged);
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
