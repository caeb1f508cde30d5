//! What the director says about an import of past nights.

use gyoji_rules::PlayerId;
use gyoji_store::SeasonId;
use serde::Deserialize;
use specta::Type;

#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize, Type)]
pub struct NightsPlan {
    pub seasons: SeasonsPlan,
    /// Where the director answers or overrules the matching. Each person is given by their key in the preview, or by name.
    pub choices: Vec<(String, PersonChoice)>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum SeasonsPlan {
    #[default]
    None,
    /// Each night joins the season that its save names, which is made if the club has none of that name.
    AsNamed,
    Into {
        season: SeasonId,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PersonChoice {
    New,
    Member { player: PlayerId },
}
