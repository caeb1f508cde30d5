//! Who is in a file, and which files they were imported from. It reads every version.

use std::collections::{BTreeMap, HashSet};

use gyoji_rules::PlayerId;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::Erasure;
use super::keys::Key;
use crate::Result;

pub(super) struct Inventory {
    /// The club's key, or 0 if it was created before clubs had keys.
    pub(super) club: i64,
    /// Without the players of demos.
    pub(super) records: BTreeMap<PlayerId, PlayerRecord>,
    pub(super) import_files: Vec<(ImportMark, String)>,
}

pub(super) struct PlayerRecord {
    pub(super) id: PlayerId,
    pub(super) key: Key,
    pub(super) name: String,
    pub(super) reading: String,
    pub(super) affiliation: String,
    pub(super) picture: Option<u32>,
    pub(super) merged_into: Option<PlayerId>,
    pub(super) is_erased: bool,
}

/// Identifies one import in every copy of one club's data.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct ImportMark {
    club: i64,
    pub(super) id: u32,
    at: i64,
}

impl Inventory {
    pub(super) fn read(connection: &Connection) -> Result<Self> {
        let has_keys = connection.table_exists(None, "player_keys")?;
        let club = if has_keys { "SELECT coalesce(max(key), 0) FROM club_key" } else { "SELECT 0" };
        let club = connection.query_one(club, [], |row| row.get(0))?;

        let key = if has_keys { "(SELECT key FROM player_keys WHERE player = id)" } else { "NULL" };
        let has_profiles = connection.column_exists(None, "players", "presence")?;
        let profile = if has_profiles { "picture, merged_into, presence = 'erased'" } else { "NULL, NULL, 0" };
        let sql =
            format!("SELECT id, {key}, name, reading, affiliation, {profile} FROM players WHERE demo_game IS NULL");
        let mut query = connection.prepare(&sql)?;
        let records = query.query_map([], |row| {
            let (id, key, name, reading, affiliation, picture, merged_into, is_erased) = row.try_into()?;
            let (id, name): (_, String) = (PlayerId(id), name);
            let key = Option::map_or_else(key, || Key::of_name(&name), Key);
            let merged_into = Option::map(merged_into, PlayerId);
            Ok((id, PlayerRecord { id, key, name, reading, affiliation, picture, merged_into, is_erased }))
        })?;
        let records = records.collect::<rusqlite::Result<_>>()?;

        let mut import_files = Vec::new();
        if connection.table_exists(None, "imports")? {
            let mut query = connection.prepare("SELECT id, at, file FROM imports WHERE file IS NOT NULL")?;
            let files =
                query.query_map([], |row| Ok((ImportMark { club, id: row.get(0)?, at: row.get(1)? }, row.get(2)?)))?;
            import_files = files.collect::<rusqlite::Result<_>>()?;
        }
        Ok(Self { club, records, import_files })
    }

    /// The records of each erased person whom `erasures` do not cover, the kept one first.
    pub(super) fn erased_apart_from(&self, erasures: &[Erasure]) -> Vec<Vec<PlayerId>> {
        let covered: HashSet<_> = erasures.iter().flat_map(|erasure| &erasure.records).collect();
        let mut people: BTreeMap<PlayerId, Vec<PlayerId>> = BTreeMap::new();
        for record in self.records.values().filter(|it| it.is_erased && !covered.contains(&(it.id, it.key))) {
            let kept = record.merged_into.unwrap_or(record.id);
            people.entry(kept).or_insert_with(|| vec![kept]).extend(record.merged_into.map(|_| record.id));
        }
        people.into_values().collect()
    }
}
