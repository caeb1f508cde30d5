//! Settings to start a tournament from. A tournament keeps its own copy, so editing a template never changes it.

use gyoji_rules::mtt::{BuiltInTemplate, Mtt, Settings, StartMode};
use serde::Serialize;
use specta::Type;

use crate::{Club, Result, text};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Template {
    BuiltIn { template: BuiltInTemplate, settings: Settings },
    Saved { name: String, settings: Settings },
}

impl Club {
    /// Each with the next free table number as its first.
    pub fn templates(&self) -> Result<Vec<Template>> {
        let in_the_room = self.live().filter(|look| look.game.circle.is_none());
        let next_free = in_the_room.filter_map(|look| look.mtt.last_table()).max().map_or(1, |last| last + 1);
        let offered = |settings: Settings| Settings { first_table: settings.first_table.max(next_free), ..settings };
        let built_in =
            BuiltInTemplate::ALL.map(|it| Template::BuiltIn { template: it, settings: offered(it.settings()) });
        let saved = self.store.templates::<Mtt>()?.into_iter();
        Ok(built_in
            .into_iter()
            .chain(saved.map(|(name, it)| Template::Saved { name, settings: offered(it) }))
            .collect())
    }

    /// A scheduled time and the first table belong to one night, and are not kept.
    pub fn save_template(&mut self, name: &str, settings: Settings) -> Result<()> {
        let start = if matches!(settings.start, StartMode::AtTime { .. }) { StartMode::ByHand } else { settings.start };
        let settings = Settings { start, first_table: 1, ..settings };
        settings.validate()?;
        self.store.save_template::<Mtt>(&text::name(name)?, &settings)?;
        self.note_change();
        Ok(())
    }

    pub fn delete_template(&mut self, name: &str) -> Result<()> {
        self.store.delete_template::<Mtt>(name)?;
        self.note_change();
        Ok(())
    }
}
