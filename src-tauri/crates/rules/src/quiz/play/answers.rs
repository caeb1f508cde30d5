//! What an answer does to everyone in the round.

use super::{Logged, SetPhase};
use crate::PlayerId;
use crate::quiz::round::Round;
use crate::quiz::tally::Counts;
use crate::quiz::{Answer, Bar, Scoring};

impl Round {
    pub(super) fn score_in_play(&mut self, answer: &Answer, logged: &Logged) -> Result<(), Bar> {
        self.check_answer(answer, logged.question)?;
        if !matches!(answer, Answer::Wrong { .. }) {
            self.question_taken = logged.question;
        }
        // After a correction, the panel that followed an earlier answer may be missing.
        self.panels.awaited = None;
        let before = self.progress();
        match *answer {
            Answer::Written { buzzer, ref correct } => self.score_written(buzzer, correct, logged),
            Answer::Correct { player } if self.rule.scoring == Scoring::Board => {
                self.score_written(Some(player), &[player], logged)
            }
            Answer::Wrong { player } if self.rule.scoring == Scoring::Board => {
                self.score_written(Some(player), &[], logged)
            }
            Answer::Correct { player } => self.score_buzz(player, true, logged),
            Answer::Wrong { player } => self.score_buzz(player, false, logged),
            _ => self.add_to_all_but(None, self.rule.through),
        }
        self.settle(&before, logged);
        Ok(())
    }

    fn check_answer(&self, answer: &Answer, question: u32) -> Result<(), Bar> {
        if matches!(answer, Answer::Written { .. }) && self.rule.scoring != Scoring::Board {
            return Err(Bar::NotInRule);
        }
        for player in answer.players() {
            let seat = self.index_of(player).ok_or(Bar::NotSeated)?;
            self.bar_in_play(&self.seats[seat], question).map_or(Ok(()), Err)?;
        }
        let bars = [
            (Bar::RoundOver, self.ended_by_rules.is_some()),
            (Bar::SetOver, self.set.phase != SetPhase::Playing),
            (Bar::QuestionTaken, self.question_taken == question),
        ];
        bars.into_iter().find(|&(_, applies)| applies).map_or(Ok(()), |(bar, _)| Err(bar))
    }

    fn score_buzz(&mut self, player: PlayerId, is_correct: bool, logged: &Logged) {
        let (Some(seat), rule) = (self.index_of(player), self.rule.clone()) else { return };
        let (mut tally, side) = (self.seats[seat].tally, self.seats[seat].side);
        let tier = tally.tier(&rule);
        if let Some(count) = tier.map(|tier| &mut tally.tiers.0[usize::from(tier) - 1]) {
            *if is_correct { &mut count.correct } else { &mut count.wrong } += 1;
        }
        let mut clears_stage = false;
        if is_correct {
            self.seats.iter_mut().for_each(|rival| rival.tally.is_on_streak = false);
            tally.last_correct = logged.number;
            clears_stage = tally.add_correct(&rule, logged.question);
        } else {
            tally.add_miss(&rule, logged.question);
        }
        if tally.tier(&rule) != tier {
            tally.tier_since = Some(logged.at);
        }
        self.seats[seat].tally = tally;
        self.add_to_all_but(Some(side), if is_correct { rule.correct_rivals } else { rule.miss_rivals });
        match rule.scoring {
            Scoring::Stages if clears_stage => self.restart_stages(),
            Scoring::Panels if is_correct => self.panels.offer(player),
            Scoring::Aql if !is_correct => self.free_slots_against(side),
            _ => {}
        }
    }

    /// Whoever may answer and is not among the `correct` is wrong. Only the buzzer's wrong answer is a miss.
    fn score_written(&mut self, buzzer: Option<PlayerId>, correct: &[PlayerId], logged: &Logged) {
        let rule = self.rule.clone();
        for index in 0..self.seats.len() {
            let may_answer = self.bar_in_play(&self.seats[index], logged.question).is_none();
            let seat = &mut self.seats[index];
            let is_correct = correct.contains(&seat.player);
            if may_answer && Some(seat.player) != buzzer {
                seat.tally.add(&rule, if is_correct { rule.others_correct } else { rule.others_wrong }.into());
                if is_correct {
                    seat.tally.score.correct += 1;
                    seat.tally.in_set.correct += 1;
                    seat.tally.last_correct = logged.number;
                }
            }
            if is_correct && correct.len() == 1 {
                seat.tally.add(&rule, rule.sole_bonus.into());
            }
        }
        buzzer.into_iter().for_each(|player| self.score_buzz(player, correct.contains(&player), logged));
    }

    fn add_to_all_but(&mut self, side: Option<usize>, points: i32) {
        let others = self.seats.iter_mut().filter(|seat| Some(seat.side) != side && seat.tally.is_in_play());
        others.for_each(|seat| seat.tally.add(&self.rule, points.into()));
    }

    /// With everyone locked, nobody could ever clear a stage.
    pub(super) fn lift_locks_if_all_are_locked(&mut self) {
        let is_stuck = || self.seats.iter().all(|it| it.tally.is_locked || !it.tally.is_in_play());
        if self.rule.scoring == Scoring::Stages && is_stuck() {
            self.restart_stages();
        }
    }

    fn restart_stages(&mut self) {
        for tally in self.seats.iter_mut().map(|seat| &mut seat.tally) {
            (tally.in_stage, tally.is_locked) = (Counts::default(), false);
        }
    }
}
