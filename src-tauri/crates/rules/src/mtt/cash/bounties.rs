//! Knockouts and their bounties, which may be nothing. They follow from who knocked out whom and in what order, so a
//! correction only has to go through that again.

use std::collections::HashMap;

use crate::poker::{Exit, Exits, Field};
use crate::prizes::split;
use crate::{Money, PlayerId, count};

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(in crate::mtt) struct Bounties {
    /// What has been added to a head since its entry.
    grown: HashMap<PlayerId, Money>,
    won: HashMap<PlayerId, Winnings>,
    /// The bounties of players whose knockout names nobody. They go to the winner.
    unclaimed: Money,
    /// The busts with nobody named, by their place in the order of exits.
    unnamed: Vec<usize>,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(in crate::mtt) struct Winnings {
    pub(in crate::mtt) amount: Money,
    pub(in crate::mtt) knockouts: u32,
}

impl Bounties {
    /// For each player: what their head has grown by, what they have won, and with how many knockouts.
    pub(in crate::mtt) fn carried_over(
        players: impl Iterator<Item = (PlayerId, Money, Money, u32)>,
        unclaimed: Money,
    ) -> Self {
        let mut bounties = Self { unclaimed, ..Self::default() };
        for (player, grown, amount, knockouts) in players.filter(|it| it.3 > 0 || it.2 > Money::ZERO) {
            bounties.grown.insert(player, grown);
            bounties.won.insert(player, Winnings { amount, knockouts });
        }
        bounties
    }

    /// `stake` is what a player put up for one of their lives. `each` is told what every exit's bounty was, in order.
    pub(in crate::mtt) fn with_exits(
        self,
        exits: &Exits,
        field: &Field,
        is_progressive: bool,
        stake: impl Fn(PlayerId, u32) -> Money,
        mut each: impl FnMut(Money),
    ) -> Self {
        let (mut bounties, mut times_out) = (self, HashMap::new());
        for (index, exit) in exits.all().iter().enumerate() {
            let life = *times_out.entry(exit.player).and_modify(|times| *times += 1).or_insert(1);
            if exit.is_in_flight {
                each(Money::ZERO);
                continue;
            }
            let by: Vec<PlayerId> = exit.claimed_by(field).collect();
            let is_in = |player| field.lives(player) > times_out.get(&player).copied().unwrap_or(0);
            each(bounties.knock_out(index, exit, &by, stake(exit.player, life), |it| is_progressive && is_in(it)));
        }
        bounties
    }

    /// Several winners share it evenly. A winner who is already out, as older records allow, gets it all in cash.
    pub(in crate::mtt) fn knock_out(
        &mut self,
        index: usize,
        exit: &Exit,
        by: &[PlayerId],
        stake: Money,
        grows_head: impl Fn(PlayerId) -> bool,
    ) -> Money {
        let head = stake + self.grown.remove(&exit.player).unwrap_or_default();
        if by.is_empty() {
            self.unclaimed += head;
            self.unnamed.extend(exit.forfeited.is_none().then_some(index));
        }
        for (&winner, share) in by.iter().zip(split(head, count(by.len()))) {
            let kept = if grows_head(winner) { share.share(1, 2, Money(1)) } else { Money::ZERO };
            *self.grown.entry(winner).or_default() += kept;
            let won = self.won.entry(winner).or_default();
            *won = Winnings { amount: won.amount + share - kept, knockouts: won.knockouts + 1 };
        }
        head
    }

    pub(in crate::mtt) fn grown_on(&self, player: PlayerId) -> Money {
        self.grown.get(&player).copied().unwrap_or_default()
    }

    pub(in crate::mtt) fn won_by(&self, player: PlayerId) -> Winnings {
        self.won.get(&player).copied().unwrap_or_default()
    }

    pub(in crate::mtt) fn won(&self) -> impl Iterator<Item = (PlayerId, Money)> {
        self.won.iter().map(|(&player, won)| (player, won.amount))
    }

    /// Oldest first.
    pub(in crate::mtt) fn unnamed(&self) -> &[usize] {
        &self.unnamed
    }

    pub(in crate::mtt) fn unclaimed(&self) -> Money {
        self.unclaimed
    }
}
