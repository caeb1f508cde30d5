//! A player's page: what their completed games add up to. It opens none of them.

use gyoji_rules::rating::Rank;
use gyoji_rules::{Currency, GameListing, Instant, Money, Page, PlayerId, Slice, Span};
use gyoji_store::{GameId, Placing, PlayerDetails};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::Players;
use super::members::Member;
use crate::Result;

/// A satellite can start later than the tournament that it feeds, while that is still taking entries.
const LATEST_SATELLITE: Span = Span::minutes(24 * 60);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Career {
    pub member: Member,
    pub merged: Vec<MergedRecord>,
    pub tournaments: GamesPlayed,
    pub sit_and_gos: GamesPlayed,
    pub quiz_rounds: GamesPlayed,
    /// Once they have played a rated Sit & Go.
    pub rank: Option<Rank>,
    /// One for each currency, the most played first.
    pub balances: Vec<Balance>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct MergedRecord {
    pub id: PlayerId,
    pub details: PlayerDetails,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct GamesPlayed {
    pub games: u32,
    /// A shared first place is one.
    pub wins: u32,
    pub best_place: Option<u32>,
    pub knockouts: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct Balance {
    pub currency: Currency,
    pub games: u32,
    pub paid: Money,
    pub won: Money,
    pub net: Money,
}

/// One player's part in one poker game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct CareerGame {
    pub game: GameId,
    pub name: String,
    pub is_sit_and_go: bool,
    pub started_at: Instant,
    pub place: Option<u32>,
    pub players: u32,
    pub knockouts: u32,
    pub paid: Money,
    pub won: Money,
    pub net: Money,
    /// Over their games in its currency, up to and with this one.
    pub balance: Balance,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum CareerFilter {
    All,
    Tournaments,
    SitAndGos,
    Currency { currency: Currency },
}

impl Players<'_> {
    pub fn career(&self, id: PlayerId) -> Result<Career> {
        let id = self.roster.own_member(id)?.player.id;
        let placings = self.games.placings_of(id)?;
        let (mut tournaments, mut sit_and_gos, mut quiz_rounds) = <(GamesPlayed, GamesPlayed, GamesPlayed)>::default();
        for placing in &placings {
            match self.games.listing_of(placing.game) {
                Some(GameListing::Poker(listing)) if listing.sit_and_go.is_some() => sit_and_gos.add(placing),
                Some(GameListing::Poker(_)) => tournaments.add(placing),
                Some(GameListing::Quiz(_)) => quiz_rounds.add(placing),
                None => {}
            }
        }
        let (_, mut balances) = self.add_up(&placings);
        balances.sort_by_key(|balance| std::cmp::Reverse(balance.games));
        let merged = self.roster.merged_into(id);
        Ok(Career {
            member: self.member(id),
            merged: merged.map(|it| MergedRecord { id: it.player.id, details: it.player.details.clone() }).collect(),
            tournaments,
            sit_and_gos,
            quiz_rounds,
            rank: self.games.ladder().ranks().into_iter().find(|rank| rank.player == id),
            balances,
        })
    }

    /// Latest first.
    pub fn career_games(&self, id: PlayerId, filter: CareerFilter, slice: Slice) -> Result<Page<CareerGame>> {
        let (mut played, _) = self.add_up(&self.games.placings_of(self.roster.own_member(id)?.player.id)?);
        played.retain(|game| match filter {
            CareerFilter::All => true,
            CareerFilter::Tournaments => !game.is_sit_and_go,
            CareerFilter::SitAndGos => game.is_sit_and_go,
            CareerFilter::Currency { currency } => game.balance.currency == currency,
        });
        Ok(slice.of(played.into_iter().rev(), |game| game))
    }

    /// The poker games among these, oldest first, and the balances after the last.
    fn add_up(&self, placings: &[Placing]) -> (Vec<CareerGame>, Vec<Balance>) {
        let games = placings.iter().filter_map(|placing| {
            let game = self.games.get(placing.game).ok()?;
            let listing = game.poker_listing()?;
            Some((listing.starts_at.unwrap_or(game.row.created_at), &game.row, listing, placing))
        });
        let mut games: Vec<_> = games.collect();
        games.sort_by_key(|&(started_at, row, ..)| (started_at, row.id));

        let seats = games.iter().map(|&(at, _, listing, placing)| (at, listing.currency, placing.seat));
        let mut seats = UnspentSeats(seats.filter(|&(.., value)| value > Money::ZERO).collect());
        let (mut played, mut balances) = (Vec::new(), Vec::<Balance>::new());
        for (started_at, row, listing, &Placing { game, place, paid, won, tickets, knockouts, .. }) in games {
            let paid = paid + seats.spend(tickets, listing.currency, started_at);
            let (currency, net) = (listing.currency, won - paid);
            let mut balance = Balance { currency, games: 1, paid, won, net };
            if let Some(index) = balances.iter().position(|it| it.currency == currency) {
                balance.add(balances.remove(index));
            }
            balances.push(balance);
            let (name, is_sit_and_go, players) = (row.name.clone(), listing.sit_and_go.is_some(), listing.people);
            played.push(CareerGame {
                game,
                name,
                is_sit_and_go,
                started_at,
                place,
                players,
                knockouts,
                paid,
                won,
                net,
                balance,
            });
        }
        (played, balances)
    }
}

/// The seats that a player has won, which count as winnings, with when and in what currency. Oldest first.
struct UnspentSeats(Vec<(Instant, Currency, Money)>);

impl UnspentSeats {
    /// How much of a ticket's price came out of them. Any other ticket, such as an award, cost the player nothing.
    fn spend(&mut self, tickets: Money, currency: Currency, at: Instant) -> Money {
        let mut spent = Money::ZERO;
        for (.., left) in self.0.iter_mut().filter(|seat| seat.0 <= at + LATEST_SATELLITE && seat.1 == currency) {
            let part = (tickets - spent).min(*left);
            (*left, spent) = (*left - part, spent + part);
        }
        spent
    }
}

impl GamesPlayed {
    fn add(&mut self, placing: &Placing) {
        self.games += 1;
        self.knockouts += placing.knockouts;
        self.wins += u32::from(placing.place == Some(1));
        self.best_place = self.best_place.into_iter().chain(placing.place).min();
    }
}

impl Balance {
    fn add(&mut self, other: Self) {
        self.games += other.games;
        self.paid += other.paid;
        self.won += other.won;
        self.net += other.net;
    }
}
