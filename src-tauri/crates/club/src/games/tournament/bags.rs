//! The list of those who are left, with their counts, for bagging and for the next day's sheets.

use gyoji_rules::poker::{PokerGame, Seat};
use gyoji_rules::{Chips, Names, Person};
use gyoji_store::GameId;
use serde::Serialize;
use specta::Type;

use crate::Result;
use crate::games::Games;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct BagRow {
    pub person: Person,
    /// `None` from the bagging until the next day's draw.
    pub seat: Option<Seat>,
    /// What they bagged, or their last count.
    pub stack: Option<Chips>,
}

impl Games<'_> {
    /// By table and seat, which is how the counts come in, and otherwise by name.
    pub fn bags(&self, id: GameId) -> Result<Vec<BagRow>> {
        let mut standings = self.books(id)?.standings();
        standings.retain(|standing| standing.finish.is_none());
        standings.sort_by_cached_key(|it| (it.seat, self.roster.sort_key(it.player)));
        let rows = standings.into_iter().map(|it| BagRow {
            person: self.roster.person(it.player),
            seat: it.seat,
            stack: it.stack.filter(|&stack| stack > Chips(0)),
        });
        Ok(rows.collect())
    }
}
