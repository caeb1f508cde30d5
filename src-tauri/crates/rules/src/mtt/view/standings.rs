//! A tournament's standings, and the actions that it offers for each player.

use std::collections::HashMap;

use crate::mtt::Mtt;
use crate::poker::{PlayerAction, Standing, Status};
use crate::{Instant, PlayerId};

impl Mtt {
    /// One row a person, in order of registration.
    pub fn standings(&self) -> Vec<Standing> {
        let finishes: HashMap<_, _> = self.finishes().map(|finish| (finish.player, finish)).collect();
        let moves: HashMap<_, _> = self.pending_moves().iter().map(|pending| (pending.player, pending.to)).collect();
        let standings = self.field.everyone().into_iter().map(|(player, entrant)| Standing {
            player,
            entries: entrant.entries,
            seat: self.seating.seat_of(player).filter(|_| !self.cancelled),
            moving_to: moves.get(&player).copied(),
            finish: finishes.get(&player).copied(),
            stack: self.stacks.of(player),
            away: self.away_since.contains_key(&player),
        });
        standings.collect()
    }

    /// The most likely one first.
    pub fn actions(&self, player: PlayerId, now: Instant) -> Vec<PlayerAction> {
        use PlayerAction::*;
        let (entered, playing, started) = (self.has_entered(player), self.is_playing(player), self.clock.is_some());
        let (may_enter, away) = (self.check_entry(Some(player), now).is_ok(), self.away_since.contains_key(&player));
        let offers = [
            (Register, may_enter && !entered),
            (ReEnter, may_enter && entered),
            (Bust, playing && started),
            (Move, playing),
            (MarkAway, playing && !away),
            (MarkBack, playing && away),
            (Forfeit, playing && started),
            (CorrectFinish, self.is_out(player)),
            (InsertFinish, playing && self.remaining() < self.field.people()),
            (Unregister, entered && !started),
            (VoidEntry, entered && started),
        ];
        let cancelled = self.status() == Status::Cancelled;
        offers.into_iter().filter_map(|(action, offered)| (offered && !cancelled).then_some(action)).collect()
    }
}
