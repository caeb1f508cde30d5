//! What each player has bought, and at what price. What they owe follows from that and today's prices.

use std::collections::{BTreeMap, HashMap};
use std::iter::zip;

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Item, Price, Product};
use crate::mtt::Settings;
use crate::poker::Paying;
use crate::{Chips, Currency, Money, PlayerId, count};

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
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
    pub(in crate::mtt) product: Product,
    pub(in crate::mtt) tender: Tender,
    /// A rebuy that followed a knockout which still stands.
    pub(in crate::mtt) is_comeback: bool,
    /// Nothing has been paid for it yet.
    pub(in crate::mtt) is_owing: bool,
    /// Of each [part](Price::parts) of the price that has changed since, what was really paid. Calling a later price
    /// mistyped leaves these alone.
    earlier_price: [Option<Money>; 3],
}

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(in crate::mtt) struct Accounts {
    /// Oldest first.
    by_player: HashMap<PlayerId, Vec<Purchase>>,
    /// Totals by product and way of paying, so that no view has to add up every account. None is zero.
    sold: BTreeMap<(Product, Tender), u32>,
}

impl Tender {
    pub(in crate::mtt) fn is_cash(&self) -> bool {
        *self == Self::Cash
    }
}

impl Purchase {
    pub(in crate::mtt) fn new(product: Product, tender: Tender, is_owing: bool, is_comeback: bool) -> Self {
        Self { product, tender, is_comeback, is_owing, earlier_price: [None; 3] }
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
        purchases.split_at(purchases.iter().rposition(|it| it.product.item.is_entry()).unwrap_or(0))
    }

    pub(in crate::mtt) fn bought(&self, player: PlayerId, item: Item) -> u32 {
        count(self.of(player).iter().filter(|it| it.product.item == item).count())
    }

    /// The bounty that a player put up for one of their lives, counted from 1. Each entry and comeback begins one.
    pub(in crate::mtt) fn stake(&self, player: PlayerId, life: u32, settings: &Settings) -> Money {
        let mut lives = 0;
        let bought_in_it = self.of(player).iter().filter(|it| {
            lives += u32::from(it.product.item.is_entry() || it.is_comeback);
            lives == life
        });
        bought_in_it.map(|it| settings.price(it.product).bounty).sum()
    }

    /// How many of each product were sold, and how.
    pub(in crate::mtt) fn sales(&self) -> impl Iterator<Item = (Product, Tender, u32)> + Clone {
        self.sold.iter().map(|(&(product, tender), &sold)| (product, tender, sold))
    }

    pub(in crate::mtt) fn products(&self) -> impl Iterator<Item = Product> {
        self.sales().map(|(product, ..)| product)
    }

    /// `kind` is `None` for all but the further kinds.
    pub(in crate::mtt) fn sold(&self, item: Item, kind: Option<u8>) -> u32 {
        self.sales().filter(|(it, ..)| (it.item, it.kind()) == (item, kind)).map(|(.., sold)| sold).sum()
    }

    pub(in crate::mtt) fn sold_in_all(&self) -> u32 {
        self.sold.values().sum()
    }

    /// What has been sold for these tenders, at today's prices.
    pub(in crate::mtt) fn worth(&self, tenders: &[Tender], settings: &Settings) -> Price {
        let sales = self.sales().filter(|(_, tender, _)| tenders.contains(tender));
        sales.map(|(product, _, sold)| settings.price(product) * sold).sum()
    }

    pub(in crate::mtt) fn chips_issued(&self, settings: &Settings) -> Chips {
        Chips(self.sales().map(|(product, _, sold)| settings.chips(product).0 * i64::from(sold)).sum())
    }

    pub(in crate::mtt) fn add(&mut self, player: PlayerId, purchase: Purchase) {
        self.by_player.entry(player).or_default().push(purchase);
        self.tally(purchase, 1);
    }

    /// For what was bought in flights, which comes first in an account.
    pub(in crate::mtt) fn replace_first(&mut self, player: PlayerId, old: usize, new: impl Iterator<Item = Purchase>) {
        let new: Vec<Purchase> = new.collect();
        let purchases = self.by_player.entry(player).or_default();
        let old: Vec<Purchase> = purchases.splice(..old.min(purchases.len()), new.iter().copied()).collect();
        old.into_iter().for_each(|purchase| self.tally(purchase, -1));
        new.into_iter().for_each(|purchase| self.tally(purchase, 1));
    }

    /// Takes back the latest entry and all that was bought with it, and returns them.
    pub(in crate::mtt) fn void_entry(&mut self, player: PlayerId) -> Vec<Purchase> {
        let kept = self.around_latest_entry(player).0.len();
        let voided = self.by_player.get_mut(&player).map(|purchases| purchases.split_off(kept)).unwrap_or_default();
        voided.iter().for_each(|&purchase| self.tally(purchase, -1));
        voided
    }

    pub(in crate::mtt) fn void_latest(&mut self, player: PlayerId, item: Item) -> Option<Purchase> {
        let purchases = self.by_player.get_mut(&player)?;
        let purchase = purchases.remove(purchases.iter().rposition(|it| it.product.item == item)?);
        self.tally(purchase, -1);
        Some(purchase)
    }

    /// Changes how the latest entry was paid for.
    pub(in crate::mtt) fn set_paying(&mut self, player: PlayerId, paying: Paying) {
        let (tender, is_owing) = (paying.into(), paying == Paying::Owing);
        let index = self.around_latest_entry(player).0.len();
        let Some(entry) = self.by_player.get_mut(&player).and_then(|purchases| purchases.get_mut(index)) else {
            return;
        };
        let old = std::mem::replace(entry, Purchase::new(entry.product, tender, is_owing, false));
        self.tally(old, -1);
        self.tally(Purchase { tender, ..old }, 1);
    }

    pub(in crate::mtt) fn settle(&mut self, player: PlayerId) {
        for purchase in self.by_player.get_mut(&player).into_iter().flatten() {
            *purchase = Purchase::new(purchase.product, purchase.tender, false, purchase.is_comeback);
        }
    }

    /// Prices change, and what was paid at the old ones was really paid.
    pub(in crate::mtt) fn keep_prices_paid(&mut self, old: &Settings, new: &Settings) {
        let repriced: Vec<Product> = self.products().filter(|&it| old.price(it) != new.price(it)).collect();
        for product in repriced {
            let (old, new) = (old.price(product), new.price(product));
            let paid = self.by_player.values_mut().flatten().filter(|it| it.product == product && it.is_paid_in_cash());
            // Moving money from one part to another changes nothing for whoever has paid the whole of today's price.
            for purchase in paid.filter(|it| old.total() != new.total() || it.earlier_price != [None; 3]) {
                for (earlier, (old, new)) in purchase.earlier_price.iter_mut().zip(zip(old.parts(), new.parts())) {
                    *earlier = earlier.or((old != new).then_some(old));
                }
            }
        }
    }

    /// Converts the prices that the settings do not hold, because the wrong currency was chosen.
    pub(in crate::mtt) fn retype_earlier_prices(&mut self, from: Currency, to: Currency) {
        let (from, to) = (from.major_unit(), to.major_unit());
        let parts = self.by_player.values_mut().flatten().flat_map(|purchase| &mut purchase.earlier_price).flatten();
        parts.for_each(|part| *part = part.retyped(from, to));
    }

    /// For a head count, where nobody has an account.
    pub(in crate::mtt) fn set_sold(&mut self, item: Item, sold: u32) {
        self.set_total((item.into(), Tender::Cash), sold);
    }

    fn tally(&mut self, Purchase { product, tender, .. }: Purchase, by: i32) {
        let sold = self.sold.get(&(product, tender)).copied().unwrap_or(0);
        self.set_total((product, tender), sold.saturating_add_signed(by));
    }

    fn set_total(&mut self, sale: (Product, Tender), sold: u32) {
        if sold == 0 {
            self.sold.remove(&sale);
        } else {
            self.sold.insert(sale, sold);
        }
    }
}

impl Settings {
    /// What these cost in cash.
    pub(in crate::mtt) fn charge(&self, purchases: &[Purchase]) -> Money {
        purchases.iter().filter(|it| it.tender.is_cash()).map(|it| self.cost(it.product)).sum()
    }

    /// The cash that came in for these.
    pub(in crate::mtt) fn collected(&self, purchases: &[Purchase]) -> Money {
        let paid = purchases.iter().filter(|it| it.is_paid_in_cash());
        let parts = paid.flat_map(|it| zip(it.earlier_price, self.price(it.product).parts()));
        parts.map(|(earlier, today)| earlier.unwrap_or(today)).sum()
    }
}
