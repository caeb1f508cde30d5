//! Matching typed text against the players' names.

use super::{IndexedPlayer, Roster};
use crate::text::{Searchable, folded};

/// How well a query matches a name. The closest comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Whole,
    Beginning,
    LaterWord,
    Inside,
}

pub(crate) struct Query(String);

impl Query {
    pub(crate) fn new(typed: &str) -> Self {
        Self(folded(typed))
    }

    /// A player is also found by the names of the records that were merged into theirs.
    pub(crate) fn fit(&self, listed: &IndexedPlayer, roster: &Roster) -> Option<Fit> {
        let own = self.fit_of_record(listed);
        if roster.merged_ids(listed.player.id).is_empty() {
            return own;
        }
        roster.merged_into(listed.player.id).filter_map(|record| self.fit_of_record(record)).chain(own).min()
    }

    pub(crate) fn fits_a_label(&self, listed: &IndexedPlayer) -> bool {
        listed.labels.contains(self.0.as_str())
    }

    fn fit_of_record(&self, record: &IndexedPlayer) -> Option<Fit> {
        match (self.fit_in(&record.name), self.fit_in(&record.reading)) {
            (Some(name), Some(reading)) => Some(name.min(reading)),
            (name, reading) => name.or(reading),
        }
    }

    /// `contains` is quick on short texts, where `find` spends longer preparing than searching.
    fn fit_in(&self, Searchable { text, word_starts }: &Searchable) -> Option<Fit> {
        let typed = self.0.as_str();
        if text.starts_with(typed) {
            Some(if text.len() == typed.len() && !text.is_empty() { Fit::Whole } else { Fit::Beginning })
        } else if !text.contains(typed) {
            None
        } else if word_starts.iter().any(|&start| text[start..].starts_with(typed)) {
            Some(Fit::LaterWord)
        } else {
            Some(Fit::Inside)
        }
    }
}

/// Sorts only the `count` items from `first` on, in time that is linear in the rest.
pub(crate) fn sort_page<T: Ord>(items: &mut [T], first: usize, count: usize) {
    if first >= items.len() {
        return;
    }
    if first > 0 {
        items.select_nth_unstable(first);
    }
    let rest = &mut items[first..];
    let page = if count < rest.len() { rest.select_nth_unstable(count).0 } else { rest };
    page.sort_unstable();
}
