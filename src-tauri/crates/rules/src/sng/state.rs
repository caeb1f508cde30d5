//! A Sit & Go's state, and the questions that both commands and views ask of it.

use std::collections::BTreeSet;

use super::multipliers::Drawn;
use super::reel::Reel;
use super::time_bank::TimeBank;
use super::{Four, GameResult, SEATS, Settings};
use crate::clock::Clock;
use crate::ledger::Ledger;
use crate::poker::{Exits, Field, Finish, Status};
use crate::{Chips, ClockView, Instant, LedgerLine, Money, PlayerId, Structure, count};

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
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn status(&self) -> Status {
        if self.cancelled {
            Status::Cancelled
        } else if self.result.is_some() {
            Status::Completed
        } else if self.play.is_none() {
            Status::Registering
        } else if self.remaining() == 2 {
            Status::HeadsUp
        } else {
            Status::Running
        }
    }

    pub fn started_at(&self) -> Option<Instant> {
        self.play.as_ref().map(|play| play.started_at)
    }

    pub fn is_seeded(&self) -> bool {
        self.seeded
    }

    pub fn ledger(&self) -> &[LedgerLine] {
        self.ledger.lines()
    }

    pub fn has_entered(&self, player: PlayerId) -> bool {
        self.field.get(player).is_some()
    }

    pub fn is_playing(&self, player: PlayerId) -> bool {
        !self.status().is_over() && self.seat_of(player).is_some()
    }

    pub fn clock_untouched_since(&self, since: Instant) -> bool {
        !self.status().is_over() && self.play.as_ref().is_some_and(|play| play.clock.set_at() <= since)
    }

    /// It stands at the first level until the reel's celebration is over.
    pub fn clock_view(&self, now: Instant) -> ClockView {
        let running = self.play.as_ref().filter(|_| self.reel_on_show(now).is_none());
        running.map_or(Clock::new(&self.structure, now), |play| play.clock).view(&self.structure, now)
    }

    /// Empty before the start. Unlike the views, this does not wait for the reel.
    pub fn payouts(&self) -> Vec<Money> {
        match (&self.result, self.in_force()) {
            (Some(result), Some(drawn)) => {
                result.prizes.into_iter().take(drawn.row.payouts(Money::ZERO).len()).collect()
            }
            (None, Some(drawn)) => drawn.row.payouts(self.settings.buy_in),
            (_, None) => Vec::new(),
        }
    }

    /// Nothing may give the result away until this is over.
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

    fn in_force(&self) -> Option<&Drawn> {
        self.drawn.as_ref().filter(|_| self.play.is_some() && !self.cancelled)
    }
}
