//! A tournament's cash desk, and the deal that is being discussed.

use std::collections::HashMap;

use gyoji_rules::mtt::{Account, CashSheet, DealTerms, DealView, EnvelopesView, KnockoutLine};
use gyoji_rules::{Money, Page, PlayerId, Slice};
use gyoji_store::GameId;
use serde::Deserialize;
use specta::Type;

use crate::Result;
use crate::games::open_game::Proposal;
use crate::games::snapshot::GameSnapshot;
use crate::games::{Games, GamesMut};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum AccountFilter {
    Everyone,
    /// Those who owe, are owed, or have winnings to collect.
    Open,
}

impl GameSnapshot<'_> {
    /// Empty unless the game is a multi-table tournament.
    pub(crate) fn accounts_of(&self, players: impl Iterator<Item = PlayerId>) -> HashMap<PlayerId, Account> {
        let mtt = self.state.mtt();
        let accounts = mtt.map(|mtt| mtt.accounts_of(players, self)).unwrap_or_default();
        accounts.into_iter().map(|account| (account.person.id, account)).collect()
    }
}

impl Games<'_> {
    pub fn envelopes(&self, id: GameId) -> Result<EnvelopesView> {
        Ok(self.books(id)?.envelopes_view()?)
    }

    pub fn cash_sheet(&self, id: GameId) -> Result<CashSheet> {
        Ok(self.books(id)?.cash_sheet())
    }

    /// By name.
    pub fn accounts(&self, id: GameId, filter: AccountFilter, slice: Slice) -> Result<Page<Account>> {
        let snapshot = self.snapshot(id)?;
        let mut accounts = snapshot.state.mtt()?.accounts(&snapshot);
        if filter == AccountFilter::Open {
            accounts.retain(|it| it.owes != Money::ZERO || it.due != Money::ZERO || it.is_award_due);
        }
        accounts.sort_by_cached_key(|account| snapshot.roster.sort_key(account.person.id));
        Ok(slice.of(accounts, |account| account))
    }

    /// Latest first.
    pub fn knockouts(&self, id: GameId, slice: Slice) -> Result<Page<KnockoutLine>> {
        let snapshot = self.snapshot(id)?;
        Ok(slice.of(snapshot.state.mtt()?.knockouts(&snapshot), |line| line))
    }
}

impl GamesMut<'_> {
    /// Puts the offers on the desk and the projectors. With no terms it starts afresh, with no stacks typed.
    pub fn propose_deal(&mut self, id: GameId, terms: Option<DealTerms>) -> Result<DealView> {
        let snapshot = self.read().snapshot(id)?;
        let mtt = snapshot.state.mtt()?;
        let terms = terms.map_or_else(|| mtt.blank_deal(), Ok)?;
        let view = mtt.deal_view(&terms, &snapshot)?;
        self.replace_proposal(id, Some(Proposal { terms, view: view.clone() }));
        Ok(view)
    }

    pub fn drop_proposal(&mut self, id: GameId) {
        self.replace_proposal(id, None);
    }

    /// Works the offers out again after a command. They are dropped if the players who are left have changed.
    pub(in crate::games) fn renew_proposal(&mut self, id: GameId) {
        if let Some(proposal) = self.replace_proposal(id, None) {
            self.propose_deal(id, Some(proposal.terms)).ok();
        }
    }

    fn replace_proposal(&mut self, id: GameId, proposal: Option<Proposal>) -> Option<Proposal> {
        std::mem::replace(&mut self.state.known_games.open_mut(id)?.proposal, proposal)
    }
}
