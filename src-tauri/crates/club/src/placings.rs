//! How each player did in completed games. An open game answers for itself, and any other from the cache.

use std::collections::HashMap;

use gyoji_rules::poker::{self, Poker};
use gyoji_rules::{LedgerKind, Money, PlayerId, quiz};
use gyoji_store::{GameId, Placing};

use crate::games::Look;
use crate::{Club, GameState, Result};

impl Club {
    /// In no order. There are none unless the game is completed, or if it keeps no names.
    pub(crate) fn placings_in(&self, game: GameId) -> Result<Vec<Placing>> {
        match self.look_at_open(game) {
            Ok(look) => Ok(look.placings()),
            Err(_) if self.is_cached(game) => Ok(self.store.placings_in(game)?),
            Err(_) => Ok(Vec::new()),
        }
    }

    /// In no order.
    pub(crate) fn placings_of(&self, player: PlayerId) -> Result<Vec<Placing>> {
        let mut placings = self.store.placings_of(player)?;
        placings.retain(|placing| self.is_cached(placing.game));
        let open = self.open.keys().filter_map(|&id| self.look_at_open(id).ok());
        let played = open.filter(|look| look.state.has_entered(player)).flat_map(|look| look.placings());
        placings.extend(played.filter(|placing| placing.player == player));
        Ok(placings)
    }

    /// A game whose cache could not be written stays open.
    fn is_cached(&self, game: GameId) -> bool {
        !self.open.contains_key(&game) && self.catalogue.get(&game).is_some_and(|it| it.listing.is_some())
    }
}

impl Look<'_> {
    pub(crate) fn placings(&self) -> Vec<Placing> {
        let game = self.row.id;
        match self.state {
            GameState::Poker(poker) if poker.status() == poker::Status::Completed => poker_placings(game, poker),
            GameState::Quiz(round) if round.status(self.now) == quiz::Status::Completed => {
                let tiles = round.standings(self, self.now).into_iter();
                let (paid, won) = (Money::ZERO, Money::ZERO);
                tiles.map(|tile| Placing { game, player: tile.person.id, place: Some(tile.rank), paid, won }).collect()
            }
            _ => Vec::new(),
        }
    }
}

fn poker_placings(game: GameId, poker: Poker) -> Vec<Placing> {
    let mut accounts: HashMap<Option<PlayerId>, (Money, Money)> = HashMap::new();
    for line in poker.ledger() {
        let (paid, won) = accounts.entry(line.player).or_default();
        match line.kind {
            LedgerKind::Prize | LedgerKind::PrizeCorrection | LedgerKind::Bounty => *won += -line.amount,
            _ => *paid += line.amount,
        }
    }
    let placings = poker.standings().into_iter().map(|standing| {
        let (paid, won) = accounts.get(&Some(standing.player)).copied().unwrap_or_default();
        Placing { game, player: standing.player, place: standing.finish.map(|finish| finish.place), paid, won }
    });
    placings.collect()
}
