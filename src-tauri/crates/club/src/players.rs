//! Adding and editing the club's players.

use gyoji_rules::{Names, Page, Person, PlayerId, Slice};
use gyoji_store::{PictureId, Player, PlayerDetails, Presence};
use serde::Serialize;
use specta::Type;

use crate::roster::Listed;
use crate::search::{Query, sort_only};
use crate::text;
use crate::{Club, Problem, Result};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Member {
    pub person: Person,
    pub details: PlayerDetails,
    pub picture: Option<PictureId>,
    pub presence: Presence,
}

impl Club {
    /// Always new players, all or none, in the order given.
    pub fn add_players(&mut self, people: &[PlayerDetails]) -> Result<Vec<Member>> {
        let players = self.roster.number(None, people.iter().map(text::details).collect::<Result<_>>()?);
        let ids: Vec<PlayerId> = players.iter().map(|player| player.id).collect();
        self.save_players(players)?;
        Ok(ids.into_iter().map(|id| self.member(id)).collect())
    }

    pub fn edit_player(&mut self, id: PlayerId, details: &PlayerDetails) -> Result<()> {
        self.roster.check_not_erased(id)?;
        let Player { id, demo_game, .. } = self.roster.get(id).ok_or(Problem::UnknownPlayer { id })?.player;
        self.save_players(vec![Player { id, details: text::details(details)?, demo_game }])
    }

    /// The id of a merged record gives the one that was kept.
    pub fn member(&self, id: PlayerId) -> Member {
        let id = self.roster.survivor(id);
        let profile = self.roster.get(id).map(|listed| listed.profile).unwrap_or_default();
        let (picture, presence) = (profile.picture, profile.presence);
        Member { person: self.roster.person(id), details: self.roster.details(id), picture, presence }
    }

    /// Everyone who is not archived, in order of id.
    pub fn members(&self) -> impl Iterator<Item = Member> {
        self.listed(Presence::Active).map(|listed| self.member(listed.player.id))
    }

    pub fn archived_members(&self) -> impl Iterator<Item = Member> {
        self.listed(Presence::Archived).map(|listed| self.member(listed.player.id))
    }

    /// Those whose name, reading, affiliation or tag matches, in order of reading.
    pub fn search_members(&self, query: &str, slice: Slice) -> Page<Member> {
        self.search_among(Presence::Active, query, slice)
    }

    pub fn search_archive(&self, query: &str, slice: Slice) -> Page<Member> {
        self.search_among(Presence::Archived, query, slice)
    }

    fn search_among(&self, presence: Presence, query: &str, slice: Slice) -> Page<Member> {
        let query = Query::new(query);
        let fits = |listed: &&Listed| query.fit(listed, &self.roster).is_some() || query.fits_a_label(listed);
        let mut matches: Vec<_> = self.listed(presence).filter(fits).map(Listed::sort_key).collect();
        sort_only(&mut matches, slice.offset as usize, slice.limit as usize);
        slice.of(matches, |(_, id)| self.member(id))
    }

    fn listed(&self, presence: Presence) -> impl Iterator<Item = &Listed> {
        self.roster.of(None).filter(move |listed| listed.profile.presence == presence)
    }

    fn save_players(&mut self, players: Vec<Player>) -> Result<()> {
        self.store.save_players(&players)?;
        players.into_iter().for_each(|player| self.roster.put(player));
        self.note_change();
        Ok(())
    }
}
