//! The time limit.

use super::Decided;
use crate::quiz::event::Fact;
use crate::quiz::refusal::ensure;
use crate::quiz::{Ending, Quiz, QuizRefusal};
use crate::{Instant, Refusal, Span};

const MAX_HOURS: u32 = 24;

impl Quiz {
    /// Answers are still taken while the clock stands.
    pub(super) fn pause(&self, now: Instant) -> Decided {
        self.check_under_way(now)?;
        ensure(self.round.timer.is_running(), Refusal::AlreadyPaused).map(|()| vec![Fact::Paused])
    }

    pub(super) fn resume(&self, now: Instant) -> Decided {
        self.check_under_way(now)?;
        ensure(!self.round.timer.is_running(), Refusal::NotPaused).map(|()| vec![Fact::Resumed])
    }

    /// Time added after it ran out counts from now.
    pub(super) fn adjust_time(&self, by: Span, now: Instant) -> Decided {
        let left = self.time_to_change(now)?;
        let new_left = (left.max(Span::ZERO) + by).max(Span::ZERO);
        ensure(new_left <= Span::minutes(MAX_HOURS * 60), Refusal::TimeOutOfRange { max_hours: MAX_HOURS })?;
        let by = new_left - left.max(Span::ZERO);
        ensure(by != Span::ZERO, Refusal::NothingToChange)?;
        Ok(vec![Fact::TimeAdjusted { used: self.round.timer.used(now) + left - new_left, by }])
    }

    pub(super) fn give_back(&self, gap: Span, now: Instant) -> Decided {
        self.time_to_change(now)?;
        let used = self.round.timer.used(now);
        let most = self.round.started_at.map_or(Span::ZERO, |at| now - at);
        ensure(gap > Span::ZERO && gap <= most, Refusal::NothingToChange)?;
        Ok(vec![Fact::GapReturned { used: used - gap, gap }])
    }

    pub(super) fn allow_last_question(&self, now: Instant) -> Decided {
        ensure(self.round.is_stopped_by_clock(now), QuizRefusal::TimeIsNotUp)?;
        ensure(self.round.awaits_last_question(now), QuizRefusal::RoundOver)?;
        Ok(vec![Fact::LastQuestionAllowed])
    }

    pub(super) fn check_under_way(&self, now: Instant) -> Result<(), QuizRefusal> {
        ensure(self.round.started_at.is_some(), QuizRefusal::RoundNotStarted)?;
        self.check_in_play(now)
    }

    /// The time left, in a round that nothing but the clock has ended.
    fn time_to_change(&self, now: Instant) -> Result<Span, QuizRefusal> {
        let left = self.round.time_left(now).ok_or(QuizRefusal::NoTimeLimit)?;
        ensure(self.round.started_at.is_some(), QuizRefusal::RoundNotStarted)?;
        ensure(matches!(self.round.ending(now), None | Some(Ending::TimeLimit)), QuizRefusal::RoundOver)?;
        Ok(left)
    }
}
