//! The rows of a question set across rounds: which a contest has used, and which the room may see.

use gyoji_rules::Slice;
use gyoji_rules::quiz::{OtherRounds, Question, QuestionRef, QuestionSetId, Quiz};
use gyoji_store::GameId;

use crate::games::snapshot::GameSnapshot;
use crate::games::{Games, GamesMut};
use crate::{Problem, Result};

/// The rounds that could still be handed a row, each with the rest of its contest.
pub(crate) struct PossibleAskers<'a>(Vec<(GameSnapshot<'a>, &'a Quiz, OtherRounds<'a>)>);

impl PossibleAskers<'_> {
    /// The name of a round that may still ask this row. While there is one, the room must not see the row.
    pub(crate) fn of(&self, row: QuestionRef) -> Option<&str> {
        let asker = self.0.iter().find(|(snapshot, quiz, others)| quiz.may_still_ask(row, others, snapshot.now));
        asker.map(|(snapshot, ..)| snapshot.row.name.as_str())
    }
}

impl<'a> Games<'a> {
    /// Those among these rows that the round's contest has used.
    pub fn used_rows(&self, id: GameId, set: QuestionSetId, slice: Slice) -> Result<Vec<u32>> {
        let snapshot = self.snapshot(id)?;
        let (quiz, others) = (snapshot.state.quiz()?, self.other_rounds(&snapshot)?);
        let mut rows = slice.of(0..self.length_of(set)?, |row| row).rows;
        rows.retain(|&row| quiz.contest_has_used(QuestionRef { set, row }, &others));
        Ok(rows)
    }

    pub(crate) fn question_at(&self, at: Option<QuestionRef>) -> Result<Option<Question>> {
        Ok(at.map(|at| self.store().question(at)).transpose()?.flatten())
    }

    pub(crate) fn check_question(&self, set: QuestionSetId, row: u32) -> Result<()> {
        let count = self.length_of(set)?;
        if row < count { Ok(()) } else { Err(Problem::NoSuchQuestion { count }.into()) }
    }

    pub(crate) fn length_of(&self, set: QuestionSetId) -> Result<u32> {
        Ok(self.store().question_set(set)?.ok_or(Problem::UnknownQuestionSet)?.length)
    }

    pub(in crate::games) fn other_rounds(&self, snapshot: &GameSnapshot) -> Result<OtherRounds<'a>> {
        let rounds = self.rounds_with(snapshot.row).filter(|(round, _)| round.row.id != snapshot.row.id);
        let rows_of_deleted =
            snapshot.row.contest.map(|contest| self.store().rows_of_deleted_rounds(contest)).transpose()?;
        Ok(OtherRounds {
            rounds: rounds.map(|(_, quiz)| quiz).collect(),
            rows_of_deleted: rows_of_deleted.unwrap_or_default(),
        })
    }

    /// The rounds of its own contest, and any other unfinished round of the club, which may use the same set.
    pub(crate) fn askers(&self, snapshot: &GameSnapshot) -> Result<PossibleAskers<'a>> {
        let is_beside = |other: &GameSnapshot| {
            other.row.id == snapshot.row.id || other.row.contest.is_some_and(|it| Some(it) == snapshot.row.contest)
        };
        let elsewhere = self.unfinished().filter(|other| !is_beside(other));
        let elsewhere = elsewhere.filter_map(|other| other.state.quiz().ok().map(|quiz| (other, quiz)));
        let rounds = self.rounds_with(snapshot.row).chain(elsewhere);
        let askers = rounds.map(|(round, quiz)| self.other_rounds(&round).map(|others| (round, quiz, others)));
        Ok(PossibleAskers(askers.collect::<Result<_>>()?))
    }
}

impl GamesMut<'_> {
    /// Before a round is deleted, notes the rows that it used, so that its contest does not ask them again. A round
    /// that cannot be read leaves none.
    pub(in crate::games) fn leave_rows_to_contest(&mut self, id: GameId) -> Result<()> {
        let Some(contest) = self.read().get(id)?.row.contest else { return Ok(()) };
        let rows = self.read().snapshot(id).ok().and_then(|snapshot| snapshot.state.quiz().ok()).map(Quiz::rows_handed);
        Ok(self.shared.store_without_edition().add_rows_of_deleted_round(contest, &rows.unwrap_or_default())?)
    }
}
