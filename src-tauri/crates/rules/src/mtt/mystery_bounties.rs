//! Mystery bounties: the bounties form one pool, and from a set moment each knockout earns an envelope from it.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};
use specta::Type;

use super::refusal::ensure;
use super::{Mtt, MttRefusal, Settings, Tender};
use crate::poker::{Exit, MAX_PLAYERS, PokerGame};
use crate::prizes::Division;
use crate::{Instant, Money, PlayerId, PrizeRules, Rounding, Setting, count};

const MAX_DAY: u32 = 30;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum MysteryFrom {
    PlayersLeft { players: u32 },
    Day { day: u32 },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct EnvelopeRow {
    pub amount: Money,
    pub count: u32,
}

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(super) struct Envelopes {
    /// Largest first. It is empty until the director or the first draw has fixed it.
    pub(super) list: Vec<EnvelopeRow>,
    /// By the player whose knockout earned it.
    pub(super) opened: BTreeMap<PlayerId, Money>,
    /// The latest, for the room: when, and whose knockout it was.
    pub(super) latest: Option<(Instant, PlayerId)>,
}

impl Settings {
    pub(super) fn bounty_on_heads(&self) -> Option<crate::poker::Bounty> {
        self.bounty.filter(|_| self.mystery_bounty.is_none())
    }
    pub(super) fn validate_mystery(&self) -> Result<(), MttRefusal> {
        match self.mystery_bounty {
            None => return Ok(()),
            Some(MysteryFrom::PlayersLeft { players }) => Setting::MysteryBounty.within(players, 2..=MAX_PLAYERS)?,
            Some(MysteryFrom::Day { day }) => Setting::MysteryBounty.within(day, 2..=MAX_DAY)?,
        }
        ensure(self.bounty.is_some_and(|bounty| !bounty.progressive), MttRefusal::MysteryNeedsBounty)
    }
}

impl Mtt {
    pub(super) fn mystery_pool(&self) -> Money {
        self.accounts.worth(&[Tender::Cash, Tender::Ticket, Tender::Free], &self.settings).bounty
    }

    /// One for each player who is left at the moment. `None` in a flight, and before the day on which they begin.
    pub(super) fn envelope_count(&self) -> Option<u32> {
        let players = match self.settings.mystery_bounty.filter(|_| !self.is_flight() && !self.cancelled)? {
            MysteryFrom::PlayersLeft { players } => players,
            MysteryFrom::Day { day: 2 } if self.has_taken_flights() => self.people(),
            MysteryFrom::Day { day } => *self.days.later_fields.get(day as usize - 2)?,
        };
        Some(players.min(self.people_today()))
    }

    /// The busts that have earned an envelope, latest first.
    pub(super) fn earning_exits(&self) -> impl Iterator<Item = &Exit> {
        let earning = self.envelope_count().unwrap_or(0).saturating_sub(self.remaining());
        self.exits.all().iter().rev().filter(|exit| !exit.erased && !exit.is_in_flight).take(earning as usize)
    }

    /// Oldest first. A bust with nobody named earns nothing until someone is.
    pub(super) fn draws_due(&self) -> Vec<&Exit> {
        let is_due = |exit: &&Exit| !exit.by.is_empty() && !self.envelopes.opened.contains_key(&exit.player);
        let mut due: Vec<&Exit> = self.earning_exits().filter(is_due).collect();
        due.reverse();
        due
    }

    /// The winner takes the envelopes that are left, which are not known while anyone else has a draw to come.
    pub(super) fn awaits_others_draws(&self, player: PlayerId) -> bool {
        self.outcome.is_some() && !self.is_out(player) && self.draws_due().iter().any(|exit| exit.by != [player])
    }

    /// The pool is final only once nothing more can be bought.
    pub(super) fn is_mystery_pool_final(&self, now: Instant) -> bool {
        let rebuy = self.settings.rebuy.filter(|_| !self.status().is_over());
        !self.entries_open(now) && rebuy.is_none_or(|offer| self.until_offer_closes(offer, now).is_none())
    }

    /// The list that was fixed, or else Gyoji's proposal.
    pub(super) fn envelope_list(&self) -> Vec<EnvelopeRow> {
        if self.envelopes.list.is_empty() { self.proposed_envelopes() } else { self.envelopes.list.clone() }
    }

    /// Half of what is left is spread evenly and half falls steeply, so that every envelope is worth opening and a
    /// few are large. Those that were opened already stay in the list.
    pub(super) fn proposed_envelopes(&self) -> Vec<EnvelopeRow> {
        let opened = || self.envelopes.opened.values().copied();
        let sealed = self.envelope_count().unwrap_or(0).saturating_sub(count(opened().count()));
        let pool = (self.mystery_pool() - opened().sum()).max(Money::ZERO);
        let unit = pool.share(1, 4 * i64::from(sealed), Money(1)).note_within();
        let least = pool.share(1, 2 * i64::from(sealed), unit).max(pool.share(1, sealed.into(), unit).min(unit));
        let weights: Vec<i64> = (1..=sealed).map(|rank| (1e12 / f64::from(rank).powf(1.25)) as i64).collect();
        let division = Division { unit, rounding: Rounding::Nearest, rules: PrizeRules::Format2 };
        let extras = division.by_weights(pool - least * sealed, &weights);
        in_rows(extras.into_iter().map(|extra| (least + extra, 1)).chain(opened().map(|amount| (amount, 1))))
    }

    /// Largest first.
    pub(super) fn envelopes_left(&self) -> Vec<EnvelopeRow> {
        let mut left = self.envelope_list();
        for amount in self.envelopes.opened.values() {
            if let Ok(row) = left.binary_search_by(|row| amount.cmp(&row.amount)) {
                left[row].count = left[row].count.saturating_sub(1);
            }
        }
        left.retain(|row| row.count > 0);
        left
    }

    /// `list` is in rows already.
    pub(super) fn check_envelopes(&self, list: &[EnvelopeRow]) -> Result<(), MttRefusal> {
        let (wanted, amount) = (self.envelope_count().ok_or(MttRefusal::NoEnvelopesYet)?, self.mystery_pool());
        let listed = list.iter().fold(0, |sum: u32, row| sum.saturating_add(row.count));
        ensure(listed == wanted, MttRefusal::EnvelopeCount { count: wanted, listed })?;
        let total: i128 = list.iter().map(|row| i128::from(row.amount.0) * i128::from(row.count)).sum();
        let typed_amount = Money(i64::try_from(total).unwrap_or(i64::MAX).min(1 << 53));
        ensure(typed_amount == amount, MttRefusal::EnvelopesMissPool { typed_amount, amount })?;
        for opened in in_rows(self.envelopes.opened.values().map(|&amount| (amount, 1))) {
            let is_listed = list.iter().any(|row| row.amount == opened.amount && row.count >= opened.count);
            ensure(is_listed, MttRefusal::EnvelopeWasOpened { amount: opened.amount })?;
        }
        Ok(())
    }

    /// After a correction, an envelope whose knockout no longer earns one is the next to be drawn.
    pub(super) fn put_back_unearned_envelopes(&mut self) {
        if self.envelopes.opened.is_empty() {
            return;
        }
        let earning: HashSet<PlayerId> = self.earning_exits().map(|exit| exit.player).collect();
        let unearned = self.envelopes.opened.extract_if(.., |player, _| !earning.contains(player));
        self.undone.envelopes.extend(unearned.map(|(_, amount)| amount));
        self.bounties.forget();
    }
}

/// Joins equal amounts, largest first.
pub(super) fn in_rows(envelopes: impl Iterator<Item = (Money, u32)>) -> Vec<EnvelopeRow> {
    let mut counts = BTreeMap::<Money, u32>::new();
    for (amount, count) in envelopes.filter(|&(_, count)| count > 0) {
        counts.entry(amount).and_modify(|sum| *sum = sum.saturating_add(count)).or_insert(count);
    }
    counts.into_iter().rev().map(|(amount, count)| EnvelopeRow { amount, count }).collect()
}
