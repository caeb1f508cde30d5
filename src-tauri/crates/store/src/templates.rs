//! Settings that the director keeps under a name.

use rusqlite::params;

use crate::{FORMAT, Result, Store, StoredGame, decode};

impl Store {
    /// In order of name.
    pub fn templates<G: StoredGame>(&self) -> Result<Vec<(String, G::Setup)>> {
        let mut query =
            self.connection.prepare("SELECT name, format, settings FROM templates WHERE kind = ? ORDER BY name")?;
        query
            .query_and_then([G::KIND], |row| Ok((row.get(0)?, decode(row.get(1)?, &row.get::<_, String>(2)?)?)))?
            .collect()
    }

    /// Replaces a template of the same name.
    pub fn save_template<G: StoredGame>(&mut self, name: &str, settings: &G::Setup) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO templates (kind, name, format, settings) VALUES (?, ?, ?, ?)";
        self.connection.execute(sql, params![G::KIND, name, FORMAT, serde_json::to_string(settings)?])?;
        Ok(())
    }

    pub fn delete_template<G: StoredGame>(&mut self, name: &str) -> Result<()> {
        self.connection.execute("DELETE FROM templates WHERE kind = ? AND name = ?", params![G::KIND, name])?;
        Ok(())
    }
}
