//! A count of the cash that changed hands, kept as someone beside the drawer would: with a card for each price that
//! has been on show, and a note of which card each payment was made at.

use crate::night::*;

/// Of the pool's part, the fee and the bounty, in that order.
pub(super) type Cards = [usize; 3];

#[derive(Debug, Default, Clone)]
pub(super) struct Drawer {
    /// By item and part. The last card of each is on show.
    cards: [[Vec<i64>; 3]; 4],
    pub(super) handed_over: i64,
}

const ITEMS: [Item; 4] = [Item::Entry, Item::ReEntry, Item::Rebuy, Item::AddOn];

impl Drawer {
    /// A mistyped price is corrected on its card. Any other new price gets a new card.
    pub(super) fn show_prices(&mut self, settings: &Settings, was_mistyped: bool) {
        for item in ITEMS {
            for (cards, price) in self.cards[item as usize].iter_mut().zip(parts(settings, item)) {
                match cards.last_mut() {
                    Some(shown) if was_mistyped || *shown == price => *shown = price,
                    _ => cards.push(price),
                }
            }
        }
    }

    pub(super) fn on_show(&self, item: Item) -> Cards {
        self.cards[item as usize].each_ref().map(|cards| cards.len() - 1)
    }

    pub(super) fn paid_at(&self, item: Item, cards: Cards) -> i64 {
        self.cards[item as usize].iter().zip(cards).map(|(prices, card)| prices[card]).sum()
    }
}

fn parts(settings: &Settings, item: Item) -> [i64; 3] {
    let entry =
        |price: Money| [price, settings.fee.unwrap_or_default(), settings.bounty.map_or(Money::ZERO, |it| it.amount)];
    let offer = |offer: Option<Offer>| offer.map(|it| [it.price, it.fee, Money::ZERO]).unwrap_or_default();
    let parts = match item {
        Item::Entry => entry(settings.buy_in),
        Item::ReEntry => entry(settings.reentry_price.map_or(settings.buy_in, |own| own.price)),
        Item::Rebuy => offer(settings.rebuy),
        Item::AddOn => offer(settings.add_on),
    };
    parts.map(|part| part.0)
}
