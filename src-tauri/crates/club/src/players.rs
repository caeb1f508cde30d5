//! Adding, editing and importing the club's players.

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use gyoji_rules::{Names, Page, Person, PlayerId, Slice};
use gyoji_sheets::{MAX_ROSTER_BYTES, RosterRow, read_roster};
use gyoji_store::{Player, PlayerDetails};
use serde::Serialize;
use specta::Type;

use crate::roster::Listed;
use crate::search::Query;
use crate::text::{self, identity};
use crate::{Club, Problem, Result};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Member {
    pub person: Person,
    pub details: PlayerDetails,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ImportSummary {
    pub added: usize,
    /// Rows for someone who is in the club already, or higher up in the file.
    pub matched: usize,
    /// Rows with no name.
    pub skipped: usize,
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

    /// Whole or not at all. The same name and affiliation is the same person, so importing twice adds nobody.
    pub fn import_players(&mut self, path: &Path) -> Result<ImportSummary> {
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(MAX_ROSTER_BYTES + 1).read_to_end(&mut bytes));
        read.map_err(|error| Problem::file(path, &error))?;
        let list = read_roster(&bytes)?;

        let key = |details: &PlayerDetails| (identity(&details.name), identity(&details.affiliation));
        let mut known: HashSet<_> = self.roster.of(None).map(|listed| key(&listed.player.details)).collect();
        let rows = list.rows.len();
        let people = list.rows.into_iter().map(|RosterRow { name, reading, affiliation, note, tags, .. }| {
            PlayerDetails { name, reading, affiliation, note, tags }
        });
        let strangers: Vec<PlayerDetails> = people.filter(|details| known.insert(key(details))).collect();
        let added = self.add_players(&strangers)?.len();
        Ok(ImportSummary { added, matched: rows - added, skipped: list.skipped_lines.len() })
    }

    fn save_players(&mut self, players: Vec<Player>) -> Result<()> {
        self.store.save_players(&players)?;
        players.into_iter().for_each(|player| self.roster.put(player));
        self.note_change();
        Ok(())
    }
}
