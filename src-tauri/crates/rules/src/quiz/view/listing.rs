//! A round as one row of the home screen.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::quiz::{Format, Quiz, Status};
use crate::{Instant, PlayerId};

/// Once a round is over this no longer changes with time, and can be cached.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct QuizListing {
    pub status: Status,
    pub started_at: Option<Instant>,
    pub format: Format,
    pub qualifiers: Option<u32>,
    /// The one that is being read, or once play has ended, the last.
    pub question: u32,
    /// By seat.
    pub players: Vec<PlayerId>,
    /// The best who qualified, once it is completed.
    pub winner: Option<PlayerId>,
}

impl Quiz {
    pub fn listing(&self, now: Instant) -> QuizListing {
        let status = self.status(now);
        let ranking = if status == Status::Completed { self.round.ranking().0 } else { Vec::new() };
        QuizListing {
            status,
            started_at: self.started_at(),
            format: self.settings().format,
            qualifiers: self.settings().qualifiers,
            question: self.question_shown(status),
            players: self.players().collect(),
            winner: ranking.into_iter().find(|placed| placed.qualifies).map(|placed| placed.player),
        }
    }
}
