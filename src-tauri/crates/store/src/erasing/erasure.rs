//! How to recognise an erased person in any file. It is kept for good, so it holds none of their details.

use std::collections::BTreeSet;

use gyoji_rules::PlayerId;
use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};

use super::inventory::{ImportMark, Inventory, PlayerRecord};
use super::keys::Key;
use crate::Result;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Erasure {
    /// The id that they had when they were erased.
    pub(super) number: PlayerId,
    pub(super) records: BTreeSet<(PlayerId, Key)>,
    /// For the records whose key was made from a name, and so may differ in an older file.
    pub(super) first_steps: Vec<FirstStep>,
    /// The person's pictures. The first release's merges may have left one on another record.
    pub(super) pictures: BTreeSet<PictureMark>,
    /// The imports whose file is named after them.
    pub(super) imports: BTreeSet<ImportMark>,
}

/// The first step of any game that names a player. A file with that step, to the millisecond, shares the club's history
/// up to then, so the id means the same person there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct FirstStep {
    player: PlayerId,
    game: u32,
    game_created_at: i64,
    revision: u32,
    at: i64,
}

/// A picture's id may be another's after a restore, and its bytes may be another player's too. Together they identify
/// it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct PictureMark {
    pub(super) id: u32,
    checksum: u32,
}

impl Erasure {
    /// The person's records in a file, whether or not they are already erased there.
    pub(super) fn records_in<'a>(
        &self,
        connection: &Connection,
        inventory: &'a Inventory,
    ) -> Result<Vec<&'a PlayerRecord>> {
        let mut found = Vec::new();
        let ids: BTreeSet<_> = self.records.iter().map(|(id, _)| id).collect();
        for record in ids.into_iter().filter_map(|id| inventory.records.get(id)) {
            let first_step = self.first_steps.iter().find(|step| step.player == record.id && record.key.is_of_a_name());
            if self.records.contains(&(record.id, record.key))
                || first_step.map_or(Ok(false), |it| it.is_in(connection))?
            {
                found.push(record);
            }
        }
        Ok(found)
    }

    /// The person's pictures that any player in that file has.
    pub(super) fn pictures_in(&self, connection: &Connection, inventory: &Inventory) -> Result<Vec<u32>> {
        let mut found = Vec::new();
        // Where there were keys from the start, a picture is on the records of its owner and of no one else.
        for mark in self.pictures.iter().filter(|_| inventory.club == 0) {
            if PictureMark::read(connection, mark.id)? == Some(*mark) {
                found.push(mark.id);
            }
        }
        Ok(found)
    }

    /// The imports in that file that still hold a file name.
    pub(super) fn imports_in<'a>(&'a self, inventory: &'a Inventory) -> impl Iterator<Item = u32> {
        let named =
            inventory.import_files.iter().filter(|(mark, file)| self.imports.contains(mark) && !is_number(file));
        named.map(|(mark, _)| mark.id)
    }
}

/// What stands for the name of someone who is erased.
pub fn number_of(id: PlayerId) -> String {
    format!("#{}", id.0)
}

pub(super) fn is_number(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|digits| digits.parse::<u32>().is_ok())
}

impl FirstStep {
    /// Every game names a new player in an event that has a `player` or `players`.
    pub(super) fn find(connection: &Connection, player: PlayerId) -> Result<Option<Self>> {
        let sql = "SELECT game, (SELECT created_at FROM games WHERE id = game), revision, at FROM record
            WHERE CASE WHEN instr(entry, ?1) AND json_valid(entry) THEN EXISTS (
                SELECT 1 FROM json_tree(entry) WHERE atom = ?1 AND (key = 'player' OR path LIKE '%.players')
            ) END ORDER BY game, revision LIMIT 1";
        let step = connection.query_one(sql, [player.0], |row| row.try_into()).optional()?;
        Ok(step.map(|(game, game_created_at, revision, at)| Self { player, game, game_created_at, revision, at }))
    }

    fn is_in(&self, connection: &Connection) -> Result<bool> {
        let sql = "SELECT 1 FROM record JOIN games ON id = game WHERE game = ? AND created_at = ? AND revision = ? AND at = ?";
        Ok(connection.prepare_cached(sql)?.exists((self.game, self.game_created_at, self.revision, self.at))?)
    }
}

impl PictureMark {
    pub(super) fn read(connection: &Connection, id: u32) -> Result<Option<Self>> {
        if !connection.column_exists(None, "players", "picture")? {
            return Ok(None);
        }
        let sql = "SELECT bytes FROM pictures WHERE id = ?1 AND EXISTS (SELECT 1 FROM players WHERE picture = ?1)";
        let bytes: Option<Vec<u8>> = connection.query_one(sql, [id], |row| row.get(0)).optional()?;
        Ok(bytes.map(|bytes| Self { id, checksum: crc32fast::hash(&bytes) }))
    }
}
