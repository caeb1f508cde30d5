//! A tournament as one row of the home screen.

use crate::mtt::{Item, Mtt};
use crate::poker::{Listing, PokerGame};
use crate::{Instant, count};

pub(in crate::mtt) fn listing(mtt: &Mtt, now: Instant) -> Listing {
    Listing {
        status: mtt.status(),
        starts_at: mtt.started_at.or(mtt.scheduled_start()),
        currency: mtt.settings.currency,
        buy_in: mtt.settings.cost(Item::Entry),
        starting_chips: mtt.settings.starting_chips,
        people: mtt.people(),
        max_players: mtt.settings.max_players,
        entries: mtt.entries(),
        remaining: mtt.remaining(),
        prize_pool: mtt.prize_pool(),
        is_overnight: mtt.are_tables_empty(),
        registration_open: mtt.registration_open(now),
        winners: (mtt.outcome.iter().flat_map(|outcome| &outcome.finishes))
            .map_while(|finish| (finish.place == 1).then_some(finish.player))
            .collect(),
        sit_and_go: None,
        pots: mtt.pot_changes(),
        clock_only: mtt.settings.clock_only,
        awards: count(mtt.settings.awards.as_ref().map_or(0, Vec::len)),
    }
}
