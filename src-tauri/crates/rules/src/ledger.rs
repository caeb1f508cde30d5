//! Every payment in and out.

use std::collections::BTreeMap;

use serde::Serialize;
use specta::Type;

use crate::{Instant, Money, PlayerId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum LedgerKind {
    BuyIn,
    ReEntry,
    Rebuy,
    AddOn,
    Refund,
    /// The correction of a mistyped price.
    PriceCorrection,
    /// The difference to a changed price, paid or handed back.
    Settlement,
    Prize,
    /// The difference that a corrected result makes.
    PrizeCorrection,
    /// Booked at the finish, like a prize. A correction adds the difference.
    Bounty,
    /// What the house takes, less what it puts in.
    House,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct LedgerLine {
    pub at: Instant,
    /// `None` is the house.
    pub player: Option<PlayerId>,
    pub kind: LedgerKind,
    /// Positive when it comes in.
    pub amount: Money,
}

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(crate) struct Ledger {
    lines: Vec<LedgerLine>,
    prizes_booked: BTreeMap<PlayerId, Money>,
    bounties_booked: BTreeMap<PlayerId, Money>,
    prizes_handed: BTreeMap<PlayerId, Money>,
    house_gain: Money,
}

impl Ledger {
    pub(crate) fn lines(&self) -> &[LedgerLine] {
        &self.lines
    }

    /// An amount of zero, such as a freeroll's entry, adds no line.
    pub(crate) fn write(&mut self, at: Instant, player: impl Into<Option<PlayerId>>, kind: LedgerKind, amount: Money) {
        if amount != Money::ZERO {
            self.lines.push(LedgerLine { at, player: player.into(), kind, amount });
        }
    }

    /// Books the difference to the prizes of any earlier result: a line is never rewritten.
    pub(crate) fn book_prizes(&mut self, at: Instant, prizes: impl Iterator<Item = (PlayerId, Money)>) {
        let kind = if self.prizes_booked.is_empty() { LedgerKind::Prize } else { LedgerKind::PrizeCorrection };
        let earlier = std::mem::take(&mut self.prizes_booked);
        self.prizes_booked = self.book(at, kind, earlier, prizes);
    }

    pub(crate) fn book_bounties(&mut self, at: Instant, bounties: impl Iterator<Item = (PlayerId, Money)>) {
        let earlier = std::mem::take(&mut self.bounties_booked);
        self.bounties_booked = self.book(at, LedgerKind::Bounty, earlier, bounties);
    }

    fn book(
        &mut self,
        at: Instant,
        kind: LedgerKind,
        mut earlier: BTreeMap<PlayerId, Money>,
        winnings: impl Iterator<Item = (PlayerId, Money)>,
    ) -> BTreeMap<PlayerId, Money> {
        let mut booked = BTreeMap::new();
        for (player, amount) in winnings.filter(|(_, amount)| *amount > Money::ZERO) {
            self.write(at, player, kind, earlier.remove(&player).unwrap_or_default() - amount);
            booked.insert(player, amount);
        }
        for (player, amount) in earlier {
            self.write(at, player, kind, amount);
        }
        booked
    }

    /// The house's gain leaves the game, so that a finished game's lines add up to nothing.
    pub(crate) fn book_house(&mut self, at: Instant, gain: Money) {
        let booked = std::mem::replace(&mut self.house_gain, gain);
        self.write(at, None, LedgerKind::House, booked - gain);
    }

    pub(crate) fn hand_over(&mut self, player: PlayerId, amount: Money) {
        *self.prizes_handed.entry(player).or_default() += amount;
    }

    /// Those who have been handed winnings, and have not given all of them back.
    pub(crate) fn holders_of_winnings(&self) -> impl Iterator<Item = PlayerId> {
        self.prizes_handed.iter().filter(|(_, amount)| **amount != Money::ZERO).map(|(player, _)| *player)
    }

    pub(crate) fn handed_to(&self, player: PlayerId) -> Money {
        self.prizes_handed.get(&player).copied().unwrap_or_default()
    }

    pub(crate) fn handed_over(&self) -> Money {
        self.prizes_handed.values().copied().sum()
    }

    /// Prizes that differ from what was handed over; negative where too much was.
    pub(crate) fn prizes_due(&self, prizes: impl Iterator<Item = (PlayerId, Money)>) -> Vec<(PlayerId, Money)> {
        let mut handed = self.prizes_handed.clone();
        let mut due: Vec<_> =
            prizes.map(|(player, prize)| (player, prize - handed.remove(&player).unwrap_or_default())).collect();
        due.extend(handed.into_iter().map(|(player, amount)| (player, -amount)));
        due.retain(|(_, amount)| *amount != Money::ZERO);
        due
    }
}
