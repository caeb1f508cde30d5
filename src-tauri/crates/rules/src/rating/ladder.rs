//! Everyone's rating. Ratings are never stored: they follow from the results, in the order in which games first finished.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Four, Stakes};
use crate::{Instant, Money, PlayerId, Refusal, Setting};

/// The starting rating and the cap, which apply to the whole club.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RatingScale {
    pub start: u32,
    /// Higher ratings are shown as this. Sums and the leaderboard's order go on without it.
    pub cap: u32,
}

impl Default for RatingScale {
    fn default() -> Self {
        Self { start: 2_500, cap: 5_000 }
    }
}

impl RatingScale {
    pub fn validate(self) -> Result<(), Refusal> {
        Setting::StartingRating.within(self.start, 0..=1_000_000)?;
        Setting::RatingCap.within(self.cap, self.start..=1_000_000)
    }

    fn shown(self, rating: i64) -> i64 {
        rating.min(self.cap.into())
    }
}

/// A finished game, in finishing order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GameResult {
    /// A correction, or an undo and a new finish, leaves this as it was.
    pub first_finished_at: Instant,
    pub players: [PlayerId; 4],
    pub prizes: [Money; 4],
    /// `None` if it was not rated.
    pub stakes: Option<Stakes>,
}

/// One player's rating in one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct Rating {
    /// Uncapped.
    pub before: i64,
    /// `None` unless the game is finished and rated.
    pub change: Option<i64>,
    pub shown_before: i64,
    pub shown_after: i64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct Rank {
    pub player: PlayerId,
    /// Players with equal ratings have the same rank.
    pub rank: u32,
    pub shown: i64,
    /// The number of rated games played.
    pub games: u32,
    pub wins: u32,
    pub last_change: i64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct RatingPoint {
    pub game: u32,
    pub at: Instant,
    pub place: u32,
    pub rating: Rating,
}

#[derive(Debug)]
struct Rung {
    game: u32,
    result: GameResult,
    before: Four<i64>,
    changes: Option<Four<i64>>,
}

#[derive(Debug)]
struct RatedPlayer {
    rating: i64,
    wins: u32,
    /// The rungs of their rated games, each with their place in it from 0.
    games: Vec<(usize, usize)>,
}

#[derive(Debug, Default)]
pub struct RatingLadder {
    scale: RatingScale,
    rungs: Vec<Rung>,
    rung_of: HashMap<u32, usize>,
    rated_players: HashMap<PlayerId, RatedPlayer>,
}

impl RatingLadder {
    pub fn new(scale: RatingScale, results: impl IntoIterator<Item = (u32, GameResult)>) -> Self {
        let mut ladder = Self { scale, ..Self::default() };
        ladder.climb(results.into_iter().collect());
        ladder
    }

    pub fn scale(&self) -> RatingScale {
        self.scale
    }

    pub fn set_scale(&mut self, scale: RatingScale) {
        *self = Self::new(scale, self.rungs.iter().map(|rung| (rung.game, rung.result)));
    }

    /// Adds, corrects or removes a game's result. Only the games from there on are worked out again.
    pub fn set(&mut self, game: u32, result: Option<GameResult>) {
        let old = self.rung_of.get(&game).copied();
        if old.map(|rung| self.rungs[rung].result) == result {
            return;
        }
        let new = result.map(|new| self.rungs.partition_point(|it| order(it.game, &it.result) < order(game, &new)));
        let from = old.into_iter().chain(new).min().unwrap_or(self.rungs.len());
        let mut later = self.descend_to(from);
        later.retain(|(other, _)| *other != game);
        later.extend(result.map(|result| (game, result)));
        self.climb(later);
    }

    /// In a game that is not finished, it is the rating that they have now.
    pub fn rating_in(&self, game: u32, player: PlayerId) -> Rating {
        let rung = self.rung_of.get(&game).map(|&rung| &self.rungs[rung]);
        match rung.and_then(|rung| Some((rung, rung.result.players.iter().position(|&it| it == player)?))) {
            Some((rung, place)) => self.rating_at(rung, place),
            None => self.rating(self.current(player), None),
        }
    }

    /// Everyone who has played a rated game, highest first.
    pub fn ranks(&self) -> Vec<Rank> {
        let mut rated_players: Vec<_> = self.rated_players.iter().collect();
        rated_players.sort_unstable_by_key(|&(&player, rated)| (-rated.rating, player));
        let mut ranks = Vec::with_capacity(rated_players.len());
        for tied in rated_players.chunk_by(|(_, one), (_, other)| one.rating == other.rating) {
            let rank = crate::count(ranks.len()) + 1;
            ranks.extend(tied.iter().map(|&(&player, rated)| {
                let last = rated.games.last().and_then(|&(rung, place)| Some(self.rungs[rung].changes?[place]));
                let (shown, games) = (self.scale.shown(rated.rating), crate::count(rated.games.len()));
                Rank { player, rank, shown, games, wins: rated.wins, last_change: last.unwrap_or(0) }
            }));
        }
        ranks
    }

    /// Their rated games, latest first.
    pub fn history(&self, player: PlayerId) -> impl ExactSizeIterator<Item = RatingPoint> {
        let games = self.rated_players.get(&player).map_or(&[][..], |rated| &rated.games);
        games.iter().rev().map(|&(rung, place)| {
            let rung = &self.rungs[rung];
            let (at, rating) = (rung.result.first_finished_at, self.rating_at(rung, place));
            RatingPoint { game: rung.game, at, place: crate::count(place) + 1, rating }
        })
    }

    fn current(&self, player: PlayerId) -> i64 {
        self.rated_players.get(&player).map_or(self.scale.start.into(), |rated| rated.rating)
    }

    fn rating_at(&self, rung: &Rung, place: usize) -> Rating {
        self.rating(rung.before[place], rung.changes.map(|changes| changes[place]))
    }

    fn rating(&self, before: i64, change: Option<i64>) -> Rating {
        let (shown_before, shown_after) = (self.scale.shown(before), self.scale.shown(before + change.unwrap_or(0)));
        Rating { before, change, shown_before, shown_after }
    }

    fn climb(&mut self, mut results: Vec<(u32, GameResult)>) {
        results.sort_by_key(|(game, result)| order(*game, result));
        for (game, result) in results {
            let (rung, before) = (self.rungs.len(), result.players.map(|player| self.current(player)));
            let changes = result.stakes.map(|stakes| stakes.changes(before));
            for (place, change) in changes.into_iter().flatten().enumerate() {
                let newcomer = RatedPlayer { rating: before[place], wins: 0, games: Vec::new() };
                let rated = self.rated_players.entry(result.players[place]).or_insert(newcomer);
                rated.rating += change;
                rated.wins += u32::from(place == 0);
                rated.games.push((rung, place));
            }
            self.rung_of.insert(game, rung);
            self.rungs.push(Rung { game, result, before, changes });
        }
    }

    /// Takes off the rungs from `from` up, and returns their results.
    fn descend_to(&mut self, from: usize) -> Vec<(u32, GameResult)> {
        let later = self.rungs.split_off(from);
        for rung in later.iter().rev() {
            self.rung_of.remove(&rung.game);
            for (place, player) in rung.result.players.iter().enumerate().filter(|_| rung.changes.is_some()) {
                let Some(rated) = self.rated_players.get_mut(player) else { continue };
                rated.rating = rung.before[place];
                rated.wins -= u32::from(place == 0);
                rated.games.pop();
                if rated.games.is_empty() {
                    self.rated_players.remove(player);
                }
            }
        }
        later.into_iter().map(|rung| (rung.game, rung.result)).collect()
    }
}

fn order(game: u32, result: &GameResult) -> (Instant, u32) {
    (result.first_finished_at, game)
}
