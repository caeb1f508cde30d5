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
            days: Default::default(),
            rounds: Default::default(),
            envelopes: Default::default(),
            undone: Default::default(),
            floor: Default::default(),
            heads: Default::default(),
            announcements: Default::default(),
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
            if self.settings.shootout {
                self.rounds.apply(event);
            }
            self.apply_one(event, events, at);
            self.announce(event, at);
        }
        self.open_payouts.forget();
        self.follow_bounties(events, exits);
        if events.iter().any(Event::changes_who_is_out_in_hindsight) {
            self.put_back_unearned_envelopes();
        }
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

    fn apply_undone(&mut self, events: &[Event], _: Instant) {
        for event in events {
            match *event {
                Event::EnvelopeOpened { amount, is_drawn: true, .. } => self.undone.envelopes.push(amount),
                Event::LastHandsDrawn { hands } => self.undone.last_hands = Some(hands),
                _ => {}
            }
        }
    }

    fn is_outside_undo(events: &[Event]) -> bool {
        events == [Event::MadeAFlight]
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
                self.clock.insert(self.clock_or_its_start(at)).run(at);
            }
            Event::SwitchedToStartByHand => self.settings.start = StartMode::ByHand,
            Event::Paused => self.with_clock(|clock| clock.stop(at)),
            Event::Resumed => self.with_clock(|clock| clock.run(at)),
            &Event::ClockSet { to, cause } => self.with_clock(|clock| clock.set(to, cause.shortened(), at)),

            Event::Eliminated { players, .. } => self.add_exits(players, None),
            &Event::Forfeited { player, chips, disqualified, .. } => {
                self.add_exits(&[player], Some(chips));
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
                    let opened = &mut self.envelopes.opened;
                    let swapped = [(other, opened.remove(&player)), (player, opened.remove(&other))];
                    opened.extend(swapped.into_iter().filter_map(|(player, amount)| Some((player, amount?))));
                }
            }
            &Event::AwaySet { player, away } => set(&mut self.away_since, player, away.then_some(at)),
            Event::ChipsCounted { counts } => {
                for &StackCount { player, stack } in counts {
                    self.stacks.set(player, stack);
                }
            }

            Event::SeatsDrawn { .. } => self.drawn_at = Some(at),
            Event::Redrawn { .. } => {
                let tables = self.seating.occupied_tables();
                self.floor.redrawn_on = Some(self.floor.redrawn_on.map_or(tables, |fewest| fewest.min(tables)));
                self.floor.redrawn_at = Some(at);
                self.days.bagging.iter_mut().for_each(|bagging| bagging.is_redrawn = true);
            }
            Event::RoundDrawn { .. } => self.floor.redrawn_at = Some(at),
            Event::MadeAFlight => self.days.is_flight = true,
            &Event::LastHandsDrawn { hands } => (self.days.last_hands, self.undone.last_hands) = (Some(hands), None),
            Event::Bagged { bags, stop } => {
                self.with_clock(|clock| clock.stop(at));
                self.bag_up(bags, *stop);
            }
            Event::Unbagged => (self.days.bagging, self.days.last_hands) = (None, None),
            Event::DayResumed => {
                self.begin_next_day();
                self.with_clock(|clock| clock.run(at));
            }
            Event::FlightsTaken { taken } => self.take_flights(taken, at),
            Event::FlightsKept { revisions } => self.days.carried.keep(revisions),
            Event::FlightPricesCorrected { differences } => self.days.carried.correct_payments(differences),
            Event::EnvelopesListed { list } => self.envelopes.list.clone_from(list),
            &Event::EnvelopeOpened { player, amount, is_drawn } => {
                let undone = &mut self.undone.envelopes;
                if let Some(repeated) = undone.iter().position(|&it| it == amount && !is_drawn) {
                    undone.remove(repeated);
                }
                self.envelopes.opened.insert(player, amount);
                self.envelopes.latest = Some((at, player));
                self.bounties.forget();
            }
            Event::DrawnFromSeed => self.seeded = true,
            Event::Unseated { player } => {
                self.away_since.remove(player);
                self.floor.penalties.remove(player);
                self.stacks.set(*player, None);
            }
            Event::Seated { .. }
            | Event::FollowedEvent
            | Event::MovesPlanned { .. }
            | Event::Moved { .. }
            | Event::BreakPutOff
            | Event::PutOffEnded
            | Event::Waiting { .. }
            | Event::Constraint { .. } => {}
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

    fn add_exits(&mut self, players: &[PlayerId], forfeited: Option<Chips>) {
        let first = self.exits.all().len();
        self.exits.add(players, forfeited);
        self.exits.set_round(first, self.rounds.shared());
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
