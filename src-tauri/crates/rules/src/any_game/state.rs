//! What can be asked of a game without knowing its kind.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{AnyRecord, AnyRefusal, ByGame};
use crate::mtt::Mtt;
use crate::poker::{Listing, PokerGame};
use crate::quiz::{Quiz, QuizListing};
use crate::sng::Sng;
use crate::{Game, Inspect, Instant, PlayerId, Refusal, each_game};

pub type GameState<'a> = ByGame<&'a Mtt, &'a Sng, &'a Quiz>;

/// A game as one row of the home screen. The club stores it, so as not to replay a game that is over.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum GameListing {
    Poker(Listing),
    Quiz(QuizListing),
}

impl AnyRecord {
    pub fn state(&self) -> GameState<'_> {
        each_game!(map self, record => record.state())
    }

    pub fn revision(&self) -> u32 {
        each_game!(self, record => record.revision())
    }

    pub fn last_at(&self) -> Option<Instant> {
        each_game!(self, record => record.last_at())
    }
}

impl<'a> GameState<'a> {
    pub fn mtt(self) -> Result<&'a Mtt, Refusal> {
        if let Self::Mtt(game) = self { Ok(game) } else { Err(Refusal::NotInThisGame) }
    }

    pub fn sng(self) -> Result<&'a Sng, Refusal> {
        if let Self::Sng(game) = self { Ok(game) } else { Err(Refusal::NotInThisGame) }
    }

    pub fn quiz(self) -> Result<&'a Quiz, Refusal> {
        if let Self::Quiz(game) = self { Ok(game) } else { Err(Refusal::NotInThisGame) }
    }

    pub fn poker(self) -> Result<&'a dyn PokerGame, Refusal> {
        match self {
            Self::Mtt(game) => Ok(game),
            Self::Sng(game) => Ok(game),
            Self::Quiz(_) => Err(Refusal::NotInThisGame),
        }
    }

    pub fn listing(self, now: Instant) -> GameListing {
        match self {
            Self::Mtt(game) => GameListing::Poker(game.listing(now)),
            Self::Sng(game) => GameListing::Poker(game.listing(now)),
            Self::Quiz(game) => GameListing::Quiz(game.listing(now)),
        }
    }

    pub fn is_over(self, now: Instant) -> bool {
        each_game!(self, game => game.is_over(now))
    }

    pub fn started_at(self) -> Option<Instant> {
        each_game!(self, game => game.started_at())
    }

    pub fn has_entered(self, player: PlayerId) -> bool {
        each_game!(self, game => game.has_entered(player))
    }

    pub fn is_playing(self, player: PlayerId) -> bool {
        each_game!(self, game => game.is_playing(player))
    }

    /// Why this player could not enter now, if they could not.
    pub fn entry_refusal(self, player: Option<PlayerId>, now: Instant) -> Option<AnyRefusal> {
        Some(each_game!(map self, game => game.check_entry(player, now).err()?))
    }

    pub fn clock_ran_at(self, then: Instant) -> bool {
        each_game!(self, game => game.clock_ran_at(then))
    }

    pub fn clock_untouched_since(self, since: Instant) -> bool {
        each_game!(self, game => game.clock_untouched_since(since))
    }
}

impl GameListing {
    pub fn poker(&self) -> Option<&Listing> {
        if let Self::Poker(listing) = self { Some(listing) } else { None }
    }

    pub fn quiz(&self) -> Option<&QuizListing> {
        if let Self::Quiz(listing) = self { Some(listing) } else { None }
    }

    pub fn starts_at(&self) -> Option<Instant> {
        match self {
            Self::Poker(listing) => listing.starts_at,
            Self::Quiz(listing) => listing.started_at,
        }
    }

    pub fn winners(&self) -> &[PlayerId] {
        match self {
            Self::Poker(listing) => &listing.winners,
            Self::Quiz(listing) => &listing.winners,
        }
    }
}
