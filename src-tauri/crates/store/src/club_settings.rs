//! Constants that belong to the club and to no one game.

use gyoji_rules::sng::RatingScale;
use rusqlite::{OptionalExtension, params};

use crate::{FORMAT, Result, Store, decode};

const RATING_SCALE: &str = "rating_scale";

impl Store {
    pub fn rating_scale(&self) -> Result<RatingScale> {
        let sql = "SELECT format, value FROM club_settings WHERE name = ?";
        let stored: Option<(u32, String)> =
            self.connection.query_one(sql, [RATING_SCALE], |row| row.try_into()).optional()?;
        stored.map_or(Ok(RatingScale::default()), |(format, json)| decode(format, &json))
    }

    pub fn save_rating_scale(&mut self, scale: RatingScale) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO club_settings (name, format, value) VALUES (?, ?, ?)";
        self.connection.execute(sql, params![RATING_SCALE, FORMAT, serde_json::to_string(&scale)?])?;
        Ok(())
    }
}
