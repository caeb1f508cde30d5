//! A round as one row of the home screen.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::quiz::{Format, Quiz, Status};
use crate::{Game, Inspect, Instant, PlayerId};

/// Once a round is over this no longer changes with time, and can be cached.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct QuizListing {
    pub status: Status,
    pub started_at: Option<Instant>,
    /// A paper has none.
    #[serde(deserialize_with = "Format::or_paper")]
    #[specta(type = Option<Format>)]
    pub format: Option<Format>,
    pub qualifiers: Option<u32>,
    /// The one that is being read, or once play has ended, the last.
    pub question: u32,
    /// By seat.
    pub players: Vec<PlayerId>,
    /// The best who qualified, and anyone who shares their place, once it is completed.
    pub winners: Vec<PlayerId>,
}

pub(in crate::quiz) fn listing(quiz: &Quiz, now: Instant) -> QuizListing {
    let status = quiz.status(now);
    let ranking = if status == Status::Completed { quiz.round.ranking().0 } else { Vec::new() };
    let qualifiers = (1..).zip(&ranking).filter(|(_, placed)| placed.qualifies);
    let places: Vec<_> = qualifiers.map(|(rank, placed)| (placed.place_given(rank), placed.player)).collect();
    QuizListing {
        status,
        started_at: quiz.started_at(),
        format: quiz.settings().format,
        qualifiers: quiz.settings().qualifiers,
        question: quiz.question_shown(status),
        players: quiz.players().collect(),
        winners: places.iter().filter(|(place, _)| *place == places[0].0).map(|&(_, player)| player).collect(),
    }
}
