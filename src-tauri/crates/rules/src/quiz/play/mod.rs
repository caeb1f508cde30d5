//! Taking one entry into the scores. Live scoring and the walk after a correction both come through here.

mod answers;
mod attack_25;
mod by_hand;
mod finishing;
mod one_player;
mod sets;
mod teams;

pub use self::attack_25::PanelStep;
pub(super) use self::attack_25::Panels;
pub(super) use self::sets::SetInPlay;
pub use self::sets::SetPhase;
use super::round::{Round, Seat, Settlement};
use super::{Answer, Bar, Ending, EntryKind, PlayerState, QuestionRef, Scoring};
use crate::{Instant, PlayerId};

/// One thing that the scorer entered. Only its answer ever changes, so no question loses its number.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Logged {
    /// From 1.
    pub(super) number: u32,
    pub(super) kind: EntryKind,
    /// For an entry that answers none, the one before it.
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
    pub(super) fn enter(&mut self, answer: Answer, number: u32, at: Instant) -> Logged {
        let kind = answer.kind();
        let is_answer = kind == EntryKind::Answer;
        let is_about_question = is_answer || self.question_is_open;
        let leaves_open = self.settings.miss_leaves_open && matches!(answer, Answer::Wrong { .. });
        let mut logged = Logged {
            number,
            kind,
            question: self.question - u32::from(!is_about_question),
            row: self.reading.position().filter(|_| is_about_question),
            answer: Some(answer),
            ends_question: if is_answer { !leaves_open } else { !self.question_is_open },
            is_sudden_death: is_answer && (self.ending(at).is_some() || self.set.phase == SetPhase::PlayOff),
            at,
            is_amended: false,
            void: None,
        };
        self.score(&mut logged);
        if is_answer {
            self.question_is_open = true;
            // A miss that ends a set leaves nothing open for the next one.
            if logged.ends_question || self.set.phase == SetPhase::Over {
                self.close_question(&mut logged);
            }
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
        self.check_limits(last);
    }

    /// Works everything out again from the entries.
    pub(super) fn walk(&mut self, log: &mut [Logged]) {
        (self.ended_by_rules, self.question_taken, self.is_at_question_limit) = (None, 0, false);
        self.open_first_set();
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
    pub(super) fn bar_in_play(&self, seat: &Seat, question: u32) -> Option<Bar> {
        let tally = &seat.tally;
        match tally.score.state {
            PlayerState::Win => Some(Bar::HasWon),
            PlayerState::Lose => Some(Bar::IsOut),
            _ if tally.is_benched => Some(Bar::IsOut),
            _ if tally.is_locked => Some(Bar::IsLocked),
            _ if self.rule.scoring == Scoring::Relay && self.runner_of(seat.side) != Some(seat.player) => {
                Some(Bar::NotRunning)
            }
            _ if tally.last_missed == question => Some(Bar::HasMissed),
            _ if tally.frozen_through >= question => {
                Some(Bar::SitsOut { questions: tally.frozen_through - question + 1 })
            }
            _ => None,
        }
    }

    fn score(&mut self, logged: &mut Logged) {
        logged.void = logged.answer.as_ref().and_then(|answer| self.score_answer(answer, logged).err());
        self.lift_locks_if_all_are_locked();
        self.check_limits(logged);
    }

    fn score_answer(&mut self, answer: &Answer, logged: &Logged) -> Result<(), Bar> {
        match *answer {
            _ if logged.is_sudden_death => self.score_sudden_death(answer, logged),
            Answer::Correct { .. } | Answer::Wrong { .. } | Answer::Through | Answer::Written { .. } => {
                self.score_in_play(answer, logged)
            }
            Answer::Adjusted { player, points, crosses } => self.adjust(player, points, crosses, logged),
            Answer::Declared { player, state } => self.declare(player, state, logged),
            Answer::Panel { panel } => self.pick_panel(panel, logged),
            Answer::SetEnded => self.end_set(logged),
            Answer::SetBegun => self.begin_set(logged),
        }
    }

    /// A question is over once its panel has been taken.
    fn check_limits(&mut self, logged: &Logged) {
        if !logged.ends_question || self.panels.awaited.is_some() {
            return;
        }
        if self.is_at_limit_of_set(logged.question) {
            self.close_set(logged);
        }
        if self.settings.question_limit.is_some_and(|limit| logged.question >= limit) {
            self.is_at_question_limit = true;
            self.ended_by_rules.get_or_insert(Ending::QuestionLimit);
        }
    }

    /// A correct answer takes a place, and a miss gives up the tie. Neither changes a score.
    fn score_sudden_death(&mut self, answer: &Answer, logged: &Logged) -> Result<(), Bar> {
        let is_for_set = self.set.phase == SetPhase::PlayOff && self.settlements.is_empty();
        let (tied, settlement) = if is_for_set {
            (self.set.tied.clone(), None)
        } else {
            let open = self.open_tie().ok_or(Bar::TieIsGone)?;
            (open.players, Some(open.sudden_death.ok_or(Bar::TieIsGone)?))
        };
        if self.question_taken == logged.question {
            return Err(Bar::QuestionTaken);
        }
        let verdict = match *answer {
            Answer::Correct { player } => Some((player, true)),
            Answer::Wrong { player } => Some((player, false)),
            Answer::Through => None,
            _ => return Err(Bar::NotInRule),
        };
        if let Some((player, is_correct)) = verdict {
            let contender: PlayerId =
                Some(self.competitor_of(player)).filter(|it| tied.contains(it)).ok_or(Bar::NotInTie)?;
            match settlement.map(|index| &mut self.settlements[index]) {
                Some(settlement) if is_correct => settlement.through.push(contender),
                Some(settlement) => settlement.dropped.push(contender),
                None => self.play_off(contender, is_correct, logged),
            }
        }
        if !matches!(answer, Answer::Wrong { .. }) {
            self.question_taken = logged.question;
        }
        Ok(())
    }
}
