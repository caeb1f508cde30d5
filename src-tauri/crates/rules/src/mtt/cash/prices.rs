//! What a tournament sells, and where each price goes.

use std::iter::Sum;
use std::ops::Mul;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::money::MAX_BUY_IN;
use crate::mtt::refusal::ensure;
use crate::mtt::{MttRefusal, Settings};
use crate::poker::MAX_STARTING_CHIPS;
use crate::structure::MAX_PERIODS;
use crate::{Chips, Money, Refusal, Setting};

const MAX_PER_PLAYER: u32 = 99;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Entry,
    ReEntry,
    Rebuy,
    AddOn,
}

/// A rebuy or an add-on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Offer {
    /// For the prize pool.
    pub price: Money,
    /// On top, for the house.
    pub fee: Money,
    pub chips: Chips,
    /// For each player. `None` is any number.
    pub limit: Option<u32>,
    /// It opens as this level ends. 0 is from registration on.
    pub after_level: u32,
    pub through_level: u32,
    /// It stays open through the break that follows its last level.
    pub through_break: bool,
}

/// In place of the buy-in and the starting chips. The fee and the bounty are paid again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ReentryPrice {
    pub price: Money,
    pub chips: Chips,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(in crate::mtt) struct Price {
    pub(in crate::mtt) pool: Money,
    pub(in crate::mtt) fee: Money,
    pub(in crate::mtt) bounty: Money,
}

impl Item {
    pub(in crate::mtt) const ALL: [Self; 4] = [Self::Entry, Self::ReEntry, Self::Rebuy, Self::AddOn];

    pub(in crate::mtt) fn is_entry(self) -> bool {
        matches!(self, Self::Entry | Self::ReEntry)
    }
}

impl Price {
    pub(in crate::mtt) fn total(self) -> Money {
        self.pool + self.fee + self.bounty
    }

    pub(in crate::mtt) fn parts(self) -> [Money; 3] {
        [self.pool, self.fee, self.bounty]
    }
}

impl Mul<u32> for Price {
    type Output = Self;
    fn mul(self, count: u32) -> Self {
        Self { pool: self.pool * count, fee: self.fee * count, bounty: self.bounty * count }
    }
}

impl Sum for Price {
    fn sum<I: Iterator<Item = Self>>(prices: I) -> Self {
        prices.fold(Self::default(), |sum, it| Self {
            pool: sum.pool + it.pool,
            fee: sum.fee + it.fee,
            bounty: sum.bounty + it.bounty,
        })
    }
}

impl Settings {
    /// All that a player hands over for one.
    pub fn cost(&self, item: Item) -> Money {
        self.price(item).total()
    }

    pub fn chips(&self, item: Item) -> Chips {
        match item {
            Item::Entry => self.starting_chips,
            Item::ReEntry => self.reentry_price.map_or(self.starting_chips, |own| own.chips),
            Item::Rebuy | Item::AddOn => self.offer(item).map(|offer| offer.chips).unwrap_or_default(),
        }
    }

    pub(in crate::mtt) fn price(&self, item: Item) -> Price {
        let entry = |pool| Price { pool, fee: self.fee.unwrap_or_default(), bounty: self.bounty_amount() };
        match item {
            Item::Entry => entry(self.buy_in),
            Item::ReEntry => entry(self.reentry_price.map_or(self.buy_in, |own| own.price)),
            Item::Rebuy | Item::AddOn => self
                .offer(item)
                .map(|offer| Price { pool: offer.price, fee: offer.fee, bounty: Money::ZERO })
                .unwrap_or_default(),
        }
    }

    pub(in crate::mtt) fn offer(&self, item: Item) -> Option<Offer> {
        match item {
            Item::Rebuy => self.rebuy,
            Item::AddOn => self.add_on,
            Item::Entry | Item::ReEntry => None,
        }
    }

    pub(in crate::mtt) fn bounty_amount(&self) -> Money {
        self.bounty.map(|bounty| bounty.amount).unwrap_or_default()
    }

    pub(in crate::mtt) fn validate_prices(&self) -> Result<(), MttRefusal> {
        let money = 0..=MAX_BUY_IN.0;
        Setting::Fee.within(self.fee.unwrap_or_default().0, money.clone())?;
        self.bounty.map_or(Ok(()), |bounty| Setting::Bounty.within(bounty.amount.0, 1..=MAX_BUY_IN.0))?;
        if let Some(own) = self.reentry_price {
            Setting::Price.within(own.price.0, money).map_err(within(Setting::ReentryPrice))?;
            Setting::Chips.within(own.chips.0, 1..=MAX_STARTING_CHIPS).map_err(within(Setting::ReentryPrice))?;
        }
        self.rebuy.map_or(Ok(()), |offer| offer.validate(Setting::Rebuy))?;
        self.add_on.map_or(Ok(()), |offer| offer.validate(Setting::AddOn))?;
        let is_within_limit = Item::ALL.iter().all(|&item| self.cost(item) <= MAX_BUY_IN);
        ensure(is_within_limit, MttRefusal::CostOutOfRange { max_amount: MAX_BUY_IN })
    }
}

impl Offer {
    fn validate(self, name: Setting) -> Result<(), MttRefusal> {
        let checks = [
            Setting::Price.within(self.price.0, 0..=MAX_BUY_IN.0),
            Setting::Fee.within(self.fee.0, 0..=MAX_BUY_IN.0),
            Setting::Chips.within(self.chips.0, 1..=MAX_STARTING_CHIPS),
            Setting::Limit.within(self.limit.unwrap_or(1), 1..=MAX_PER_PLAYER),
            Setting::ThroughLevel.within(self.through_level, 1..=MAX_PERIODS),
        ];
        checks.into_iter().collect::<Result<(), _>>().map_err(within(name))?;
        let is_ever_open = self.after_level < self.through_level + u32::from(self.through_break);
        ensure(is_ever_open, MttRefusal::PeriodEmpty { setting: name })
    }
}

/// Adds the item to a refusal, so that it says which price or chips are wrong.
fn within(group: Setting) -> impl Fn(Refusal) -> MttRefusal {
    move |refusal| match refusal {
        Refusal::SettingOutOfRange { setting, min, max } => MttRefusal::PartOutOfRange { group, setting, min, max },
        other => other.into(),
    }
}
