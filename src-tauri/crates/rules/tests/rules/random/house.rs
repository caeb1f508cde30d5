//! A card room's settings, sensible and not.

use super::director::Director;
use crate::night::*;

impl Director {
    pub(super) fn edit_house_rules(&mut self, it: &mut Settings) {
        match self.below(24) {
            0 | 1 => it.fee = self.chance(0.8).then(|| self.price()),
            2 => it.guarantee = self.chance(0.8).then(|| Money(self.number(0, 50_000))),
            3..6 => {
                it.bounty = self.chance(0.8).then(|| Bounty { amount: self.price(), progressive: self.chance(0.6) })
            }
            6..9 => it.rebuy = self.offer(),
            9..12 => it.add_on = self.offer(),
            12 => {
                it.reentry_price = self.chance(0.8).then(|| ReentryPrice { price: self.price(), chips: self.chips() })
            }
            13 => it.collect_later = self.chance(0.5),
            14 | 15 => {
                it.awards = self.chance(0.4).then(|| self.awards());
                if it.awards.is_some() && self.chance(0.9) {
                    (it.guarantee, it.bounty) = (None, None);
                }
            }
            16 => {
                let (seats, amount) = (self.count(1, 6), Money(self.number(1, 9_000)));
                it.satellite =
                    self.one_of(&[None, Some(Satellite::Seats { seats }), Some(Satellite::Value { amount })]);
            }
            17..20 => it.max_tables = self.chance(0.7).then(|| self.count(1, 4)),
            20 => it.chip_set = Some(chip_set(&[1, self.number(1, 4), 5, 25])),
            21 => it.clock_only = self.chance(0.2),
            22 => it.ante_payer = self.one_of(&[AntePayer::BigBlind, AntePayer::Everyone]),
            _ => {
                let (paid_share, first_share) = (self.count(100, 10_000), self.count(100, 10_000));
                it.payouts = Payouts::Curve { curve: Curve { paid_share, first_share, min_cash: self.price() } };
            }
        }
    }

    pub(super) fn offer(&mut self) -> Option<Offer> {
        self.chance(0.9).then(|| Offer {
            price: self.price(),
            fee: self.price(),
            chips: self.chips(),
            limit: self.chance(0.6).then(|| self.count(1, 3)),
            after_level: self.one_of(&[0, 0, 0, 1, 3, u32::MAX]),
            through_level: self.count(1, 12),
            through_break: self.chance(0.5),
            bounty: false,
        })
    }

    fn awards(&mut self) -> Vec<Award> {
        let kind = self.below(4);
        let award = |_| match (kind + self.below(5) / 4, self.count(1, 9)) {
            (0, points) => Award::Points { points },
            (1, tickets) => Award::Tickets { tickets },
            (_, number) => Award::Text { text: format!("Prize {number}") },
        };
        (0..12).map(award).collect()
    }

    pub(super) fn price(&mut self) -> Money {
        Money(if self.chance(0.03) { 30_000_000_000 } else { self.number(0, 700) })
    }

    pub(super) fn chips(&mut self) -> Chips {
        Chips(self.number(1, 9_000))
    }
}
