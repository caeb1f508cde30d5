//! A Sit & Go's state, and the questions that both commands and views ask of it.

use std::collections::BTreeSet;

use super::multipliers::Drawn;
use super::time_bank::TimeBank;
use super::{Four, SEATS, Settings};
use crate::clock::Clock;
use crate::ledger::Ledger;
use crate::poker::{Exits, Field, Finish, PokerGame, Reel};
use crate::rating::GameResult;
use crate::{Chips, Instant, Money, PlayerId, Structure, count};

/// All that begins with the start, and goes when it is undone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Play {
    pub(super) started_at: Instant,
    pub(super) seats: Four<PlayerId>,
    /// For the first hand.
    pub(super) button: u8,
    pub(super) reel: Option<Reel>,
    pub(super) clock: Clock,
    pub(super) time_bank: TimeBank,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sng {
    pub(super) settings: Settings,
    /// With the chip scale.
    pub(super) structure: Structure,
    pub(super) field: Field,
    pub(super) ledger: Ledger,
    pub(super) call_until: Option<Instant>,
    pub(super) drawn: Option<Drawn>,
    pub(super) play: Option<Play>,
    pub(super) away: BTreeSet<PlayerId>,
    pub(super) exits: Exits,
    pub(super) first_finished_at: Option<Instant>,
    pub(super) result: Option<GameResult>,
    pub(super) seeded: bool,
    pub(super) cancelled: bool,
}

impl Sng {
    /// No view may reveal the result while this is true.
    pub fn is_reel_turning(&self, now: Instant) -> bool {
        self.reel_on_show(now).is_some_and(|reel| reel.is_turning(now))
    }

    /// The draw, once the room has seen it.
    pub(super) fn revealed(&self, now: Instant) -> Option<&Drawn> {
        self.in_force().filter(|_| !self.is_reel_turning(now))
    }

    pub(super) fn starting_chips(&self, now: Instant) -> Chips {
        self.revealed(now).map_or(Chips(0), |drawn| self.settings.starting_chips(&drawn.row))
    }

    /// Spinning or celebrating.
    pub(super) fn reel_on_show(&self, now: Instant) -> Option<Reel> {
        self.play.as_ref()?.reel.filter(|reel| now < reel.ends && !self.status().is_over())
    }

    pub(super) fn remaining(&self) -> u32 {
        self.field.people().saturating_sub(count(self.exits.best_first().count()))
    }

    pub(super) fn is_out(&self, player: PlayerId) -> bool {
        self.exits.best_first().any(|out| out.contains(&player))
    }

    /// The seat that they drew, whether or not they are still in.
    pub(super) fn drawn_seat(&self, player: PlayerId) -> Option<u8> {
        (1..).zip(self.play.as_ref()?.seats).find_map(|(seat, seated)| (seated == player).then_some(seat))
    }

    pub(super) fn seat_of(&self, player: PlayerId) -> Option<u8> {
        self.drawn_seat(player).filter(|_| !self.is_out(player))
    }

    pub(super) fn player_at(&self, seat: u8) -> Option<PlayerId> {
        self.play.as_ref()?.seats.get(usize::from(seat).checked_sub(1)?).copied()
    }

    /// Everyone who has a place, best first.
    pub(super) fn finishes(&self) -> Vec<Finish> {
        let placed: Vec<PlayerId> = match self.result {
            _ if self.cancelled => Vec::new(),
            Some(result) => result.players.into(),
            None => self.exits.best_first().flatten().collect(),
        };
        let (payouts, first_place) = (self.payouts(), u32::from(SEATS).saturating_sub(count(placed.len())) + 1);
        let prize = |place: u32| payouts.get(place as usize - 1).copied().unwrap_or_default();
        (first_place..)
            .zip(placed)
            .map(|(place, player)| Finish { player, place, tied: false, prize: prize(place) })
            .collect()
    }

    pub(super) fn prizes_due(&self) -> Vec<(PlayerId, Money)> {
        self.ledger.prizes_due(self.finishes().into_iter().map(|finish| (finish.player, finish.prize)))
    }

    /// Four buy-ins less the pool.
    pub(super) fn house_gain(&self) -> Option<Money> {
        self.result.map(|result| self.settings.buy_in * u32::from(SEATS) - result.prizes.into_iter().sum())
    }

    pub(super) fn in_force(&self) -> Option<&Drawn> {
        self.drawn.as_ref().filter(|_| self.play.is_some() && !self.cancelled)
    }
}
