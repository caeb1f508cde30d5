//! All that the players' pages show at one moment, from which each phone's frame is picked.

use std::collections::HashMap;
use std::sync::Arc;

use gyoji_club::rules::PlayerId;
use gyoji_club::{GameId, PhoneView, Region, SeasonId, Whereabouts};
use parking_lot::Mutex;
use serde::Serialize;
use specta::Type;

use super::serialised_once::SerialisedOnce;

/// Far more than every page of every list of a night, and little beside the program's own memory.
const REPLY_BYTES_KEPT: usize = 4_000_000;

pub(crate) struct PhoneSnapshot {
    pub(crate) sequence: u32,
    pub(crate) region: Option<Region>,
    pub(crate) club: String,
    pub(crate) edition: u32,
    /// Those under way, and then those that have just finished.
    pub(crate) games: Vec<PhoneGame>,
    pub(super) replies: Mutex<Replies>,
}

#[derive(Clone)]
pub(crate) struct PhoneGame {
    pub(crate) view: Arc<SerialisedOnce<PhoneView>>,
    pub(crate) is_over: bool,
    /// Of `whereabouts`.
    pub(crate) version: Vec<u32>,
    pub(crate) whereabouts: Arc<HashMap<PlayerId, Whereabouts>>,
    pub(crate) seasons: Vec<(SeasonId, String)>,
}

/// The lists that players have fetched, by request. Each is worked out once, however many phones have it open.
#[derive(Default)]
pub(super) struct Replies {
    by_request: HashMap<String, String>,
    bytes: usize,
}

#[derive(Debug, Serialize, Type)]
pub(crate) struct PlayerFrame {
    region: Option<Region>,
    /// The club's name. It may be empty.
    club: String,
    /// When this changes, lists are fetched again.
    edition: u32,
    games: Vec<ListedGame>,
    /// The one that was asked for, or else the player's own, or else the only one.
    #[specta(type = Option<PhoneView>)]
    game: Option<Arc<SerialisedOnce<PhoneView>>>,
    /// `None` if the player has not entered that game.
    you: Option<Whereabouts>,
    /// Those that the game counts for.
    seasons: Vec<(SeasonId, String)>,
}

#[derive(Debug, Serialize, Type)]
struct ListedGame {
    id: GameId,
    name: String,
    is_over: bool,
    is_yours: bool,
}

impl PhoneGame {
    fn whereabouts_of(&self, player: Option<PlayerId>) -> Option<&Whereabouts> {
        self.whereabouts.get(&player?)
    }
}

impl PhoneSnapshot {
    pub(crate) fn new(sequence: u32, source: &super::frames::PhoneSource, games: Vec<PhoneGame>) -> Self {
        let (region, club) = (source.region.clone(), source.brand.name.clone());
        Self { sequence, region, club, edition: source.edition, games, replies: Mutex::default() }
    }

    pub(crate) fn game(&self, id: GameId) -> Option<&PhoneGame> {
        self.games.iter().find(|game| game.view.id_and_name().0 == id)
    }

    pub(super) fn frame_for(&self, asked: Option<GameId>, player: Option<PlayerId>) -> PlayerFrame {
        let entered = self.games.iter().filter_map(|game| Some((game, game.whereabouts_of(player)?)));
        let own = entered
            .min_by_key(|(game, you)| (game.is_over, you.place.is_some(), you.bag.is_some()))
            .map(|(game, _)| game);
        let only = self.games.first().filter(|_| self.games.len() == 1);
        let game = asked.and_then(|id| self.game(id)).or(own).or(only);
        let games = self.games.iter().map(|game| {
            let (id, name) = game.view.id_and_name();
            ListedGame { id, name: name.into(), is_over: game.is_over, is_yours: game.whereabouts_of(player).is_some() }
        });
        PlayerFrame {
            region: self.region.clone(),
            club: self.club.clone(),
            edition: self.edition,
            games: games.collect(),
            game: game.map(|game| Arc::clone(&game.view)),
            you: game.and_then(|game| game.whereabouts_of(player)).cloned(),
            seasons: game.map(|game| game.seasons.clone()).unwrap_or_default(),
        }
    }

    pub(crate) fn kept_reply(&self, request: &str) -> Option<String> {
        self.replies.lock().by_request.get(request).cloned()
    }

    pub(crate) fn keep_reply(&self, request: String, reply: &str) {
        let mut replies = self.replies.lock();
        replies.bytes += request.len() + reply.len();
        if replies.bytes <= REPLY_BYTES_KEPT {
            replies.by_request.insert(request, reply.into());
        }
    }
}
