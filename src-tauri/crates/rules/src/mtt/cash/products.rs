//! What a tournament sells.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{Chips, Money};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Entry,
    ReEntry,
    Rebuy,
    AddOn,
}

/// Which price an item was sold at. It is stored in events.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Terms {
    #[default]
    Usual,
    /// A rebuy at the usual price, with a new bounty on top.
    WithBounty,
    /// One of the further kinds of entry or add-on in the settings, counted from 1.
    Kind(u8),
    /// In an imported night, a price that its settings do not have.
    AsSold { price: Price, chips: Chips },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Product {
    pub item: Item,
    pub terms: Terms,
}

/// Where the money for one purchase goes.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Price {
    pub pool: Money,
    /// For the house, or for the staff.
    pub fee: Money,
    pub bounty: Money,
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
    /// In a tournament with bounties, a rebuy puts a new one on the player's head, on top of its price.
    #[serde(default)]
    pub bounty: bool,
}

/// In place of the buy-in and the starting chips. The fee and the bounty are paid again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ReentryPrice {
    pub price: Money,
    pub chips: Chips,
}

/// A further way to enter, such as a guest's or a half stack. Any bounty is paid on top.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct EntryKind {
    pub name: String,
    pub price: Money,
    pub fee: Money,
    pub chips: Chips,
}

/// A further add-on, with a limit and a period of its own.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct AddOnKind {
    pub name: String,
    #[serde(flatten)]
    pub offer: Offer,
    /// A dealer's add-on: all of it goes to the staff.
    pub for_staff: bool,
}

impl Item {
    pub(in crate::mtt) const ALL: [Self; 4] = [Self::Entry, Self::ReEntry, Self::Rebuy, Self::AddOn];

    pub(in crate::mtt) fn is_entry(self) -> bool {
        matches!(self, Self::Entry | Self::ReEntry)
    }

    pub fn on(self, terms: Terms) -> Product {
        Product { item: self, terms }
    }

    /// `None` is the usual kind.
    pub fn of_kind(self, kind: Option<u8>) -> Product {
        self.on(kind.map_or(Terms::Usual, Terms::Kind))
    }
}

impl Terms {
    pub(in crate::mtt) fn is_usual(&self) -> bool {
        *self == Self::Usual
    }
}

impl Product {
    pub(in crate::mtt) fn kind(self) -> Option<u8> {
        if let Terms::Kind(kind) = self.terms { Some(kind) } else { None }
    }
}

impl From<Item> for Product {
    fn from(item: Item) -> Self {
        item.on(Terms::Usual)
    }
}
