//! A round as its record leaves it, and what can be asked of it.

use serde::{Deserialize, Serialize};

use super::round::Round;
use super::scoring::Logged;
use super::{Origin, PlayerState, QuestionRef, QuestionSetId, Seed, Settings, Status, Take};
use crate::refusal::ensure;
use crate::{Countdown, Instant, PlayerId, Refusal, count};

pub(super) const MAX_PLAYERS: u32 = 1_000;
pub(super) const MAX_ENTRIES: u32 = 20_000;

/// What a round's record starts from. One that follows other rounds has its players from the first.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub settings: Settings,
    pub seeds: Vec<Seed>,
    pub origin: Option<Origin>,
    pub question_set: Option<QuestionSetId>,
}

impl From<Settings> for Setup {
    fn from(settings: Settings) -> Self {
        Self { settings, seeds: Vec::new(), origin: None, question_set: None }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Quiz {
    pub(super) round: Round,
    pub(super) log: Vec<Logged>,
}

impl Quiz {
    pub fn settings(&self) -> &Settings {
        &self.round.settings
    }

    pub fn status(&self, now: Instant) -> Status {
        self.round.status(now)
    }

    pub fn started_at(&self) -> Option<Instant> {
        self.round.started_at
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.round.origin.as_ref()
    }

    /// By seat.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.round.seats.iter().map(|seat| seat.player)
    }

    pub fn has_entered(&self, player: PlayerId) -> bool {
        self.round.index_of(player).is_some()
    }

    pub fn is_playing(&self, player: PlayerId) -> bool {
        self.round.seat(player).is_ok_and(|seat| seat.tally.score.state == PlayerState::Playing)
    }

    /// Whether someone could register now. `None` is a stranger.
    pub fn check_entry(&self, player: Option<PlayerId>, now: Instant) -> Result<(), Refusal> {
        if let Some(player) = player {
            ensure(!self.has_entered(player), Refusal::AlreadyRegistered { player })?;
        }
        self.check_in_play(now)?;
        self.check_room_for(1)
    }

    /// For a later round, in order, each with their rank here.
    pub fn give(&self, take: Take) -> Vec<Seed> {
        let taken = (1..).zip(self.round.ranking().0).filter(|(_, placed)| match take {
            Take::Qualifiers => placed.qualifies,
            Take::Others => !placed.qualifies,
            Take::Everyone => true,
        });
        taken.map(|(rank, placed)| Seed { player: placed.player, rank, head_start: 0 }).collect()
    }

    pub fn question_set(&self) -> Option<QuestionSetId> {
        self.round.question_set
    }

    /// Its own, or until it starts or chooses for itself, that of the other groups.
    pub fn set_to_read(&self, groups_set: Option<QuestionSetId>) -> Option<QuestionSetId> {
        let follows =
            self.started_at().is_none() && !self.round.has_chosen_questions && !self.round.settings.is_paper();
        self.question_set().or(groups_set.filter(|_| follows))
    }

    /// The row that is being read, or is to be read first. The room must not be sent it.
    pub fn current_row(&self) -> Option<QuestionRef> {
        self.round.current_row()
    }

    /// The only row that a projector is sent.
    pub fn row_for_room(&self) -> Option<QuestionRef> {
        self.round.row_just_over.filter(|&over| self.room_may_see(over))
    }

    /// Of a row that has been read: not while it is open, or is to be read again.
    pub fn room_may_see(&self, read: QuestionRef) -> bool {
        let is_to_come = self.current_row().is_some_and(|current| current.set == read.set && current.row <= read.row);
        self.round.settings.show_questions && !is_to_come
    }

    /// The first row that nobody has heard here. A round that has not started has read none.
    pub fn unread_row(&self) -> Option<QuestionRef> {
        let QuestionRef { set, row } = self.current_row().filter(|_| self.started_at().is_some())?;
        Some(QuestionRef { set, row: self.round.read_up_to.get(&set).map_or(row, |&read| read.max(row)) })
    }

    /// How far it has got in each set that it has read from. A set may come twice, and the further row counts.
    pub fn unread_rows(&self) -> impl Iterator<Item = QuestionRef> {
        self.round.read_up_to.iter().map(|(&set, &row)| QuestionRef { set, row }).chain(self.unread_row())
    }

    pub fn countdown(&self, now: Instant) -> Option<Countdown> {
        self.round.countdown(now)
    }

    /// Whether a time limit was counting down at this moment.
    pub fn clock_ran_at(&self, then: Instant) -> bool {
        matches!(self.countdown(then), Some(Countdown::Running { .. }))
    }

    /// Whether time that ran from this moment on could still be given back.
    pub fn clock_untouched_since(&self, since: Instant) -> bool {
        let round = &self.round;
        let is_past_saving = round.is_cancelled || round.is_ended_by_hand || round.ended_by_rules.is_some();
        !is_past_saving && round.settings.time_limit_minutes.is_some() && round.timer.is_untouched_since(since)
    }

    /// Before the start or during ordinary play.
    pub(super) fn check_in_play(&self, now: Instant) -> Result<(), Refusal> {
        ensure(!self.round.is_cancelled, Refusal::AlreadyCancelled)?;
        ensure(self.round.ending(now).is_none(), Refusal::RoundOver)
    }

    pub(super) fn check_room_for(&self, newcomers: usize) -> Result<(), Refusal> {
        ensure(count(self.round.seats.len() + newcomers) <= MAX_PLAYERS, Refusal::RoundFull { max: MAX_PLAYERS })
    }
}
