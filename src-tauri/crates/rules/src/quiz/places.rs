//! The places that count for season points, wins, certificates and the next round's seeds. The board shows ranks.

use serde::{Deserialize, Serialize};

use super::event::Placed;
use crate::{PlayerId, count};

/// How a round turns its ranking into places. It is fixed when the round is made.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlaceRule {
    /// A place is the rank. Rounds of stored format 1 name no rule, and have this one.
    #[default]
    Rank,
    /// Qualifiers come first, and players whom only the seat separates share a place.
    QualifiersFirst,
}

impl PlaceRule {
    /// `ranking` is best first. `are_level` says whether nothing but the seat ranks one player above another.
    pub(super) fn give_places(self, ranking: &mut [Placed], are_level: impl Fn(PlayerId, PlayerId) -> bool) {
        if self == Self::Rank {
            return;
        }
        let mut in_order: Vec<&mut Placed> = ranking.iter_mut().collect();
        in_order.sort_by_key(|placed| !placed.qualifies);
        let mut place = 1;
        for level in in_order.chunk_by_mut(|a, b| a.qualifies == b.qualifies && are_level(a.player, b.player)) {
            level.iter_mut().for_each(|placed| placed.place = Some(place));
            place += count(level.len());
        }
    }
}
