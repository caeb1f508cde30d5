//! A count of the cash that changed hands, kept as someone beside the drawer would: with a card for each price that
//! has been on show, and a note of which card each payment was made at.

use std::collections::BTreeMap;

use super::price_list::{parts, products};
use crate::night::*;

/// Of the pool's part, the fee and the bounty, in that order.
pub(super) type Cards = [usize; 3];

#[derive(Debug, Default, Clone)]
pub(super) struct Drawer {
    /// By product and part. The last card of each is on show.
    cards: BTreeMap<Product, [Vec<i64>; 3]>,
    pub(super) handed_over: i64,
}

impl Drawer {
    /// A mistyped price is corrected on its card. Any other new price gets a new card.
    pub(super) fn show_prices(&mut self, settings: &Settings, was_mistyped: bool) {
        for product in products() {
            for (cards, price) in self.cards.entry(product).or_default().iter_mut().zip(parts(settings, product)) {
                match cards.last_mut() {
                    Some(shown) if was_mistyped || *shown == price => *shown = price,
                    _ => cards.push(price),
                }
            }
        }
    }

    pub(super) fn on_show(&self, product: Product) -> Cards {
        self.cards[&product].each_ref().map(|cards| cards.len() - 1)
    }

    pub(super) fn paid_at(&self, product: Product, cards: Cards) -> i64 {
        self.cards[&product].iter().zip(cards).map(|(prices, card)| prices[card]).sum()
    }
}
