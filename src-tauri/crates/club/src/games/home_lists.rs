//! The lists of games on the home screen.

use std::cmp::Reverse;

use gyoji_rules::{ClockView, Countdown, GameListing, Instant, Names, Page, Person, Slice, Span};
use gyoji_store::{GameId, GameRow};
use serde::Serialize;
use specta::Type;

use super::Games;
use super::snapshot::GameSnapshot;

const WINNERS_NAMED: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct GameSummary {
    pub id: GameId,
    pub name: String,
    pub created_at: Instant,
    pub is_demo: bool,
    /// `None` if the game cannot be read.
    pub listing: Option<GameListing>,
    /// The first few. The listing has them all.
    pub winners: Vec<Person>,
    /// The name of the contest that a quiz is a round of, or of the event that a tournament is a flight of.
    pub contest: Option<String>,
    /// A poker game's clock, once started and until it is over.
    pub clock: Option<ClockView>,
    /// A quiz round's time, until it is over.
    pub time_left: Option<Countdown>,
    /// Add this to the club's time to read the clock.
    pub ahead: Span,
}

impl Games<'_> {
    /// What is running or coming, oldest first.
    pub fn live(&self) -> Vec<GameSummary> {
        let summaries = self.unfinished().map(|snapshot| GameSummary {
            clock: snapshot
                .poker()
                .ok()
                .filter(|it| it.started_at().is_some())
                .map(|poker| poker.clock_view(snapshot.now)),
            time_left: snapshot.state.quiz().ok().and_then(|quiz| quiz.countdown(snapshot.now)),
            ahead: snapshot.open.ahead,
            ..self.summary(snapshot.row, Some(self.live_listing(&snapshot)))
        });
        summaries.collect()
    }

    /// What is over or unreadable, latest first.
    pub fn past(&self, slice: Slice) -> Page<GameSummary> {
        let past = self.all().filter(|game| game.listing.is_some() || game.open().is_none());
        let mut past: Vec<_> = past.collect();
        past.sort_by_key(|game| {
            let played_at = game.listing.as_ref().and_then(GameListing::starts_at);
            Reverse((played_at.unwrap_or(game.row.created_at), game.row.id))
        });
        slice.of(past, |game| self.summary(&game.row, game.listing.clone()))
    }

    fn live_listing(&self, snapshot: &GameSnapshot) -> GameListing {
        let mut listing = snapshot.state.listing(snapshot.now);
        if let (GameListing::Poker(listing), true) = (&mut listing, self.awaits_flights(snapshot)) {
            self.festival(snapshot).into_iter().flatten().for_each(|festival| festival.complete_listing(listing));
        }
        listing
    }

    pub(super) fn summary(&self, row: &GameRow, listing: Option<GameListing>) -> GameSummary {
        GameSummary {
            id: row.id,
            name: row.name.clone(),
            created_at: row.created_at,
            is_demo: row.is_demo,
            winners: (listing.iter().flat_map(GameListing::winners).take(WINNERS_NAMED))
                .map(|&winner| self.roster.person(winner))
                .collect(),
            listing,
            contest: self.contest_name(row).or_else(|| self.event_name(row)),
            clock: None,
            time_left: None,
            ahead: Span::ZERO,
        }
    }
}
