//! The same director in a league: deductions, further kinds on sale, bonus chips and side prizes.

use super::director::Director;
use super::price_list::KINDS;
use super::step::Snapshot;
use crate::night::*;

impl Director {
    pub(super) fn in_a_league(&mut self, it: &Snapshot) -> Command {
        let (player, out, number) = (self.anyone(it), self.out(it), self.one_of(&[1, 1, 1, KINDS, KINDS, 0, 9]));
        let (kind, owing) = (Some(number), self.one_of(&[None, Some(true)]));
        match self.below(12) {
            0 => Register { player: self.stranger(), paying: None, kind },
            1 => {
                Register { player: out, paying: Some(self.one_of(&[Paying::Paid, Paying::Ticket, Paying::Free])), kind }
            }
            2 | 3 => AddOn { player, owing, kind },
            4 => AddOnForAll { kind },
            5..8 => Rebuy {
                player: self.one_of(&[out, out, player]),
                owing,
                bounty: self.one_of(&[None, Some(true), Some(false)]),
            },
            8 => BonusChips { players: self.one_of(&[None, Some(vec![player])]), chips: Chips(self.number(-200, 900)) },
            9 | 10 => GiveSidePrize { prize: number, players: (0..self.below(3)).map(|_| self.anyone(it)).collect() },
            _ => PayAsTyped { as_typed: self.chance(0.7) },
        }
    }

    pub(super) fn edit_league_rules(&mut self, it: &mut Settings) {
        let names = ["First", "Second"].map(String::from).into_iter().take(self.count(0, KINDS.into()) as usize);
        match self.below(10) {
            0 | 1 => it.deductions = names.map(|name| Deduction { name, basis: self.basis(), season: None }).collect(),
            2 => it.added_money = self.chance(0.6).then(|| AddedMoney { amount: self.price(), season: None }),
            3 => {
                it.entry_kinds = names
                    .map(|name| EntryKind { name, price: self.price(), fee: self.price(), chips: self.chips() })
                    .collect()
            }
            4 => {
                it.add_on_kinds = names
                    .filter_map(|name| Some(AddOnKind { name, offer: self.offer()?, for_staff: self.chance(0.5) }))
                    .collect()
            }
            5 => {
                it.fixed_prizes = names.map(|_| FixedPrize { place: self.count(1, 6), amount: self.price() }).collect()
            }
            6 => it.side_prizes = names.map(|name| SidePrize { name, amount: self.price() }).collect(),
            7 => it.count_knockouts = self.chance(0.7),
            8 => it.rebuy = self.offer().map(|offer| Offer { bounty: true, ..offer }),
            _ => {
                let rows = [(2, vec![10_000]), (self.count(3, 20), vec![6_000, 3_000, 1_000])];
                it.payouts = Payouts::Table {
                    rows: rows.map(|(from_entries, shares)| PrizeRow { from_entries, shares }).into(),
                };
            }
        }
    }

    fn basis(&mut self) -> Basis {
        match self.below(3) {
            0 => Basis::Percent { share: self.count(0, 4_000) },
            1 => Basis::PerEntry { amount: Money(self.number(0, 100)) },
            _ => Basis::Sum { amount: self.price() },
        }
    }
}
