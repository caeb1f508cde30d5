//! Which row of a question set a round is handed next, and so which rows it may still ask.
//!
//! A round is handed a row at the moment that the row goes on its desk, and no other round of the contest gets that row.
//! The organiser can make two exceptions: rounds that begin on the same row share their rows, and choosing a used row
//! reads the used rows again from there.

use std::collections::BTreeSet;

use super::question_progress::{Reading, end_of};
use super::round::Round;
use super::{QuestionRef, QuestionSetId, Quiz, RowSpan, Status};
use crate::{Game, Inspect, Instant};

/// The rest of a round's contest.
#[derive(Debug, Default, Clone)]
pub struct OtherRounds<'a> {
    pub rounds: Vec<&'a Quiz>,
    pub rows_of_deleted: Vec<RowSpan>,
}

impl Quiz {
    /// Its own, or until it starts or chooses for itself, that of the other groups. So a set that is pasted after the
    /// groups were made serves them all.
    pub fn set_to_read(&self, others: &OtherRounds) -> Option<QuestionSetId> {
        let follows = self.started_at().is_none() && !self.round.reading.has_chosen && !self.settings().is_paper();
        let groups = self.groups_among(others).filter(|group| follows && group.origin().is_some());
        self.question_set().or_else(|| groups.filter(|it| !it.round.is_cancelled).filter_map(Self::question_set).max())
    }

    /// The row on the desk, or else the one that it would be handed now. The room must not be sent it.
    pub fn row_to_read(&self, others: &OtherRounds) -> Option<QuestionRef> {
        let reading = &self.round.reading;
        match reading.position() {
            Some(row) if reading.is_on_desk => Some(row),
            Some(from) => Some(self.first_free(reading, from, others)),
            None => {
                let set = self.set_to_read(others)?;
                Some(self.shared_first_row(set, others).unwrap_or_else(|| self.where_contest_goes_on(set, others)))
            }
        }
    }

    /// The room may see a row only if this is false for every round.
    pub fn may_still_ask(&self, row: QuestionRef, others: &OtherRounds, now: Instant) -> bool {
        let (round, reading) = (&self.round, &self.round.reading);
        // Time may yet be added, and it would then go on through the rows that it shares.
        let may_play_on = round.awaits_last_question(now) && reading.may_share();
        if self.settings().is_paper() || (self.status(now).is_over() && !may_play_on) {
            return false;
        }
        if self.waits_to_share() && self.sharing_groups(others).any(|group| group.has_been_handed(row)) {
            return true;
        }
        let is_ahead = |next: QuestionRef| next.set == row.set && next.row <= row.row;
        reading.on_desk() == Some(row)
            || (self.is_free(reading, row, others) && self.row_to_read(others).is_some_and(is_ahead))
    }

    fn has_been_handed(&self, row: QuestionRef) -> bool {
        self.used_rows.handed.contains(&row)
    }

    /// Whether any round of the contest has had it on the desk.
    pub fn contest_has_used(&self, row: QuestionRef, others: &OtherRounds) -> bool {
        self.has_been_handed(row) || others.have_used(row, |_| true)
    }

    /// All that it has been handed, for the contest to keep if this round is deleted.
    pub fn rows_handed(&self) -> Vec<RowSpan> {
        let rows: Vec<QuestionRef> = self.used_rows.handed.iter().copied().collect();
        let sets = rows.chunk_by(|one, other| one.set == other.set);
        sets.map(|rows| RowSpan { set: rows[0].set, rows: rows[0].row..end_of(&self.used_rows.handed, rows[0].set) })
            .collect()
    }

    /// The row that a command must put on the desk, if it leaves the round as `after` and in need of one.
    pub(super) fn row_to_hand_out(&self, after: &Round, others: &OtherRounds, now: Instant) -> Option<QuestionRef> {
        let reading = &after.reading;
        let from = reading.position().filter(|_| after.needs_a_row(now))?;
        let is_reopened = !self.round.needs_a_row(now);
        let keeps_its_row = reading.is_on_desk && !(is_reopened && is_taken(reading, from, others));
        (!keeps_its_row).then(|| self.first_free(reading, from, others))
    }

    /// The first unused row after the furthest that any round has reached.
    pub(super) fn where_contest_goes_on(&self, set: QuestionSetId, others: &OtherRounds) -> QuestionRef {
        let reached = others.rounds.iter().copied().chain([self]).map(|round| round.row_reached(set));
        let row = reached.chain(others.ends_of_deleted(set)).max().unwrap_or(0);
        self.first_free(&Reading::default(), QuestionRef { set, row }, others)
    }

    /// If the organiser's choice of a row goes back over used rows: where those end.
    pub(super) fn end_of_repeat(&self, chosen: QuestionRef, others: &OtherRounds) -> Option<u32> {
        let reading = self.round.reading.after_choosing(Some(chosen.set), Some(chosen.row), &self.used_rows);
        let rounds = others.rounds.iter().copied().chain([self]);
        let ends = rounds.map(|round| end_of(&round.used_rows.handed, chosen.set));
        ends.chain(others.ends_of_deleted(chosen.set)).max().filter(|_| !self.is_free(&reading, chosen, others))
    }

    fn row_reached(&self, set: QuestionSetId) -> u32 {
        let position = self.round.reading.position().filter(|at| at.set == set && self.started_at().is_some());
        end_of(&self.used_rows.asked, set).max(position.map_or(0, |at| at.row))
    }

    /// A round passes over each of the others' rows only once, so its answers do not slow as the contest grows.
    fn first_free(&self, reading: &Reading, from: QuestionRef, others: &OtherRounds) -> QuestionRef {
        let mut rows = (from.row..u32::MAX).map(|row| QuestionRef { row, ..from });
        rows.find(|&row| self.is_free(reading, row, others)).unwrap_or(from)
    }

    fn is_free(&self, reading: &Reading, row: QuestionRef, others: &OtherRounds) -> bool {
        let is_repeated = reading.set == Some(row.set) && row.row < reading.repeats_before;
        is_repeated || !(self.used_rows.asked.contains(&row) || is_taken(reading, row, others))
    }

    fn waits_to_share(&self) -> bool {
        self.settings().share_questions && self.started_at().is_none() && !self.round.reading.has_stopped_sharing
    }

    /// Where the groups that share have begun, unless one of its own players was among them.
    fn shared_first_row(&self, set: QuestionSetId, others: &OtherRounds) -> Option<QuestionRef> {
        let groups = || self.sharing_groups(others).filter(|_| self.waits_to_share());
        let with_own_players = groups().filter(|group| group.players().any(|player| self.has_entered(player)));
        let heard: BTreeSet<_> = with_own_players.filter_map(|group| group.round.reading.first_row).collect();
        let first_rows = groups().filter_map(|group| group.round.reading.first_row);
        first_rows.filter(|row| row.set == set && !heard.contains(row)).min()
    }

    fn sharing_groups<'a>(&self, others: &OtherRounds<'a>) -> impl Iterator<Item = &'a Self> {
        self.groups_among(others).filter(|group| group.settings().share_questions)
    }

    /// Those dealt from the same players. Rounds that drew on none count as one deal.
    fn groups_among<'a>(&self, others: &OtherRounds<'a>) -> impl Iterator<Item = &'a Self> {
        others.rounds.iter().copied().filter(|other| self.is_dealt_like(other))
    }
}

/// Whether it belongs to a round that this one does not share with.
fn is_taken(reading: &Reading, row: QuestionRef, others: &OtherRounds) -> bool {
    others.have_used(row, |other| !reading.shares_with(&other.round.reading))
}

impl OtherRounds<'_> {
    fn have_used(&self, row: QuestionRef, counts: impl Fn(&Quiz) -> bool) -> bool {
        self.rounds.iter().any(|round| counts(round) && round.has_been_handed(row))
            || self.rows_of_deleted.iter().any(|span| span.set == row.set && span.rows.contains(&row.row))
    }

    fn ends_of_deleted(&self, set: QuestionSetId) -> impl Iterator<Item = u32> {
        self.rows_of_deleted.iter().filter(move |span| span.set == set).map(|span| span.rows.end)
    }
}

impl Round {
    /// A row that is chosen before the start is handed out at once, so that no other round takes it meanwhile.
    pub(super) fn needs_a_row(&self, now: Instant) -> bool {
        let is_in_play = matches!(self.status(now), Status::Registering | Status::Running | Status::SuddenDeath);
        !self.settings.is_paper() && (is_in_play || self.awaits_last_question(now))
    }
}
