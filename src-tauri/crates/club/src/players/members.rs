//! Adding and editing the club's players.

use std::collections::HashMap;

use gyoji_import::is_odd_name;
use gyoji_rules::{Names, Page, Person, PlayerId, Slice};
use gyoji_sheets::PlayerRow;
use gyoji_store::{PictureId, Player, PlayerDetails, Presence};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Players, PlayersMut};
use crate::roster::{IndexedPlayer, Query, sort_page};
use crate::{Problem, Result, text};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Member {
    pub person: Person,
    pub details: PlayerDetails,
    pub picture: Option<PictureId>,
    pub presence: Presence,
}

/// What the list of players is showing.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize, Type)]
pub struct MemberSearch {
    pub query: String,
    pub is_archive: bool,
}

impl<'a> Players<'a> {
    /// The id of a merged record gives the one that was kept.
    pub fn member(&self, id: PlayerId) -> Member {
        let id = self.roster.survivor(id);
        let profile = self.roster.get(id).map(|listed| listed.profile).unwrap_or_default();
        let (picture, presence) = (profile.picture, profile.presence);
        Member { person: self.roster.person(id), details: self.roster.details(id), picture, presence }
    }

    /// Everyone who is not archived, in order of id.
    pub fn members(&self) -> impl Iterator<Item = Member> + use<'a> {
        let players = *self;
        self.listed(Presence::Active).map(move |listed| players.member(listed.player.id))
    }

    pub fn archived_members(&self) -> impl Iterator<Item = Member> + use<'a> {
        let players = *self;
        self.listed(Presence::Archived).map(move |listed| players.member(listed.player.id))
    }

    /// Those whose name, reading, affiliation or tag matches, in order of reading.
    pub fn search(&self, query: &str, slice: Slice) -> Page<Member> {
        self.search_among(Presence::Active, query, slice)
    }

    pub fn search_archive(&self, query: &str, slice: Slice) -> Page<Member> {
        self.search_among(Presence::Archived, query, slice)
    }

    /// All that the list shows, in its order.
    pub(crate) fn members_found(&self, MemberSearch { query, is_archive }: &MemberSearch) -> Vec<Member> {
        let presence = if *is_archive { Presence::Archived } else { Presence::Active };
        let mut matches = self.sort_keys_of_matches(presence, query);
        matches.sort_unstable();
        matches.into_iter().map(|(_, id)| self.member(id)).collect()
    }

    fn search_among(&self, presence: Presence, query: &str, slice: Slice) -> Page<Member> {
        let mut matches = self.sort_keys_of_matches(presence, query);
        sort_page(&mut matches, slice.offset as usize, slice.limit as usize);
        slice.of(matches, |(_, id)| self.member(id))
    }

    fn sort_keys_of_matches(&self, presence: Presence, query: &str) -> Vec<(&str, PlayerId)> {
        let query = Query::new(query);
        let fits = |listed: &&IndexedPlayer| query.fit(listed, self.roster).is_some() || query.fits_a_label(listed);
        self.listed(presence).filter(fits).map(IndexedPlayer::sort_key).collect()
    }

    fn listed(&self, presence: Presence) -> impl Iterator<Item = &'a IndexedPlayer> + use<'a> {
        self.roster.all(None).filter(move |listed| listed.profile.presence == presence)
    }
}

impl PlayersMut<'_> {
    /// Adds them all or none, in the order given. Each is a new player, even if their name is already in the club.
    pub fn add(&mut self, people: &[PlayerDetails]) -> Result<Vec<Member>> {
        let players = self.roster.assign_ids(None, people.iter().map(text::details).collect::<Result<_>>()?);
        let ids: Vec<PlayerId> = players.iter().map(|player| player.id).collect();
        self.roster.save_players(self.shared, players)?;
        Ok(ids.into_iter().map(|id| self.read().member(id)).collect())
    }

    pub fn edit(&mut self, id: PlayerId, details: &PlayerDetails) -> Result<()> {
        self.roster.check_not_erased(id)?;
        let Player { id, demo_game, .. } = self.roster.get(id).ok_or(Problem::UnknownPlayer { id })?.player;
        self.roster.save_players(self.shared, vec![Player { id, details: text::details(details)?, demo_game }])
    }
}

/// For an export. Some carry their ids, without which an import would have to ask who they are: those of one name and
/// affiliation, and anyone whose name reads like a heading or a total.
pub(crate) fn player_rows(members: Vec<Member>) -> Vec<PlayerRow> {
    let key = |Member { details, .. }: &Member| (text::identity(&details.name), text::identity(&details.affiliation));
    let mut counts = HashMap::new();
    members.iter().for_each(|member| *counts.entry(key(member)).or_insert(0) += 1);
    let row = |member: Member| {
        let number = (counts[&key(&member)] > 1 || is_odd_name(&member.details.name)).then_some(member.person.id.0);
        let PlayerDetails { name, reading, affiliation, note, tags } = member.details;
        PlayerRow { name, reading, affiliation, note, tags, number }
    };
    members.into_iter().map(row).collect()
}
