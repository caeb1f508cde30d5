//! The cash sheet: money in + overlay = prizes + bounties + fees + refunds.
//!
//! The left side is added up from the ledger and the right from the results, so it balances only if both are right.

use std::collections::BTreeMap;

use serde::Serialize;
use specta::Type;

use crate::mtt::cash::Turnout;
use crate::mtt::{Item, Mtt, Product, Settings, Tender};
use crate::poker::PokerGame;
use crate::{LedgerKind, Money, PlayerId};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct CashSheet {
    /// What has been sold, and how. Nothing is listed that nobody has.
    pub sales: Vec<Sale>,
    pub cash_taken: Money,
    pub tickets_taken: Money,
    pub still_owed: Money,
    /// From a season's pot or a sponsor.
    pub added_money: Money,
    /// The sum of the four amounts above.
    pub money_in: Money,
    pub overlay: Money,
    /// The part of the overlay by which typed prizes exceed the pool.
    pub paid_beyond_pool: Money,
    /// What was sold, without fees and bounties.
    pub gross_pool: Money,

    /// In a flight, what goes on to the event's pool.
    pub prizes: Money,
    /// The part of the prizes that was paid for bags which left play.
    pub smaller_bags: Money,
    pub is_flight: bool,
    /// Won, still on heads, or unclaimed.
    pub bounties: Money,
    /// The sum of the four below.
    pub fees: Money,
    pub deductions: Vec<NamedAmount>,
    /// What each dealer's add-on brought.
    pub for_staff: Vec<NamedAmount>,
    /// What typed prizes leave of the pool, and side prizes that nobody was given.
    pub kept_back: Money,
    pub for_the_house: Money,
    /// With any that are still to be handed back.
    pub refunds: Money,

    pub total_in: Money,
    pub total_out: Money,
    /// Of the prizes and bounties.
    pub handed_over: Money,
    /// The cash taken and added, less the refunds and winnings that have been paid out. Below zero, the house has put money in.
    pub in_the_drawer: Money,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct NamedAmount {
    pub name: String,
    pub amount: Money,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Sale {
    pub item: Item,
    /// Of a further kind of entry or add-on.
    pub name: Option<String>,
    pub tender: Tender,
    pub count: u32,
    pub each: Money,
    pub amount: Money,
}

impl Settings {
    pub(super) fn deduction_lines(&self, turnout: Turnout) -> Vec<NamedAmount> {
        self.deducted(turnout).map(|(deduction, amount)| NamedAmount { name: deduction.name.clone(), amount }).collect()
    }

    fn sale(&self, product: Product, tender: Tender, count: u32) -> Sale {
        let each = if tender == Tender::Free { Money::ZERO } else { self.cost(product) };
        let name = self.name_of(product).map(str::to_owned);
        Sale { item: product.item, name, tender, count, each, amount: each * count }
    }
}

impl Mtt {
    pub fn cash_sheet(&self) -> CashSheet {
        let standing = |amount| if self.cancelled { Money::ZERO } else { amount };
        let (mut cash_taken, mut refunded) = (Money::ZERO, Money::ZERO);
        for line in self.ledger.lines() {
            match line.kind {
                LedgerKind::Prize | LedgerKind::PrizeCorrection | LedgerKind::Bounty | LedgerKind::House => {}
                LedgerKind::Refund | LedgerKind::Settlement if line.amount < Money::ZERO => refunded += -line.amount,
                _ => cash_taken += line.amount,
            }
        }
        if self.settings.clock_only {
            // A head count keeps no ledger: everyone is taken to have paid.
            cash_taken = self.takings().total();
            refunded = cash_taken - standing(cash_taken);
        }
        let (owed, to_hand_back): (Vec<Money>, Vec<Money>) =
            self.debts().map(|debt| debt.amount).partition(|&amount| amount > Money::ZERO);
        let (still_owed, tickets_taken) = (owed.into_iter().sum(), standing(self.tickets_taken()));
        let added_money = standing(self.settings.added());
        let (money_in, overlay) = (cash_taken + tickets_taken + still_owed + added_money, standing(self.overlay()));
        let by_place = || self.side_prizes_paid() + self.payouts().into_iter().sum();
        let prizes = if self.people() == 0 || self.is_flight() { self.prize_pool() } else { by_place() };
        let smaller_bags = self.paid_for_smaller_bags().map(|(_, amount)| amount).sum();
        let (bounties, fees) = (self.all_bounties(), standing(self.fees()));
        let refunds = refunded - to_hand_back.into_iter().sum();

        let sold = self.accounts.sales().filter(|_| !self.cancelled);
        let sale = |(product, tender, count)| self.settings.sale(product, tender, count);
        let for_staff = sold.clone().filter(|&(product, ..)| self.settings.is_for_staff(product)).map(sale);
        let for_staff: Vec<_> =
            for_staff.map(|it| NamedAmount { name: it.name.unwrap_or_default(), amount: it.amount }).collect();
        let deductions = if self.cancelled { Vec::new() } else { self.settings.deduction_lines(self.turnout()) };
        // Where the prizes are not cash, the buy-ins are the house's from the start.
        let kept_back =
            if self.settings.awards.is_some() { Money::ZERO } else { standing(self.surplus().max(Money::ZERO)) };
        CashSheet {
            sales: sold.map(sale).collect(),
            added_money,
            paid_beyond_pool: (prizes - smaller_bags - self.prize_pool()).max(Money::ZERO),
            smaller_bags,
            is_flight: self.is_flight(),
            gross_pool: standing(self.takings().pool),
            for_the_house: fees - kept_back - deductions.iter().chain(&for_staff).map(|line| line.amount).sum(),
            deductions,
            for_staff,
            kept_back,
            cash_taken,
            tickets_taken,
            still_owed,
            money_in,
            overlay,
            prizes,
            bounties,
            fees,
            refunds,
            total_in: money_in + overlay,
            total_out: prizes + bounties + fees + refunds,
            handed_over: self.ledger.handed_over(),
            in_the_drawer: cash_taken + added_money - refunded - self.ledger.handed_over(),
        }
    }

    /// What one player has bought, at today's prices.
    pub fn sales_to(&self, player: PlayerId) -> Vec<Sale> {
        let mut bought = BTreeMap::new();
        self.accounts.of(player).iter().for_each(|it| *bought.entry((it.product, it.tender)).or_default() += 1);
        bought.into_iter().map(|((product, tender), count)| self.settings.sale(product, tender, count)).collect()
    }

    fn all_bounties(&self) -> Money {
        let won = self.bounties_won().into_values().sum();
        if self.settings.bounty.is_none() || self.outcome.is_some() || self.cancelled {
            return won;
        }
        let still_in = self.field.everyone().into_iter().filter(|&(player, _)| !self.is_out(player));
        won + self.unclaimed_bounties().max(Money::ZERO) + still_in.map(|(player, _)| self.bounty_on(player)).sum()
    }
}
