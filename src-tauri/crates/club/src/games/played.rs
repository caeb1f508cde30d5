//! The record of a game of any kind. Another kind of game is another arm here.

use gyoji_rules::mtt::{self, Mtt};
use gyoji_rules::poker::{Command, Context, Listing, Poker};
use gyoji_rules::quiz::{Quiz, QuizListing};
use gyoji_rules::sng::Sng;
use gyoji_rules::{Instant, Names, PlayerId, Record, Refusal, Story};
use gyoji_store::{GameRow, Store, StoreError, StoredGame};
use serde::{Deserialize, Serialize};
use specta::Type;

pub(crate) enum Played {
    Mtt(Box<Record<Mtt>>),
    Sng(Box<Record<Sng>>),
    Quiz(Box<Record<Quiz>>),
}

/// Runs the same code on any record.
macro_rules! with_record {
    ($played:expr, $record:ident => $body:expr) => {
        match $played {
            Played::Mtt($record) => $body,
            Played::Sng($record) => $body,
            Played::Quiz($record) => $body,
        }
    };
}
pub(crate) use with_record;

/// The state of a game of any kind.
#[derive(Debug, Clone, Copy)]
pub enum GameState<'a> {
    Poker(Poker<'a>),
    Quiz(&'a Quiz),
}

/// A game as one row of the home screen.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum GameListing {
    Poker(Listing),
    Quiz(QuizListing),
}

/// Events that were decided and are yet to be stored.
pub(crate) enum Decided {
    Mtt(Vec<mtt::Event>),
    Sng(Vec<gyoji_rules::sng::Event>),
    Quiz(Vec<gyoji_rules::quiz::Event>),
}

/// What the club needs of a kind of game, beyond storing it.
pub(crate) trait Playable: StoredGame {
    fn tell(&self, events: &[Self::Event], names: &dyn Names, now: Instant) -> Story;
}

impl Playable for Mtt {
    fn tell(&self, events: &[Self::Event], names: &dyn Names, _: Instant) -> Story {
        Story::of(events, names)
    }
}

impl Playable for Sng {
    fn tell(&self, events: &[Self::Event], names: &dyn Names, now: Instant) -> Story {
        self.story(events, names, now)
    }
}

impl Playable for Quiz {
    fn tell(&self, events: &[Self::Event], names: &dyn Names, _: Instant) -> Story {
        Self::story(events, names)
    }
}

impl Played {
    pub(crate) fn read(store: &Store, row: &GameRow) -> Result<Self, StoreError> {
        Ok(match row.kind.as_str() {
            Sng::KIND => Self::Sng(store.record(row.id)?.into()),
            Quiz::KIND => Self::Quiz(store.record(row.id)?.into()),
            _ => Self::Mtt(store.record(row.id)?.into()),
        })
    }

    pub(crate) fn state(&self) -> GameState<'_> {
        match self {
            Self::Mtt(record) => GameState::Poker(Poker::Mtt(record.state())),
            Self::Sng(record) => GameState::Poker(Poker::Sng(record.state())),
            Self::Quiz(record) => GameState::Quiz(record.state()),
        }
    }

    pub(crate) fn revision(&self) -> u32 {
        with_record!(self, record => record.revision())
    }

    pub(crate) fn last_at(&self) -> Option<Instant> {
        with_record!(self, record => record.last_at())
    }

    /// What a command did, or what an undo or a redo was of.
    pub(crate) fn story(&self, revision: u32, names: &dyn Names, now: Instant) -> Story {
        with_record!(self, record => record.state().tell(record.events(record.subject(revision)), names, now))
    }

    pub(crate) fn decide_poker(&self, command: &Command, context: Context) -> Result<Decided, Refusal> {
        match self {
            Self::Mtt(record) => record.state().decide(command, context).map(Decided::Mtt),
            Self::Sng(record) => record.state().decide(command, context).map(Decided::Sng),
            Self::Quiz(_) => Err(Refusal::NotInThisGame),
        }
    }
}

impl Decided {
    /// Who would take a seat at a poker table. Nobody does in a game that these events leave finished.
    pub(crate) fn newly_seated(&self) -> Vec<PlayerId> {
        match self {
            Self::Mtt(events) if events.iter().any(|it| matches!(it, mtt::Event::Finished { .. })) => Vec::new(),
            Self::Mtt(events) => events.iter().flat_map(|event| event.newly_seated()).collect(),
            Self::Sng(events) => events.iter().flat_map(|event| event.newly_seated()).collect(),
            Self::Quiz(_) => Vec::new(),
        }
    }
}

impl<'a> GameState<'a> {
    pub fn poker(self) -> Result<Poker<'a>, Refusal> {
        if let Self::Poker(poker) = self { Ok(poker) } else { Err(Refusal::NotInThisGame) }
    }

    pub fn quiz(self) -> Result<&'a Quiz, Refusal> {
        if let Self::Quiz(quiz) = self { Ok(quiz) } else { Err(Refusal::NotInThisGame) }
    }

    pub(crate) fn is_over(self, now: Instant) -> bool {
        match self {
            Self::Poker(poker) => poker.status().is_over(),
            Self::Quiz(quiz) => quiz.status(now).is_over(),
        }
    }

    pub(crate) fn listing(self, now: Instant) -> GameListing {
        match self {
            Self::Poker(poker) => GameListing::Poker(poker.listing(now)),
            Self::Quiz(quiz) => GameListing::Quiz(quiz.listing(now)),
        }
    }
}

macro_rules! every_game_answers {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $answer:ty;)*) => {
        impl GameState<'_> {
            $(pub(crate) fn $name(self, $($argument: $type),*) -> $answer {
                match self {
                    Self::Poker(game) => game.$name($($argument),*),
                    Self::Quiz(game) => game.$name($($argument),*),
                }
            })*
        }
    };
}

every_game_answers! {
    fn started_at() -> Option<Instant>;
    fn has_entered(player: PlayerId) -> bool;
    fn is_playing(player: PlayerId) -> bool;
    fn check_entry(player: Option<PlayerId>, now: Instant) -> Result<(), Refusal>;
    fn clock_ran_at(then: Instant) -> bool;
    fn clock_untouched_since(since: Instant) -> bool;
}

impl GameListing {
    pub fn poker(&self) -> Option<&Listing> {
        if let Self::Poker(listing) = self { Some(listing) } else { None }
    }

    pub fn quiz(&self) -> Option<&QuizListing> {
        if let Self::Quiz(listing) = self { Some(listing) } else { None }
    }

    pub(crate) fn starts_at(&self) -> Option<Instant> {
        match self {
            Self::Poker(listing) => listing.starts_at,
            Self::Quiz(listing) => listing.started_at,
        }
    }

    pub(crate) fn winners(&self) -> &[PlayerId] {
        match self {
            Self::Poker(listing) => &listing.winners,
            Self::Quiz(listing) => &listing.winners,
        }
    }
}
