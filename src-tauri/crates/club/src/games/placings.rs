//! How each player did in completed games. The placings of an open game are worked out from its state, and those of any
//! other are read from the cache.

use std::collections::{HashMap, HashSet};

use gyoji_rules::mtt::Mtt;
use gyoji_rules::poker::{self, FloorStanding, PokerGame, Standing};
use gyoji_rules::{ByGame, GameListing, GameState, LedgerKind, Money, PlayerId, quiz};
use gyoji_store::{GameId, GameRow, Placing};

use super::Games;
use super::snapshot::GameSnapshot;
use crate::{Problem, Result};

impl<'a> Games<'a> {
    /// In no order. There are none unless the game is completed, or if it keeps no names. Here and below, each has the
    /// survivor's id, whichever the game was played under.
    pub fn placings_in(&self, game: GameId) -> Result<Vec<Placing>> {
        Ok(self.under_survivors(match self.if_open(game) {
            Some(snapshot) => snapshot.placings(),
            None if self.is_cached(game) => self.store().placings_in(game)?,
            None => Vec::new(),
        }))
    }

    /// In no order.
    pub fn placings_of(&self, player: PlayerId) -> Result<Vec<Placing>> {
        let mut placings = Vec::new();
        for id in self.roster.ids_of(player) {
            placings.extend(self.store().placings_of(id)?.into_iter().filter(|placing| self.is_cached(placing.game)));
            let played = self
                .all_open()
                .filter(|snapshot| snapshot.state.has_entered(id))
                .flat_map(|snapshot| snapshot.placings());
            placings.extend(played.filter(|placing| placing.player == id));
        }
        Ok(self.under_survivors(placings))
    }

    /// A game that both have entered. Completed games are checked by their placings, so only cancelled ones have to be
    /// read.
    pub(crate) fn game_with_both(&self, one: PlayerId, other: PlayerId) -> Result<Option<&'a GameRow>> {
        let games_of = |player| -> Result<HashSet<GameId>> {
            Ok(self.placings_of(player)?.iter().map(|placing| placing.game).collect())
        };
        let completed = &games_of(one)? & &games_of(other)?;
        let has_both =
            |state: GameState| [one, other].iter().all(|&it| self.roster.ids_of(it).any(|id| state.has_entered(id)));
        for game in self.all() {
            let is_shared = match (game.open(), &game.listing) {
                (Some(open), _) => has_both(open.record.state()),
                (None, Some(listing)) if is_completed(listing) => completed.contains(&game.row.id),
                // One that cannot be read may hold both, and may yet be recovered.
                (None, _) => {
                    let unreadable =
                        |error| Problem::GameUnreadable { detail: format!("game {}: {error}", game.row.id.0) };
                    has_both(self.store().any_record(&game.row).map_err(unreadable)?.state())
                }
            };
            if is_shared {
                return Ok(Some(&game.row));
            }
        }
        Ok(None)
    }

    fn under_survivors(&self, placings: Vec<Placing>) -> Vec<Placing> {
        placings
            .into_iter()
            .map(|placing| Placing { player: self.roster.survivor(placing.player), ..placing })
            .collect()
    }

    /// A game whose cache could not be written stays open.
    fn is_cached(&self, game: GameId) -> bool {
        self.get(game).is_ok_and(|it| it.open().is_none() && it.listing.is_some())
    }
}

impl GameSnapshot<'_> {
    /// With the ids that the game was played under, which is how they are cached.
    pub(super) fn placings(&self) -> Vec<Placing> {
        let game = self.row.id;
        match (self.state, self.state.poker()) {
            (_, Ok(poker)) if poker.status() == poker::Status::Completed => {
                poker_placings(game, poker, self.state.mtt().ok())
            }
            (ByGame::Quiz(round), _) if round.status(self.now) == quiz::Status::Completed => {
                quiz_placings(game, &round.standings(self, self.now))
            }
            _ => Vec::new(),
        }
    }
}

fn is_completed(listing: &GameListing) -> bool {
    match listing {
        GameListing::Poker(listing) => listing.status == poker::Status::Completed,
        GameListing::Quiz(listing) => listing.status == quiz::Status::Completed,
    }
}

pub(crate) fn quiz_placings(game: GameId, tiles: &[quiz::Tile]) -> Vec<Placing> {
    tiles.iter().map(|tile| Placing::without_money(game, tile.person.id, tile.place)).collect()
}

pub(crate) fn poker_placings(game: GameId, poker: &dyn PokerGame, mtt: Option<&Mtt>) -> Vec<Placing> {
    let mut accounts: HashMap<Option<PlayerId>, (Money, Money)> = HashMap::new();
    for line in poker.ledger() {
        let (paid, won) = accounts.entry(line.player).or_default();
        match line.kind {
            LedgerKind::Prize | LedgerKind::PrizeCorrection | LedgerKind::Bounty => *won += -line.amount,
            _ => *paid += line.amount,
        }
    }
    let seats: HashMap<PlayerId, Money> = mtt.iter().flat_map(|mtt| mtt.seats_won()).collect();
    let placings = poker.standings().into_iter().map(|Standing { player, finish, floor, .. }| {
        let (paid, won) = accounts.get(&Some(player)).copied().unwrap_or_default();
        let seat = seats.get(&player).copied().unwrap_or_default();
        let tickets = mtt.map(|mtt| mtt.tickets_spent_by(player)).unwrap_or_default();
        let (place, spent) = (finish.map(|finish| finish.place), mtt.map_or(paid, |mtt| mtt.spent_by(player)));
        let FloorStanding { rebuys, add_ons, knockouts, .. } = floor;
        Placing { game, player, place, paid, won, seat, tickets, spent, rebuys, add_ons, knockouts }
    });
    placings.collect()
}
