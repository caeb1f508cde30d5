//! The players in memory, indexed for names and search.

use std::collections::{BTreeMap, HashMap};

use gyoji_rules::{Names, Person, PlayerId};
use gyoji_store::{GameId, Player, PlayerDetails};

use crate::text::{Searchable, identity};

/// The club's own players, or those of one demo night.
pub(crate) type Circle = Option<GameId>;

pub(crate) struct Listed {
    pub(crate) player: Player,
    pub(crate) name: Searchable,
    pub(crate) reading: Searchable,
    sort_key: String,
    identity: String,
}

impl Listed {
    pub(crate) fn sort_key(&self) -> (&str, PlayerId) {
        (&self.sort_key, self.player.id)
    }
}

#[derive(Default)]
pub(crate) struct Roster {
    players: BTreeMap<PlayerId, Listed>,
    by_name: HashMap<Circle, HashMap<String, Vec<PlayerId>>>,
    /// The highest id that anyone has had, whether or not they are still here.
    last_id: u32,
}

impl Roster {
    pub(crate) fn new(players: Vec<Player>) -> Self {
        let mut roster = Self::default();
        players.into_iter().for_each(|player| roster.put(player));
        roster
    }

    pub(crate) fn get(&self, id: PlayerId) -> Option<&Listed> {
        self.players.get(&id)
    }

    pub(crate) fn details(&self, id: PlayerId) -> PlayerDetails {
        self.get(id).map(|listed| listed.player.details.clone()).unwrap_or_default()
    }

    pub(crate) fn sort_key(&self, id: PlayerId) -> (&str, PlayerId) {
        self.get(id).map_or(("", id), Listed::sort_key)
    }

    /// In order of id.
    pub(crate) fn of(&self, circle: Circle) -> impl Iterator<Item = &Listed> {
        self.players.values().filter(move |listed| listed.player.demo_game == circle)
    }

    pub(crate) fn named(&self, circle: Circle, name: &str) -> &[PlayerId] {
        self.with_identity(circle, &identity(name))
    }

    pub(crate) fn has_namesake(&self, id: PlayerId) -> bool {
        self.get(id).is_some_and(|listed| self.with_identity(listed.player.demo_game, &listed.identity).len() > 1)
    }

    /// Gives new players the next ids. They join the roster only once they are stored.
    pub(crate) fn number(&self, circle: Circle, people: Vec<PlayerDetails>) -> Vec<Player> {
        let ids = self.last_id + 1..;
        ids.zip(people).map(|(id, details)| Player { id: PlayerId(id), details, demo_game: circle }).collect()
    }

    /// No new player gets this id or a lower one.
    pub(crate) fn reserve(&mut self, id: PlayerId) {
        self.last_id = self.last_id.max(id.0);
    }

    pub(crate) fn forget(&mut self, leavers: &[PlayerId]) {
        for id in leavers {
            self.players.remove(id);
        }
        for names in self.by_name.values_mut() {
            names.retain(|_, namesakes| {
                namesakes.retain(|id| self.players.contains_key(id));
                !namesakes.is_empty()
            });
        }
    }

    pub(crate) fn put(&mut self, player: Player) {
        self.reserve(player.id);
        let (id, names) = (player.id, self.by_name.entry(player.demo_game).or_default());
        if let Some(namesakes) = self.players.get(&id).and_then(|old| names.get_mut(&old.identity)) {
            namesakes.retain(|&namesake| namesake != id);
        }
        let PlayerDetails { name, reading, .. } = &player.details;
        let (identity, name, reading) = (identity(name), Searchable::new(name), Searchable::new(reading));
        let sort_key = if reading.text.is_empty() { name.sort_key() } else { reading.sort_key() };
        names.entry(identity.clone()).or_default().push(id);
        self.players.insert(id, Listed { player, name, reading, sort_key, identity });
    }

    pub(crate) fn forget_demo(&mut self, game: GameId) {
        self.players.retain(|_, listed| listed.player.demo_game != Some(game));
        self.by_name.remove(&Some(game));
    }

    fn with_identity(&self, circle: Circle, identity: &str) -> &[PlayerId] {
        self.by_name.get(&circle).and_then(|names| names.get(identity)).map_or(&[], Vec::as_slice)
    }
}

impl Names for Roster {
    /// Namesakes are told apart by affiliation, or failing that by their number in the club.
    fn person(&self, id: PlayerId) -> Person {
        let Some(listed) = self.get(id) else { return Person { id, name: format!("#{}", id.0) } };
        let PlayerDetails { name, affiliation, .. } = &listed.player.details;
        let namesakes = self.with_identity(listed.player.demo_game, &listed.identity);
        let mut others = namesakes.iter().filter(|&&other| other != id).filter_map(|&other| self.get(other));
        let name = if namesakes.len() < 2 {
            name.clone()
        } else if affiliation.is_empty() || others.any(|other| other.player.details.affiliation == *affiliation) {
            format!("{name} #{}", id.0)
        } else {
            format!("{name} ({affiliation})")
        };
        Person { id, name }
    }
}
