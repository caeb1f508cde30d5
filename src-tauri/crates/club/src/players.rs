//! Adding and editing the club's players.

use gyoji_rules::{Names, Page, Person, PlayerId, Slice};
use gyoji_store::{Player, PlayerDetails};
use serde::Serialize;
use specta::Type;

use crate::roster::Listed;
use crate::search::Query;
use crate::text;
use crate::{Club, Problem, Result};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Member {
    pub person: Person,
    pub details: PlayerDetails,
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
        let demo_game = self.roster.get(id).ok_or(Problem::UnknownPlayer { id })?.player.demo_game;
        self.save_players(vec![Player { id, details: text::details(details)?, demo_game }])
    }

    pub fn member(&self, id: PlayerId) -> Member {
        Member { person: self.roster.person(id), details: self.roster.details(id) }
    }

    /// Everyone, in order of id.
    pub fn members(&self) -> impl Iterator<Item = Member> {
        self.roster.of(None).map(|listed| self.member(listed.player.id))
    }

    /// Those who match, in order of reading.
    pub fn search_members(&self, query: &str, slice: Slice) -> Page<Member> {
        let query = Query::new(query);
        let mut matches: Vec<&Listed> = self.roster.of(None).filter(|listed| query.fit(listed).is_some()).collect();
        matches.sort_unstable_by_key(|listed| listed.sort_key());
        slice.of(matches, |listed| self.member(listed.player.id))
    }

    fn save_players(&mut self, players: Vec<Player>) -> Result<()> {
        self.store.save_players(&players)?;
        players.into_iter().for_each(|player| self.roster.put(player));
        self.note_change();
        Ok(())
    }
}
