//! A tournament's standings, and the actions that it offers for each player.

use std::collections::{HashMap, HashSet};

use crate::mtt::{Item, Mtt};
use crate::poker::{FloorStanding, PlayerAction, Standing, Status};
use crate::{Instant, Money, PlayerId};

impl Mtt {
    /// One row a person, in order of registration.
    pub fn standings(&self) -> Vec<Standing> {
        let finishes: HashMap<_, _> = self.finishes().map(|finish| (finish.player, finish)).collect();
        let moves: HashMap<_, _> = self.pending_moves().iter().map(|pending| (pending.player, pending.to)).collect();
        let waiting: HashMap<_, _> = self.seating.waiting().iter().copied().zip(1..).collect();
        let disqualified = self.exits.all().iter().filter(|exit| exit.is_disqualified && !exit.erased);
        let disqualified: HashSet<_> = disqualified.map(|exit| exit.player).collect();
        let standings = self.field.everyone().into_iter().map(|(player, entrant)| Standing {
            player,
            entries: entrant.entries,
            seat: self.seating.seat_of(player).filter(|_| !self.cancelled),
            moving_to: moves.get(&player).copied(),
            finish: finishes.get(&player).copied(),
            stack: self.stacks.of(player),
            away: self.away_since.contains_key(&player),
            floor: FloorStanding {
                waiting: waiting.get(&player).copied().filter(|_| !self.status().is_over()),
                locked: self.seating.plan().locked.contains(&player) && !self.is_out(player),
                penalty_rounds: self.floor.penalties.get(&player).copied(),
                disqualified: disqualified.contains(&player),
                rebuys: self.accounts.bought(player, Item::Rebuy),
                add_ons: self.accounts.bought(player, Item::AddOn),
            },
        });
        standings.collect()
    }

    /// The most likely one first.
    pub fn actions(&self, player: PlayerId, now: Instant) -> Vec<PlayerAction> {
        use PlayerAction::*;
        let (entered, playing, started) = (self.has_entered(player), self.is_playing(player), self.clock.is_some());
        let (may_enter, away) = (self.check_entry(Some(player), now).is_ok(), self.away_since.contains_key(&player));
        let waiting = self.seating.is_waiting(player) && !self.status().is_over();
        let locked = self.seating.plan().locked.contains(&player);
        let may_buy = |item| self.check_purchase(player, item, now).is_ok();
        let may_void = |item| self.accounts.bought(player, item) > 0 && self.deal.is_none();
        let offers = [
            (Rebuy, may_buy(Item::Rebuy) && started),
            (Register, may_enter && !entered),
            (ReEnter, may_enter && entered),
            (Bust, playing && started),
            (AddOn, may_buy(Item::AddOn)),
            (EndPenalty, playing && self.floor.penalties.contains_key(&player)),
            (Move, playing),
            (MarkAway, playing && !away),
            (MarkBack, playing && away),
            (Forfeit, playing && started),
            (CorrectFinish, self.is_out(player)),
            (CorrectWinner, entered && self.outcome.is_some() && !self.is_out(player) && !self.exits.all().is_empty()),
            (InsertFinish, playing && self.remaining() < self.field.people()),
            (SetKnockout, self.settings.bounty.is_some() && self.exits.latest_index(player).is_some()),
            (SetPaying, entered && self.settings.cost(Item::Entry) > Money::ZERO),
            (Lock, playing && !locked),
            (Unlock, playing && locked),
            (Penalize, playing && started),
            (Disqualify, playing && started),
            (VoidRebuy, may_void(Item::Rebuy)),
            (VoidAddOn, may_void(Item::AddOn)),
            (Unregister, entered && (!started || waiting)),
            (VoidEntry, entered && started && !waiting && self.deal.is_none()),
        ];
        let cancelled = self.status() == Status::Cancelled;
        offers.into_iter().filter_map(|(action, offered)| (offered && !cancelled).then_some(action)).collect()
    }
}
