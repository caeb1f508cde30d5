//! The public view: all that the rules let a projector know of a round.

use serde::Serialize;
use specta::Type;

use super::{AnswerView, EntryView, Tile};
use crate::clock::FRESH;
use crate::quiz::{Ending, Format, PlayerState, Quiz, Status};
use crate::{Countdown, Cue, Cues, Instant, Names, Person, Span};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Board {
    /// It stays at `Running` while the last question is awaited, so that no screen announces a result.
    pub status: Status,
    pub ending: Option<Ending>,
    pub format: Format,
    pub win_point: u32,
    /// `None` where nobody goes out.
    pub lose_point: Option<u32>,
    /// The points that win.
    pub goal: u32,
    pub qualifiers: Option<u32>,
    /// The one that is being read, or once play has ended, the last.
    pub question: u32,
    pub question_limit: Option<u32>,
    /// Someone has missed it, and the others may answer.
    pub question_is_open: bool,
    pub time_left: Option<Countdown>,
    /// Time is up, and the scorer has yet to allow or drop the question that was being read.
    pub awaits_last_question: bool,
    /// Time is up, and this question is still to be scored.
    pub is_last_question: bool,
    /// By seat. A paper's have no marks or ranks until it has ended.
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

pub(in crate::quiz) fn board(quiz: &Quiz, names: &dyn Names, now: Instant) -> Board {
    let (round, settings, status) = (&quiz.round, &quiz.round.settings, quiz.status_shown(now));
    let mut tiles = round.tiles_given(status, names, now);
    if settings.is_paper() && round.ending(now).is_none() {
        for tile in &mut tiles {
            (tile.rank, tile.mark, tile.main_line) = (tile.seat, None, String::new());
        }
    }
    let has_one_qualifier = tiles.iter().filter(|tile| tile.qualifies).count() == 1;
    Board {
        status,
        has_champion: status == Status::Completed && has_one_qualifier && quiz.crowns_a_champion(),
        ending: round.ending(now),
        format: settings.format,
        win_point: settings.win_point,
        lose_point: settings.rule().and_then(|rule| rule.limit(settings)),
        goal: settings.rule().map_or(0, |rule| rule.goal(settings)),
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
        self.round.tie_while(status).map(|tie| TieView {
            players: tie.players.into_iter().map(|player| names.person(player)).collect(),
            places: tie.places,
        })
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
