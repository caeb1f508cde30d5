//! Places and prizes: derived during play, frozen at the finish.

use std::cmp::Reverse;

use super::Mtt;
use crate::poker::{Finish, Outcome, PokerGame};
use crate::prizes::split;
use crate::{Award, Money, PlayerId, count};

/// Who has won which award, and the ties that must be broken before the other awards can be given.
#[derive(Debug, Default)]
pub(super) struct Awarded {
    /// Best first.
    pub(super) won: Vec<(PlayerId, Award)>,
    /// Each with its place.
    pub(super) ties: Vec<(u32, Vec<PlayerId>)>,
}

pub(super) fn payouts(mtt: &Mtt) -> Vec<Money> {
    match &mtt.outcome {
        _ if mtt.cancelled || mtt.is_flight() => Vec::new(),
        Some(outcome) => outcome.payouts.clone(),
        None => mtt.open_payouts.get(|| mtt.derive_payouts()).clone(),
    }
}

impl Mtt {
    /// After the deductions, and with any added money and overlay. It is 0 where the prizes are not cash.
    pub fn prize_pool(&self) -> Money {
        match &self.outcome {
            _ if self.cancelled => Money::ZERO,
            Some(outcome) => outcome.pool.unwrap_or_else(|| outcome.payouts.iter().copied().sum()),
            None => self.settings.pool(self.turnout()),
        }
    }

    /// For each place that has one, from 1st. In a satellite the first is the seat.
    pub fn awards(&self) -> Vec<Award> {
        self.awards_by_place().cloned().collect()
    }

    pub(super) fn awards_by_place(&self) -> impl Iterator<Item = &Award> {
        let listed = self.settings.awards.as_deref().unwrap_or_default();
        let more_seats = listed.first().into_iter().cycle().take(self.survivors() as usize - 1);
        more_seats.chain(listed).take(if self.cancelled || self.is_flight() { 0 } else { self.people() as usize })
    }

    /// How many are left when it ends: one, or a satellite's seats.
    pub(super) fn survivors(&self) -> u32 {
        let pool = || self.settings.pool_in_any_form(self.turnout());
        self.settings.satellite.map_or(1, |satellite| satellite.seats(pool(), self.people()))
    }

    /// The seats that a satellite paid out of its pool, each with its value.
    pub fn seats_won(&self) -> Vec<(PlayerId, Money)> {
        let seats = self.settings.satellite.map_or(0, |_| self.survivors());
        self.finishes().take_while(|finish| finish.place <= seats).map(|finish| (finish.player, finish.prize)).collect()
    }

    pub(super) fn has_prizes(&self) -> bool {
        !self.is_flight() && (self.settings.awards.is_some() || self.prizes_paid() > Money::ZERO)
    }

    pub(super) fn is_decided(&self) -> bool {
        // Whoever goes out later in the same hand shares the last seat.
        let survivors = if self.floor.is_mid_hand() { 1 } else { self.survivors() };
        self.clock.is_some()
            && !self.is_flight()
            && (self.remaining() <= survivors || self.deal.as_ref().is_some_and(|it| it.ends_play))
    }

    /// Everyone who has a place, best first. The cost is that of the finishes taken.
    pub(super) fn finishes(&self) -> Box<dyn Iterator<Item = Finish> + '_> {
        self.finishes_paying(self.payouts())
    }

    /// The same, for a caller that has the payouts already.
    pub(super) fn finishes_paying(&self, payouts: Vec<Money>) -> Box<dyn Iterator<Item = Finish> + '_> {
        match &self.outcome {
            _ if self.cancelled => Box::new(std::iter::empty()),
            Some(outcome) => Box::new(outcome.finishes.iter().copied()),
            None => Box::new(self.derive_finishes(payouts, self.exits.best_first(), self.remaining())),
        }
    }

    /// The result of a tournament that is decided.
    pub(super) fn derive_outcome(&self) -> Outcome {
        let last_in = self.last_in();
        let bounties = self.final_bounties(&last_in);
        let mut payouts = self.derive_payouts();
        let finishes: Vec<Finish> =
            self.derive_finishes(payouts.clone(), last_in.into_iter().chain(self.exits.best_first()), 0).collect();
        let dealt = finishes.iter().take(self.deal.as_ref().map_or(0, |deal| deal.shares.len()));
        let side_prizes = self.side_prizes_won();
        for (payout, finish) in payouts.iter_mut().zip(dealt) {
            *payout = finish.prize - side_prizes.get(&finish.player).copied().unwrap_or_default();
        }
        let pool = self.settings.pool(self.turnout());
        let pool = (self.people() > 0 && pool != payouts.iter().copied().sum()).then_some(pool);
        Outcome { payouts, finishes, bounties, pool }
    }

    pub(super) fn awarded(&self) -> Awarded {
        self.awarded_among(usize::MAX)
    }

    /// The awards of the `best` best-placed players, and of any who tie with them.
    pub(super) fn awarded_among(&self, best: usize) -> Awarded {
        if self.settings.awards.is_none() {
            return Awarded::default();
        }
        let awards: Vec<&Award> = self.awards_by_place().collect();
        let mut finishes = self.finishes().take_while(|finish| finish.place as usize <= awards.len());
        let mut placed: Vec<Finish> = finishes.by_ref().take(best).collect();
        let last_place = placed.last().map(|finish| finish.place);
        placed.extend(finishes.take_while(|finish| Some(finish.place) == last_place));
        let mut awarded = Awarded::default();
        for tied in placed.chunk_by(|one, other| one.place == other.place) {
            let (first, players) = (tied[0].place as usize - 1, tied.iter().map(|finish| finish.player));
            match Award::split(&awards[first..awards.len().min(first + tied.len())], count(tied.len())) {
                Some(shares) => awarded.won.extend(players.zip(shares).filter_map(|(player, it)| Some((player, it?)))),
                None => awarded.ties.push((tied[0].place, players.collect())),
            }
        }
        awarded
    }

    /// Those still in, best first. They tie, unless a deal has ended play and their stacks set them apart.
    fn last_in(&self) -> Vec<Vec<PlayerId>> {
        let shares =
            self.deal.iter().filter(|deal| deal.shares.iter().all(|it| it.stack.is_some())).flat_map(|it| &it.shares);
        let stack_of =
            |player: &PlayerId| shares.clone().find(|share| share.player == *player).map(|share| share.stack);
        let mut players: Vec<PlayerId> = self.seating.everyone_in().collect();
        let is_by_stacks = self.deal.as_ref().is_some_and(|deal| deal.ends_play);
        let rank = |player: &PlayerId| Reverse(stack_of(player).filter(|_| is_by_stacks));
        players.sort_by_cached_key(rank);
        players.chunk_by(|one, other| rank(one) == rank(other)).map(<[PlayerId]>::to_vec).collect()
    }

    /// Under a deal, its amounts stand for the open places, largest first and with what is left to play for.
    fn derive_payouts(&self) -> Vec<Money> {
        let mut payouts = self.settings.prizes(self.turnout());
        if let Some(deal) = &self.deal {
            let mut amounts: Vec<Money> = deal.shares.iter().map(|share| share.amount).collect();
            amounts.sort_unstable_by_key(|&amount| Reverse(amount));
            amounts.first_mut().into_iter().for_each(|first| *first += deal.left_to_play);
            payouts.splice(..amounts.len().min(payouts.len()), amounts);
        }
        payouts
    }

    /// Tied players share the best of the places that they cover, and split those places' prizes. A player's
    /// prize also has their side prizes in it.
    fn derive_finishes(
        &self,
        payouts: Vec<Money>,
        groups: impl Iterator<Item = Vec<PlayerId>>,
        mut ahead: u32,
    ) -> impl Iterator<Item = Finish> {
        let side_prizes = self.side_prizes_won();
        // Those who have lost in a shootout's round will share their place with everyone who is still to lose in it.
        let has_lost =
            self.exits.all().last().is_some_and(|exit| exit.round.is_some() && exit.round == self.rounds.shared());
        let through = self.through_this_round().filter(|_| has_lost && self.deal.is_none());
        let mut still_to_lose = through.map_or(0, |through| ahead.saturating_sub(through));
        ahead -= still_to_lose;
        let by_place = groups.flat_map(move |mut players| {
            players.sort_unstable_by_key(|&player| self.field.get(player).map(|entrant| entrant.order));
            let (place, size) = (ahead + 1, count(players.len()) + std::mem::take(&mut still_to_lose));
            let dealt = move |player| self.deal.as_ref()?.amount_of(player);
            let covered = match &self.deal {
                Some(deal) if dealt(players[0]).is_some() => deal.left_to_play * u32::from(place == 1),
                _ => payouts.iter().copied().skip(ahead as usize).take(size as usize).sum(),
            };
            ahead += size;
            // Seats of a stated value are equal, and need not be a multiple of the rounding unit.
            let is_exact = self.settings.satellite.is_some() && covered.0 % i64::from(size) == 0;
            let shares: Vec<Money> = if is_exact {
                split(covered, size).collect()
            } else {
                self.settings.division().evenly(covered, size).collect()
            };
            players.into_iter().zip(shares).map(move |(player, share)| Finish {
                player,
                place,
                tied: size > 1,
                prize: share + dealt(player).unwrap_or_default(),
            })
        });
        by_place
            .map(move |it| Finish { prize: it.prize + side_prizes.get(&it.player).copied().unwrap_or_default(), ..it })
    }
}
