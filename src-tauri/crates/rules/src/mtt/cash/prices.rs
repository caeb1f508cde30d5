//! What each product costs, and where its price goes.

use std::iter::Sum;
use std::ops::Mul;

use super::{AddOnKind, EntryKind, Item, Offer, Price, Product, Terms};
use crate::money::MAX_BUY_IN;
use crate::mtt::refusal::{ensure, within};
use crate::mtt::{MttRefusal, Settings};
use crate::poker::MAX_STARTING_CHIPS;
use crate::structure::MAX_PERIODS;
use crate::{Chips, Money, Setting};

const MAX_PER_PLAYER: u32 = 99;
const MAX_KINDS: u32 = 8;

impl Price {
    pub fn total(self) -> Money {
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
    pub fn cost(&self, product: impl Into<Product>) -> Money {
        self.price(product).total()
    }

    pub fn chips(&self, product: impl Into<Product>) -> Chips {
        let product = product.into();
        match (product.item, product.terms) {
            (_, Terms::AsSold { chips, .. }) => chips,
            (Item::Rebuy | Item::AddOn, _) => self.offer(product).map(|offer| offer.chips).unwrap_or_default(),
            (_, Terms::Kind(kind)) => self.entry_kind(kind).map(|kind| kind.chips).unwrap_or_default(),
            (Item::Entry, _) => self.starting_chips,
            (Item::ReEntry, _) => self.reentry_price.map_or(self.starting_chips, |own| own.chips),
        }
    }

    pub(in crate::mtt) fn price(&self, product: impl Into<Product>) -> Price {
        let product = product.into();
        let entry = |pool, fee| Price { pool, fee, bounty: self.bounty_amount() };
        let fee = self.fee.unwrap_or_default();
        match (product.item, product.terms) {
            (_, Terms::AsSold { price, .. }) => price,
            (Item::Rebuy | Item::AddOn, terms) => {
                let (pool, fee) = self.offer(product).map(|offer| (offer.price, offer.fee)).unwrap_or_default();
                match terms {
                    Terms::WithBounty => entry(pool, fee),
                    _ if self.is_for_staff(product) => Price { fee: pool + fee, ..Price::default() },
                    _ => Price { pool, fee, bounty: Money::ZERO },
                }
            }
            (_, Terms::Kind(kind)) => self.entry_kind(kind).map(|it| entry(it.price, it.fee)).unwrap_or_default(),
            (Item::Entry, _) => entry(self.buy_in, fee),
            (Item::ReEntry, _) => entry(self.reentry_price.map_or(self.buy_in, |own| own.price), fee),
        }
    }

    pub(in crate::mtt) fn offer(&self, product: impl Into<Product>) -> Option<Offer> {
        let product = product.into();
        match (product.item, product.kind()) {
            (Item::Rebuy, _) => self.rebuy,
            (Item::AddOn, None) => self.add_on,
            (Item::AddOn, Some(kind)) => self.add_on_kind(kind).map(|kind| kind.offer),
            (Item::Entry | Item::ReEntry, _) => None,
        }
    }

    /// The rebuy and every add-on.
    pub(in crate::mtt) fn offers(&self) -> impl Iterator<Item = Offer> {
        [self.rebuy, self.add_on].into_iter().flatten().chain(self.add_on_kinds.iter().map(|kind| kind.offer))
    }

    /// The rebuy that is sold unless the director says otherwise.
    pub fn usual_rebuy(&self) -> Product {
        let has_bounty = self.bounty.is_some() && self.rebuy.is_some_and(|rebuy| rebuy.bounty);
        Item::Rebuy.on(if has_bounty { Terms::WithBounty } else { Terms::Usual })
    }

    /// The further kinds of an entry or an add-on, each with its name.
    pub fn kinds(&self, item: Item) -> impl Iterator<Item = (Product, &str)> {
        (1..=u8::MAX).map(move |kind| item.of_kind(Some(kind))).map_while(|it| Some((it, self.name_of(it)?)))
    }

    /// Only a further kind has a name of its own.
    pub(in crate::mtt) fn name_of(&self, product: Product) -> Option<&str> {
        match product.item {
            Item::Entry | Item::ReEntry => Some(&self.entry_kind(product.kind()?)?.name),
            Item::AddOn => Some(&self.add_on_kind(product.kind()?)?.name),
            Item::Rebuy => None,
        }
    }

    pub(in crate::mtt) fn is_for_staff(&self, product: Product) -> bool {
        product.item == Item::AddOn
            && product.kind().and_then(|kind| self.add_on_kind(kind)).is_some_and(|it| it.for_staff)
    }

    pub(in crate::mtt) fn check_has_kind(&self, product: Product) -> Result<(), MttRefusal> {
        let missing = product.kind().filter(|_| self.name_of(product).is_none());
        missing.map_or(Ok(()), |number| Err(MttRefusal::NoSuchKind { number }))
    }

    fn entry_kind(&self, kind: u8) -> Option<&EntryKind> {
        self.entry_kinds.get(usize::from(kind).checked_sub(1)?)
    }

    fn add_on_kind(&self, kind: u8) -> Option<&AddOnKind> {
        self.add_on_kinds.get(usize::from(kind).checked_sub(1)?)
    }

    pub(in crate::mtt) fn bounty_amount(&self) -> Money {
        self.bounty.map(|bounty| bounty.amount).unwrap_or_default()
    }

    pub(in crate::mtt) fn validate_prices(&self) -> Result<(), MttRefusal> {
        Setting::Fee.within(self.fee.unwrap_or_default().0, 0..=MAX_BUY_IN.0)?;
        self.bounty.map_or(Ok(()), |bounty| Setting::Bounty.within(bounty.amount.0, 1..=MAX_BUY_IN.0))?;
        self.reentry_price
            .map_or(Ok(()), |own| check_price(Setting::ReentryPrice, own.price, Money::ZERO, own.chips))?;
        self.rebuy.map_or(Ok(()), |offer| offer.validate(Setting::Rebuy))?;
        self.add_on.map_or(Ok(()), |offer| offer.validate(Setting::AddOn))?;
        Setting::EntryKinds.check_names(self.entry_kinds.iter().map(|kind| &*kind.name), MAX_KINDS)?;
        Setting::AddOnKinds.check_names(self.add_on_kinds.iter().map(|kind| &*kind.name), MAX_KINDS)?;
        self.entry_kinds.iter().try_for_each(|it| check_price(Setting::EntryKinds, it.price, it.fee, it.chips))?;
        self.add_on_kinds.iter().try_for_each(|kind| kind.offer.validate(Setting::AddOnKinds))?;
        let kinds = self.kinds(Item::Entry).chain(self.kinds(Item::AddOn)).map(|(product, _)| product);
        let mut products = Item::ALL.map(Product::from).into_iter().chain([self.usual_rebuy()]).chain(kinds);
        ensure(products.all(|it| self.cost(it) <= MAX_BUY_IN), MttRefusal::CostOutOfRange { max_amount: MAX_BUY_IN })
    }
}

impl Offer {
    fn validate(self, name: Setting) -> Result<(), MttRefusal> {
        check_price(name, self.price, self.fee, self.chips)?;
        Setting::Limit.within(self.limit.unwrap_or(1), 1..=MAX_PER_PLAYER).map_err(within(name))?;
        Setting::ThroughLevel.within(self.through_level, 1..=MAX_PERIODS).map_err(within(name))?;
        ensure(!self.bounty || name == Setting::Rebuy, MttRefusal::AddOnWithBounty)?;
        let is_ever_open = self.after_level < self.through_level + u32::from(self.through_break);
        ensure(is_ever_open, MttRefusal::PeriodEmpty { setting: name })
    }
}

fn check_price(of: Setting, price: Money, fee: Money, chips: Chips) -> Result<(), MttRefusal> {
    (Setting::Price.within(price.0, 0..=MAX_BUY_IN.0))
        .and(Setting::Fee.within(fee.0, 0..=MAX_BUY_IN.0))
        .and(Setting::Chips.within(chips.0, 1..=MAX_STARTING_CHIPS))
        .map_err(within(of))
}
