//! A tournament as one row of the home screen.

use crate::mtt::{Item, Mtt};
use crate::poker::Listing;
use crate::{Instant, count};

impl Mtt {
    pub fn listing(&self, now: Instant) -> Listing {
        Listing {
            status: self.status(),
            starts_at: self.started_at.or(self.scheduled_start()),
            currency: self.settings.currency,
            buy_in: self.settings.cost(Item::Entry),
            starting_chips: self.settings.starting_chips,
            people: self.people(),
            max_players: self.settings.max_players,
            entries: self.entries(),
            remaining: self.remaining(),
            prize_pool: self.prize_pool(),
            registration_open: self.registration_open(now),
            winners: (self.outcome.iter().flat_map(|outcome| &outcome.finishes))
                .map_while(|finish| (finish.place == 1).then_some(finish.player))
                .collect(),
            sit_and_go: None,
            clock_only: self.settings.clock_only,
            awards: count(self.settings.awards.as_ref().map_or(0, Vec::len)),
        }
    }
}
