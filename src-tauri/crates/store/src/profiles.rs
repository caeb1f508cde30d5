//! What the club has done with a player's record: given it a picture, archived, merged or erased it.

use std::collections::HashMap;
use std::slice;

use gyoji_rules::PlayerId;
use rusqlite::{Connection, params};
use serde::Serialize;
use specta::Type;

use crate::{PictureId, Player, Result, Store, pictures, players};

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    #[default]
    Active,
    /// Left out of lists and searches, and kept in results.
    Archived,
    /// Only a number is left.
    Erased,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Profile {
    pub picture: Option<PictureId>,
    pub presence: Presence,
    pub merged_into: Option<PlayerId>,
}

impl Store {
    /// Anyone who is left out has the default.
    pub fn profiles(&self) -> Result<HashMap<PlayerId, Profile>> {
        let mut query = self.connection.prepare(
            "SELECT id, picture, presence, merged_into FROM players
             WHERE picture IS NOT NULL OR presence != 'active' OR merged_into IS NOT NULL",
        )?;
        let profiles = query.query_map([], |row| {
            let (id, picture, presence, merged_into): (u32, Option<u32>, String, Option<u32>) = row.try_into()?;
            let presence = match presence.as_str() {
                "archived" => Presence::Archived,
                "erased" => Presence::Erased,
                _ => Presence::Active,
            };
            let (picture, merged_into) = (picture.map(PictureId), merged_into.map(PlayerId));
            Ok((PlayerId(id), Profile { picture, presence, merged_into }))
        })?;
        Ok(profiles.collect::<rusqlite::Result<_>>()?)
    }

    /// All or none.
    pub fn save_profiles(&mut self, records: &[(Player, Profile)]) -> Result<()> {
        let transaction = self.connection.savepoint()?;
        records.iter().try_for_each(|(player, profile)| save(&transaction, player, profile))?;
        Ok(transaction.commit()?)
    }

    /// Gives these records the one picture, or none. Their old ones are deleted, unless another record has them too.
    pub fn set_picture_of(&mut self, records: &[PlayerId], bytes: Option<&[u8]>) -> Result<Option<PictureId>> {
        let transaction = self.connection.savepoint()?;
        let picture = bytes.map(|bytes| pictures::add(&transaction, bytes)).transpose()?;
        records.iter().try_for_each(|&record| replace_picture(&transaction, record, picture))?;
        transaction.commit()?;
        Ok(picture)
    }
}

pub(crate) fn save(connection: &Connection, player: &Player, profile: &Profile) -> Result<()> {
    players::save(connection, slice::from_ref(player))?;
    let presence = match profile.presence {
        Presence::Active => "active",
        Presence::Archived => "archived",
        Presence::Erased => "erased",
    };
    connection
        .prepare_cached("UPDATE players SET picture = ?, presence = ?, merged_into = ? WHERE id = ?")?
        .execute(params![profile.picture.map(|id| id.0), presence, profile.merged_into.map(|id| id.0), player.id.0])?;
    Ok(())
}

pub(crate) fn replace_picture(connection: &Connection, player: PlayerId, new: Option<PictureId>) -> Result<()> {
    let old: Option<u32> =
        connection.query_one("SELECT picture FROM players WHERE id = ?", [player.0], |row| row.get(0))?;
    connection.execute("UPDATE players SET picture = ? WHERE id = ?", params![new.map(|id| id.0), player.0])?;
    let is_shared = connection.prepare("SELECT 1 FROM players WHERE picture = ?")?.exists([old])?;
    old.filter(|_| !is_shared).map_or(Ok(()), |old| pictures::remove(connection, PictureId(old)))
}
