//! Scoring an answer, and changing an earlier one.

use super::Decided;
use crate::people::check_list;
use crate::quiz::event::{Event, Fact};
use crate::quiz::ranking::OpenTie;
use crate::quiz::refusal::ensure;
use crate::quiz::round::{Round, Seat};
use crate::quiz::rule::MAX_POINTS;
use crate::quiz::state::MAX_ENTRIES;
use crate::quiz::{Answer, Bar, Context, EntryKind, Quiz, QuizRefusal, SetPhase, Status};
use crate::{Instant, PlayerId, Refusal, count};

impl Quiz {
    /// Tries the answer on the round alone, so that it costs the same however long the record is.
    pub(super) fn answer(&self, answer: Answer, context: Context) -> Result<Vec<Event>, QuizRefusal> {
        let now = context.now;
        self.check_buzzer()?;
        answer.validate()?;
        let named: Vec<_> =
            answer.players().map(|player| self.round.seat(player).map(Some)).collect::<Result<_, _>>()?;
        for seat in named.into_iter().chain([None]) {
            self.round
                .bar(seat, now)
                .map_or(Ok(()), |bar| Err(self.refusal_for(bar, seat.map(|it| it.player), now)))?;
        }
        answer.players().try_for_each(|player| self.check_has_chosen(player))?;
        let mut after = self.round.clone();
        if let Some(bar) = after.enter(answer.clone(), self.next_entry()?, now).void {
            return Err(bar.refusal(answer.players().next()));
        }
        let facts = vec![Fact::Answered { question: self.round.question, answer }];
        Ok(if after.begins_play_off(now) {
            self.with_what_follows(facts, context)
        } else {
            self.concluded(facts, &after, context)
        })
    }

    /// An entry that uses up no question. A change by hand is taken after the end too, and may reopen the round.
    pub(super) fn enter(&self, entry: Answer, now: Instant) -> Decided {
        self.check_buzzer()?;
        entry.validate()?;
        ensure(self.round.started_at.is_some(), QuizRefusal::RoundNotStarted)?;
        if entry.kind() != EntryKind::ByHand {
            ensure(!self.round.is_ended_by_hand, QuizRefusal::RoundOver)?;
        }
        let mut after = self.round.clone();
        if let Some(bar) = after.enter(entry.clone(), self.next_entry()?, now).void {
            return Err(bar.refusal(entry.players().next()));
        }
        if let Answer::Declared { player, .. } = entry {
            let [old, new] = [&self.round, &after].map(|round| {
                round.seat(player).map(|seat| (seat.tally.score.state, round.bar_in_play(seat, round.question)))
            });
            ensure(old != new, Refusal::NothingToChange)?;
        }
        Ok(vec![Fact::Entered { entry }])
    }

    pub(super) fn end_set(&self, now: Instant) -> Decided {
        ensure(self.round.set.phase == SetPhase::Playing, QuizRefusal::SetIsOver)?;
        let drops = self.round.awaits_last_question(now) || self.round.question_is_open;
        Ok(drops.then_some(Fact::QuestionDropped).into_iter().chain(self.enter(Answer::SetEnded, now)?).collect())
    }

    pub(super) fn next_set(&self, now: Instant) -> Decided {
        let begun = self.enter(Answer::SetBegun, now)?;
        ensure(self.round.set.phase == SetPhase::Over, QuizRefusal::SetNotOver)?;
        Ok(self.round.question_is_open.then_some(Fact::QuestionDropped).into_iter().chain(begun).collect())
    }

    fn next_entry(&self) -> Result<u32, QuizRefusal> {
        let number = count(self.log.len()) + 1;
        ensure(number <= MAX_ENTRIES, QuizRefusal::TooManyAnswers { max: MAX_ENTRIES }).map(|()| number)
    }

    fn refusal_for(&self, bar: Bar, player: Option<PlayerId>, now: Instant) -> QuizRefusal {
        match bar {
            Bar::RoundOver if self.status(now) == Status::Tied => QuizRefusal::TieNeedsBreaking,
            Bar::RoundOver | Bar::SetOver if self.round.is_stopped_by_clock(now) => QuizRefusal::TimeIsUp,
            _ => bar.refusal(player),
        }
    }

    /// The new answer must itself count. Later ones may become void, or count again.
    pub(super) fn amend(&self, entry: u32, answer: Option<Answer>, now: Instant) -> Decided {
        let index = (entry as usize).checked_sub(1).filter(|&index| index < self.log.len());
        let index = index.ok_or(QuizRefusal::NoSuchEntry { count: count(self.log.len()) })?;
        ensure(self.log[index].answer != answer, Refusal::NothingToChange)?;
        let kind = self.log[index].kind;
        ensure(
            kind != EntryKind::Set && answer.as_ref().is_none_or(|new| new.kind() == kind),
            QuizRefusal::EntryOfAnotherKind,
        )?;
        answer.iter().try_for_each(Answer::validate)?;
        let player = answer.as_ref().and_then(|answer| answer.players().next());
        let amended = Fact::Amended { entry, question: self.log[index].question, answer };
        let mut after = self.clone();
        after.apply_fact(&amended, now);
        match (after.log[index].void, player) {
            (None, _) => Ok(vec![amended]),
            (
                Some(
                    bar @ (Bar::NotSeated
                    | Bar::QuestionTaken
                    | Bar::TieIsGone
                    | Bar::SetOver
                    | Bar::NoPanelAwaited
                    | Bar::PanelNotAllowed
                    | Bar::NotInRule),
                ),
                player,
            ) => Err(bar.refusal(player)),
            (Some(Bar::RoundOver), _) | (_, None) => Err(QuizRefusal::RoundWasOver),
            (Some(_), Some(player)) => Err(QuizRefusal::CouldNotAnswer { player, question: self.log[index].question }),
        }
    }
}

impl Answer {
    fn validate(&self) -> Result<(), QuizRefusal> {
        match *self {
            Self::Written { ref correct, .. } if !correct.is_empty() => Ok(check_list(correct.iter().copied())?),
            Self::Adjusted { points: 0, crosses: 0, .. } => Err(Refusal::NothingToChange.into()),
            Self::Adjusted { points, crosses, .. } => {
                let fits = [points, crosses].iter().all(|change| (-MAX_POINTS..=MAX_POINTS).contains(change));
                ensure(fits, QuizRefusal::ChangeByHandTooLarge { max: MAX_POINTS })
            }
            _ => Ok(()),
        }
    }
}

impl Round {
    /// What keeps the player in this seat from answering now, or with no seat, a question from going through.
    pub(in crate::quiz) fn bar(&self, seat: Option<&Seat>, now: Instant) -> Option<Bar> {
        let status = self.status(now);
        self.bar_given(seat, status, self.tie_while(status).as_ref(), now)
    }

    /// The same, for a caller that checks every seat.
    pub(in crate::quiz) fn bar_given(
        &self,
        seat: Option<&Seat>,
        status: Status,
        tie: Option<&OpenTie>,
        now: Instant,
    ) -> Option<Bar> {
        let own = seat.and_then(|seat| self.bar_in_play(seat, self.question));
        let finished = own.filter(|bar| matches!(bar, Bar::HasWon | Bar::IsOut));
        let unless_among = |tied: &[PlayerId]| match seat {
            Some(seat) if !tied.contains(&self.competitors()[seat.side].player) => finished.or(Some(Bar::NotInTie)),
            _ => None,
        };
        match status {
            Status::Registering => Some(Bar::NotStarted),
            Status::Running if self.set.phase == SetPhase::PlayOff => unless_among(&self.set.tied),
            Status::Running if self.set.phase == SetPhase::Over || self.is_time_up(now) => {
                finished.or(Some(Bar::SetOver))
            }
            Status::Running if self.panels.awaited.is_some() => finished.or(Some(Bar::PanelAwaited)),
            Status::Running => own,
            Status::SuddenDeath => tie.and_then(|tie| unless_among(&tie.players)),
            Status::Tied | Status::Completed | Status::Cancelled => finished.or(Some(Bar::RoundOver)),
        }
    }
}
