//! Bounties. They follow from who knocked out whom and in what order, so a correction only has to go through it again.

use std::collections::HashMap;

use crate::poker::{Bounty, Exit, Exits, Field};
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
    /// `each` is told what every exit's bounty was, in order.
    pub(in crate::mtt) fn from_exits(
        exits: &Exits,
        field: &Field,
        bounty: Bounty,
        mut each: impl FnMut(Money),
    ) -> Self {
        let (mut bounties, mut times_out) = (Self::default(), HashMap::new());
        for (index, exit) in exits.all().iter().enumerate() {
            *times_out.entry(exit.player).or_insert(0) += 1;
            let entries = |player| field.get(player).map(|entrant| entrant.entries);
            let by: Vec<PlayerId> = exit.claimed_by(field).collect();
            let has_head = |player| entries(player) > Some(times_out.get(&player).copied().unwrap_or(0));
            each(bounties.knock_out(index, exit, &by, bounty, has_head));
        }
        bounties
    }

    /// Several winners share it evenly. A winner who is already out, as older records allow, gets it all in cash.
    pub(in crate::mtt) fn knock_out(
        &mut self,
        index: usize,
        exit: &Exit,
        by: &[PlayerId],
        bounty: Bounty,
        has_head: impl Fn(PlayerId) -> bool,
    ) -> Money {
        let head = bounty.amount + self.grown.remove(&exit.player).unwrap_or_default();
        if by.is_empty() {
            self.unclaimed += head;
            self.unnamed.extend(exit.forfeited.is_none().then_some(index));
        }
        for (&winner, share) in by.iter().zip(split(head, count(by.len()))) {
            let kept = if bounty.progressive && has_head(winner) { share.share(1, 2, Money(1)) } else { Money::ZERO };
            *self.grown.entry(winner).or_default() += kept;
            let won = self.won.entry(winner).or_default();
            *won = Winnings { amount: won.amount + share - kept, knockouts: won.knockouts + 1 };
        }
        head
    }

    /// The bounty on a player who is still in.
    pub(in crate::mtt) fn on_head(&self, player: PlayerId, bounty: Bounty) -> Money {
        bounty.amount + self.grown.get(&player).copied().unwrap_or_default()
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
