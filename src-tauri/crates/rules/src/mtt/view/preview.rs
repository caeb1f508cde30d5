//! What settings or a correction would give, before either is applied.

use serde::Serialize;
use specta::Type;

use super::NamedAmount;
use crate::mtt::cash::Turnout;
use crate::mtt::settings::MAX_ENTRIES;
use crate::mtt::{Event, Item, Mtt, MttRefusal, Settings};
use crate::poker::{CorrectionPreview, Winnings};
use crate::{Chips, ColourUp, GameSettings, Instant, Money, Names, Payouts, Replay, ScheduledPeriod, Slice, Span};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct SettingsPreview {
    pub refusal: Option<MttRefusal>,
    pub schedule: Vec<ScheduledPeriod>,
    pub length: Span,
    pub falling_levels: Vec<u32>,
    /// The rest is empty while the settings are refused.
    pub starting_big_blinds: i64,
    /// From the first hand to the last, with these entries.
    pub likely_length: Option<Span>,
    /// All that a player hands over for each.
    pub entry_cost: Money,
    pub reentry_cost: Money,
    pub rebuy_cost: Money,
    pub add_on_cost: Money,
    pub gross_pool: Money,
    pub deductions: Vec<NamedAmount>,
    pub prize_pool: Money,
    pub payouts: Vec<Money>,
    /// The one that is set, or the one that the buy-in gives.
    pub rounding_unit: Money,
    pub colour_ups: Vec<ColourUp>,
    /// The tier for these entries, in hundredths of a percent: a start for the director's own shares.
    pub tier_shares: Vec<i64>,
}

/// What has been sold, at the prices of the settings that are being tried.
struct Sales {
    turnout: Turnout,
    chips: Chips,
}

impl Settings {
    /// For a tournament that this many would enter.
    pub fn preview(&self, entries: u32) -> SettingsPreview {
        let entries = entries.min(MAX_ENTRIES);
        self.preview_with(entries, || Sales {
            turnout: Turnout { gross_pool: self.buy_in * entries, entries, people: entries, smaller_bags: 0 },
            chips: Chips(self.starting_chips.0 * i64::from(entries)),
        })
    }

    /// `sales` is asked only of valid settings, whose prices cannot overflow.
    fn preview_with(&self, entries: u32, sales: impl FnOnce() -> Sales) -> SettingsPreview {
        let mut preview = SettingsPreview {
            refusal: self.validate().err(),
            schedule: self.structure.schedule().collect(),
            length: self.structure.0.iter().map(|period| period.length()).sum(),
            falling_levels: self.structure.falling_levels(),
            starting_big_blinds: 0,
            likely_length: None,
            entry_cost: Money::ZERO,
            reentry_cost: Money::ZERO,
            rebuy_cost: Money::ZERO,
            add_on_cost: Money::ZERO,
            gross_pool: Money::ZERO,
            deductions: Vec::new(),
            prize_pool: Money::ZERO,
            payouts: Vec::new(),
            rounding_unit: Money(1),
            colour_ups: Vec::new(),
            tier_shares: Payouts::usual_shares(entries),
        };
        if preview.refusal.is_none() {
            let first_blinds = self.structure.get(0).and_then(|period| period.blinds());
            preview.starting_big_blinds = first_blinds.map_or(0, |blinds| self.starting_chips.0 / blinds.unit().0);
            let Sales { turnout, chips } = sales();
            (preview.gross_pool, preview.prize_pool) = (turnout.gross_pool, self.pool(turnout));
            preview.deductions = self.deduction_lines(turnout);
            preview.rounding_unit = self.division().unit;
            [preview.entry_cost, preview.reentry_cost, preview.rebuy_cost, preview.add_on_cost] =
                [Item::Entry.into(), Item::ReEntry.into(), self.usual_rebuy(), Item::AddOn.into()]
                    .map(|it| self.cost(it));
            let survivors = self.satellite.map_or(1, |satellite| satellite.seats(preview.prize_pool, turnout.people));
            preview.likely_length = self.length_with(chips, entries, survivors);
            preview.payouts = self.prizes(turnout);
            preview.colour_ups = self.chip_set.iter().flat_map(|chips| chips.colour_ups(&self.structure)).collect();
        }
        preview
    }
}

impl Mtt {
    /// What other settings would give, with all that has been sold so far.
    pub fn preview_settings(&self, settings: &Settings) -> SettingsPreview {
        settings.preview_with(self.entries(), || Sales {
            turnout: self.turnout_at(settings),
            chips: self.accounts.chips_issued(settings),
        })
    }

    /// Whose place, prize or bounties these events would change.
    pub fn preview_events(&self, events: &[Event], names: &dyn Names, now: Instant, slice: Slice) -> CorrectionPreview {
        let mut then = self.clone();
        then.apply(events, now);
        let winnings = |mtt: &Self| Winnings::new(mtt.finishes(), mtt.bounties_won());
        let cleared = events.iter().filter_map(|event| match event {
            Event::KnockoutSet { player, by, .. } if by.is_empty() => Some(names.person(*player)),
            _ => None,
        });
        CorrectionPreview {
            changes: winnings(self).changes_to(&winnings(&then), names, slice),
            knockouts_to_ask: cleared.filter(|_| self.settings.has_knockouts()).collect(),
        }
    }
}
