//! How each player did in completed games. An open game answers for itself, and any other from the cache.

use std::collections::HashMap;

use gyoji_rules::poker::{self, Poker, Standing};
use gyoji_rules::{LedgerKind, Money, PlayerId, quiz};
use gyoji_store::{GameId, Placing};

use crate::games::Look;
use crate::{Club, GameState, Result};

impl Club {
    /// In no order. There are none unless the game is completed, or if it keeps no names. Here and below, each has the
    /// survivor's id, whichever the game was played under.
    pub fn placings_in(&self, game: GameId) -> Result<Vec<Placing>> {
        Ok(self.under_survivors(match self.look_at_open(game) {
            Ok(look) => look.placings(),
            Err(_) if self.is_cached(game) => self.store.placings_in(game)?,
            Err(_) => Vec::new(),
        }))
    }

    /// In no order.
    pub fn placings_of(&self, player: PlayerId) -> Result<Vec<Placing>> {
        let mut placings = Vec::new();
        for id in self.roster.ids_of(player) {
            placings.extend(self.store.placings_of(id)?.into_iter().filter(|placing| self.is_cached(placing.game)));
            let open = self.open.keys().filter_map(|&game| self.look_at_open(game).ok());
            let played = open.filter(|look| look.state.has_entered(id)).flat_map(|look| look.placings());
            placings.extend(played.filter(|placing| placing.player == id));
        }
        Ok(self.under_survivors(placings))
    }

    fn under_survivors(&self, placings: Vec<Placing>) -> Vec<Placing> {
        placings
            .into_iter()
            .map(|placing| Placing { player: self.roster.survivor(placing.player), ..placing })
            .collect()
    }

    /// A game whose cache could not be written stays open.
    fn is_cached(&self, game: GameId) -> bool {
        !self.open.contains_key(&game) && self.catalogue.get(&game).is_some_and(|it| it.listing.is_some())
    }
}

impl Look<'_> {
    /// Under the ids of the record, which is how they are cached.
    pub(crate) fn placings(&self) -> Vec<Placing> {
        let game = self.row.id;
        match self.state {
            GameState::Poker(poker) if poker.status() == poker::Status::Completed => poker_placings(game, poker),
            GameState::Quiz(round) if round.status(self.now) == quiz::Status::Completed => {
                let tiles = round.standings(self, self.now).into_iter();
                tiles.map(|tile| Placing::without_money(game, tile.person.id, tile.place)).collect()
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
    let mtt = poker.mtt().ok();
    let seats: HashMap<PlayerId, Money> = mtt.iter().flat_map(|mtt| mtt.seats_won()).collect();
    let placings = poker.standings().into_iter().map(|Standing { player, finish, .. }| {
        let (paid, won) = accounts.get(&Some(player)).copied().unwrap_or_default();
        let seat = seats.get(&player).copied().unwrap_or_default();
        let tickets = mtt.map(|mtt| mtt.tickets_spent_by(player)).unwrap_or_default();
        Placing { game, player, place: finish.map(|finish| finish.place), paid, won, seat, tickets }
    });
    placings.collect()
}
