//! Choosing a question set or a row of it, and skipping a row.

use super::Decided;
use crate::quiz::event::Fact;
use crate::quiz::refusal::ensure;
use crate::quiz::{Context, QuestionRef, QuestionSetId, Quiz, QuizRefusal};
use crate::{Inspect, Instant, Refusal};

impl Quiz {
    /// Where a round that is starting begins to read, unless a row was chosen for it.
    pub(super) fn opening_row(&self, Context { others, .. }: Context) -> Option<Fact> {
        let QuestionRef { set, row } = self.row_to_read(others).filter(|_| self.round.reading.row.is_none())?;
        Some(Fact::QuestionsChosen { set: Some(set), row: Some(row), repeats_before: None })
    }

    pub(super) fn use_questions(&self, set: Option<QuestionSetId>, row: Option<u32>, context: Context) -> Decided {
        self.check_buzzer()?;
        let others = context.others;
        let chosen = set.zip(row).map(|(set, row)| QuestionRef { set, row });
        let going_on =
            || set.filter(|_| self.started_at().is_some()).map(|set| self.where_contest_goes_on(set, others));
        let position = chosen.or_else(going_on);
        let present = (self.set_to_read(others), self.round.reading.row.and(self.row_to_read(others)));
        ensure((set, position) != present, Refusal::NothingToChange)?;
        let repeats_before = chosen.and_then(|chosen| self.end_of_repeat(chosen, others));
        Ok(vec![Fact::QuestionsChosen { set, row: position.map(|at| at.row), repeats_before }])
    }

    pub(super) fn skip_question(&self, now: Instant) -> Decided {
        ensure(self.question_set().is_some(), QuizRefusal::NoQuestionSet)?;
        self.round.bar(None, now).map_or(Ok(vec![Fact::QuestionSkipped]), |bar| Err(bar.refusal(None)))
    }
}
