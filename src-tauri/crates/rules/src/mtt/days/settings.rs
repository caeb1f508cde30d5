//! The settings for flights and later days, and which settings a flight takes from its event.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::money::MAX_BUY_IN;
use crate::mtt::refusal::ensure;
use crate::mtt::{MttRefusal, Settings};
use crate::poker::StartMode;
use crate::prizes::WHOLE;
use crate::structure::MAX_PERIODS;
use crate::{Money, Payouts, Setting};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum DayEnd {
    AfterLevel {
        level: u32,
    },
    /// Hundredths of a percent of the entries.
    AtShare {
        share: u32,
    },
}

/// Someone who has bagged may play another flight, and goes on with their largest bag.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct BestStackForward {
    /// Out of the pool, for each bag that leaves play.
    #[serde(default)]
    pub smaller_bag_pays: Money,
}

/// Lists once the settings that each flight can have its own way.
macro_rules! own_settings {
    ($($setting:ident: $field:ident),*) => {
        impl Setting {
            pub(in crate::mtt) fn is_a_flights_own(self) -> bool {
                matches!(self, $(Self::$setting)|*)
            }
        }

        impl Settings {
            /// A flight's settings after its event's have changed. What the flight has set its own way stays.
            pub(super) fn following(&self, old: &Self, new: &Self) -> Self {
                let (old, mut new) = (old.for_flight(), new.for_flight());
                $(if self.$field != old.$field {
                    new.$field.clone_from(&self.$field);
                })*
                new
            }
        }
    };
}

own_settings! {
    MinPlayers: min_players, MaxPlayers: max_players, TableSize: table_size, FirstTable: first_table,
    MaxTables: max_tables, LateRegistrationLevel: late_registration_level, MaxReentries: max_reentries,
    ReentryLevel: reentry_level, Start: start, Structure: structure, DayEnds: day_ends, Balancing: balancing
}

impl Settings {
    /// What a flight of this event starts with. All that shapes the prizes stays with the event.
    pub fn for_flight(&self) -> Self {
        Self {
            start: StartMode::ByHand,
            final_table_size: None,
            redraw_at_tables: Vec::new(),
            payouts: Payouts::Tiers,
            guarantee: None,
            satellite: None,
            deductions: Vec::new(),
            added_money: None,
            fixed_prizes: Vec::new(),
            side_prizes: Vec::new(),
            ..self.clone()
        }
    }

    pub(super) fn with_prices_of(&self, other: &Self) -> Self {
        let Self { buy_in, fee, reentry_price, rebuy, add_on, entry_kinds, add_on_kinds, .. } = other.clone();
        Self { buy_in, fee, reentry_price, rebuy, add_on, entry_kinds, add_on_kinds, ..self.clone() }
    }

    pub(in crate::mtt) fn validate_days(&self) -> Result<(), MttRefusal> {
        match self.day_ends {
            Some(DayEnd::AfterLevel { level }) => Setting::DayEnds.within(level, 1..=MAX_PERIODS)?,
            Some(DayEnd::AtShare { share }) => ensure((1..WHOLE).contains(&share.into()), MttRefusal::ShareOutOfRange)?,
            None => {}
        }
        let pays = self.smaller_bag_pays();
        Setting::BestStackForward.within(pays.0, 0..=MAX_BUY_IN.0)?;
        let setting = Setting::BestStackForward;
        ensure(pays == Money::ZERO || self.awards.is_none(), MttRefusal::NeedsCashPrizes { setting })
    }

    pub(in crate::mtt) fn smaller_bag_pays(&self) -> Money {
        self.best_stack_forward.map(|it| it.smaller_bag_pays).unwrap_or_default()
    }
}
