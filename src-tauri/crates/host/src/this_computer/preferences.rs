//! The director's choices that belong to this computer and not to the club.

use gyoji_club::rules::Currency;
use gyoji_club::{ExportFormat, Language, Paper};
use serde::{Deserialize, Serialize};
use specta::Type;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub(crate) struct Preferences {
    /// `None` follows the system, as do `paper` and `currency`.
    pub(crate) language: Option<Language>,
    pub(crate) paper: Option<Paper>,
    /// The currency to offer for the next tournament.
    currency: Option<Currency>,
    /// For each kind of game, the id that the desk gives the template last used.
    #[serde(default)]
    templates: LastTemplates,
    /// Whether the last Sit & Go was switched to rated or unrated.
    #[serde(default)]
    rated: Option<bool>,
    /// The format of the last export.
    #[serde(default)]
    export_format: Option<ExportFormat>,
    pub(crate) theme: Theme,
    /// From 0 to 100.
    volume: u8,
}

impl Preferences {
    /// Silent, since the main computer plays each sound already.
    pub(crate) fn for_second_desk() -> Self {
        Self { volume: 0, ..Self::default() }
    }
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

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Theme {
    #[default]
    Dark,
    Light,
}
