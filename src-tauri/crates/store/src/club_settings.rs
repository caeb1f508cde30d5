//! Constants that belong to the club and to no one game.

use gyoji_rules::rating::RatingScale;
use rusqlite::{Connection, OptionalExtension, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{FORMAT, Result, Store, decode};

const RATING_SCALE: &str = "rating_scale";

impl Store {
    pub fn rating_scale(&self) -> Result<RatingScale> {
        read(&self.connection, RATING_SCALE)
    }

    pub fn save_rating_scale(&mut self, scale: RatingScale) -> Result<()> {
        save(&self.connection, RATING_SCALE, &scale)
    }
}

pub(crate) fn read<T: DeserializeOwned + Default>(connection: &Connection, name: &str) -> Result<T> {
    let sql = "SELECT format, value FROM club_settings WHERE name = ?";
    let stored: Option<(u32, String)> = connection.query_one(sql, [name], |row| row.try_into()).optional()?;
    stored.map_or(Ok(T::default()), |(format, json)| decode(format, &json))
}

pub(crate) fn save(connection: &Connection, name: &str, value: &impl Serialize) -> Result<()> {
    let sql = "INSERT OR REPLACE INTO club_settings (name, format, value) VALUES (?, ?, ?)";
    connection.execute(sql, params![name, FORMAT, serde_json::to_string(value)?])?;
    Ok(())
}
