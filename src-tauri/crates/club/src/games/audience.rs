//! What players may look up on their phones.

use std::collections::HashMap;

use gyoji_rules::poker::{Placing, Seat};
use gyoji_rules::{ByGame, Chips, GameListing, Inspect, Names, Page, Person, PlayerId, Slice, Span, quiz};
use gyoji_store::GameId;
use serde::Serialize;
use specta::Type;

use super::Games;
use super::catalogue::KnownGame;
use crate::Result;
use crate::roster::{Query, sort_page};

/// How long a finished game's result stays on the players' page.
const RESULT_STAYS: Span = Span::minutes(18 * 60);
const FINISHED_GAMES_SHOWN: usize = 12;
const NAMES_OFFERED: usize = 30;

/// Where one player is in a poker game. In a quiz it only says that they have entered.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct Whereabouts {
    /// The old seat while a move is pending.
    pub seat: Option<Seat>,
    pub moving_to: Option<Seat>,
    /// Among the alternates, from 1.
    pub waiting: Option<u32>,
    pub place: Option<u32>,
    pub is_tied: bool,
    /// From the bagging until the next day starts.
    pub bag: Option<Chips>,
}

impl Games<'_> {
    /// Whether it is under way, or has only just finished. Phones are told of no other game.
    pub fn is_tonights(&self, id: GameId) -> bool {
        self.get(id).is_ok_and(|game| self.has_just_finished(game) || (game.listing.is_none() && game.open().is_some()))
    }

    /// Latest first.
    pub fn finished_tonight(&self) -> Vec<GameId> {
        let finished: Vec<_> = self.all().filter(|game| self.has_just_finished(game)).map(|game| game.row.id).collect();
        finished.into_iter().rev().take(FINISHED_GAMES_SHOWN).collect()
    }

    /// A paper that has just been marked, with qualifiers still to call. One that nobody ever reveals stops waiting.
    pub(crate) fn awaits_its_reveal(&self, id: GameId) -> bool {
        let listing = self.get(id).ok().and_then(|game| game.listing.as_ref()?.quiz());
        let paper = listing.filter(|round| round.format.is_none()).and_then(|_| self.snapshot(id).ok());
        paper.is_some_and(|paper| {
            let is_recent = paper.open.record.last_at().is_some_and(|at| paper.now - at < RESULT_STAYS);
            is_recent && paper.state.quiz().is_ok_and(|quiz| quiz.has_players_to_call(paper.now))
        })
    }

    pub fn revision(&self, id: GameId) -> Result<u32> {
        Ok(self.snapshot(id)?.open.record.revision())
    }

    /// It changes whenever [`Self::whereabouts`] may have. An event that awaits its flights follows those that have ended.
    pub fn whereabouts_version(&self, id: GameId) -> Result<Vec<u32>> {
        let has_ended = |game: &GameId| *game == id || self.get(*game).is_ok_and(|it| it.listing.is_some());
        self.with_flights(id).into_iter().filter(has_ended).map(|game| self.revision(game)).collect()
    }

    pub fn whereabouts(&self, id: GameId) -> Result<HashMap<PlayerId, Whereabouts>> {
        let snapshot = self.snapshot(id)?;
        if let ByGame::Quiz(quiz) = snapshot.state {
            // Who is in a round is itself a result until they have been called.
            let shown = quiz.room_view(&snapshot, snapshot.now).tiles.into_iter();
            return Ok(shown.map(|tile| (tile.person.id, Whereabouts::default())).collect());
        }
        if let Some(festival) = self.festival(&snapshot).ok().flatten().filter(|_| self.awaits_flights(&snapshot)) {
            let through = festival.best_bags().into_iter();
            return Ok(through
                .map(|(player, bag)| (player, Whereabouts { bag: Some(bag), ..Default::default() }))
                .collect());
        }
        let is_overnight = snapshot.state.mtt().is_ok_and(|mtt| mtt.is_between_days());
        let everyone = snapshot.poker()?.standings().into_iter().map(|it| {
            let (place, is_tied) = (it.finish.map(|finish| finish.place), it.finish.is_some_and(|finish| finish.tied));
            let (bag, waiting) = (it.stack.filter(|_| is_overnight), it.floor.waiting);
            (it.player, Whereabouts { seat: it.seat, moving_to: it.moving_to, waiting, place, is_tied, bag })
        });
        Ok(everyone.collect())
    }

    /// For a player to pick their own name. It looks only among those who have entered, the likeliest first.
    pub fn entrants_named(&self, id: GameId, typed: &str) -> Result<Vec<Person>> {
        let (snapshot, query) = (self.snapshot(id)?, Query::new(typed));
        let fits = self.whereabouts(id)?.into_keys().filter_map(|player| {
            let listed = self.roster.get(self.roster.survivor(player))?;
            Some((query.fit(listed, self.roster)?, listed.sort_key(), player))
        });
        let mut fits: Vec<_> = fits.collect();
        sort_page(&mut fits, 0, NAMES_OFFERED);
        Ok(fits.into_iter().take(NAMES_OFFERED).map(|(.., player)| snapshot.person(player)).collect())
    }

    /// The places that are decided, best first, with prizes as the room is told them.
    pub fn places(&self, id: GameId, slice: Slice) -> Result<Page<Placing>> {
        let snapshot = self.snapshot(id)?;
        let awards = snapshot.poker()?.room_view(self.roster, snapshot.now).floor.awards;
        let finishes: Vec<_> = snapshot.by_place()?.into_iter().filter_map(|standing| standing.finish).collect();
        Ok(slice.of(finishes, |finish| Placing {
            player: snapshot.person(finish.player),
            place: finish.place,
            tied: finish.tied,
            prize: if awards.is_some() { Default::default() } else { finish.prize },
            award: awards.as_ref().filter(|_| !finish.tied).and_then(|all| all.get(finish.place as usize - 1).cloned()),
        }))
    }

    /// The time of its last step is known only while it is open, so after a restart its start stands in for that.
    fn has_just_finished(&self, game: &KnownGame) -> bool {
        let Some(listing) = game.listing.as_ref().filter(|listing| has_result(listing)) else { return false };
        let last_known = game.open().and_then(|open| open.record.last_at()).or(listing.starts_at());
        last_known.is_some_and(|at| self.shared.now() - at < RESULT_STAYS)
    }
}

/// A round can be completed with no winner, as a drawn match is. A tournament that kept no names has nothing to show.
fn has_result(listing: &GameListing) -> bool {
    match listing {
        GameListing::Poker(game) => !game.winners.is_empty(),
        GameListing::Quiz(round) => round.status == quiz::Status::Completed,
    }
}
