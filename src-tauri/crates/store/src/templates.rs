//! Settings that the director keeps under a name.

use gyoji_rules::{Game, GameKind};
use rusqlite::params;

use crate::{FORMAT, Result, Store, decode};

impl Store {
    /// In order of name. One that cannot be read is passed over, since no tournament can be made without this list.
    pub fn templates<G: Game>(&self) -> Result<Vec<(String, G::Setup)>> {
        let mut query =
            self.connection.prepare("SELECT name, format, settings FROM templates WHERE kind = ? ORDER BY name")?;
        let templates = query.query_map([G::KIND.name()], |row| {
            let (name, format, json): (String, u32, String) = row.try_into()?;
            Ok(decode(format, &json).ok().map(|settings| (name, settings)))
        })?;
        Ok(templates.filter_map(rusqlite::Result::transpose).collect::<rusqlite::Result<_>>()?)
    }

    /// A template that cannot be read counts too.
    pub fn has_template(&self, kind: GameKind, name: &str) -> Result<bool> {
        Ok(self
            .connection
            .prepare("SELECT 1 FROM templates WHERE kind = ? AND name = ?")?
            .exists([kind.name(), name])?)
    }

    /// Replaces a template of the same name.
    pub fn save_template<G: Game>(&mut self, name: &str, settings: &G::Setup) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO templates (kind, name, format, settings) VALUES (?, ?, ?, ?)";
        self.connection.execute(sql, params![G::KIND.name(), name, FORMAT, serde_json::to_string(settings)?])?;
        Ok(())
    }

    pub fn delete_template(&mut self, kind: GameKind, name: &str) -> Result<()> {
        self.connection.execute("DELETE FROM templates WHERE kind = ? AND name = ?", params![kind.name(), name])?;
        Ok(())
    }
}
