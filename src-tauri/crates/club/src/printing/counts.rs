//! The sheets between two days: bag tags, and the counts with the new seats.

use std::cmp::Reverse;

use gyoji_rules::Names;
use gyoji_sheets::{CountOrder, CountRow, Counts};

use super::Printing;
use crate::games::GameSnapshot;
use crate::{Problem, Result};

impl Printing<'_> {
    /// A tag can be printed before the count, which is then written on it by hand.
    pub(super) fn counts(&self, snapshot: &GameSnapshot, order: CountOrder) -> Result<Counts> {
        let mut bags = self.games.bags(snapshot.row.id)?;
        // Those who are still playing a flight are not through.
        bags.retain(|bag| bag.stack.is_some() || !self.games.awaits_flights(snapshot));
        if bags.is_empty() {
            return Err(Problem::NoBags.into());
        }
        match order {
            CountOrder::Table => {}
            CountOrder::Name => bags.sort_by_cached_key(|bag| self.roster.sort_key(bag.person.id)),
            CountOrder::Chips => bags.sort_by_key(|bag| Reverse(bag.stack)),
        }
        let rows = bags.into_iter().map(|bag| CountRow {
            affiliation: snapshot.affiliation(bag.person.id),
            name: bag.person.name,
            seat: bag.seat,
            chips: bag.stack,
        });
        Ok(Counts { order, rows: rows.collect() })
    }
}
