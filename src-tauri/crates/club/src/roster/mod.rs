//! Who is who: the players in memory, indexed by name. Every other part takes its names from here.
//!
//! A person may have several records, once they are merged. The one that was kept is the survivor, and stands for all
//! of them.

mod query;
mod saving;

use std::collections::{BTreeMap, HashMap};
use std::iter::once;

use gyoji_rules::{Names, Person, PlayerId};
use gyoji_store::{GameId, Player, PlayerDetails, Presence, Profile, Store, StoreError, number_of};

pub(crate) use self::query::{Fit, Query, sort_page};
use crate::text::{Searchable, folded, identity};
use crate::{Problem, Result};

/// Whose players are meant: one demo game's, or with `None` the club's own.
pub(crate) type DemoScope = Option<GameId>;

pub(crate) struct IndexedPlayer {
    pub(crate) player: Player,
    pub(crate) profile: Profile,
    pub(crate) name: Searchable,
    pub(crate) reading: Searchable,
    /// The affiliation and the tags, folded, one a line.
    pub(crate) labels: String,
    sort_key: String,
    identity: String,
}

impl IndexedPlayer {
    pub(crate) fn sort_key(&self) -> (&str, PlayerId) {
        (&self.sort_key, self.player.id)
    }

    /// A copy to change and save.
    pub(crate) fn copy(&self) -> (Player, Profile) {
        (self.player.clone(), self.profile)
    }
}

#[derive(Default)]
pub(crate) struct Roster {
    players: BTreeMap<PlayerId, IndexedPlayer>,
    /// Every record that is not erased.
    by_name: HashMap<DemoScope, HashMap<String, Vec<PlayerId>>>,
    /// The records that were merged into each survivor.
    merged: BTreeMap<PlayerId, Vec<PlayerId>>,
    /// The highest id that anyone has had, whether or not they are still here.
    last_id: u32,
    revision: u32,
}

impl Roster {
    pub(crate) fn read(store: &Store) -> std::result::Result<Self, StoreError> {
        let mut roster = Self { last_id: store.highest_deleted_player()?.0, ..Self::default() };
        let profiles = store.profiles()?;
        for player in store.players()? {
            let profile = profiles.get(&player.id).copied().unwrap_or_default();
            roster.put_with(player, profile);
        }
        Ok(roster)
    }

    /// It changes whenever a name may have.
    pub(crate) fn revision(&self) -> u32 {
        self.revision
    }

    /// The survivor, by any of their ids.
    pub(crate) fn get(&self, id: PlayerId) -> Option<&IndexedPlayer> {
        let listed = self.players.get(&id)?;
        listed.profile.merged_into.map_or(Some(listed), |survivor| self.players.get(&survivor))
    }

    pub(crate) fn survivor(&self, id: PlayerId) -> PlayerId {
        self.get(id).map_or(id, |listed| listed.player.id)
    }

    /// Every id of this person's, the survivor's first.
    pub(crate) fn ids_of(&self, id: PlayerId) -> impl Iterator<Item = PlayerId> {
        let survivor = self.survivor(id);
        once(survivor).chain(self.merged_ids(survivor).iter().copied())
    }

    pub(crate) fn merged_ids(&self, survivor: PlayerId) -> &[PlayerId] {
        self.merged.get(&survivor).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn merged_into(&self, survivor: PlayerId) -> impl Iterator<Item = &IndexedPlayer> {
        self.merged_ids(survivor).iter().filter_map(|id| self.players.get(id))
    }

    /// The people who have more than one record.
    pub(crate) fn survivors(&self) -> impl Iterator<Item = PlayerId> {
        self.merged.keys().copied()
    }

    pub(crate) fn details(&self, id: PlayerId) -> PlayerDetails {
        self.get(id).map(|listed| listed.player.details.clone()).unwrap_or_default()
    }

    pub(crate) fn presence(&self, id: PlayerId) -> Presence {
        self.get(id).map(|listed| listed.profile.presence).unwrap_or_default()
    }

    pub(crate) fn check_not_erased(&self, id: PlayerId) -> Result<()> {
        if self.presence(id) == Presence::Erased { Err(Problem::PlayerErased { id }.into()) } else { Ok(()) }
    }

    /// One of the club's own, and not a demo's.
    pub(crate) fn own_member(&self, id: PlayerId) -> Result<&IndexedPlayer> {
        Ok(self.get(id).filter(|it| it.player.demo_game.is_none()).ok_or(Problem::UnknownPlayer { id })?)
    }

    /// One of the club's own who is not erased.
    pub(crate) fn unerased_member(&self, id: PlayerId) -> Result<&IndexedPlayer> {
        self.check_not_erased(id)?;
        self.own_member(id)
    }

    pub(crate) fn sort_key(&self, id: PlayerId) -> (&str, PlayerId) {
        self.get(id).map_or(("", id), IndexedPlayer::sort_key)
    }

    /// Each person once, in order of id, with the archived but not the erased.
    pub(crate) fn all(&self, scope: DemoScope) -> impl Iterator<Item = &IndexedPlayer> {
        self.all_with_erased(scope).filter(|listed| listed.profile.presence != Presence::Erased)
    }

    pub(crate) fn all_with_erased(&self, scope: DemoScope) -> impl Iterator<Item = &IndexedPlayer> {
        self.players.values().filter(move |it| it.player.demo_game == scope && it.profile.merged_into.is_none())
    }

    /// The survivors who have a record of this name.
    pub(crate) fn named(&self, scope: DemoScope, name: &str) -> Vec<PlayerId> {
        let mut people: Vec<_> =
            self.with_identity(scope, &identity(name)).iter().map(|&id| self.survivor(id)).collect();
        people.sort_unstable();
        people.dedup();
        people
    }

    pub(crate) fn has_namesake(&self, id: PlayerId) -> bool {
        self.get(id).is_some_and(|listed| self.namesakes(listed).next().is_some())
    }

    /// Gives new players the next ids. They join the roster only once they are stored.
    pub(crate) fn assign_ids(&self, scope: DemoScope, people: Vec<PlayerDetails>) -> Vec<Player> {
        let ids = self.last_id + 1..;
        ids.zip(people).map(|(id, details)| Player { id: PlayerId(id), details, demo_game: scope }).collect()
    }

    /// Removes them in one pass over the index. None of them may be part of a merge.
    fn forget_all(&mut self, leavers: &[PlayerId]) {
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

    fn put(&mut self, player: Player) {
        let profile = self.players.get(&player.id).map(|old| old.profile).unwrap_or_default();
        self.put_with(player, profile);
    }

    fn put_with(&mut self, player: Player, profile: Profile) {
        self.revision = self.revision.wrapping_add(1);
        let id = player.id;
        self.last_id = self.last_id.max(id.0);
        self.forget(id);
        let PlayerDetails { name, reading, affiliation, tags, .. } = &player.details;
        let (identity, name, reading) = (identity(name), Searchable::new(name), Searchable::new(reading));
        let sort_key = if reading.text.is_empty() { name.sort_key() } else { reading.sort_key() };
        let labels = once(affiliation).chain(tags).map(|label| folded(label)).collect::<Vec<_>>().join("\n");
        if profile.presence != Presence::Erased {
            self.by_name.entry(player.demo_game).or_default().entry(identity.clone()).or_default().push(id);
        }
        if let Some(survivor) = profile.merged_into {
            let records = self.merged.entry(survivor).or_default();
            records.insert(records.partition_point(|&other| other < id), id);
        }
        self.players.insert(id, IndexedPlayer { player, profile, name, reading, labels, sort_key, identity });
    }

    /// Removes one record, but not those that were merged into it.
    fn forget(&mut self, id: PlayerId) {
        let Some(old) = self.players.remove(&id) else { return };
        if let Some(namesakes) = self.by_name.get_mut(&old.player.demo_game).and_then(|it| it.get_mut(&old.identity)) {
            namesakes.retain(|&namesake| namesake != id);
        }
        if let Some(survivor) = old.profile.merged_into
            && let Some(records) = self.merged.get_mut(&survivor)
        {
            records.retain(|&record| record != id);
            if records.is_empty() {
                self.merged.remove(&survivor);
            }
        }
    }

    pub(crate) fn forget_demo(&mut self, game: GameId) {
        self.players.retain(|_, listed| listed.player.demo_game != Some(game));
        self.by_name.remove(&Some(game));
    }

    /// The other people who go by this one's name.
    fn namesakes(&self, listed: &IndexedPlayer) -> impl Iterator<Item = &IndexedPlayer> {
        let own = listed.player.id;
        let others = self.with_identity(listed.player.demo_game, &listed.identity).iter().filter(move |&&id| id != own);
        others.filter_map(|id| self.players.get(id)).filter(|other| other.profile.merged_into.is_none())
    }

    fn with_identity(&self, scope: DemoScope, identity: &str) -> &[PlayerId] {
        self.by_name.get(&scope).and_then(|names| names.get(identity)).map_or(&[], Vec::as_slice)
    }
}

impl Names for Roster {
    /// Namesakes are told apart by affiliation, or failing that by their number in the club. The id stays as given,
    /// since it is the one that a game's commands take.
    fn person(&self, id: PlayerId) -> Person {
        let Some(listed) = self.get(id) else { return Person { id, name: number_of(id) } };
        let PlayerDetails { name, affiliation, .. } = &listed.player.details;
        let mut others = self.namesakes(listed).peekable();
        let name = if others.peek().is_none() {
            name.clone()
        } else if affiliation.is_empty() || others.any(|other| other.player.details.affiliation == *affiliation) {
            format!("{name} {}", number_of(listed.player.id))
        } else {
            format!("{name} ({affiliation})")
        };
        Person { id, name }
    }
}
