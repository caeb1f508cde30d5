//! A second set of books, kept from the commands alone, which the tournament's must agree with.

use std::collections::BTreeMap;

use super::drawer::{Cards, Drawer};
use super::price_list::parts;
use super::step::Snapshot;
use crate::night::*;

#[derive(Debug, Clone, Copy)]
pub(super) struct Line {
    pub(super) product: Product,
    pub(super) paying: Paying,
    cards: Cards,
    /// An entry, or a rebuy after a knockout that stands.
    begins_a_life: bool,
}

#[derive(Debug, Default, Clone)]
pub(super) struct Books {
    pub(super) bought: BTreeMap<PlayerId, Vec<Line>>,
    pub(super) drawer: Drawer,
    /// By a head count.
    pub(super) counted: [i64; 3],
    /// By player and entry, as are the bonuses.
    forfeited: BTreeMap<(PlayerId, usize), i64>,
    bonuses: BTreeMap<(PlayerId, usize), i64>,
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
        let paid = self.bought[&player].iter().filter(|it| it.paying == Paying::Paid);
        paid.map(|it| self.drawer.paid_at(it.product, it.cards)).sum()
    }

    /// The bounty that the player put up for each of their lives.
    pub(super) fn stakes(&self, player: PlayerId, settings: &Settings) -> Vec<i64> {
        let lives = self.bought[&player].chunk_by(|_, next| !next.begins_a_life);
        lives.map(|life| life.iter().map(|it| parts(settings, it.product)[2]).sum()).collect()
    }

    pub(super) fn follow(&mut self, command: &Command, events: &[Event], before: &Snapshot) {
        let settings = &before.settings;
        let usually = |owing: Option<bool>| match owing.unwrap_or(settings.collect_later) {
            true => Paying::Owing,
            false => Paying::Paid,
        };
        match *command {
            RegisterList { ref players } => {
                players.iter().for_each(|&it| self.enter(it, None, usually(None), settings))
            }
            Unregister { player } | VoidEntry { player } => {
                self.forfeited.remove(&self.entry_of(player));
                self.bonuses.remove(&self.entry_of(player));
                let index = self.latest(player, is_entry);
                self.of(player).truncate(index);
            }
            Settle { player } => {
                for line in self.bought.get_mut(&player).unwrap() {
                    line.paying = if line.paying == Paying::Owing { Paying::Paid } else { line.paying };
                    line.cards = self.drawer.on_show(line.product);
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
            Register { player, paying, kind } => self.enter(player, kind, paying.unwrap_or(usually(None)), settings),
            SetPaying { player, paying } => {
                let index = self.latest(player, is_entry);
                let line = self.of(player)[index];
                self.of(player)[index] = Line { paying, cards: self.drawer.on_show(line.product), ..line };
            }
            Rebuy { player, owing, bounty } => {
                let has_bounty = bounty.unwrap_or(settings.bounty.is_some() && settings.rebuy.unwrap().bounty);
                let was_out = before.standings.iter().any(|it| it.player == player && it.finish.is_some())
                    && !before.seats.contains_key(&player);
                let stands = was_out && (has_bounty || (settings.count_knockouts && settings.bounty.is_none()));
                let product = Item::Rebuy.on(if has_bounty { Terms::WithBounty } else { Terms::Usual });
                self.buy(player, product, usually(owing), settings).begins_a_life = stands;
            }
            AddOn { player, owing, kind } => {
                self.buy(player, Item::AddOn.of_kind(kind), usually(owing), settings);
            }
            AddOnForAll { kind } => {
                let offer =
                    kind.map_or(settings.add_on, |kind| Some(settings.add_on_kinds[usize::from(kind) - 1].offer));
                let (product, limit) = (Item::AddOn.of_kind(kind), offer.unwrap().limit.unwrap_or(u32::MAX) as usize);
                for it in before.standings.iter().filter(|it| it.finish.is_none() && it.floor.waiting.is_none()) {
                    if self.of(it.player).iter().filter(|line| line.product == product).count() < limit {
                        self.buy(it.player, product, usually(None), settings);
                    }
                }
            }
            BonusChips { ref players, chips } => {
                let everyone_in = before.standings.iter().filter(|it| it.finish.is_none()).map(|it| it.player);
                for player in players.clone().unwrap_or_else(|| everyone_in.collect()) {
                    *self.bonuses.entry(self.entry_of(player)).or_default() += chips.0;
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
        let stack = |&player: &PlayerId| {
            let bought = self.bought[&player][self.latest(player, is_entry)..]
                .iter()
                .map(|line| it.settings.chips(line.product).0);
            bought.sum::<i64>() + self.bonuses.get(&self.entry_of(player)).unwrap_or(&0)
        };
        let issued: i64 = self.sales().map(|(product, _, count)| it.settings.chips(product).0 * count).sum();
        let (given, held) = (self.bonuses.values().sum::<i64>(), it.waiting.iter().map(stack).sum::<i64>());
        (issued + given - held + self.raced - self.forfeited.values().sum::<i64>()).max(0)
    }

    pub(super) fn sales(&self) -> impl Iterator<Item = (Product, Paying, i64)> {
        let counted = [Item::Entry, Item::Rebuy, Item::AddOn].into_iter().zip(self.counted);
        let named = self.bought.values().flatten().map(|it| (it.product, it.paying, 1));
        named.chain(counted.map(|(item, count)| (item.into(), Paying::Paid, count)))
    }

    fn void(&mut self, player: PlayerId, item: Item) {
        let index = self.latest(player, |it| it == item);
        self.of(player).remove(index);
    }

    fn enter(&mut self, player: PlayerId, kind: Option<u8>, paying: Paying, settings: &Settings) {
        let item = if self.of(player).is_empty() { Item::Entry } else { Item::ReEntry };
        self.buy(player, item.of_kind(kind), paying, settings);
    }

    fn buy(&mut self, player: PlayerId, product: Product, mut paying: Paying, settings: &Settings) -> &mut Line {
        if settings.cost(product) == Money::ZERO && matches!(paying, Paying::Paid | Paying::Owing) {
            paying = if settings.collect_later { Paying::Owing } else { Paying::Paid };
        }
        let line = Line { product, paying, cards: self.drawer.on_show(product), begins_a_life: is_entry(product.item) };
        self.of(player).push(line);
        self.of(player).last_mut().unwrap()
    }

    fn of(&mut self, player: PlayerId) -> &mut Vec<Line> {
        self.bought.entry(player).or_default()
    }

    fn latest(&self, player: PlayerId, is_it: impl Fn(Item) -> bool) -> usize {
        self.bought[&player].iter().rposition(|it| is_it(it.product.item)).unwrap()
    }

    fn entry_of(&self, player: PlayerId) -> (PlayerId, usize) {
        (player, self.bought[&player].iter().filter(|it| is_entry(it.product.item)).count())
    }
}

pub(super) fn is_entry(item: Item) -> bool {
    matches!(item, Item::Entry | Item::ReEntry)
}
