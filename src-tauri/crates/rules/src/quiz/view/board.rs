//! A round as its screens show it. The room gets it only by way of `for_the_room`.

use serde::Serialize;
use specta::Type;

use super::{AnswerView, EntryView, PanelsView, Reveal, RuleView, SetView, TeamView, Tile};
use crate::clock::FRESH;
use crate::quiz::{Ending, PlayerState, Quiz, SetPhase, Status, Take};
use crate::{Countdown, Cue, Cues, Instant, Names, Person, Span};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Board {
    /// It stays at `Running` while the last question is awaited, so that no screen announces a result.
    pub status: Status,
    pub ending: Option<Ending>,
    /// A paper has none.
    pub rule: Option<RuleView>,
    pub set: Option<SetView>,
    pub teams: Vec<TeamView>,
    pub panels: Option<PanelsView>,
    pub reveal: Option<Reveal>,
    /// The stage of the contest that its players qualified from.
    pub qualified_from: Option<u32>,
    pub qualifiers: Option<u32>,
    /// The one that is being read, or once play has ended, the last.
    pub question: u32,
    /// The last one that is over.
    pub question_over: u32,
    pub question_limit: Option<u32>,
    /// Someone has missed it, and the others may answer.
    pub question_is_open: bool,
    pub time_left: Option<Countdown>,
    /// Time is up, and the scorer has yet to allow or drop the question that was being read.
    pub awaits_last_question: bool,
    /// Time is up, and this question is still to be scored.
    pub is_last_question: bool,
    /// By seat.
    pub tiles: Vec<Tile>,
    pub latest: Option<EntryView>,
    pub tie: Option<TieView>,
    /// It has ended with one qualifier, and was neither one group of several nor a second chance.
    pub has_champion: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct TieView {
    pub players: Vec<Person>,
    pub places: u32,
}

pub(in crate::quiz) fn whole_board(quiz: &Quiz, names: &dyn Names, now: Instant) -> Board {
    let (round, settings, status) = (&quiz.round, &quiz.round.settings, quiz.status_shown(now));
    let (tiles, ending) = (round.tiles_given(status, names, now), round.ending(now));
    let qualified = tiles.iter().filter(|tile| tile.qualifies && round.competitor_of(tile.person.id) == tile.person.id);
    let has_one_qualifier = status == Status::Completed && qualified.count() == 1;
    Board {
        status,
        has_champion: has_one_qualifier && quiz.crowns_a_champion(),
        ending,
        rule: round.rule_view(),
        set: round.set_view(ending.is_some(), names),
        teams: round.team_views(names),
        panels: round.panels_view(names),
        reveal: quiz.reveal_view(now),
        qualified_from: round
            .earlier_stage
            .filter(|_| quiz.origin().is_some_and(|origin| origin.take == Take::Qualifiers)),
        question_over: round.question - 1,
        qualifiers: settings.qualifiers,
        question: quiz.question_shown(status),
        question_limit: settings.question_limit,
        question_is_open: round.question_is_open && matches!(status, Status::Running | Status::SuddenDeath),
        time_left: round.countdown(now),
        awaits_last_question: round.awaits_last_question(now),
        is_last_question: status == Status::Running && round.is_last_question(),
        tiles,
        latest: quiz.log.last().map(|logged| logged.view(names)),
        tie: quiz.tie_given(status, names),
    }
}

impl Quiz {
    /// The open tie, even while the board holds the result back.
    pub fn tie(&self, names: &dyn Names, now: Instant) -> Option<TieView> {
        self.tie_given(self.status(now), names)
    }

    fn tie_given(&self, status: Status, names: &dyn Names) -> Option<TieView> {
        let (round, set) = (&self.round, &self.round.set);
        let of_set =
            (status == Status::Running && set.phase == SetPhase::PlayOff).then(|| (set.tied.clone(), set.places));
        let (players, places) = of_set.or_else(|| round.tie_while(status).map(|tie| (tie.players, tie.places)))?;
        Some(TieView { players: players.into_iter().map(|id| round.name_of(id, names)).collect(), places })
    }

    fn status_shown(&self, now: Instant) -> Status {
        if self.round.holds_result && self.round.awaits_last_question(now) { Status::Running } else { self.status(now) }
    }

    pub(super) fn question_shown(&self, status: Status) -> u32 {
        match status {
            Status::Registering | Status::Running | Status::SuddenDeath => self.round.question,
            Status::Tied | Status::Completed | Status::Cancelled => self.log.last().map_or(0, |last| last.question),
        }
    }
}

impl Cues for Board {
    /// An undo has no sound.
    fn cue(&self, now: Instant, earlier: &Self, _: Instant) -> Option<Cue> {
        let is_fresh = |at: Instant| now - at < FRESH;
        let was = |tile: &Tile| earlier.tiles.iter().find(|old| old.person.id == tile.person.id).map(|old| old.state);
        let has_just_won = |tile: &Tile| {
            tile.state == PlayerState::Win && tile.finished_at.is_some_and(is_fresh) && was(tile) != Some(tile.state)
        };
        if self.tiles.iter().any(has_just_won) {
            return Some(Cue::Winner);
        }
        let entries_before = earlier.latest.as_ref().map_or(0, |entry| entry.number);
        match self.latest.as_ref().filter(|entry| entry.number > entries_before && is_fresh(entry.at)) {
            Some(EntryView { answer: Some(AnswerView::Correct { .. }), .. }) => Some(Cue::Correct),
            Some(EntryView { answer: Some(AnswerView::Wrong { .. }), .. }) => Some(Cue::Wrong),
            Some(EntryView { answer: Some(AnswerView::Written { correct, .. }), .. }) => {
                Some(if correct.is_empty() { Cue::Wrong } else { Cue::Correct })
            }
            _ => {
                let is_time_up = self.time_left == Some(Countdown::Held { left: Span::ZERO });
                let ran_out =
                    matches!(earlier.time_left, Some(Countdown::Running { until }) if until <= now && is_fresh(until));
                (is_time_up && ran_out).then_some(Cue::Timeout)
            }
        }
    }

    fn next_boundary(&self, _: Instant) -> Option<Instant> {
        match self.time_left? {
            Countdown::Running { until } => Some(until),
            Countdown::Held { .. } => None,
        }
    }
}
