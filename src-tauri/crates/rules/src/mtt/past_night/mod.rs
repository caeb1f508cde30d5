//! A night that was played without Gyoji, turned into a tournament's settings and record.
//!
//! The events are made directly and not decided, since the night need not have kept to Gyoji's rules: prices varied,
//! and people rebought late. The result is derived as usual, so it can be corrected like any other.

mod prizes;
mod timeline;

use std::collections::BTreeMap;

pub use self::prizes::short_name;
use super::refusal::ensure;
use super::settings::MAX_ENTRIES;
use super::{Event, Item, Mtt, MttRefusal, Offer, Price, Settings};
use crate::money::MAX_BUY_IN;
use crate::people::check_list;
use crate::poker::{Bounty, MAX_PLAYERS, MAX_STARTING_CHIPS};
use crate::{Chips, Entry, GameSettings, Instant, Money, Payouts, PlayerId, Replay, count};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PastNight {
    /// Its prices and prizes are replaced by those that were really paid.
    pub settings: Settings,
    pub started_at: Instant,
    /// At most one of them is never out.
    pub players: Vec<PastPlayer>,
    pub side_prizes: Vec<PastSidePrize>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PastPlayer {
    /// The entry, and then the rebuys. There is at least one.
    pub buy_ins: Vec<PastPurchase>,
    pub add_ons: Vec<PastPurchase>,
    /// For their place.
    pub prize: Money,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PastPurchase {
    pub at: Instant,
    pub price: Price,
    pub chips: Chips,
    /// What ended this buy-in. Those whose last bust has the same time tie.
    pub bust: Option<PastBust>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PastBust {
    pub at: Instant,
    /// Indexes into the night's players.
    pub by: Vec<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PastSidePrize {
    pub name: String,
    pub amount: Money,
    /// Indexes into the night's players.
    pub winners: Vec<usize>,
}

/// What to store. No entry can be undone.
pub struct Replayed {
    pub settings: Settings,
    pub entries: Vec<(Instant, Entry<Event>)>,
}

impl PastPlayer {
    fn out_at(&self) -> Option<Instant> {
        Some(self.buy_ins.last()?.bust.as_ref()?.at)
    }
}

impl PastNight {
    /// `ids` has one for each player. Where those who tie were paid differently, the difference becomes a side prize
    /// called `uneven_tie`. It also returns the state that the record leads to.
    pub fn replay(&self, ids: &[PlayerId], uneven_tie: &str) -> Result<(Replayed, Mtt), MttRefusal> {
        self.check_ranges()?;
        check_list(ids.iter().copied())?;
        let (amounts, side_prizes) = self.prizes(uneven_tie);
        let settings = Settings {
            payouts: Payouts::Amounts { amounts, as_typed: Some(true) },
            fixed_prizes: Vec::new(),
            side_prizes: side_prizes.iter().map(PastSidePrize::setting).collect(),
            ..self.priced_settings()
        };
        settings.validate()?;

        let mut steps = self.timeline(&settings, ids);
        let mut mtt = Mtt::begin(&settings);
        steps.iter().for_each(|(at, events)| mtt.apply(events, *at));
        let ended_at = steps.last().map_or(self.started_at, |(at, _)| *at);
        let mut add = |mtt: &mut Mtt, events: Vec<Event>| {
            if !events.is_empty() {
                mtt.apply(&events, ended_at);
                steps.push((ended_at, events));
            }
        };
        let given = (1..=u8::MAX).zip(&side_prizes).map(|(prize, it)| Event::SidePrizeGiven {
            prize,
            players: it.winners.iter().map(|&winner| ids[winner]).collect(),
        });
        add(&mut mtt, given.collect());
        let outcome = mtt.derive_outcome();
        add(&mut mtt, vec![Event::Finished { outcome }]);
        let due = mtt.winnings_due().into_iter().map(|(player, amount)| Event::PrizeHandedOver { player, amount });
        add(&mut mtt, due.collect());
        let entries = steps.into_iter().map(|(at, events)| (at, Entry::Noted { events })).collect();
        Ok((Replayed { settings, entries }, mtt))
    }

    /// An index into the players. `None` if several shared first place.
    pub fn winner(&self) -> Option<usize> {
        self.players.iter().position(|player| player.out_at().is_none())
    }

    pub fn prizes_paid(&self) -> Money {
        self.players.iter().map(|player| player.prize).chain(self.side_prizes.iter().map(|prize| prize.amount)).sum()
    }

    fn purchases(&self, item: Item) -> impl Iterator<Item = &PastPurchase> {
        self.players.iter().flat_map(move |player| match item {
            Item::Entry => &player.buy_ins[..1],
            Item::ReEntry => &[],
            Item::Rebuy => &player.buy_ins[1..],
            Item::AddOn => &player.add_ons[..],
        })
    }

    fn check_ranges(&self) -> Result<(), MttRefusal> {
        ensure(count(self.players.len()) <= MAX_PLAYERS, MttRefusal::TournamentFull { max: MAX_PLAYERS })?;
        let purchases = || Item::ALL.into_iter().flat_map(|item| self.purchases(item));
        ensure(count(purchases().count()) <= MAX_ENTRIES, MttRefusal::TooManyEntries { max: MAX_ENTRIES })?;
        // The pool's part is below zero where a free entry was still charged its fee.
        let fits = |&PastPurchase { price, chips, .. }: &PastPurchase| {
            let is_amount = |amount| (Money::ZERO..=MAX_BUY_IN).contains(&amount);
            [price.fee, price.bounty].into_iter().all(is_amount)
                && (-MAX_BUY_IN..=MAX_BUY_IN).contains(&price.pool)
                && is_amount(price.total())
                && (0..=MAX_STARTING_CHIPS).contains(&chips.0)
        };
        ensure(purchases().all(fits), MttRefusal::CostOutOfRange { max_amount: MAX_BUY_IN })
    }

    /// With the prices that most people paid.
    fn priced_settings(&self) -> Settings {
        let usual = |item| {
            let (price, chips) = commonest(self.purchases(item).map(|it| (it.price, it.chips)))?;
            Some((Price { pool: price.pool.max(Money::ZERO), ..price }, chips.max(Chips(1))))
        };
        let offer = |item, planned: Option<Offer>| {
            let Some((price, chips)) = usual(item) else { return planned };
            let period = planned.unwrap_or_else(|| self.settings.suggested_rebuy(0));
            let bounty = item == Item::Rebuy && price.bounty > Money::ZERO;
            Some(Offer { price: price.pool, fee: price.fee, chips, bounty, ..period })
        };
        let buy_ins = || self.players.iter().flat_map(|player| &player.buy_ins);
        let bounty = commonest(buy_ins().map(|it| it.price.bounty).filter(|&amount| amount > Money::ZERO));
        let (entry, starting_chips) = usual(Item::Entry).unwrap_or((Price::default(), self.settings.starting_chips));
        Settings {
            buy_in: entry.pool,
            fee: Some(entry.fee).filter(|&fee| fee > Money::ZERO),
            starting_chips,
            bounty: bounty.map(|amount| Bounty { amount, progressive: false }),
            count_knockouts: buy_ins().filter_map(|it| it.bust.as_ref()).any(|bust| !bust.by.is_empty()),
            rebuy: offer(Item::Rebuy, self.settings.rebuy),
            add_on: offer(Item::AddOn, self.settings.add_on),
            min_players: 2,
            max_players: self.settings.max_players.max(count(self.players.len())),
            ..self.settings.clone()
        }
    }
}

impl Mtt {
    /// For running the night again. An imported night's prizes were for its own pool, so they are scaled to the new one.
    pub fn settings_to_repeat(&self) -> Settings {
        let mut settings = self.settings.clone().for_template();
        if let (true, Payouts::Amounts { amounts, .. }) = (self.is_imported, &settings.payouts) {
            let scaled = Payouts::Amounts { amounts: amounts.clone(), as_typed: Some(false) };
            settings.payouts = if scaled.validate().is_ok() { scaled } else { Payouts::Tiers };
            settings.added_money = None;
        }
        settings
    }
}

/// Of several that are equally common, the greatest.
fn commonest<T: Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0_u32) += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(value, _)| value)
}
