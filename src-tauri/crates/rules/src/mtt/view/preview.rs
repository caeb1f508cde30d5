//! What settings or a correction would give, before either is applied.

use serde::Serialize;
use specta::Type;

use crate::mtt::settings::MAX_ENTRIES;
use crate::mtt::{Event, Item, Mtt, Settings};
use crate::poker::PlaceChange;
use crate::{Chips, ColourUp, Game, Instant, Money, Names, Page, Payouts, Refusal, ScheduledPeriod, Slice, Span};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SettingsPreview {
    pub refusal: Option<Refusal>,
    pub schedule: Vec<ScheduledPeriod>,
    pub length: Span,
    /// The rest is empty while the settings are refused.
    pub starting_big_blinds: i64,
    /// From the first hand to the last, with these entries.
    pub likely_length: Option<Span>,
    /// All that a player hands over for each.
    pub entry_cost: Money,
    pub reentry_cost: Money,
    pub rebuy_cost: Money,
    pub add_on_cost: Money,
    pub prize_pool: Money,
    pub payouts: Vec<Money>,
    pub colour_ups: Vec<ColourUp>,
    /// The tier for these entries, in hundredths of a percent: a start for the director's own shares.
    pub tier_shares: Vec<i64>,
}

impl Settings {
    pub fn preview(&self, entries: u32, people: u32) -> SettingsPreview {
        let entries = entries.min(MAX_ENTRIES);
        let mut preview = SettingsPreview {
            refusal: self.validate().err(),
            schedule: self.structure.schedule().collect(),
            length: self.structure.0.iter().map(|period| period.length()).sum(),
            starting_big_blinds: 0,
            likely_length: None,
            entry_cost: Money::ZERO,
            reentry_cost: Money::ZERO,
            rebuy_cost: Money::ZERO,
            add_on_cost: Money::ZERO,
            prize_pool: Money::ZERO,
            payouts: Vec::new(),
            colour_ups: Vec::new(),
            tier_shares: Payouts::Tiers.weights(entries),
        };
        if preview.refusal.is_none() {
            let first_blinds = self.structure.get(0).and_then(|period| period.blinds());
            preview.starting_big_blinds = first_blinds.map_or(0, |blinds| self.starting_chips.0 / blinds.big_blind.0);
            preview.prize_pool = self.pool_from(self.buy_in * entries);
            [preview.entry_cost, preview.reentry_cost, preview.rebuy_cost, preview.add_on_cost] =
                Item::ALL.map(|item| self.cost(item));
            let survivors = self.satellite.map_or(1, |satellite| satellite.seats(preview.prize_pool, people));
            let chips = Chips(self.starting_chips.0 * i64::from(entries));
            preview.likely_length = self.length_with(chips, entries, survivors);
            preview.payouts = self.prizes(self.buy_in * entries, entries, people);
            preview.colour_ups = self.chip_set.iter().flat_map(|chips| chips.colour_ups(&self.structure)).collect();
        }
        preview
    }
}

impl Mtt {
    /// Whose place or prize these events would change, best first.
    pub fn place_changes(&self, events: &[Event], names: &dyn Names, now: Instant, slice: Slice) -> Page<PlaceChange> {
        let mut then = self.clone();
        then.apply(events, now);
        PlaceChange::between(self.finishes(), then.finishes(), names, slice)
    }
}
