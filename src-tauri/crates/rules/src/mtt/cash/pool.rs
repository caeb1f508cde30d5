//! From what was sold to what each place wins: the deductions, added money, and the prizes that come off the top.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::money::MAX_BUY_IN;
use crate::mtt::refusal::{ensure, within};
use crate::mtt::{MttRefusal, Settings};
use crate::prizes::{MAX_PAID_PLACES, WHOLE};
use crate::season::SeasonId;
use crate::{Money, Setting, count};

const MAX_DEDUCTIONS: u32 = 20;
const MAX_LISTED_PRIZES: u32 = 100;
/// With the highest takings, one such sum still leaves the pool below 2^53.
const MAX_SUM: i64 = 1_000_000_000_000;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Deduction {
    pub name: String,
    pub basis: Basis,
    /// The season whose pot collects it.
    pub season: Option<SeasonId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Basis {
    /// Hundredths of a percent of the gross pool.
    Percent {
        share: u32,
    },
    PerEntry {
        amount: Money,
    },
    Sum {
        amount: Money,
    },
}

/// Money in the pool that the night's players did not pay, and that is not the house's overlay.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct AddedMoney {
    pub amount: Money,
    /// The season whose pot it is taken from.
    pub season: Option<SeasonId>,
}

/// On top of whatever the rest of the pool gives that place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct FixedPrize {
    pub place: u32,
    pub amount: Money,
}

/// A prize that the director gives to a player by name, such as a high hand.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SidePrize {
    pub name: String,
    pub amount: Money,
}

/// All that the prizes depend on, beside the settings.
#[derive(Debug, Clone, Copy)]
pub(in crate::mtt) struct Turnout {
    /// What was sold, without fees and bounties.
    pub(in crate::mtt) gross_pool: Money,
    pub(in crate::mtt) entries: u32,
    pub(in crate::mtt) people: u32,
    /// The bags that left play, because their owners had larger ones.
    pub(in crate::mtt) smaller_bags: u32,
}

impl Settings {
    /// What each deduction takes. If the pool runs out, the last ones get less.
    pub(in crate::mtt) fn deducted(&self, turnout: Turnout) -> impl Iterator<Item = (&Deduction, Money)> {
        let mut left = turnout.gross_pool;
        self.deductions.iter().map(move |it| (it, take(&mut left, self.asked_by(it, turnout))))
    }

    pub(in crate::mtt) fn check_deductions_fit(&self, turnout: Turnout) -> Result<(), MttRefusal> {
        let amount: Money = self.deductions.iter().map(|it| self.asked_by(it, turnout)).sum();
        let pool_amount = turnout.gross_pool.max(Money::ZERO);
        ensure(amount <= pool_amount, MttRefusal::DeductionsAbovePool { amount, pool_amount })
    }

    pub(in crate::mtt) fn check_extra_prizes_fit(&self, turnout: Turnout) -> Result<(), MttRefusal> {
        let (amount, pool_amount) = (self.extra_prizes(), self.spendable(self.pool(turnout)));
        ensure(amount <= pool_amount, MttRefusal::ExtraPrizesAbovePool { amount, pool_amount })
    }

    fn extra_prizes(&self) -> Money {
        self.side_prizes.iter().map(|it| it.amount).chain(self.fixed_prizes.iter().map(|it| it.amount)).sum()
    }

    /// Whether anything but entries could add to the pool.
    pub(in crate::mtt) fn sells_extras(&self) -> bool {
        self.rebuy.is_some() || self.add_on.is_some() || self.add_on_kinds.iter().any(|kind| !kind.for_staff)
    }

    fn asked_by(&self, deduction: &Deduction, turnout: Turnout) -> Money {
        match deduction.basis {
            Basis::Percent { share } => {
                let unit = self.rounding_unit.unwrap_or(self.currency.major_unit());
                turnout.gross_pool.max(Money::ZERO).share(share.into(), WHOLE, unit)
            }
            Basis::PerEntry { amount } => amount * turnout.entries,
            Basis::Sum { amount } => amount,
        }
    }

    pub(in crate::mtt) fn added(&self) -> Money {
        self.added_money.map(|added| added.amount).unwrap_or_default()
    }

    /// What there is to pay prizes from, before the house meets a guarantee.
    pub(in crate::mtt) fn funds(&self, turnout: Turnout) -> Money {
        turnout.gross_pool - self.deducted(turnout).map(|(_, amount)| amount).sum() + self.added()
    }

    /// The net pool, which is nothing where the prizes are not cash.
    pub(in crate::mtt) fn pool(&self, turnout: Turnout) -> Money {
        if self.awards.is_some() { Money::ZERO } else { self.pool_in_any_form(turnout) }
    }

    pub(in crate::mtt) fn pool_in_any_form(&self, turnout: Turnout) -> Money {
        self.guaranteed_funds(turnout) - self.paid_for_a_smaller_bag(turnout) * turnout.smaller_bags
    }

    /// As the settings say, unless the pool could not pay that for each.
    pub(in crate::mtt) fn paid_for_a_smaller_bag(&self, turnout: Turnout) -> Money {
        match turnout.smaller_bags {
            0 => Money::ZERO,
            bags => self.smaller_bag_pays().min(self.guaranteed_funds(turnout).share(1, bags.into(), Money(1))),
        }
    }

    fn guaranteed_funds(&self, turnout: Turnout) -> Money {
        self.funds(turnout).max(self.guarantee.unwrap_or_default())
    }

    /// What each side prize pays. If the pool runs out, the last ones get less.
    pub(in crate::mtt) fn side_amounts(&self, pool: Money) -> impl Iterator<Item = Money> {
        let mut left = self.spendable(pool);
        self.side_prizes.iter().map(move |prize| take(&mut left, prize.amount))
    }

    /// By place. With the side prizes they add up to the pool, unless they are paid as typed.
    pub(in crate::mtt) fn prizes(&self, turnout: Turnout) -> Vec<Money> {
        let (pool, division, Turnout { entries, people, .. }) = (self.pool(turnout), self.division(), turnout);
        let mut left = self.spendable(pool) - self.side_amounts(pool).sum();
        let fixed = self.fixed_prizes.iter().filter(|prize| prize.place <= people);
        let fixed: Vec<_> = fixed.map(|prize| (prize.place as usize, take(&mut left, prize.amount))).collect();
        let mut prizes = match self.satellite {
            _ if self.awards.is_some() => Vec::new(),
            Some(satellite) => satellite.prizes(pool, people, division),
            None => self.payouts.prizes(left, entries, people, division),
        };
        for (place, amount) in fixed {
            prizes.resize(prizes.len().max(place), Money::ZERO);
            prizes[place - 1] += amount;
        }
        division.paid_places(prizes)
    }

    /// Prizes that are paid as typed are not held to the pool.
    fn spendable(&self, pool: Money) -> Money {
        if self.pays_as_typed() { Money(i64::MAX) } else { pool }
    }

    pub(in crate::mtt) fn pays_as_typed(&self) -> bool {
        self.awards.is_none() && self.satellite.is_none() && self.payouts.is_as_typed()
    }

    /// What all the typed prizes come to, while nobody has said whether to scale them to the pool.
    pub(in crate::mtt) fn typed_prizes(&self) -> Option<Money> {
        let by_place =
            self.payouts.unconfirmed_total().filter(|_| self.awards.is_none() && self.satellite.is_none())?;
        Some(by_place + self.extra_prizes())
    }

    /// The seasons whose pots these settings pay into or take from.
    pub fn seasons_mut(&mut self) -> impl Iterator<Item = &mut Option<SeasonId>> {
        let added = self.added_money.as_mut().map(|added| &mut added.season);
        self.deductions.iter_mut().map(|deduction| &mut deduction.season).chain(added)
    }

    pub(in crate::mtt) fn validate_pool(&self) -> Result<(), MttRefusal> {
        self.validate_deductions()?;
        self.added_money.map_or(Ok(()), |added| Setting::AddedMoney.within(added.amount.0, 1..=MAX_SUM))?;
        Setting::SidePrizes.check_names(self.side_prizes.iter().map(|prize| &*prize.name), MAX_LISTED_PRIZES)?;
        for prize in &self.side_prizes {
            Setting::Amount.within(prize.amount.0, 1..=MAX_SUM).map_err(within(Setting::SidePrizes))?;
        }
        Setting::FixedPrizes.check_length(count(self.fixed_prizes.len()), MAX_LISTED_PRIZES)?;
        for prize in &self.fixed_prizes {
            (Setting::Place.within(prize.place, 1..=MAX_PAID_PLACES))
                .and(Setting::Amount.within(prize.amount.0, 1..=MAX_SUM))
                .map_err(within(Setting::FixedPrizes))?;
        }
        Ok(())
    }

    /// A sum for the night can be checked only once there are entries.
    fn validate_deductions(&self) -> Result<(), MttRefusal> {
        Setting::Deductions.check_names(self.deductions.iter().map(|it| &*it.name), MAX_DEDUCTIONS)?;
        let (mut shares, mut per_entry) = (0, Money::ZERO);
        for deduction in &self.deductions {
            match deduction.basis {
                Basis::Percent { share } => shares += i64::from(share),
                Basis::PerEntry { amount } => {
                    Setting::Amount.within(amount.0, 0..=MAX_BUY_IN.0).map_err(within(Setting::Deductions))?;
                    per_entry += amount;
                }
                Basis::Sum { amount } => {
                    Setting::Amount.within(amount.0, 0..=MAX_SUM).map_err(within(Setting::Deductions))?;
                }
            }
        }
        ensure(shares <= WHOLE, MttRefusal::DeductionsAboveWhole)?;
        let pool_amount = self.entry_kinds.iter().map(|kind| kind.price).fold(self.buy_in, Money::max);
        let amount = per_entry + pool_amount.share(shares, WHOLE, Money(1));
        ensure(amount <= pool_amount || self.sells_extras(), MttRefusal::DeductionsAboveBuyIn { amount, pool_amount })
    }
}

/// Takes as much of `wanted` as there is.
fn take(left: &mut Money, wanted: Money) -> Money {
    let taken = wanted.min(*left).max(Money::ZERO);
    *left = *left - taken;
    taken
}
