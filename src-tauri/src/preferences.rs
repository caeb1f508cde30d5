//! What is remembered between launches and may be lost. Nothing here is part of a tournament.

use std::path::Path;
use std::sync::Arc;

use gyoji_club::rules::Currency;
use gyoji_club::{ExportFormat, GameId, GameSummary, Language, LastSeen, Paper, Season};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use specta::Type;
use tauri::{AppHandle, Wry};
use tauri_plugin_store::{Store, StoreBuilder};

use crate::windows::desk::Place;
use crate::windows::projectors::Projector;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub(crate) struct Preferences {
    /// `None` follows the system, as do `paper` and `currency`.
    pub(crate) language: Option<Language>,
    pub(crate) paper: Option<Paper>,
    /// Offered for the next tournament.
    currency: Option<Currency>,
    /// For each kind of game, the id that the desk gives the template last used.
    #[serde(default)]
    templates: LastTemplates,
    /// Whether the last Sit & Go was switched to rated or unrated.
    #[serde(default)]
    rated: Option<bool>,
    /// The last one chosen.
    #[serde(default)]
    export_format: Option<ExportFormat>,
    pub(crate) theme: Theme,
    /// From 0 to 100.
    volume: u8,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: None,
            paper: None,
            currency: None,
            templates: LastTemplates::default(),
            rated: None,
            export_format: None,
            theme: Theme::Dark,
            volume: 80,
        }
    }
}

#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
struct LastTemplates {
    mtt: Option<String>,
    sng: Option<String>,
    quiz: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Theme {
    Dark,
    Light,
}

/// What is on the screens, so that a restart brings back the same night.
#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stage {
    pub(crate) game: Option<GameId>,
    pub(crate) projectors: Vec<Projector>,
}

impl Stage {
    /// After a restore: the desk goes home, and projectors keep the games that are still being played and the
    /// seasons that are still there. Any other id would come to mean the next one that is made.
    pub(crate) fn keep_to(&mut self, live: &[GameSummary], seasons: &[Season]) {
        self.game = None;
        for projector in &mut self.projectors {
            projector.games.retain(|&shown| live.iter().any(|game| game.id == shown));
            projector.season.take_if(|shown| !seasons.iter().any(|season| season.id == *shown));
        }
    }

    /// Puts a game in the place of the one on the desk, there and on every projector that shows it.
    pub(crate) fn go_on_to(&mut self, game: GameId) {
        let earlier = self.game.replace(game);
        for projector in self.projectors.iter_mut().filter(|projector| !projector.games.contains(&game)) {
            projector.games.iter_mut().filter(|shown| Some(**shown) == earlier).for_each(|shown| *shown = game);
        }
    }
}

/// One value under one key. If it is missing or damaged it takes its default.
pub(crate) struct Remembered<T> {
    store: Arc<Store<Wry>>,
    key: &'static str,
    value: T,
}

impl<T: Serialize + DeserializeOwned + Default + PartialEq + Clone> Remembered<T> {
    fn read(store: &Arc<Store<Wry>>, key: &'static str) -> Self {
        let value = store.get(key).and_then(|json| serde_json::from_value(json).ok()).unwrap_or_default();
        Self { store: Arc::clone(store), key, value }
    }

    pub(crate) fn get(&self) -> &T {
        &self.value
    }

    /// A failed write is let go: the night does not depend on it.
    pub(crate) fn set(&mut self, value: T) {
        if value != self.value {
            self.store.set(self.key, serde_json::to_value(&value).unwrap_or_default());
            self.store.save().ok();
            self.value = value;
        }
    }

    pub(crate) fn update(&mut self, change: impl FnOnce(&mut T)) {
        let mut value = self.value.clone();
        change(&mut value);
        self.set(value);
    }
}

pub(crate) struct Memory {
    pub(crate) preferences: Remembered<Preferences>,
    pub(crate) stage: Remembered<Stage>,
    pub(crate) desk_place: Remembered<Option<Place>>,
    pub(crate) last_seen: Remembered<Vec<LastSeen>>,
}

impl Memory {
    pub(crate) fn read(app: &AppHandle, folder: &Path) -> tauri_plugin_store::Result<Self> {
        let open = |file| StoreBuilder::new(app, folder.join(file)).disable_auto_save().build();
        let settled = open("preferences.json")?;
        Ok(Self {
            preferences: Remembered::read(&settled, "preferences"),
            stage: Remembered::read(&settled, "stage"),
            desk_place: Remembered::read(&settled, "desk_place"),
            // Rewritten all night, and a power cut can empty the file being written, so it has one to itself.
            last_seen: Remembered::read(&open("last-seen.json")?, "games"),
        })
    }
}

#[cfg(test)]
mod tests {
    use gyoji_club::{SeasonId, SeasonSettings};

    use super::*;

    #[test]
    fn a_restore_takes_a_season_that_is_gone_off_the_wall() {
        let saved = r#"{"projectors":[
            {"id":1,"games":[],"shows_seats":false,"shows_leaderboard":false,"season":1},
            {"id":2,"games":[],"shows_seats":false,"shows_leaderboard":false,"season":2}]}"#;
        let mut stage: Stage = serde_json::from_str(saved).unwrap();
        let settings = SeasonSettings { name: "Spring".into(), rule: Default::default(), takes: Default::default() };
        stage.keep_to(&[], &[Season { id: SeasonId(1), settings }]);
        assert_eq!(stage.projectors.iter().map(|it| it.season).collect::<Vec<_>>(), [Some(SeasonId(1)), None]);
    }

    #[test]
    fn a_stage_that_names_no_season_still_loads() {
        let saved = r#"{"game":3,"projectors":[
            {"id":1,"games":[3],"monitor":null,"shows_seats":false,"shows_leaderboard":true}]}"#;
        let Stage { projectors, .. } = serde_json::from_str(saved).unwrap();
        assert_eq!((projectors[0].games.as_slice(), projectors[0].season), ([GameId(3)].as_slice(), None));
    }
}
