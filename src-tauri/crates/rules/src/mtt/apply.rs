//! How events change a tournament.

use std::collections::BTreeMap;

use super::event::{Event, Gate};
use super::floor::FloorChange;
use super::{Item, Mtt, Settings, Tender};
use crate::clock::Clock;
use crate::mtt::StackCount;
use crate::poker::{Correction, Payment, PokerGame, StartMode};
use crate::{Chips, Instant, LedgerKind, PlayerId, Replay};

impl Replay for Mtt {
    type Setup = Settings;
    type Event = Event;

    fn begin(settings: &Settings) -> Self {
        Self {
            settings: settings.clone(),
            field: Default::default(),
            seating: Default::default(),
            exits: Default::default(),
            ledger: Default::default(),
            accounts: Default::default(),
            bounties: Default::default(),
            open_payouts: Default::default(),
            awards_handed: Default::default(),
            side_winners: Default::default(),
            bonuses: Default::default(),
            deal: None,
            floor: Default::default(),
            heads: Default::default(),
            news: Default::default(),
            gate: Gate::ByClock,
            drawn_at: None,
            started_at: None,
            clock: None,
            away_since: BTreeMap::new(),
            stacks: Default::default(),
            debtors: Default::default(),
            seeded: false,
            is_imported: false,
            outcome: None,
            ran_until_the_finish: false,
            cancelled: false,
        }
    }

    fn apply(&mut self, events: &[Event], at: Instant) {
        let (status, remaining, exits) = (self.status(), self.remaining(), self.exits.all().len());
        for event in events {
            self.seating.apply(event);
            self.apply_one(event, events, at);
            self.announce(event, at);
        }
        self.open_payouts.forget();
        self.follow_bounties(events, exits);
        if !self.floor.halted.is_empty() {
            let short = self.short_tables();
            self.floor.halted.retain(|halted| short.iter().any(|(table, _)| table == halted));
        }
        self.announce_milestones(status, remaining, at);
    }

    /// An automatic start would otherwise fire again as soon as it was undone.
    fn outlasts_undo(events: &[Event]) -> Vec<Event> {
        let automatic = events.contains(&Event::Started { automatically: true });
        if automatic { vec![Event::SwitchedToStartByHand] } else { Vec::new() }
    }
}

impl Mtt {
    /// `command` is all the events that this one came with.
    fn apply_one(&mut self, event: &Event, command: &[Event], at: Instant) {
        match event {
            &Event::Registered { player, paid, tender, terms } => {
                self.field.enter(player);
                self.sell(at, player, Item::Entry.on(terms), tender, paid, false);
            }
            &Event::ReEntered { player, paid, tender, terms } => {
                self.field.enter(player);
                self.exits.erase(player);
                self.sell(at, player, Item::ReEntry.on(terms), tender, paid, false);
            }
            &Event::Bought { ref players, item, paid, terms, is_comeback } => {
                for &player in players {
                    self.sell(at, player, item.on(terms), Tender::Cash, paid, is_comeback);
                    // Whoever rebuys has lost chips since the last count.
                    self.count_change(player, self.settings.chips(item.on(terms)).0, item == Item::AddOn);
                }
            }
            &Event::BonusGiven { ref players, chips } => {
                for &player in players {
                    self.bonuses.give(self.latest_entry(player), chips);
                    self.count_change(player, chips.0, true);
                }
            }
            Event::SidePrizeGiven { prize, players } => drop(self.side_winners.insert(*prize, players.clone())),
            Event::Imported => self.is_imported = true,
            &Event::PurchaseVoided { player, item, refund } => {
                let voided = self.accounts.void_latest(player, item);
                self.void_comebacks(player, voided);
                self.take(at, player, LedgerKind::Refund, -refund);
                self.count_change(player, 0, false);
            }
            &Event::PayingSet { player, paying, amount } => {
                self.accounts.set_paying(player, paying);
                self.take(at, player, LedgerKind::PriceCorrection, amount);
            }
            &Event::HeadsCounted { change } => {
                self.heads = self.heads.plus(change);
                let sold = [
                    (Item::Entry, self.heads.entries),
                    (Item::Rebuy, self.heads.rebuys),
                    (Item::AddOn, self.heads.add_ons),
                ];
                sold.into_iter().for_each(|(item, sold)| self.accounts.set_sold(item, sold.unsigned_abs()));
            }
            Event::DealMade { deal } => {
                self.deal = Some(deal.clone());
                self.floor.close_hand();
            }
            Event::DealWithdrawn => self.deal = None,
            &Event::AwardHandedOver { player } => drop(self.awards_handed.insert(player)),
            &Event::Unregistered { player, refund } | &Event::EntryVoided { player, refund } => {
                let voided = self.accounts.void_entry(player);
                self.void_comebacks(player, voided);
                self.bonuses.void(self.latest_entry(player));
                self.take(at, player, LedgerKind::Refund, -refund);
                self.field.withdraw_entry(player);
                self.exits.void_entry(player);
                if self.field.get(player).is_none() {
                    self.side_winners.values_mut().for_each(|winners| winners.retain(|&winner| winner != player));
                }
            }
            &Event::Settled { player, amount } => {
                self.accounts.settle(player);
                self.take(at, player, LedgerKind::Settlement, amount);
            }
            Event::PriceCorrected { differences } => {
                for &Payment { player, amount } in differences {
                    self.take(at, player, LedgerKind::PriceCorrection, amount);
                }
            }
            &Event::PrizeHandedOver { player, amount } => self.ledger.hand_over(player, amount),
            &Event::RegistrationSet { gate } => self.gate = gate,

            Event::Started { .. } => {
                self.started_at = Some(at);
                self.clock.insert(Clock::new(&self.settings.structure, at)).run(at);
            }
            Event::SwitchedToStartByHand => self.settings.start = StartMode::ByHand,
            Event::Paused => self.with_clock(|clock| clock.stop(at)),
            Event::Resumed => self.with_clock(|clock| clock.run(at)),
            &Event::ClockSet { to, cause } => self.with_clock(|clock| clock.set(to, cause.shortened(), at)),

            Event::Eliminated { players, .. } => self.exits.add(players, None),
            &Event::Forfeited { player, chips, disqualified, .. } => {
                self.exits.add(&[player], Some(chips));
                if disqualified {
                    self.exits.disqualify(player);
                }
            }
            &Event::KnockoutSet { player, ref by, exit } => {
                if let Some(index) = exit.map(|index| index as usize).or_else(|| self.exits.latest_index(player)) {
                    self.exits.set_knockout(index, by);
                }
            }
            Event::Regrouped { groups, .. } => self.exits.regroup(groups),
            &Event::Corrected { correction } => {
                self.exits.correct(correction);
                if let Correction::GiveTo { player, other } = correction {
                    self.floor.swap_busts(player, other);
                }
            }
            &Event::AwaySet { player, away } => set(&mut self.away_since, player, away.then_some(at)),
            Event::ChipsCounted { counts } => {
                for &StackCount { player, stack } in counts {
                    self.stacks.set(player, stack);
                }
            }

            Event::SeatsDrawn { .. } => self.drawn_at = Some(at),
            Event::DrawnFromSeed => self.seeded = true,
            Event::Unseated { player } => {
                self.away_since.remove(player);
                self.floor.penalties.remove(player);
                self.stacks.set(*player, None);
            }
            Event::Seated { .. }
            | Event::MovesPlanned { .. }
            | Event::Moved { .. }
            | Event::BreakPutOff
            | Event::PutOffEnded
            | Event::Waiting { .. }
            | Event::Plan { .. } => {}
            &Event::TablesRenumbered { by } => self.floor.renumber(by),
            Event::Floor { change } => {
                self.floor.apply(change, at);
                if let &FloorChange::Penalized { player, chips, .. } = change {
                    self.count_change(player, -chips.0, true);
                }
            }

            Event::SettingsChanged { settings, .. } => {
                let is_repriced = self.is_repriced_by(settings);
                if command.iter().any(|event| matches!(event, Event::PriceCorrected { .. })) {
                    self.accounts.retype_earlier_prices(self.settings.currency, settings.currency);
                } else {
                    self.accounts.keep_prices_paid(&self.settings, settings);
                }
                self.settings = Settings::clone(settings);
                if is_repriced {
                    self.review_all_debts();
                }
            }
            Event::Finished { outcome } => {
                if self.outcome.is_none() {
                    self.ran_until_the_finish = self.clock.is_some_and(|clock| clock.is_running());
                }
                self.with_clock(|clock| clock.stop(at));
                self.floor.hand = None;
                self.set_outcome(Some(outcome.clone()), at);
            }
            Event::Reopened => self.set_outcome(None, at),
            Event::Cancelled { refunds } => {
                self.with_clock(|clock| clock.stop(at));
                self.cancelled = true;
                for &Payment { player, amount } in refunds {
                    self.take(at, player, LedgerKind::Refund, -amount);
                }
            }
        }
    }

    /// Keeps a typed count in step, or forgets it if it no longer holds.
    fn count_change(&mut self, player: PlayerId, by: i64, still_holds: bool) {
        let stack = self.stacks.of(player).map(|stack| Chips(stack.0 + by));
        self.stacks.set(player, stack.filter(|stack| still_holds && stack.0 > 0));
    }

    fn with_clock(&mut self, change: impl FnOnce(&mut Clock)) {
        if let Some(clock) = &mut self.clock {
            change(clock);
        }
    }
}

fn set<T>(map: &mut BTreeMap<PlayerId, T>, player: PlayerId, value: Option<T>) {
    match value {
        Some(value) => map.insert(player, value),
        None => map.remove(&player),
    };
}
