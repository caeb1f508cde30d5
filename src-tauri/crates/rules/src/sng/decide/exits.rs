//! Eliminations, their corrections, and the result that they come to.

use std::cmp::Reverse;

use super::Decided;
use crate::people::check_list;
use crate::poker::{Bust, Correction, Hand, MAX_STACK, RelativePlace, check_stack};
use crate::rating::{GameResult, Stakes};
use crate::sng::refusal::ensure;
use crate::sng::{Event, SEATS, Sng, SngRefusal};
use crate::{Inspect, Instant, PlayerId, Refusal, Replay, count};

impl Sng {
    /// The smaller stack finishes lower. Of equal stacks, the one nearer the button's left finishes higher.
    pub(super) fn eliminate(&self, hand: &Hand, now: Instant) -> Decided {
        let (busts, button) = (&hand.players, hand.button.map(u8::from));
        ensure(hand.big_blind.is_none() && busts.iter().all(|bust| bust.by.is_empty()), Refusal::NotInThisGame)?;
        self.in_play(now)?;
        check_list(busts.iter().map(|bust| bust.player))?;
        for bust in busts {
            self.check_playing(bust.player)?;
            check_stack(bust.player, bust.stack, MAX_STACK)?;
        }
        ensure(count(busts.len()) < self.remaining(), Refusal::NobodyWouldBeLeft)?;
        ensure(busts.len() == 1 || busts.iter().all(|bust| bust.stack.is_some()), SngRefusal::StacksNeeded)?;
        ensure(button.is_none_or(|seat| seat <= SEATS), SngRefusal::SeatOutOfRange { max: SEATS })?;

        let from_button = |player| Some((self.drawn_seat(player)? + SEATS - 1 - button?) % SEATS);
        let mut worst_first = busts.to_vec();
        worst_first.sort_by_key(|bust| (bust.stack, Reverse(from_button(bust.player))));
        let has_equal_stacks = worst_first.windows(2).any(|pair| pair[0].stack == pair[1].stack);
        ensure(button.is_some() || !has_equal_stacks, SngRefusal::ButtonNeeded)?;
        let places = (1..=self.remaining()).rev();
        let events = places.zip(worst_first).map(|(place, Bust { player, .. })| Event::Eliminated { player, place });
        Ok(self.concluding(events.collect(), now))
    }

    pub(super) fn correct(&self, correction: Correction, now: Instant) -> Decided {
        self.in_play(now)?;
        let check_in_game = |player| ensure(self.has_entered(player), Refusal::NotRegistered { player });
        let check_out =
            |player| check_in_game(player).and(ensure(self.is_out(player), Refusal::StillPlaying { player }));
        let check_two = |player, other| ensure(player != other, Refusal::PlayerListedTwice { player });
        match correction {
            Correction::Reorder { slot: RelativePlace::Tied, .. }
            | Correction::Insert { slot: RelativePlace::Tied, .. } => Err(SngRefusal::PlacesAreDistinct),
            Correction::GiveTo { player, other } => {
                check_out(player).and(check_two(player, other)).and(check_in_game(other))
            }
            Correction::Reorder { player, other, .. } => {
                check_out(player).and(check_two(player, other)).and(check_out(other))
            }
            Correction::Insert { player, other, .. } => self
                .check_playing(player)
                .and(check_out(other))
                .and(ensure(self.remaining() > 1, Refusal::NobodyWouldBeLeft)),
            Correction::Remove { player } => check_out(player),
        }?;
        Ok(self.concluding(vec![Event::Corrected { correction }], now))
    }

    /// Adds the result if these events decide one, or takes it back.
    pub(super) fn concluding(&self, mut events: Vec<Event>, now: Instant) -> Vec<Event> {
        let mut then = self.clone();
        then.apply(&events, now);
        events.extend(match then.derive_result(now) {
            Some(result) => Some(Event::Finished { result }),
            None => self.result.map(|_| Event::Reopened),
        });
        events
    }

    fn derive_result(&self, now: Instant) -> Option<GameResult> {
        let (play, drawn) = self.play.as_ref().zip(self.drawn.as_ref()).filter(|_| self.remaining() == 1)?;
        let winner = play.seats.into_iter().filter(|&player| !self.is_out(player));
        let players: Vec<PlayerId> = winner.chain(self.exits.best_first().flatten()).collect();
        let payouts = drawn.row.payouts(self.settings.buy_in);
        let stakes = Stakes { rules: self.settings.rating, expected_tenths: drawn.row.expected_tenths };
        Some(GameResult {
            first_finished_at: self.first_finished_at.unwrap_or(now),
            players: players.try_into().ok()?,
            prizes: std::array::from_fn(|place| payouts.get(place).copied().unwrap_or_default()),
            stakes: self.settings.is_rated().then_some(stakes),
        })
    }
}
