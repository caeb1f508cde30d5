//! The leaderboard, and each player's rating.

use gyoji_rules::rating::{Rank, Rating, RatingPoint};
use gyoji_rules::{Names, Page, Person, PlayerId, Slice};
use gyoji_store::GameId;
use serde::Serialize;
use specta::Type;

use super::Players;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Ranked {
    pub person: Person,
    pub rank: Rank,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct RatedGame {
    pub name: String,
    pub point: RatingPoint,
}

impl Players<'_> {
    /// Highest first. A projector may ask for this.
    pub fn leaderboard(&self, slice: Slice) -> Page<Ranked> {
        slice.of(self.games.ladder().ranks(), |rank| Ranked { person: self.roster.person(rank.player), rank })
    }

    /// Latest first.
    pub fn rating_history(&self, player: PlayerId, slice: Slice) -> Page<RatedGame> {
        slice.of(self.games.ladder().history(self.roster.survivor(player)), |point| {
            let game = self.games.get(GameId(point.game));
            RatedGame { name: game.map(|game| game.row.name.clone()).unwrap_or_default(), point }
        })
    }

    pub fn rating_in(&self, game: GameId, player: PlayerId) -> Rating {
        self.games.ladder().rating_in(game.0, self.roster.survivor(player))
    }
}
