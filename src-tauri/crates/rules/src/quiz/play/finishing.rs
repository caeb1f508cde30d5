//! Who has won or gone out after a change of scores, and whether that ends the round.

use super::{Logged, SetPhase};
use crate::count;
use crate::quiz::round::Round;
use crate::quiz::tally::Tally;
use crate::quiz::{Ending, OutAt, PlayerState, Rule, Scoring, WinsAt};

/// What the rule's two ends look at. Only a change for the better wins, and only one for the worse puts out, so a
/// state that was set by hand holds until the next such change.
#[derive(Debug, Clone, Copy)]
pub(in crate::quiz) struct Progress {
    points: i32,
    correct: u32,
    crosses: u32,
}

/// Everyone's progress before a change.
pub(super) struct Before {
    seats: Vec<Progress>,
    teams: Vec<Progress>,
}

impl Tally {
    pub(in crate::quiz) fn progress(&self) -> Progress {
        Progress { points: self.score.points, correct: self.in_set.correct, crosses: self.score.penalty }
    }
}

impl Rule {
    pub(in crate::quiz) fn wins(&self, old: Progress, new: Progress) -> bool {
        self.has_won(new) && (new.points > old.points || (self.win == WinsAt::Correct && new.correct > old.correct))
    }

    pub(in crate::quiz) fn puts_out(&self, old: Progress, new: Progress) -> bool {
        self.is_out(new) && if self.out == OutAt::Crosses { new.crosses > old.crosses } else { new.points < old.points }
    }

    pub(super) fn has_won(&self, now: Progress) -> bool {
        match self.win {
            WinsAt::Points => now.points >= self.goal(),
            WinsAt::Correct => i64::from(now.correct) >= self.goal().into(),
            WinsAt::LastStanding | WinsAt::Never => false,
        }
    }

    pub(super) fn is_out(&self, now: Progress) -> bool {
        match self.out {
            OutAt::Crosses => i64::from(now.crosses) >= self.out_at.into(),
            OutAt::Points => now.points <= self.out_at,
            OutAt::Never => false,
        }
    }
}

impl Round {
    pub(super) fn progress(&self) -> Before {
        let [seats, teams] = [&self.seats, &self.teams].map(|all| all.iter().map(|it| it.tally.progress()).collect());
        Before { seats, teams }
    }

    pub(super) fn settle(&mut self, before: &Before, logged: &Logged) {
        let rule = self.rule.clone();
        self.settle_members(&before.seats);
        let before = if self.has_teams() { &before.teams } else { &before.seats };
        let (mut fallen, mut winners) = (Vec::new(), Vec::new());
        for side in self.sides_in_play() {
            let (old, new) = (before[side], self.competitors()[side].tally.progress());
            let goes_by_members = self.has_teams() && rule.scoring != Scoring::Relay;
            if if goes_by_members { self.has_nobody_left(side) } else { rule.puts_out(old, new) } {
                fallen.push(side);
            } else if rule.wins(old, new) {
                winners.push(side);
            }
        }
        fallen.extend(self.dropped_at_checkpoints(|side| before[side].points, &fallen));
        if !(fallen.is_empty() && winners.is_empty()) {
            fallen.iter().for_each(|&side| self.put_out(side, logged));
            self.crown(winners, !fallen.is_empty(), logged);
        }
    }

    /// Lets these win, with any who are now the last ones standing.
    pub(super) fn crown(&mut self, mut winners: Vec<usize>, someone_fell: bool, logged: &Logged) {
        let (standing, sets_are_taken) = (self.sides_in_play(), self.sets_to_win().is_some());
        let survivors = match self.rule.win {
            _ if sets_are_taken => 1,
            WinsAt::LastStanding => self.rule.win_at.unsigned_abs().saturating_sub(self.count_of(PlayerState::Win)),
            _ => u32::from(self.rule.scoring == Scoring::Aql && self.count_of(PlayerState::Win) == 0),
        };
        if someone_fell && count(standing.len()) <= survivors {
            standing.iter().for_each(|&side| self.competitors_mut()[side].tally.is_decreed = true);
            winners = standing;
        }
        if sets_are_taken {
            if !winners.is_empty() {
                self.close_set_won_by(&winners, logged);
            }
        } else {
            winners.sort_by_key(|&side| self.keys(&self.competitors()[side]));
            winners.into_iter().for_each(|side| self.finish(side, PlayerState::Win, logged));
        }
        if self.sides_in_play().is_empty() {
            self.close_set(logged);
        }
        self.review_ending();
    }

    /// In sets that start afresh, it is only for the rest of the set.
    fn put_out(&mut self, side: usize, logged: &Logged) {
        if self.settings.sets.as_ref().is_some_and(|sets| !sets.carry_over) {
            self.change_side(side, |tally| tally.is_benched = true);
        } else {
            self.finish(side, PlayerState::Lose, logged);
        }
    }

    /// Sets a competitor's state. Any later winners move up when one's win is taken back.
    pub(super) fn finish(&mut self, side: usize, state: PlayerState, logged: &Logged) {
        if let Some(vacated) = self.competitors()[side].tally.place {
            self.change_side(side, |tally| (tally.place, tally.score.state) = (None, PlayerState::Playing));
            let places = self.seats.iter_mut().chain(&mut self.teams).filter_map(|it| it.tally.place.as_mut());
            places.filter(|place| **place > vacated).for_each(|place| *place -= 1);
        }
        let place = (state == PlayerState::Win).then(|| self.count_of(PlayerState::Win) + 1);
        let finished = (state != PlayerState::Playing).then_some(logged);
        self.change_side(side, |tally| {
            (tally.score.state, tally.place, tally.left_after_set) = (state, place, None);
            (tally.finished_at, tally.finished_on) = (finished.map(|it| it.at), finished.map(|it| it.number));
        });
    }

    pub(super) fn review_ending(&mut self) {
        self.ended_by_rules = self.ending_by_finishers().or(self.is_at_question_limit.then_some(Ending::QuestionLimit));
    }

    pub(super) fn ending_by_finishers(&self) -> Option<Ending> {
        let (winners, playing) = (self.count_of(PlayerState::Win), self.count_of(PlayerState::Playing));
        let has_one_winner = self.rule.is_match() || self.sets_to_win().is_some();
        match self.settings.qualifiers {
            _ if self.set.phase == SetPhase::PlayOff => None,
            Some(places) if winners >= places => Some(Ending::EnoughWinners),
            None if has_one_winner && winners > 0 => Some(Ending::EnoughWinners),
            _ if playing == 0 => Some(Ending::NobodyLeft),
            Some(places) if winners + playing <= places => Some(Ending::PlacesFilled),
            _ if self.has_played_last_set() => Some(Ending::LastSet),
            _ if self.settings.sets.is_none() && self.panels.is_full() => Some(Ending::PanelsFilled),
            _ => None,
        }
    }

    /// Of competitors.
    pub(in crate::quiz) fn count_of(&self, state: PlayerState) -> u32 {
        count(self.competitors().iter().filter(|it| it.tally.score.state == state).count())
    }

    pub(super) fn sides_in_play(&self) -> Vec<usize> {
        self.competitors().iter().enumerate().filter(|(_, it)| it.tally.is_in_play()).map(|(side, _)| side).collect()
    }
}
