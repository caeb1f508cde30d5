//! What players may look up on their phones.

use std::collections::HashMap;

use gyoji_rules::mtt::{Festival, Mtt};
use gyoji_rules::poker::{Placing, PokerGame, Seat, Status};
use gyoji_rules::quiz::Quiz;
use gyoji_rules::{ByGame, Chips, GameListing, Inspect, Names, Page, Person, PlayerId, Slice, Span, quiz};
use gyoji_store::GameId;
use serde::Serialize;
use specta::Type;

use super::Games;
use super::known_games::KnownGame;
use crate::Result;
use crate::roster::{Query, sort_page};

/// How long a finished game's result stays on the players' page.
const RESULT_STAYS: Span = Span::minutes(18 * 60);
const FINISHED_GAMES_SHOWN: usize = 12;
const NAMES_OFFERED: usize = 30;

/// Where one player is in a poker game. In a quiz it only says that they have entered.
#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Whereabouts {
    /// As it is now. A phone keeps an id, whose name may have been corrected, or which a restore has given to another.
    pub name: String,
    /// The old seat while a move is pending.
    pub seat: Option<Seat>,
    pub moving_to: Option<Seat>,
    /// Among the alternates, from 1.
    pub waiting: Option<u32>,
    pub place: Option<u32>,
    pub is_tied: bool,
    /// From the bagging until the next day starts.
    pub bag: Option<Chips>,
    /// In a shootout, until the next round is drawn.
    pub has_won_table: bool,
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

    /// A paper that has just been marked, and whose ranking is held back. One that nobody ever reveals stops waiting.
    pub(crate) fn awaits_its_reveal(&self, id: GameId) -> bool {
        let listing = self.get(id).ok().and_then(|game| game.listing.as_ref()?.quiz());
        let paper = listing.filter(|round| round.format.is_none()).and_then(|_| self.snapshot(id).ok());
        paper.is_some_and(|paper| {
            let is_recent = paper.open.record.last_at().is_some_and(|at| paper.now - at < RESULT_STAYS);
            is_recent && paper.state.quiz().is_ok_and(Quiz::holds_ranking_back)
        })
    }

    pub fn revision(&self, id: GameId) -> Result<u32> {
        Ok(self.snapshot(id)?.open.record.revision())
    }

    /// It changes whenever [`Self::whereabouts`] may have. An event that awaits its flights follows those that have ended.
    pub fn whereabouts_version(&self, id: GameId) -> Result<Vec<u32>> {
        let has_ended = |game: &GameId| *game == id || self.get(*game).is_ok_and(|it| it.listing.is_some());
        let revisions = self.with_flights(id).into_iter().filter(has_ended).map(|game| self.revision(game));
        revisions.chain([Ok(self.roster.revision())]).collect()
    }

    pub fn whereabouts(&self, id: GameId) -> Result<HashMap<PlayerId, Whereabouts>> {
        let snapshot = self.snapshot(id)?;
        if let ByGame::Quiz(quiz) = snapshot.state {
            // Who is in a round is itself a result until they have been called.
            let shown = quiz.room_view(&snapshot, snapshot.now).tiles.into_iter();
            return Ok(shown.map(|tile| (tile.person.id, Whereabouts::of(tile.person))).collect());
        }
        if let Some(festival) = self.festival(&snapshot).ok().flatten().filter(|_| self.awaits_flights(&snapshot)) {
            return Ok(after_flights(&festival, self.roster));
        }
        let is_overnight = snapshot.state.mtt().is_ok_and(Mtt::is_between_days);
        let table_winners = snapshot.state.mtt().map(Mtt::table_winners).unwrap_or_default();
        let everyone = snapshot.poker()?.standings().into_iter().map(|it| {
            let whereabouts = Whereabouts {
                name: self.roster.person(it.player).name,
                seat: it.seat,
                moving_to: it.moving_to,
                waiting: it.floor.waiting,
                place: it.finish.map(|finish| finish.place),
                is_tied: it.finish.is_some_and(|finish| finish.tied),
                bag: it.stack.filter(|_| is_overnight),
                has_won_table: table_winners.contains(&it.player),
            };
            (it.player, whereabouts)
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

impl Whereabouts {
    fn of(Person { name, .. }: Person) -> Self {
        Self { name, ..Self::default() }
    }
}

/// Everyone who played a flight that has ended: through with their best bag, or else out, with their place in it.
fn after_flights(festival: &Festival, names: &dyn Names) -> HashMap<PlayerId, Whereabouts> {
    let ended = festival.flights.iter().filter(|flight| flight.mtt.status() == Status::Bagged);
    let finishes = ended.flat_map(|flight| flight.mtt.standings()).filter_map(|standing| standing.finish);
    let out = finishes.map(|finish| (finish.player, Some(finish.place), None));
    let through = festival.best_bags().into_iter().map(|(player, bag)| (player, None, Some(bag)));
    let everyone = out.chain(through);
    everyone
        .map(|(player, place, bag)| (player, Whereabouts { place, bag, ..Whereabouts::of(names.person(player)) }))
        .collect()
}

/// A round can be completed with no winner, as a drawn match is. A tournament that kept no names has nothing to show.
fn has_result(listing: &GameListing) -> bool {
    match listing {
        GameListing::Poker(game) => !game.winners.is_empty(),
        GameListing::Quiz(round) => round.status == quiz::Status::Completed,
    }
}
