//! How events change a tournament.

use std::collections::BTreeMap;

use super::event::{Event, Gate};
use super::news::Item;
use super::{Mtt, Settings, StartMode};
use crate::clock::Clock;
use crate::poker::{Outcome, Payment, StackCount, Status};
use crate::{Game, Instant, LedgerKind, Money, PlayerId};

impl Game for Mtt {
    type Setup = Settings;
    type Event = Event;

    fn begin(settings: &Settings) -> Self {
        Self {
            settings: settings.clone(),
            field: Default::default(),
            seating: Default::default(),
            exits: Default::default(),
            ledger: Default::default(),
            news: Default::default(),
            gate: Gate::ByClock,
            drawn_at: None,
            started_at: None,
            clock: None,
            away_since: BTreeMap::new(),
            stacks: Default::default(),
            repriced: false,
            seeded: false,
            outcome: None,
            cancelled: false,
        }
    }

    fn apply(&mut self, events: &[Event], at: Instant) {
        let before = self.status();
        for event in events {
            self.seating.apply(event);
            self.apply_one(event, at);
            self.announce(event, at);
        }
        match (before, self.status()) {
            (Status::Running, Status::FinalTable) => self.news.tell(at, Item::FinalTable),
            (Status::Running | Status::FinalTable, Status::HeadsUp) => self.news.tell(at, Item::HeadsUp),
            _ => {}
        }
    }

    /// An automatic start would otherwise fire again as soon as it was undone.
    fn outlasts_undo(events: &[Event]) -> Vec<Event> {
        let automatic = events.contains(&Event::Started { automatically: true });
        if automatic { vec![Event::SwitchedToStartByHand] } else { Vec::new() }
    }
}

impl Mtt {
    fn apply_one(&mut self, event: &Event, at: Instant) {
        match event {
            &Event::Registered { player, paid } => {
                self.field.enter(player);
                self.take(at, player, LedgerKind::BuyIn, paid);
            }
            &Event::ReEntered { player, paid } => {
                self.field.enter(player);
                self.exits.erase(player);
                self.take(at, player, LedgerKind::ReEntry, paid);
            }
            &Event::Unregistered { player, refund } | &Event::EntryVoided { player, refund } => {
                self.take(at, player, LedgerKind::Refund, -refund);
                self.field.withdraw_entry(player);
                self.exits.void_entry(player);
            }
            &Event::Settled { player, amount } => self.take(at, player, LedgerKind::Settlement, amount),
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
            &Event::ClockSet { to, .. } => self.with_clock(|clock| clock.set(to, at)),

            Event::Eliminated { players, .. } => self.exits.add(players, None),
            &Event::Forfeited { player, chips, .. } => self.exits.add(&[player], Some(chips)),
            &Event::Corrected { correction } => self.exits.correct(correction),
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
                self.stacks.set(*player, None);
            }
            Event::Seated { .. }
            | Event::MovesPlanned { .. }
            | Event::Moved { .. }
            | Event::BreakPutOff
            | Event::PutOffEnded
            | Event::TablesRenumbered { .. } => {}

            Event::SettingsChanged { settings, .. } => {
                self.repriced |= settings.buy_in != self.settings.buy_in;
                self.settings = Settings::clone(settings);
            }
            Event::Finished { outcome } => {
                self.with_clock(|clock| clock.stop(at));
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

    fn announce(&mut self, event: &Event, at: Instant) {
        match event {
            &Event::Seated { player, seat } => self.news.tell(at, Item::Seated { player, seat }),
            &Event::Forfeited { player, .. } => self.news.tell(at, Item::Out { player }),
            Event::Eliminated { players, .. } => {
                players.iter().for_each(|&player| self.news.tell(at, Item::Out { player }));
            }
            Event::MovesPlanned { withdrawn, .. } => {
                withdrawn.iter().for_each(|&player| self.news.tell(at, Item::Stays { player }));
            }
            _ => {}
        }
    }

    fn take(&mut self, at: Instant, player: PlayerId, kind: LedgerKind, amount: Money) {
        self.field.credit(player, amount);
        self.ledger.write(at, player, kind, amount);
    }

    fn with_clock(&mut self, change: impl FnOnce(&mut Clock)) {
        if let Some(clock) = &mut self.clock {
            change(clock);
        }
    }

    fn set_outcome(&mut self, outcome: Option<Outcome>, at: Instant) {
        self.ledger.book_prizes(at, outcome.iter().flat_map(Outcome::prizes));
        self.outcome = outcome;
    }
}

fn set<T>(map: &mut BTreeMap<PlayerId, T>, player: PlayerId, value: Option<T>) {
    match value {
        Some(value) => map.insert(player, value),
        None => map.remove(&player),
    };
}
