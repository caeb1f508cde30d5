//! A round as its record leaves it, and what can be asked of it.

use serde::{Deserialize, Serialize};

use super::event::Placed;
use super::play::Logged;
use super::question_progress::UsedRows;
use super::round::Round;
use super::{Origin, PlaceRule, QuestionRef, QuestionSetId, Seed, SetPhase, Settings, Status, Take};
use crate::quiz::QuizRefusal;
use crate::quiz::refusal::ensure;
use crate::{Countdown, Game, Instant, PlayerId, Refusal, count};

pub(super) const MAX_PLAYERS: u32 = 1_000;
pub(super) const MAX_ENTRIES: u32 = 20_000;

/// What a round's record starts from. One that follows other rounds has its players from the first.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub settings: Settings,
    pub seeds: Vec<Seed>,
    pub origin: Option<Origin>,
    pub question_set: Option<QuestionSetId>,
    #[serde(default)]
    pub place_rule: PlaceRule,
    /// All its players come from second-chance rounds.
    #[serde(default)]
    pub follows_second_chance: bool,
    /// The stage of the contest that its players come from.
    pub earlier_stage: Option<u32>,
    /// Of the teams that its seeds bring along, by number.
    #[serde(default)]
    pub team_names: Vec<(u32, String)>,
}

impl From<Settings> for Setup {
    fn from(settings: Settings) -> Self {
        Self {
            settings,
            seeds: Vec::new(),
            origin: None,
            question_set: None,
            place_rule: PlaceRule::QualifiersFirst,
            follows_second_chance: false,
            earlier_stage: None,
            team_names: Vec::new(),
        }
    }
}

impl From<Setup> for Settings {
    fn from(setup: Setup) -> Self {
        setup.settings
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Quiz {
    pub(super) round: Round,
    pub(super) log: Vec<Logged>,
    pub(super) used_rows: UsedRows,
}

impl Quiz {
    pub fn status(&self, now: Instant) -> Status {
        self.round.status(now)
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.round.origin.as_ref()
    }

    /// Whether both took the same players from the same rounds, or neither drew on any.
    pub fn is_dealt_like(&self, other: &Self) -> bool {
        self.origin().map(|it| (&it.sources, it.take)) == other.origin().map(|it| (&it.sources, it.take))
    }

    /// Whether it is played to get back into a contest.
    pub fn is_second_chance(&self) -> bool {
        self.round.follows_second_chance || self.origin().is_some_and(|origin| origin.take == Take::Others)
    }

    /// Whether its first place is a champion, and not just the best of those who go on.
    pub fn crowns_a_champion(&self) -> bool {
        self.settings().qualifiers.unwrap_or(1) == 1 && !self.round.is_a_group && !self.is_second_chance()
    }

    /// By seat.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.round.seats.iter().map(|seat| seat.player)
    }

    pub fn has_tie_breaks(&self) -> bool {
        self.round.seats.iter().any(|seat| seat.mark.is_some_and(|mark| mark.tie_break.is_some()))
    }

    /// For a later round, in order of their places here, which become their earlier ranks.
    pub fn give(&self, take: Take) -> Vec<Seed> {
        let taken = (1..).zip(self.round.ranking().0).filter(|(_, placed)| match take {
            Take::Qualifiers => placed.qualifies,
            Take::Others => !placed.qualifies,
            Take::Everyone => true,
        });
        let seed = |(rank, placed): (u32, Placed)| {
            let rank = placed.place_given(rank);
            let seat = self.round.seat(placed.player).ok();
            let paper_rank = if self.settings().is_paper() {
                seat.and_then(|it| it.mark).map(|_| rank)
            } else {
                seat.and_then(|it| it.paper_rank)
            };
            Seed { paper_rank, ..Seed::new(placed.player, rank) }
        };
        let mut seeds: Vec<Seed> = taken.map(seed).collect();
        seeds.sort_by_key(|seed| seed.rank);
        seeds
    }

    /// Each team's given name, if it has one, and its members by seat.
    pub fn teams(&self) -> impl Iterator<Item = (Option<&str>, Vec<PlayerId>)> {
        self.round.teams.iter().map(|team| {
            let name = team.team.and_then(|number| self.round.team_names.get(&number));
            (name.map(String::as_str), self.round.members(team.side).map(|seat| seat.player).collect())
        })
    }

    pub fn question_set(&self) -> Option<QuestionSetId> {
        self.round.reading.set
    }

    /// The last row that was settled here. The room sees it only if no round may still ask it.
    pub fn row_just_over(&self) -> Option<QuestionRef> {
        self.round.reading.just_over
    }

    /// Whether this round lets the room see a row that it has asked. An unfinished question stays on the desk even after
    /// the end, since the round may be reopened.
    pub fn shows_to_room(&self, asked: QuestionRef) -> bool {
        self.round.settings.show_questions && self.round.reading.on_desk() != Some(asked)
    }

    pub fn countdown(&self, now: Instant) -> Option<Countdown> {
        self.round.countdown(now)
    }

    /// Before the start or during ordinary play.
    pub(super) fn check_in_play(&self, now: Instant) -> Result<(), QuizRefusal> {
        ensure(!self.round.is_cancelled, Refusal::AlreadyCancelled)?;
        ensure(self.round.ending(now).is_none(), QuizRefusal::RoundOver)
    }

    /// Scores are worked out from the first entry on, so a newcomer would change who had left in earlier sets.
    pub(super) fn check_field_can_change(&self) -> Result<(), QuizRefusal> {
        ensure(self.round.set.number == 1 && self.round.set.phase == SetPhase::Playing, QuizRefusal::SetsUnderWay)
    }

    pub(super) fn check_room_for(&self, newcomers: usize) -> Result<(), QuizRefusal> {
        ensure(count(self.round.seats.len() + newcomers) <= MAX_PLAYERS, QuizRefusal::RoundFull { max: MAX_PLAYERS })
    }
}
