//! What a correction would do, to be seen before it is made.

use serde::Serialize;
use specta::Type;

use super::{EntryView, Tile};
use crate::quiz::{Event, Quiz, Status};
use crate::{Instant, Names, Replay};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Consequences {
    pub status_before: Status,
    pub status_after: Status,
    /// Everyone whose rank, place, score or qualifying would change, best first afterwards.
    pub changes: Vec<TileChange>,
    /// Entries that count now and would not, oldest first.
    pub voided: Vec<EntryView>,
    /// Entries that would count again.
    pub restored: Vec<EntryView>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct TileChange {
    pub before: Tile,
    pub after: Tile,
}

impl Quiz {
    pub fn consequences(&self, events: &[Event], names: &dyn Names, now: Instant) -> Consequences {
        let mut after = self.clone();
        after.apply(events, now);

        let tiles = self.round.tiles(names, now);
        let changes = after.standings(names, now).into_iter().filter_map(|after| {
            let before = tiles.iter().find(|before| before.person.id == after.person.id)?;
            let has_new_place = before.place.zip(after.place).is_some_and(|(old, new)| old != new);
            (shown(before) != shown(&after) || has_new_place).then(|| TileChange { before: before.clone(), after })
        });
        let turned = self.log.iter().zip(&after.log).filter(|(old, new)| old.answer == new.answer);
        let turned = turned.filter(|(old, new)| old.void.is_some() != new.void.is_some());
        let (voided, restored) = turned.map(|(_, new)| new.view(names)).partition(|entry| entry.void.is_some());
        Consequences {
            status_before: self.status(now),
            status_after: after.status(now),
            changes: changes.collect(),
            voided,
            restored,
        }
    }
}

fn shown(tile: &Tile) -> (u32, &str, &str, bool, u32) {
    (tile.rank, &tile.main_line, &tile.score_line, tile.qualifies, tile.sets_won)
}
