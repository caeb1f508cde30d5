//! Taking one entry into the scores. Live scoring and the walk after a correction both come through here.

use super::format::Rule;
use super::round::{Round, Settlement};
use super::tally::Tally;
use super::{Answer, Bar, Ending, PlayerState, QuestionRef, Settings};
use crate::{Instant, PlayerId, count};

/// One thing that the scorer entered. Only its answer ever changes, so no question loses its number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Logged {
    /// From 1.
    pub(super) number: u32,
    pub(super) question: u32,
    pub(super) row: Option<QuestionRef>,
    /// `None` once it is removed.
    pub(super) answer: Option<Answer>,
    pub(super) ends_question: bool,
    pub(super) is_sudden_death: bool,
    /// When it was entered, or last changed.
    pub(super) at: Instant,
    pub(super) is_amended: bool,
    /// Why it does not count, as of the last walk.
    pub(super) void: Option<Bar>,
}

impl Round {
    /// Enters the answer to the question that is being read.
    pub(super) fn enter(&mut self, answer: Answer, number: u32, at: Instant) -> Logged {
        let is_sudden_death = self.ending(at).is_some();
        let leaves_open = self.settings.miss_leaves_open && matches!(answer, Answer::Wrong { .. });
        let mut logged = Logged {
            number,
            question: self.question,
            row: self.reading.position(),
            answer: Some(answer),
            ends_question: !leaves_open,
            is_sudden_death,
            at,
            is_amended: false,
            void: None,
        };
        self.score(&mut logged);
        self.question_is_open = true;
        if logged.ends_question {
            self.close_question(&mut logged);
        }
        logged
    }

    /// Moves on from the question that is being read, if `last`, the latest entry, was for it.
    pub(super) fn close_question(&mut self, last: &mut Logged) {
        if !std::mem::take(&mut self.question_is_open) {
            return;
        }
        last.ends_question = true;
        self.question += 1;
        self.reading.just_over = last.row;
        if last.row == self.reading.position() {
            self.reading.move_on();
        }
    }

    /// Works everything out again from the entries.
    pub(super) fn walk(&mut self, log: &mut [Logged]) {
        (self.ended_by_rules, self.question_taken) = (None, 0);
        for seat in &mut self.seats {
            seat.tally = Tally::opening(&self.settings, seat.head_start);
        }
        // An entry is affected only by the tie-breaks that were chosen before it.
        let settlements = std::mem::take(&mut self.settlements).into_iter();
        let mut to_come = settlements.map(|it| Settlement::new(it.tie, it.by, it.after_entry)).peekable();
        for logged in log {
            self.settlements.extend(std::iter::from_fn(|| to_come.next_if(|it| it.after_entry < logged.number)));
            self.score(logged);
        }
        self.settlements.extend(to_come);
        // When players leave, there may be a qualifying place for everyone who remains.
        if self.started_at.is_some() && !self.settings.is_paper() {
            self.ended_by_rules = self.ended_by_rules.or_else(|| self.ending_by_finishers());
        }
    }

    /// What keeps a player from answering a question in ordinary play.
    pub(super) fn bar_in_play(&self, tally: &Tally, question: u32) -> Option<Bar> {
        match tally.score.state {
            PlayerState::Win => Some(Bar::HasWon),
            PlayerState::Lose => Some(Bar::IsOut),
            PlayerState::Playing if tally.last_missed == question => Some(Bar::HasMissed),
            PlayerState::Playing if tally.frozen_through >= question => {
                Some(Bar::SitsOut { questions: tally.frozen_through - question + 1 })
            }
            PlayerState::Playing => None,
        }
    }

    fn score(&mut self, logged: &mut Logged) {
        logged.void = logged.answer.and_then(|answer| {
            let scored = if logged.is_sudden_death {
                self.score_sudden_death(answer, logged)
            } else {
                self.score_in_play(answer, logged)
            };
            scored.err()
        });
        let is_at_limit = self.settings.question_limit.is_some_and(|limit| logged.question >= limit);
        if is_at_limit && logged.ends_question {
            self.ended_by_rules.get_or_insert(Ending::QuestionLimit);
        }
    }

    fn score_in_play(&mut self, answer: Answer, logged: &Logged) -> Result<(), Bar> {
        let seat = answer.player().map(|player| self.index_of(player).ok_or(Bar::NotSeated)).transpose()?;
        let own_bar = seat.and_then(|seat| self.bar_in_play(&self.seats[seat].tally, logged.question));
        let question_bar = (self.question_taken == logged.question).then_some(Bar::QuestionTaken);
        if let Some(bar) = own_bar.or(self.ended_by_rules.map(|_| Bar::RoundOver)).or(question_bar) {
            return Err(bar);
        }
        if !matches!(answer, Answer::Wrong { .. }) {
            self.question_taken = logged.question;
        }
        let (Some(seat), Some(rule)) = (seat, self.settings.rule()) else { return Ok(()) };

        let mut tally = self.seats[seat].tally;
        if matches!(answer, Answer::Correct { .. }) {
            self.seats.iter_mut().for_each(|rival| rival.tally.is_on_streak = false);
            tally.add_correct(rule, &self.settings, logged);
        } else {
            tally.add_miss(rule, &self.settings, logged);
        }
        if tally.score.state == PlayerState::Win {
            tally.place = Some(self.count_of(PlayerState::Win) + 1);
        }
        self.seats[seat].tally = tally;
        if tally.score.state != PlayerState::Playing {
            self.seats[seat].tally.finished_at = Some(logged.at);
            self.ended_by_rules = self.ending_by_finishers();
        }
        Ok(())
    }

    /// A correct answer takes a place, and a miss gives up the tie. Neither changes a score.
    fn score_sudden_death(&mut self, answer: Answer, logged: &Logged) -> Result<(), Bar> {
        let open = self.open_tie().ok_or(Bar::TieIsGone)?;
        let settlement = &mut self.settlements[open.sudden_death.ok_or(Bar::TieIsGone)?];
        let contender = |player: PlayerId| open.players.contains(&player).then_some(player).ok_or(Bar::NotInTie);
        if self.question_taken == logged.question {
            return Err(Bar::QuestionTaken);
        }
        match answer {
            Answer::Wrong { player } => {
                settlement.dropped.push(contender(player)?);
                return Ok(());
            }
            Answer::Correct { player } => settlement.through.push(contender(player)?),
            Answer::Through => {}
        }
        self.question_taken = logged.question;
        Ok(())
    }

    fn ending_by_finishers(&self) -> Option<Ending> {
        let (winners, playing) = (self.count_of(PlayerState::Win), self.count_of(PlayerState::Playing));
        match self.settings.qualifiers {
            Some(places) if winners >= places => Some(Ending::EnoughWinners),
            _ if playing == 0 => Some(Ending::NobodyLeft),
            Some(places) if winners + playing <= places => Some(Ending::PlacesFilled),
            _ => None,
        }
    }

    pub(super) fn count_of(&self, state: PlayerState) -> u32 {
        count(self.seats.iter().filter(|seat| seat.tally.score.state == state).count())
    }
}

impl Tally {
    /// A head start that a change of settings has made too large counts as the largest that there can be.
    pub(super) fn opening(settings: &Settings, head_start: u32) -> Self {
        let mut tally = Self { head_start: head_start.min(settings.max_head_start()), ..Self::default() };
        tally.score.points = settings.rule().map_or(0, |rule| rule.opening_points(settings, tally.head_start));
        tally
    }

    pub(super) fn would_win(&self, rule: &dyn Rule, settings: &Settings) -> bool {
        let mut next = *self;
        next.score.correct += 1;
        rule.score_correct(settings, &mut next);
        next.score.points >= rule.goal(settings)
    }

    fn add_correct(&mut self, rule: &dyn Rule, settings: &Settings, logged: &Logged) {
        let tier = rule.tier(self);
        if let Some(tier) = tier {
            self.tiers.0[usize::from(tier) - 1].correct += 1;
        }
        self.score.correct += 1;
        self.last_correct = logged.number;
        rule.score_correct(settings, self);
        if rule.tier(self) != tier {
            self.tier_since = Some(logged.at);
        }
        if self.score.points >= rule.goal(settings) {
            self.score.state = PlayerState::Win;
        }
    }

    fn add_miss(&mut self, rule: &dyn Rule, settings: &Settings, logged: &Logged) {
        if let Some(tier) = rule.tier(self) {
            self.tiers.0[usize::from(tier) - 1].wrong += 1;
        }
        self.score.misses += 1;
        self.score.penalty += rule.penalty(self);
        self.last_missed = logged.question;
        rule.score_miss(settings, self);
        if rule.limit(settings).is_some_and(|limit| self.score.penalty >= limit) {
            self.score.state = PlayerState::Lose;
        }
    }
}
