//! A tournament's cash desk, and the deal that is being talked over.

use std::collections::HashMap;

use gyoji_rules::mtt::{Account, CashSheet, DealTerms, DealView, KnockoutLine};
use gyoji_rules::{Money, Page, PlayerId, Slice};
use gyoji_store::GameId;
use serde::Deserialize;
use specta::Type;

use crate::games::Look;
use crate::{Club, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum AccountFilter {
    Everyone,
    /// Those who owe, are owed, or have winnings to collect.
    Open,
}

/// A deal that is only talked about is no part of the record, and is lost with a restart.
pub(crate) struct Proposal {
    terms: DealTerms,
    /// Kept, since ICM is too slow to work out for every frame.
    pub(crate) view: DealView,
}

impl Look<'_> {
    /// Only a multi-table tournament keeps any.
    pub(crate) fn accounts_of(&self, players: impl Iterator<Item = PlayerId>) -> HashMap<PlayerId, Account> {
        let mtt = self.state.poker().and_then(|poker| poker.mtt());
        let accounts = mtt.map(|mtt| mtt.accounts_of(players, self)).unwrap_or_default();
        accounts.into_iter().map(|account| (account.person.id, account)).collect()
    }
}

impl Club {
    pub fn cash_sheet(&mut self, id: GameId) -> Result<CashSheet> {
        Ok(self.look(id)?.poker()?.mtt()?.cash_sheet())
    }

    /// By name.
    pub fn accounts(&mut self, id: GameId, filter: AccountFilter, slice: Slice) -> Result<Page<Account>> {
        let look = self.look(id)?;
        let mut accounts = look.poker()?.mtt()?.accounts(&look);
        if filter == AccountFilter::Open {
            accounts.retain(|it| it.owes != Money::ZERO || it.due != Money::ZERO || it.is_award_due);
        }
        accounts.sort_by_cached_key(|account| look.roster.sort_key(account.person.id));
        Ok(slice.of(accounts, |account| account))
    }

    /// Latest first.
    pub fn knockouts(&mut self, id: GameId, slice: Slice) -> Result<Page<KnockoutLine>> {
        let look = self.look(id)?;
        Ok(slice.of(look.poker()?.mtt()?.knockouts(&look), |line| line))
    }

    /// Puts the offers on the desk and the projectors. With no terms it starts afresh, with no stacks typed.
    pub fn propose_deal(&mut self, id: GameId, terms: Option<DealTerms>) -> Result<DealView> {
        let look = self.look(id)?;
        let mtt = look.poker()?.mtt()?;
        let terms = terms.map_or_else(|| mtt.blank_deal(), Ok)?;
        let view = mtt.deal_view(&terms, &look)?;
        self.open.entry(id).and_modify(|game| game.proposal = Some(Proposal { terms, view: view.clone() }));
        Ok(view)
    }

    pub fn drop_proposal(&mut self, id: GameId) {
        self.open.entry(id).and_modify(|game| game.proposal = None);
    }

    /// After a command. Offers that no longer name just those who are left are taken down.
    pub(crate) fn renew_proposal(&mut self, id: GameId) {
        if let Some(proposal) = self.open.get_mut(&id).and_then(|game| game.proposal.take()) {
            self.propose_deal(id, Some(proposal.terms)).ok();
        }
    }
}
