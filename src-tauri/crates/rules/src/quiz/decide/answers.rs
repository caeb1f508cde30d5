//! Scoring an answer, and changing an earlier one.

use super::Decided;
use crate::quiz::event::{Event, Fact};
use crate::quiz::ranking::OpenTie;
use crate::quiz::refusal::ensure;
use crate::quiz::round::{Round, Seat};
use crate::quiz::state::MAX_ENTRIES;
use crate::quiz::{Answer, Bar, Context, Ending, Quiz, QuizRefusal, Status};
use crate::{Instant, Refusal, count};

impl Quiz {
    /// Tries the answer on the round alone, so that it costs the same however long the record is.
    pub(super) fn answer(&self, answer: Answer, context: Context) -> Result<Vec<Event>, QuizRefusal> {
        let now = context.now;
        self.check_buzzer()?;
        let seat = answer.player().map(|player| self.round.seat(player)).transpose()?;
        if let Some(bar) = self.round.bar(seat, now) {
            return Err(match (bar, self.status(now), self.round.ending(now)) {
                (Bar::RoundOver, Status::Tied, _) => QuizRefusal::TieNeedsBreaking,
                (Bar::RoundOver, _, Some(Ending::TimeLimit)) => QuizRefusal::TimeIsUp,
                _ => bar.refusal(answer.player()),
            });
        }
        let number = count(self.log.len()) + 1;
        ensure(number <= MAX_ENTRIES, QuizRefusal::TooManyAnswers { max: MAX_ENTRIES })?;
        let mut after = self.round.clone();
        if let Some(bar) = after.enter(answer, number, now).void {
            return Err(bar.refusal(answer.player()));
        }
        Ok(self.concluded(vec![Fact::Answered { question: self.round.question, answer }], &after, context))
    }

    /// The new answer must itself count. Later ones may become void, or count again.
    pub(super) fn amend(&self, entry: u32, answer: Option<Answer>, now: Instant) -> Decided {
        let index = (entry as usize).checked_sub(1).filter(|&index| index < self.log.len());
        let index = index.ok_or(QuizRefusal::NoSuchEntry { count: count(self.log.len()) })?;
        ensure(self.log[index].answer != answer, Refusal::NothingToChange)?;
        let amended = Fact::Amended { entry, question: self.log[index].question, answer };
        let mut after = self.clone();
        after.apply_fact(&amended, now);
        match (after.log[index].void, answer.and_then(Answer::player)) {
            (None, _) => Ok(vec![amended]),
            (Some(bar @ (Bar::NotSeated | Bar::QuestionTaken | Bar::TieIsGone)), player) => Err(bar.refusal(player)),
            (Some(Bar::RoundOver), _) | (_, None) => Err(QuizRefusal::RoundWasOver),
            (Some(_), Some(player)) => Err(QuizRefusal::CouldNotAnswer { player, question: self.log[index].question }),
        }
    }
}

impl Round {
    /// What keeps the player in this seat from answering now, or with no seat, a question from going through.
    pub(in crate::quiz) fn bar(&self, seat: Option<&Seat>, now: Instant) -> Option<Bar> {
        let status = self.status(now);
        self.bar_given(seat, status, self.tie_while(status).as_ref())
    }

    /// The same, for a caller that checks every seat.
    pub(in crate::quiz) fn bar_given(&self, seat: Option<&Seat>, status: Status, tie: Option<&OpenTie>) -> Option<Bar> {
        let own = seat.and_then(|seat| self.bar_in_play(&seat.tally, self.question));
        let finished = own.filter(|bar| matches!(bar, Bar::HasWon | Bar::IsOut));
        match status {
            Status::Registering => Some(Bar::NotStarted),
            Status::Running => own,
            Status::SuddenDeath => {
                let is_contender = seat.zip(tie).is_none_or(|(seat, tie)| tie.players.contains(&seat.player));
                finished.or((!is_contender).then_some(Bar::NotInTie))
            }
            Status::Tied | Status::Completed | Status::Cancelled => finished.or(Some(Bar::RoundOver)),
        }
    }
}
