//! The leaderboard, and each player's rating.

use gyoji_rules::sng::{Rank, Rating, RatingPoint, RatingScale};
use gyoji_rules::{Names, Page, Person, PlayerId, Slice};
use gyoji_store::GameId;
use serde::Serialize;
use specta::Type;

use crate::{Club, Result};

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

impl Club {
    /// Highest first. A projector may ask for this.
    pub fn leaderboard(&self, slice: Slice) -> Page<Ranked> {
        slice.of(self.ladder.ranks(), |rank| Ranked { person: self.roster.person(rank.player), rank })
    }

    /// Latest first.
    pub fn rating_history(&self, player: PlayerId, slice: Slice) -> Page<RatedGame> {
        slice.of(self.ladder.history(self.roster.survivor(player)), |point| {
            let game = self.catalogue.get(&GameId(point.game));
            RatedGame { name: game.map(|game| game.row.name.clone()).unwrap_or_default(), point }
        })
    }

    pub fn rating_in(&self, game: GameId, player: PlayerId) -> Rating {
        self.ladder.rating_in(game.0, self.roster.survivor(player))
    }

    pub fn rating_scale(&self) -> RatingScale {
        self.ladder.scale()
    }

    /// Every rating is worked out again from the new start.
    pub fn set_rating_scale(&mut self, scale: RatingScale) -> Result<()> {
        scale.validate()?;
        self.store.save_rating_scale(scale)?;
        self.ladder.set_scale(scale);
        self.note_change();
        Ok(())
    }
}
