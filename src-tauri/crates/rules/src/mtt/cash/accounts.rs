//! What each player has bought, and at what price. What they owe follows from that and today's prices.

use std::collections::HashMap;
use std::iter::zip;

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Item, Price};
use crate::mtt::Settings;
use crate::poker::Paying;
use crate::{Chips, Currency, Money, PlayerId, count};

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Tender {
    /// Paid, or still owing.
    #[default]
    Cash,
    /// It counts at the entry's full price.
    Ticket,
    /// It adds nothing to the pool or the fees. The house puts up its bounty.
    Free,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::mtt) struct Purchase {
    pub(in crate::mtt) item: Item,
    pub(in crate::mtt) tender: Tender,
    /// Nothing has been paid for it yet.
    is_owing: bool,
    /// Of each [part](Price::parts) of the price that has changed since, what was really paid. Calling a later price
    /// mistyped leaves these alone.
    earlier_price: [Option<Money>; 3],
}

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(in crate::mtt) struct Accounts {
    /// Oldest first.
    by_player: HashMap<PlayerId, Vec<Purchase>>,
    /// Totals by item and way of paying, so that no view has to add up every account.
    sold: [[u32; 3]; 4],
}

impl Tender {
    pub(in crate::mtt) const ALL: [Self; 3] = [Self::Cash, Self::Ticket, Self::Free];

    pub(in crate::mtt) fn is_cash(&self) -> bool {
        *self == Self::Cash
    }
}

impl Purchase {
    pub(in crate::mtt) fn new(item: Item, tender: Tender, is_owing: bool) -> Self {
        Self { item, tender, is_owing, earlier_price: [None; 3] }
    }

    fn is_paid_in_cash(self) -> bool {
        self.tender.is_cash() && !self.is_owing
    }
}

impl From<Paying> for Tender {
    fn from(paying: Paying) -> Self {
        match paying {
            Paying::Paid | Paying::Owing => Self::Cash,
            Paying::Ticket => Self::Ticket,
            Paying::Free => Self::Free,
        }
    }
}

impl Accounts {
    pub(in crate::mtt) fn of(&self, player: PlayerId) -> &[Purchase] {
        self.by_player.get(&player).map_or(&[], Vec::as_slice)
    }

    /// All that they had bought before their latest entry, that entry, and all since.
    pub(in crate::mtt) fn around_latest_entry(&self, player: PlayerId) -> (&[Purchase], &[Purchase]) {
        let purchases = self.of(player);
        purchases.split_at(purchases.iter().rposition(|it| it.item.is_entry()).unwrap_or(0))
    }

    pub(in crate::mtt) fn bought(&self, player: PlayerId, item: Item) -> u32 {
        count(self.of(player).iter().filter(|it| it.item == item).count())
    }

    pub(in crate::mtt) fn sold_for(&self, item: Item, tender: Tender) -> u32 {
        self.sold[item as usize][tender as usize]
    }

    pub(in crate::mtt) fn sold(&self, item: Item) -> u32 {
        self.sold[item as usize].iter().sum()
    }

    pub(in crate::mtt) fn sold_in_all(&self) -> u32 {
        self.sold.iter().flatten().sum()
    }

    /// What has been sold for this tender, at today's prices.
    pub(in crate::mtt) fn worth(&self, tender: Tender, settings: &Settings) -> Price {
        Item::ALL.into_iter().map(|item| settings.price(item) * self.sold_for(item, tender)).sum()
    }

    pub(in crate::mtt) fn chips_issued(&self, settings: &Settings) -> Chips {
        Chips(Item::ALL.into_iter().map(|item| settings.chips(item).0 * i64::from(self.sold(item))).sum())
    }

    pub(in crate::mtt) fn add(&mut self, player: PlayerId, purchase: Purchase) {
        self.by_player.entry(player).or_default().push(purchase);
        self.tally(purchase, 1);
    }

    /// Takes back the latest entry, and all that was bought with it.
    pub(in crate::mtt) fn void_entry(&mut self, player: PlayerId) {
        let kept = self.around_latest_entry(player).0.len();
        let voided = self.by_player.get_mut(&player).map(|purchases| purchases.split_off(kept));
        voided.into_iter().flatten().for_each(|purchase| self.tally(purchase, -1));
    }

    pub(in crate::mtt) fn void_latest(&mut self, player: PlayerId, item: Item) {
        let Some(purchases) = self.by_player.get_mut(&player) else { return };
        let Some(index) = purchases.iter().rposition(|it| it.item == item) else { return };
        let purchase = purchases.remove(index);
        self.tally(purchase, -1);
    }

    /// Changes how the latest entry was paid for.
    pub(in crate::mtt) fn set_paying(&mut self, player: PlayerId, paying: Paying) {
        let (tender, is_owing) = (paying.into(), paying == Paying::Owing);
        let index = self.around_latest_entry(player).0.len();
        let Some(entry) = self.by_player.get_mut(&player).and_then(|purchases| purchases.get_mut(index)) else {
            return;
        };
        let old = std::mem::replace(entry, Purchase::new(entry.item, tender, is_owing));
        self.tally(old, -1);
        self.tally(Purchase { tender, ..old }, 1);
    }

    pub(in crate::mtt) fn settle(&mut self, player: PlayerId) {
        for purchase in self.by_player.get_mut(&player).into_iter().flatten() {
            *purchase = Purchase::new(purchase.item, purchase.tender, false);
        }
    }

    /// Prices change, and what was paid at the old ones was really paid.
    pub(in crate::mtt) fn keep_prices_paid(&mut self, old: &Settings, new: &Settings) {
        for item in Item::ALL.into_iter().filter(|&item| old.price(item) != new.price(item)) {
            let (old, new) = (old.price(item), new.price(item));
            let paid = self.by_player.values_mut().flatten().filter(|it| it.item == item && it.is_paid_in_cash());
            // Moving money from one part to another changes nothing for whoever has paid the whole of today's price.
            for purchase in paid.filter(|it| old.total() != new.total() || it.earlier_price != [None; 3]) {
                for (earlier, (old, new)) in purchase.earlier_price.iter_mut().zip(zip(old.parts(), new.parts())) {
                    *earlier = earlier.or((old != new).then_some(old));
                }
            }
        }
    }

    /// Converts the earlier prices, because the wrong currency was chosen.
    pub(in crate::mtt) fn retype_earlier_prices(&mut self, from: Currency, to: Currency) {
        let parts = self.by_player.values_mut().flatten().flat_map(|purchase| &mut purchase.earlier_price).flatten();
        parts.for_each(|part| *part = part.retyped(from, to));
    }

    /// For a head count, where nobody has an account.
    pub(in crate::mtt) fn set_sold(&mut self, item: Item, sold: u32) {
        self.sold[item as usize][Tender::Cash as usize] = sold;
    }

    fn tally(&mut self, Purchase { item, tender, .. }: Purchase, by: i32) {
        let sold = &mut self.sold[item as usize][tender as usize];
        *sold = sold.saturating_add_signed(by);
    }
}

impl Settings {
    /// What these cost in cash.
    pub(in crate::mtt) fn charge(&self, purchases: &[Purchase]) -> Money {
        purchases.iter().filter(|it| it.tender.is_cash()).map(|it| self.cost(it.item)).sum()
    }

    /// The cash that came in for these.
    pub(in crate::mtt) fn collected(&self, purchases: &[Purchase]) -> Money {
        let paid = purchases.iter().filter(|it| it.is_paid_in_cash());
        let parts = paid.flat_map(|it| zip(it.earlier_price, self.price(it.item).parts()));
        parts.map(|(earlier, today)| earlier.unwrap_or(today)).sum()
    }
}
