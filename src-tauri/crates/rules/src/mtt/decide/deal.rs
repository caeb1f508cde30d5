//! Accepting a deal, and keeping later corrections within it.

use super::{Decision, PendingEvents};
use crate::deal_methods::DealMethod;
use crate::mtt::deal::{Deal, DealShare};
use crate::mtt::refusal::ensure;
use crate::mtt::{DealTerms, Event, MttRefusal, StackCount};

impl PendingEvents<'_, '_> {
    pub(super) fn accept_deal(&mut self, terms: &DealTerms, method: DealMethod) -> Decision {
        let amounts = self.mtt.deal_amounts(terms, &self.mtt.prizes_to_share(terms)?, method)?;
        terms.check_stacks()?;
        let shares = terms.players.iter().zip(amounts).map(|(row, amount)| DealShare {
            player: row.player,
            stack: row.stack,
            amount,
        });
        let ends_play = terms.ends_play();
        self.emit(Event::DealMade {
            deal: Deal { method, shares: shares.collect(), left_to_play: terms.left_to_play, ends_play },
        });

        let counted = terms.players.iter().filter(|row| row.stack.is_some());
        let counts: Vec<StackCount> = counted.map(|row| StackCount { player: row.player, stack: row.stack }).collect();
        if !counts.is_empty() {
            self.emit(Event::ChipsCounted { counts });
        }
        self.settle_field();
        Ok(())
    }

    pub(super) fn withdraw_deal(&mut self) -> Decision {
        ensure(self.mtt.deal.is_some(), MttRefusal::NoDeal)?;
        self.emit(Event::DealWithdrawn);
        self.settle_field();
        Ok(())
    }

    /// Refuses a correction that would put a player outside the deal into one of the places that the deal shared.
    pub(super) fn check_deal_holds(&self) -> Decision {
        let Some(deal) = &self.mtt.deal else { return Ok(()) };
        let after = self.so_far();
        let still_in = after.seating.players().map(|(player, _)| vec![player]);
        let mut open = deal.shares.len();
        for group in still_in.chain(after.exits.best_first()) {
            let dealt = group.iter().filter(|&&player| deal.amount_of(player).is_some()).count();
            ensure(dealt == group.len() || (open == 0 && dealt == 0), MttRefusal::DealStands)?;
            open -= dealt;
        }
        ensure(after.seating.players().all(|(player, _)| deal.amount_of(player).is_some()), MttRefusal::DealStands)
    }
}
