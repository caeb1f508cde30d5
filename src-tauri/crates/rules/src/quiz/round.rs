//! All of a round's state but its entries. It does not grow with them, so a decision can try an answer on a copy.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::event::{Outcome, Tie};
use super::play::{Panels, SetInPlay};
use super::question_progress::Reading;
use super::tally::Tally;
use super::time_limit::Timer;
use super::{Ending, Mark, Origin, PlaceRule, Rule, Seed, SetPhase, Settings, Status, TieBreaker};
use crate::quiz::QuizRefusal;
use crate::{Countdown, Instant, PlayerId, Refusal, Span};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Round {
    pub(super) settings: Settings,
    /// With the present set's changes. A paper does not look at it.
    pub(super) rule: Arc<Rule>,
    pub(super) origin: Option<Origin>,
    /// The stage of the contest that its players came from, where that is known.
    pub(super) earlier_stage: Option<u32>,
    /// Other groups were dealt from the same players.
    pub(super) is_a_group: bool,
    pub(super) follows_second_chance: bool,
    pub(super) place_rule: PlaceRule,
    pub(super) seats: Vec<Seat>,
    /// Each goes by the lowest id among its members. It is empty where everyone plays alone.
    pub(super) teams: Vec<Seat>,
    pub(super) team_names: BTreeMap<u32, String>,
    pub(super) set: SetInPlay,
    pub(super) panels: Panels,
    /// Those whom the room has been shown, in the steps in which they were called.
    pub(super) revealed: Vec<Vec<PlayerId>>,
    pub(super) is_rest_revealed: bool,
    pub(super) started_at: Option<Instant>,
    pub(super) is_cancelled: bool,
    pub(super) timer: Timer,

    /// The number of the question that is being read.
    pub(super) question: u32,
    /// Whether someone has missed it, and it is still open.
    pub(super) question_is_open: bool,
    /// The last question that an answer which counts has settled.
    pub(super) question_taken: u32,
    /// The question that may be scored although time is up.
    pub(super) last_question: Option<u32>,
    /// Time is up, and the scorer has allowed or dropped the question that it cut off.
    pub(super) is_last_question_settled: bool,
    /// Whether the board holds back the result until then.
    pub(super) holds_result: bool,
    pub(super) reading: Reading,

    /// Why play ended, going by the entries alone. The clock and the director can end play too.
    pub(super) ended_by_rules: Option<Ending>,
    pub(super) is_at_question_limit: bool,
    pub(super) is_ended_by_hand: bool,
    /// Oldest first. One may settle what an earlier one left open.
    pub(super) settlements: Vec<Settlement>,
    /// Who qualifies or does not, whatever the ranking says.
    pub(super) overruled: BTreeMap<PlayerId, bool>,
    /// A paper's moves by hand, in the order they were made.
    pub(super) reordered: Vec<(PlayerId, u32)>,
    pub(super) outcome: Option<Outcome>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Seat {
    pub(super) player: PlayerId,
    pub(super) earlier_rank: Option<u32>,
    pub(super) paper_rank: Option<u32>,
    pub(super) head_start: u32,
    pub(super) starting_crosses: u32,
    pub(super) chosen: Option<u32>,
    /// Its number, once that no longer follows from the seat.
    pub(super) team: Option<u32>,
    /// Which of the round's competitors this is, or belongs to.
    pub(super) side: usize,
    pub(super) mark: Option<Mark>,
    pub(super) tally: Tally,
}

/// How a tie is broken. It holds only for as long as that very tie stands.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Settlement {
    pub(super) tie: Tie,
    pub(super) by: TieBreaker,
    /// Sudden death's entries are those after this many.
    pub(super) after_entry: u32,
    /// Who has answered in sudden death, in order.
    pub(super) through: Vec<PlayerId>,
    pub(super) dropped: Vec<PlayerId>,
}

impl Settlement {
    pub(super) fn new(tie: Tie, by: TieBreaker, after_entry: u32) -> Self {
        Self { tie, by, after_entry, through: Vec::new(), dropped: Vec::new() }
    }
}

impl Seat {
    pub(super) fn new(player: PlayerId) -> Self {
        Self {
            player,
            earlier_rank: None,
            paper_rank: None,
            head_start: 0,
            starting_crosses: 0,
            chosen: None,
            team: None,
            side: 0,
            mark: None,
            tally: Tally::default(),
        }
    }
}

impl From<Seed> for Seat {
    fn from(Seed { player, rank, head_start, paper_rank, team }: Seed) -> Self {
        Self {
            earlier_rank: Some(rank).filter(|&rank| rank != Seed::UNRANKED),
            head_start,
            paper_rank,
            team,
            ..Self::new(player)
        }
    }
}

impl Round {
    pub(super) fn new(settings: Settings, place_rule: PlaceRule) -> Self {
        Self {
            settings,
            place_rule,
            rule: Arc::default(),
            origin: None,
            earlier_stage: None,
            is_a_group: false,
            follows_second_chance: false,
            seats: Vec::new(),
            teams: Vec::new(),
            team_names: BTreeMap::new(),
            set: SetInPlay::default(),
            panels: Panels::default(),
            revealed: Vec::new(),
            is_rest_revealed: false,
            started_at: None,
            is_cancelled: false,
            timer: Timer::default(),
            question: 1,
            question_is_open: false,
            question_taken: 0,
            last_question: None,
            is_last_question_settled: false,
            holds_result: false,
            reading: Reading::default(),
            ended_by_rules: None,
            is_at_question_limit: false,
            is_ended_by_hand: false,
            settlements: Vec::new(),
            overruled: BTreeMap::new(),
            reordered: Vec::new(),
            outcome: None,
        }
    }

    pub(super) fn index_of(&self, player: PlayerId) -> Option<usize> {
        self.seats.iter().position(|seat| seat.player == player)
    }

    pub(super) fn seat(&self, player: PlayerId) -> Result<&Seat, QuizRefusal> {
        self.seats.iter().find(|seat| seat.player == player).ok_or(Refusal::NotRegistered { player }.into())
    }

    pub(super) fn seat_mut(&mut self, player: PlayerId) -> Option<&mut Seat> {
        self.seats.iter_mut().find(|seat| seat.player == player)
    }

    pub(super) fn status(&self, now: Instant) -> Status {
        if self.is_cancelled {
            Status::Cancelled
        } else if self.started_at.is_none() {
            Status::Registering
        } else if self.outcome.is_some() {
            Status::Completed
        } else if self.ending(now).is_none() {
            Status::Running
        } else {
            match self.open_tie() {
                None => Status::Completed,
                Some(open) if open.sudden_death.is_some() => Status::SuddenDeath,
                Some(_) => Status::Tied,
            }
        }
    }

    pub(super) fn ending(&self, now: Instant) -> Option<Ending> {
        // Where there are sets, the clock ends only the set.
        let is_time_up = self.is_time_up(now) && self.settings.sets.is_none();
        self.ended_by_rules
            .or(self.is_ended_by_hand.then_some(Ending::ByHand))
            .or(is_time_up.then_some(Ending::TimeLimit))
    }

    /// Time ran out during a question, which could still change the result.
    pub(super) fn awaits_last_question(&self, now: Instant) -> bool {
        !self.is_cancelled && !self.is_last_question_settled && self.is_stopped_by_clock(now)
    }

    /// Nothing but the clock has ended the round, or its set.
    pub(super) fn is_stopped_by_clock(&self, now: Instant) -> bool {
        self.is_time_up(now) && matches!(self.ending(now), None | Some(Ending::TimeLimit))
    }

    pub(super) fn is_time_up(&self, now: Instant) -> bool {
        self.time_left(now).is_some_and(|left| left <= Span::ZERO) && !self.is_last_question()
    }

    /// A paper is marked after it is written, and has no clock. Nor is there one between sets.
    pub(super) fn time_limit(&self) -> Option<Span> {
        let minutes = self.present_set().and_then(|set| set.minutes).or(self.settings.time_limit_minutes);
        minutes.filter(|_| !self.settings.is_paper() && self.set.phase == SetPhase::Playing).map(Span::minutes)
    }

    pub(super) fn is_last_question(&self) -> bool {
        self.last_question == Some(self.question)
    }

    /// Negative once it has run out.
    pub(super) fn time_left(&self, now: Instant) -> Option<Span> {
        Some(self.time_limit()? - self.timer.used(now))
    }

    pub(super) fn countdown(&self, now: Instant) -> Option<Countdown> {
        let left = self.time_left(now)?.max(Span::ZERO);
        let is_running = self.timer.is_running() && left > Span::ZERO;
        Some(if is_running { Countdown::Running { until: now + left } } else { Countdown::Held { left } })
    }
}
