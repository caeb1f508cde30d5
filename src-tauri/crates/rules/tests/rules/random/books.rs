//! A second set of books, kept from the commands alone, which the tournament's must agree with.

use std::collections::BTreeMap;

use super::drawer::{Cards, Drawer};
use super::step::Snapshot;
use crate::night::*;

#[derive(Debug, Default, Clone)]
pub(super) struct Books {
    pub(super) bought: BTreeMap<PlayerId, Vec<(Item, Paying, Cards)>>,
    pub(super) drawer: Drawer,
    /// By a head count.
    pub(super) counted: [i64; 3],
    /// By player and entry.
    forfeited: BTreeMap<(PlayerId, usize), i64>,
    raced: i64,
    pub(super) closed_tables: usize,
    /// Whether the director has ever had a say in which tables stay or who may move.
    pub(super) has_plan: bool,
}

impl Books {
    pub(super) fn open(settings: &Settings) -> Self {
        let mut books = Self::default();
        books.drawer.show_prices(settings, false);
        books
    }

    /// The cash that this player has handed over and not had back.
    pub(super) fn paid_by(&self, player: PlayerId) -> i64 {
        let paid = self.bought[&player].iter().filter(|it| it.1 == Paying::Paid);
        paid.map(|&(item, _, cards)| self.drawer.paid_at(item, cards)).sum()
    }

    pub(super) fn follow(&mut self, command: &Command, events: &[Event], before: &Snapshot) {
        let settings = &before.settings;
        let usually = |owing: Option<bool>| match owing.unwrap_or(settings.collect_later) {
            true => Paying::Owing,
            false => Paying::Paid,
        };
        match *command {
            RegisterList { ref players } => players.iter().for_each(|&it| self.enter(it, usually(None), settings)),
            Unregister { player } | VoidEntry { player } => {
                self.forfeited.remove(&self.entry_of(player));
                let index = self.latest(player, is_entry);
                self.of(player).truncate(index);
            }
            Settle { player } => {
                for (item, paying, cards) in self.bought.get_mut(&player).unwrap() {
                    *paying = if *paying == Paying::Owing { Paying::Paid } else { *paying };
                    *cards = self.drawer.on_show(*item);
                }
            }
            HandOverPrize { player } => self.drawer.handed_over += before.due.get(&player).copied().unwrap_or(0),
            RemoveElimination { player } => {
                self.forfeited.remove(&self.entry_of(player));
            }
            ReassignElimination { player, other } => {
                let (one, other) = (self.entry_of(player), self.entry_of(other));
                let swapped = [(other, self.forfeited.remove(&one)), (one, self.forfeited.remove(&other))];
                self.forfeited.extend(swapped.into_iter().filter_map(|(entry, chips)| Some((entry, chips?))));
            }
            ChangeSettings { settings: ref new, earlier_payments } => {
                self.drawer.show_prices(new, earlier_payments == Some(EarlierPayments::Mistyped));
            }
            Register { player, paying } => self.enter(player, paying.unwrap_or(usually(None)), settings),
            SetPaying { player, paying } => {
                let index = self.latest(player, is_entry);
                let item = self.of(player)[index].0;
                self.of(player)[index] = (item, paying, self.drawer.on_show(item));
            }
            Rebuy { player, owing } => self.buy(player, Item::Rebuy, usually(owing), settings),
            AddOn { player, owing } => self.buy(player, Item::AddOn, usually(owing), settings),
            AddOnForAll => {
                let limit = settings.add_on.unwrap().limit.unwrap_or(u32::MAX);
                let is_in = |it: &&Standing| it.finish.is_none() && it.floor.waiting.is_none();
                for it in before.standings.iter().filter(is_in).filter(|it| it.floor.add_ons < limit) {
                    self.buy(it.player, Item::AddOn, usually(None), settings);
                }
            }
            VoidRebuy { player } => self.void(player, Item::Rebuy),
            VoidAddOn { player } => self.void(player, Item::AddOn),
            RaceChips { by } => self.raced += by.0,
            Penalize { chips, .. } => self.raced -= chips.unwrap_or_default().0,
            CountHeads(change) => {
                let changes = [change.entries, change.rebuys, change.add_ons];
                self.counted.iter_mut().zip(changes).for_each(|(count, by)| *count += i64::from(by));
            }
            CloseTable { .. } => self.closed_tables += 1,
            AddTable => self.closed_tables = self.closed_tables.saturating_sub(1),
            _ => {}
        }
        self.has_plan |= matches!(
            command,
            Lock { .. }
                | Unlock { .. }
                | CloseSeat(_)
                | OpenSeat(_)
                | SetBreakOrder { .. }
                | AddTable
                | CloseTable { .. }
        );
        for event in events {
            if let Event::Forfeited { player, chips, .. } = *event {
                self.forfeited.insert(self.entry_of(player), chips.0);
            }
        }
    }

    pub(super) fn chips_in_play(&self, it: &Snapshot) -> i64 {
        let chips =
            |bought: &[(Item, Paying, Cards)]| bought.iter().map(|&(item, ..)| it.settings.chips(item).0).sum::<i64>();
        let issued: i64 = self.sales().map(|(item, _, count)| it.settings.chips(item).0 * count).sum();
        let held: i64 = it.waiting.iter().map(|&it| chips(&self.bought[&it][self.latest(it, is_entry)..])).sum();
        (issued - held + self.raced - self.forfeited.values().sum::<i64>()).max(0)
    }

    pub(super) fn sales(&self) -> impl Iterator<Item = (Item, Paying, i64)> {
        let counted = [Item::Entry, Item::Rebuy, Item::AddOn].into_iter().zip(self.counted);
        let named = self.bought.values().flatten().map(|&(item, paying, _)| (item, paying, 1));
        named.chain(counted.map(|(item, count)| (item, Paying::Paid, count)))
    }

    fn void(&mut self, player: PlayerId, item: Item) {
        let index = self.latest(player, |it| it == item);
        self.of(player).remove(index);
    }

    fn enter(&mut self, player: PlayerId, paying: Paying, settings: &Settings) {
        let item = if self.of(player).is_empty() { Item::Entry } else { Item::ReEntry };
        self.buy(player, item, paying, settings);
    }

    fn buy(&mut self, player: PlayerId, item: Item, mut paying: Paying, settings: &Settings) {
        if settings.cost(item) == Money::ZERO && matches!(paying, Paying::Paid | Paying::Owing) {
            paying = if settings.collect_later { Paying::Owing } else { Paying::Paid };
        }
        let cards = self.drawer.on_show(item);
        self.of(player).push((item, paying, cards));
    }

    fn of(&mut self, player: PlayerId) -> &mut Vec<(Item, Paying, Cards)> {
        self.bought.entry(player).or_default()
    }

    fn latest(&self, player: PlayerId, is_it: impl Fn(Item) -> bool) -> usize {
        self.bought[&player].iter().rposition(|&(item, ..)| is_it(item)).unwrap()
    }

    fn entry_of(&self, player: PlayerId) -> (PlayerId, usize) {
        (player, self.bought[&player].iter().filter(|&&(item, ..)| is_entry(item)).count())
    }
}

pub(super) fn is_entry(item: Item) -> bool {
    matches!(item, Item::Entry | Item::ReEntry)
}
