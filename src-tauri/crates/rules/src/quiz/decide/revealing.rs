//! Calling players out to the room: a paper's qualifiers, or the line-up of a round that is yet to start.

use std::num::NonZeroU32;

use super::Decided;
use crate::quiz::event::Fact;
use crate::quiz::refusal::ensure;
use crate::quiz::round::Round;
use crate::quiz::{CallFrom, Quiz, QuizRefusal, Status};
use crate::{Instant, PlayerId, Refusal};

impl Quiz {
    /// Whether it is a paper whose whole ranking the room has yet to be shown.
    pub fn holds_ranking_back(&self) -> bool {
        self.round.settings.is_paper() && !self.round.is_rest_revealed
    }

    pub(super) fn reveal(&self, count: Option<NonZeroU32>, from: Option<CallFrom>, now: Instant) -> Decided {
        let mut players = self.round.still_to_call(now);
        if from == Some(CallFrom::Bottom) {
            players.reverse();
        }
        players.truncate(count.map_or(usize::MAX, |count| count.get() as usize));
        ensure(!players.is_empty(), QuizRefusal::NobodyToCall).map(|()| vec![Fact::Revealed { players }])
    }

    pub(super) fn reveal_rest(&self, now: Instant) -> Decided {
        ensure(self.round.settings.is_paper(), QuizRefusal::OnlyOnPaper)?;
        ensure(self.status(now) == Status::Completed, QuizRefusal::RoundNotFinished)?;
        ensure(!self.round.is_rest_revealed, Refusal::NothingToChange).map(|()| vec![Fact::RestRevealed])
    }
}

impl Round {
    /// Who is in a round that drew on others would give away their results.
    pub(in crate::quiz) fn holds_line_up_back(&self) -> bool {
        self.origin.is_some() && self.started_at.is_none()
    }

    pub(in crate::quiz) fn has_revealed(&self, player: PlayerId) -> bool {
        self.revealed.iter().any(|step| step.contains(&player))
    }

    /// Best first.
    pub(in crate::quiz) fn still_to_call(&self, now: Instant) -> Vec<PlayerId> {
        let mut players: Vec<PlayerId> = match self.status(now) {
            Status::Registering if self.holds_line_up_back() => self.seats.iter().map(|seat| seat.player).collect(),
            Status::Completed if self.settings.is_paper() && !self.is_rest_revealed => {
                self.ranking().0.iter().filter(|it| it.qualifies).map(|it| it.player).collect()
            }
            _ => Vec::new(),
        };
        players.retain(|&player| !self.has_revealed(player));
        players
    }
}
