//! Settings that the director keeps under a name.

use rusqlite::params;

use crate::{FORMAT, Result, Store, StoredGame, decode};

impl Store {
    /// In order of name. One that cannot be read is passed over, since no tournament can be made without this list.
    pub fn templates<G: StoredGame>(&self) -> Result<Vec<(String, G::Setup)>> {
        let mut query =
            self.connection.prepare("SELECT name, format, settings FROM templates WHERE kind = ? ORDER BY name")?;
        let templates = query.query_map([G::KIND], |row| {
            let (name, format, json): (String, u32, String) = row.try_into()?;
            Ok(decode(format, &json).ok().map(|settings| (name, settings)))
        })?;
        Ok(templates.filter_map(rusqlite::Result::transpose).collect::<rusqlite::Result<_>>()?)
    }

    /// A template that cannot be read counts too. `kind` is a [`StoredGame::KIND`].
    pub fn has_template(&self, kind: &str, name: &str) -> Result<bool> {
        Ok(self.connection.prepare("SELECT 1 FROM templates WHERE kind = ? AND name = ?")?.exists([kind, name])?)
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
