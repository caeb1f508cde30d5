//! The rows of a question set across rounds: which a contest has used, and which the room may see.

use std::collections::BTreeMap;

use gyoji_rules::Slice;
use gyoji_rules::quiz::{OtherRounds, QuestionRef, QuestionSetId, Quiz};
use gyoji_store::GameId;

use crate::games::Look;
use crate::{Club, Result};

/// The rounds that could still be handed a row, each with the rest of its contest.
pub(crate) struct Askers<'a>(Vec<(Look<'a>, &'a Quiz, OtherRounds<'a>)>);

impl Askers<'_> {
    /// The name of a round that may still ask this row. While there is one, the room must not see the row.
    pub(crate) fn of(&self, row: QuestionRef) -> Option<&str> {
        let asker = self.0.iter().find(|(look, quiz, others)| quiz.may_still_ask(row, others, look.now));
        asker.map(|(look, ..)| look.row.name.as_str())
    }
}

impl Club {
    /// Those among these rows that the round's contest has used.
    pub fn used_rows(&mut self, id: GameId, set: QuestionSetId, slice: Slice) -> Result<Vec<u32>> {
        self.load_contest_of(id)?;
        let look = self.look_at_open(id)?;
        let (quiz, others) = (look.state.quiz()?, self.other_rounds(&look)?);
        let mut rows = slice.of(0..self.length_of(set)?, |row| row).rows;
        rows.retain(|&row| quiz.contest_has_used(QuestionRef { set, row }, &others));
        Ok(rows)
    }

    /// The contest must be open.
    pub(super) fn other_rounds<'a>(&'a self, look: &Look) -> Result<OtherRounds<'a>> {
        let rounds = self.rounds_with(look).filter(|(round, _)| round.row.id != look.row.id);
        let rows_of_deleted = look.row.contest.map(|contest| self.store.rows_of_deleted_rounds(contest)).transpose()?;
        Ok(OtherRounds {
            rounds: rounds.map(|(_, quiz)| quiz).collect(),
            rows_of_deleted: rows_of_deleted.unwrap_or_default(),
        })
    }

    /// Opens what [`Self::askers`] looks at: the round's contest, and every other that has a round still to finish.
    pub(crate) fn load_askers(&mut self, id: GameId) -> Result<()> {
        let own = self.look(id)?.row.contest;
        let mut contests: BTreeMap<_, _> = self.live().map(|look| (look.row.contest, look.row.id)).collect();
        contests.insert(own, id);
        contests.into_values().try_for_each(|round| self.load_contest_of(round))
    }

    /// The rounds of its own contest, and any other unfinished round of the club, which may use the same set.
    pub(crate) fn askers<'a>(&'a self, look: &Look) -> Result<Askers<'a>> {
        let is_beside = |other: &Look| {
            other.row.id == look.row.id || other.row.contest.is_some_and(|it| Some(it) == look.row.contest)
        };
        let elsewhere = self.live().filter(|other| !is_beside(other));
        let elsewhere = elsewhere.filter_map(|other| other.state.quiz().ok().map(|quiz| (other, quiz)));
        let rounds = self.rounds_with(look).chain(elsewhere);
        let askers = rounds.map(|(round, quiz)| self.other_rounds(&round).map(|others| (round, quiz, others)));
        Ok(Askers(askers.collect::<Result<_>>()?))
    }

    /// Before a game is deleted. A round that cannot be read has no rows to leave.
    pub(crate) fn leave_rows_to_contest(&mut self, id: GameId) -> Result<()> {
        let Some(contest) = self.catalogue.get(&id).and_then(|game| game.row.contest) else { return Ok(()) };
        let rows = self.look(id).ok().and_then(|look| look.state.quiz().ok()).map(Quiz::rows_handed);
        Ok(self.store.add_rows_of_deleted_round(contest, &rows.unwrap_or_default())?)
    }
}
