//! A game whose record is in memory, with what is known of it beside the record.

use std::collections::BTreeMap;

use gyoji_rules::mtt::{DealTerms, DealView};
use gyoji_rules::{AnyRecord, Instant, Span};
use gyoji_store::{Author, ShownNames};
use serde::{Deserialize, Serialize};

/// The director is not asked about a shorter one.
pub(super) const SHORTEST_GAP: Span = Span::seconds(5);

pub(super) struct OpenGame {
    pub(super) record: AnyRecord,
    pub(super) shown_names: ShownNames,
    /// By revision, for the steps that came from paired devices.
    pub(super) authors: BTreeMap<u32, Author>,
    /// How far the game's time is ahead of the club's. After the computer's time was set back, a game runs on from
    /// its last event instead of standing still.
    pub(super) ahead: Span,
    pub(super) proposal: Option<Proposal>,
    pub(super) gap: Option<Gap>,
}

/// A deal that is being discussed. It is no part of the record, and is lost with a restart.
pub(super) struct Proposal {
    pub(super) terms: DealTerms,
    /// Kept, since ICM is too slow to work out for every frame.
    pub(super) view: DealView,
}

/// Time that the clock ran while the app was closed or asleep.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Gap {
    since: Instant,
    length: Span,
}

impl OpenGame {
    pub(super) fn new(record: AnyRecord, shown_names: ShownNames, now: Instant) -> Self {
        let ahead = record.last_at().map_or(Span::ZERO, |last_at| (last_at - now).max(Span::ZERO));
        Self { record, shown_names, authors: BTreeMap::new(), ahead, proposal: None, gap: None }
    }

    pub(super) fn catch_up_to(&mut self, reached: Instant, now: Instant) {
        self.ahead = self.ahead.max(reached - now);
    }

    /// The time that can still be given back.
    pub(super) fn gap(&self) -> Option<Span> {
        self.standing_gap().map(|gap| gap.length)
    }

    /// Adds to the gap, if the clock ran for long enough since the game was last watched.
    pub(super) fn note_absence(&mut self, last_seen: Instant, now: Instant) {
        let since = last_seen.max(self.record.last_at().unwrap_or(last_seen));
        let length = now - since;
        if length >= SHORTEST_GAP && self.record.state().clock_ran_at(since) {
            let earlier = self.standing_gap().unwrap_or(Gap { since, length: Span::ZERO });
            self.gap = Some(Gap { length: earlier.length + length, ..earlier });
        }
    }

    fn standing_gap(&self) -> Option<Gap> {
        self.gap.filter(|gap| self.record.state().clock_untouched_since(gap.since))
    }
}
