//! The reply to a quiz's `view`.

use gyoji_club::rules::quiz::{Ending, Format, QuizStatus};
use gyoji_club::rules::{Countdown, Instant};
use gyoji_club::{Club, Failure, GameId, RoundStandings};
use serde::Serialize;

use crate::quiz::{FieldChange, Question, Standing, ids};

#[derive(Serialize)]
pub(in crate::run) struct View {
    status: QuizStatus,
    ending: Option<Ending>,
    format: Format,
    win_point: u32,
    lose_point: Option<u32>,
    qualifiers: Option<u32>,
    question: u32,
    question_limit: Option<u32>,
    question_open: bool,
    awaits_last_question: bool,
    clock: Option<Clock>,
    players: Vec<Standing>,
    tie: Option<Tie>,
    question_set: Option<u32>,
    current_question: Option<Question>,
    field_change: Option<FieldChange>,
}

#[derive(Serialize)]
struct Clock {
    remaining_ms: i64,
    running: bool,
}

#[derive(Serialize)]
struct Tie {
    players: Vec<u32>,
    places: u32,
}

impl View {
    pub(in crate::run) fn of(club: &Club, id: GameId, at: Option<Instant>) -> Result<Self, Failure> {
        let (_, now) = club.games().state(id, at)?;
        let RoundStandings { board, status, question, tie, tiles } = club.games().quiz_standings(id, Some(now))?;
        let desk = club.games().quiz_view(id)?;
        Ok(Self {
            status,
            ending: board.ending,
            format: board.format,
            win_point: board.win_point,
            lose_point: board.lose_point,
            qualifiers: board.qualifiers,
            question,
            question_limit: board.question_limit,
            question_open: board.question_is_open,
            awaits_last_question: board.awaits_last_question,
            clock: board.time_left.map(|left| Clock {
                remaining_ms: left.left(now).0,
                running: matches!(left, Countdown::Running { .. }),
            }),
            players: tiles.into_iter().map(|tile| Standing::of(tile, club)).collect(),
            tie: tie.map(|tie| Tie { players: ids(&tie.players), places: tie.places }),
            question_set: desk.reading.as_ref().map(|reading| reading.set.id.0),
            current_question: desk.reading.and_then(|reading| Some(Question::at(reading.row, reading.question?))),
            field_change: desk.field_change.map(Into::into),
        })
    }
}
