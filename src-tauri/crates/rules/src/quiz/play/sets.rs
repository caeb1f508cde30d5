//! Playing in sets: closing one, drawing its two lines, and opening the next.

use std::sync::Arc;

use serde::Serialize;
use specta::Type;

use super::{Logged, Panels};
use crate::quiz::ranking::across_line;
use crate::quiz::round::Round;
use crate::quiz::tally::{Score, Tally};
use crate::quiz::{Bar, PlayerState, Set};
use crate::{PlayerId, count};

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum SetPhase {
    #[default]
    Playing,
    /// It has ended with a tie on one of its lines.
    PlayOff,
    Over,
}

/// A round without sets stays in its first.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(in crate::quiz) struct SetInPlay {
    /// From 1.
    pub(in crate::quiz) number: u32,
    pub(in crate::quiz) phase: SetPhase,
    /// The questions of earlier sets.
    pub(in crate::quiz) questions_before: u32,
    /// The upper line has been drawn, so any play-off is about who stays.
    pub(in crate::quiz) has_leaders: bool,
    /// The competitors in the play-off, and how many of them end above the line.
    pub(in crate::quiz) tied: Vec<PlayerId>,
    pub(in crate::quiz) places: u32,
    pub(in crate::quiz) taker: Option<PlayerId>,
}

impl Round {
    pub(in crate::quiz) fn present_set(&self) -> Option<&Set> {
        self.settings.sets.as_ref()?.numbered(self.set.number)
    }

    pub(in crate::quiz) fn sets_to_win(&self) -> Option<u32> {
        self.settings.sets.as_ref()?.to_win
    }

    pub(super) fn has_played_last_set(&self) -> bool {
        self.set.phase == SetPhase::Over
            && self.settings.sets.as_ref().is_some_and(|sets| sets.numbered(self.set.number + 1).is_none())
    }

    pub(super) fn is_at_limit_of_set(&self, question: u32) -> bool {
        let limit = self.present_set().and_then(|set| set.questions);
        limit.is_some_and(|limit| question >= self.set.questions_before + limit) || self.panels.is_full()
    }

    pub(super) fn open_first_set(&mut self) {
        self.open_set(1, 0);
        self.panels = Panels::default();
        self.form_teams();
        for seat in &mut self.seats {
            seat.tally = Tally::opening(&self.rule, seat);
        }
        self.total_teams();
    }

    pub(super) fn end_set(&mut self, logged: &Logged) -> Result<(), Bar> {
        self.check_sets()?;
        self.close_set(logged);
        Ok(())
    }

    /// After a correction the set before may be unfinished. It is then closed as it stands.
    pub(super) fn begin_set(&mut self, logged: &Logged) -> Result<(), Bar> {
        self.check_sets()?;
        if self.set.phase != SetPhase::Over {
            self.draw_lines(true, logged);
        }
        self.check_sets()?;
        self.open_set(self.set.number + 1, logged.question);
        if self.settings.sets.as_ref().is_some_and(|sets| !sets.carry_over) {
            self.panels = Panels::default();
            for seat in
                self.seats.iter_mut().chain(&mut self.teams).filter(|it| it.tally.score.state == PlayerState::Playing)
            {
                let (Tally { score: Score { correct, misses, .. }, sets_won, tiers, .. }, fresh) =
                    (seat.tally, Tally::opening(&self.rule, seat));
                seat.tally = Tally { score: Score { correct, misses, ..fresh.score }, sets_won, tiers, ..fresh };
            }
            self.total_teams();
        }
        Ok(())
    }

    pub(super) fn close_set(&mut self, logged: &Logged) {
        if self.settings.sets.is_some() && self.set.phase == SetPhase::Playing {
            self.draw_lines(false, logged);
        }
    }

    /// Those who reached the goal are put ahead of the rest, whatever the order of ties says.
    pub(super) fn close_set_won_by(&mut self, winners: &[usize], logged: &Logged) {
        winners.iter().for_each(|&side| self.competitors_mut()[side].tally.has_reached_goal = true);
        self.close_set(logged);
    }

    pub(super) fn play_off(&mut self, contender: PlayerId, is_correct: bool, logged: &Logged) {
        // An earlier correct answer ranks higher, and an earlier miss lower.
        let distance = i32::MAX - logged.number as i32;
        let tied = self.competitors_mut().iter_mut().filter(|it| it.player == contender);
        tied.for_each(|it| it.tally.play_off = if is_correct { -distance } else { distance });
        self.draw_lines(false, logged);
    }

    /// Settles who leads and then who leaves, and stops at a tie. If it `must_close`, the seats settle that tie, though
    /// they give nobody a set.
    pub(super) fn draw_lines(&mut self, must_close: bool, logged: &Logged) {
        let Some(&Set { qualify, leave, .. }) = self.present_set() else { return };
        self.panels.awaited = None;
        if !self.set.has_leaders {
            let (order, to_win) = (self.order_in_set(), self.sets_to_win());
            let contenders = order.iter().filter(|&&side| self.competitors()[side].tally.is_in_play()).count();
            let places = contenders.min(if to_win.is_some() { 1 } else { qualify as usize });
            let is_tied = self.begin_play_off(&order, places);
            if is_tied && !must_close {
                return self.review_ending();
            }
            for &side in &order[..places] {
                match to_win {
                    Some(_) if is_tied => {}
                    Some(to_win) => self.take_set(side, to_win, logged),
                    None => self.decree(side, PlayerState::Win, logged),
                }
            }
            self.set.has_leaders = true;
            self.forget_play_off();
        }
        let order = self.order_in_set();
        let staying = order.len().saturating_sub(leave as usize);
        if self.begin_play_off(&order, staying) && !must_close {
            return self.review_ending();
        }
        order[staying..].iter().for_each(|&side| self.decree(side, PlayerState::Lose, logged));
        self.forget_play_off();
        (self.set.phase, self.set.tied) = (SetPhase::Over, Vec::new());
        self.review_ending();
    }

    /// It still ranks those who have left.
    fn forget_play_off(&mut self) {
        let staying = self.competitors_mut().iter_mut().filter(|it| it.tally.score.state != PlayerState::Lose);
        staying.for_each(|it| it.tally.play_off = 0);
    }

    /// Returns whether there is a tie across a line after `places`.
    fn begin_play_off(&mut self, order: &[usize], places: usize) -> bool {
        let Some(run) = across_line(order, places, |&one, &other| self.merit_in_set(one) == self.merit_in_set(other))
        else {
            return false;
        };
        self.set.tied = order[run.clone()].iter().map(|&side| self.competitors()[side].player).collect();
        (self.set.phase, self.set.places) = (SetPhase::PlayOff, count(places - run.start));
        true
    }

    /// Those who are still in the round, best first.
    fn order_in_set(&self) -> Vec<usize> {
        let playing = self.competitors().iter().filter(|it| it.tally.score.state == PlayerState::Playing);
        let mut order: Vec<usize> = playing.map(|it| it.side).collect();
        order.sort_by_key(|&side| self.merit_in_set(side));
        order
    }

    fn merit_in_set(&self, side: usize) -> impl Ord + use<> {
        let competitor = &self.competitors()[side];
        (competitor.tally.is_benched, !competitor.tally.has_reached_goal, self.keys(competitor))
    }

    fn take_set(&mut self, side: usize, to_win: u32, logged: &Logged) {
        self.set.taker = Some(self.competitors()[side].player);
        self.change_side(side, |tally| tally.sets_won += 1);
        if self.competitors()[side].tally.sets_won >= to_win {
            self.decree(side, PlayerState::Win, logged);
        }
    }

    fn decree(&mut self, side: usize, state: PlayerState, logged: &Logged) {
        self.finish(side, state, logged);
        let left_after_set = (state == PlayerState::Lose).then_some(self.set.number);
        self.change_side(side, |tally| (tally.is_decreed, tally.left_after_set) = (true, left_after_set));
    }

    fn open_set(&mut self, number: u32, questions_before: u32) {
        self.set = SetInPlay { number, questions_before, ..SetInPlay::default() };
        let base = self.settings.base_rule().unwrap_or_default();
        self.rule = Arc::new(match self.present_set() {
            Some(set) => set.applied_to(base),
            None => base,
        });
        self.competitors_mut().iter_mut().for_each(|it| it.tally.has_reached_goal = false);
    }

    fn check_sets(&self) -> Result<(), Bar> {
        match (&self.settings.sets, self.ended_by_rules) {
            (None, _) => Err(Bar::NotInRule),
            (_, Some(_)) => Err(Bar::RoundOver),
            _ => Ok(()),
        }
    }
}
