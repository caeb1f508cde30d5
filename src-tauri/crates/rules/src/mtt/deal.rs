//! A deal among those who are left: the offers side by side, and the one that was accepted.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::Mtt;
use crate::deal_methods::{DealMethod, MAX_DEAL_PLAYERS, Table};
use crate::mtt::MttRefusal;
use crate::mtt::refusal::ensure;
use crate::people::check_list;
use crate::poker::{MAX_STACK, PokerGame, check_stack};
use crate::prizes::{MAX_PRIZE, round_deal, split};
use crate::{Chips, Inspect, Money, PlayerId, Refusal, count};

/// What the director has typed so far.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct DealTerms {
    /// Everyone who is left.
    pub players: Vec<DealRow>,
    /// For the winner. It comes off the top prizes first.
    #[serde(default)]
    pub left_to_play: Money,
    /// Play on for the places even with nothing left to play for. Otherwise they then go by the stacks.
    #[serde(default)]
    pub play_on: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct DealRow {
    pub player: PlayerId,
    pub stack: Option<Chips>,
    /// For a deal that is typed by hand.
    pub amount: Option<Money>,
}

/// As it was accepted.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub(super) method: DealMethod,
    pub(super) shares: Vec<DealShare>,
    pub(super) left_to_play: Money,
    pub(super) ends_play: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct DealShare {
    pub(super) player: PlayerId,
    pub(super) stack: Option<Chips>,
    pub(super) amount: Money,
}

impl Deal {
    pub(super) fn amount_of(&self, player: PlayerId) -> Option<Money> {
        self.shares.iter().find(|share| share.player == player).map(|share| share.amount)
    }
}

impl Mtt {
    pub(super) fn check_deal(&self) -> Result<(), MttRefusal> {
        self.check_not_over()?;
        self.check_named()?;
        ensure(!self.is_flight(), MttRefusal::NotInAFlight)?;
        self.check_not_bagged()?;
        ensure(self.clock.is_some(), Refusal::NotStarted)?;
        self.check_no_deal()?;
        ensure(self.settings.awards.is_none() && self.has_prizes(), MttRefusal::DealNeedsCash)?;
        ensure(self.seating.waiting().is_empty(), MttRefusal::AlternatesWaiting)?;
        ensure(self.remaining() <= MAX_DEAL_PLAYERS, Refusal::DealPlayers { max: MAX_DEAL_PLAYERS })
    }

    pub(super) fn check_no_deal(&self) -> Result<(), MttRefusal> {
        ensure(self.deal.is_none(), MttRefusal::DealStands)
    }

    /// The prizes of the places that are still open, the largest first.
    pub(super) fn prizes_in_play(&self) -> Vec<Money> {
        let mut prizes: Vec<Money> = self.payouts().into_iter().take(self.remaining() as usize).collect();
        prizes.sort_unstable_by(|one, other| other.cmp(one));
        prizes
    }

    /// Those prizes less what is left to play for. It fails unless the terms name exactly the players who are left.
    pub(super) fn prizes_to_share(&self, terms: &DealTerms) -> Result<Vec<Money>, MttRefusal> {
        self.check_deal()?;
        check_list(terms.players.iter().map(|row| row.player))?;
        let is_current = terms.players.iter().all(|row| self.is_playing(row.player));
        ensure(is_current && count(terms.players.len()) == self.remaining(), MttRefusal::DealIsStale)?;
        let prizes = self.prizes_in_play();
        let max_amount = prizes.iter().copied().sum();
        ensure(
            (Money::ZERO..=max_amount).contains(&terms.left_to_play),
            MttRefusal::LeftToPlayOutOfRange { max_amount },
        )?;
        Ok(off_the_top(prizes, terms.left_to_play))
    }

    /// In the order of the terms. They add up to `prizes` exactly.
    pub(super) fn deal_amounts(
        &self,
        terms: &DealTerms,
        prizes: &[Money],
        method: DealMethod,
    ) -> Result<Vec<Money>, MttRefusal> {
        let (total, unit) = (prizes.iter().copied().sum(), self.settings.division().unit);
        let table = || {
            let prizes = prizes.iter().map(|prize| prize.0 as f64).collect();
            Table::new(terms.stacks()?.into_iter().map(|stack| stack.0 as f64).collect(), prizes)
                .map_err(MttRefusal::from)
        };
        match method {
            DealMethod::Icm => Ok(round_deal(&table()?.icm(), total, unit)),
            DealMethod::ChipChop => Ok(round_deal(&table()?.chip_chop(), total, unit)),
            DealMethod::Even => Ok(split(total, count(terms.players.len())).collect()),
            DealMethod::Typed => terms.typed(total),
        }
    }
}

impl DealTerms {
    pub(super) fn ends_play(&self) -> bool {
        self.left_to_play == Money::ZERO && !self.play_on
    }

    pub(super) fn stacks(&self) -> Result<Vec<Chips>, MttRefusal> {
        self.check_stacks()?;
        self.players.iter().map(|row| row.stack.ok_or(MttRefusal::StackMissing { player: row.player })).collect()
    }

    pub(super) fn check_stacks(&self) -> Result<(), MttRefusal> {
        Ok(self.players.iter().try_for_each(|row| check_stack(row.player, row.stack, MAX_STACK))?)
    }

    fn typed(&self, total: Money) -> Result<Vec<Money>, MttRefusal> {
        let amounts = self.players.iter().map(|&DealRow { player, amount, .. }| {
            amount.filter(|amount| (0..=MAX_PRIZE).contains(&amount.0)).ok_or(MttRefusal::AmountMissing { player })
        });
        let amounts: Vec<Money> = amounts.collect::<Result<_, _>>()?;
        let typed_amount = amounts.iter().copied().sum();
        ensure(typed_amount == total, MttRefusal::DealDoesNotAddUp { typed_amount, amount: total }).map(|()| amounts)
    }
}

/// From 1st prize until it is level with 2nd, then from both, and so on. Prizes still never rise.
fn off_the_top(mut prizes: Vec<Money>, amount: Money) -> Vec<Money> {
    let mut top = Money::ZERO - amount;
    for index in 0..prizes.len() {
        top += prizes[index];
        let places = count(index + 1);
        if top >= prizes.get(index + 1).copied().unwrap_or_default() * places {
            prizes.splice(..=index, split(top, places));
            break;
        }
    }
    prizes
}
