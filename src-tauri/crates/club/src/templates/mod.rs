//! Settings to start a tournament from. A tournament keeps its own copy, so editing a template never changes it.

mod files;

use gyoji_rules::mtt::{BuiltInTemplate, Mtt, Settings, StartMode};
use gyoji_rules::quiz::{self, Format, Quiz, QuizTemplate};
use gyoji_rules::sng::{self, Sng, SngTemplate};
use gyoji_store::Store;
use serde::Serialize;
use specta::Type;

pub use self::files::{TemplateFile, TemplateGame, TemplateOpened, TemplateOutcome};
use crate::games::Games;
use crate::shared::Shared;
use crate::{Result, text};

/// Reads the club's templates.
#[derive(Clone, Copy)]
pub struct Templates<'a> {
    store: &'a Store,
    games: Games<'a>,
}

/// Changes the club's templates.
pub struct TemplatesMut<'a> {
    shared: &'a mut Shared,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Template {
    BuiltIn { template: BuiltInTemplate, settings: Settings },
    Saved { name: String, settings: Settings },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum SitAndGoTemplate {
    BuiltIn { template: SngTemplate, settings: sng::Settings },
    Saved { name: String, settings: sng::Settings },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RoundTemplate {
    /// One of Swedish10's.
    BuiltIn {
        template: QuizTemplate,
        settings: quiz::Settings,
    },
    /// A format's defaults.
    Format {
        settings: quiz::Settings,
    },
    Saved {
        name: String,
        settings: quiz::Settings,
    },
}

/// A scheduled time and the first table belong to one night, and are not kept.
pub(crate) fn reusable(settings: Settings) -> Settings {
    let start = if matches!(settings.start, StartMode::AtTime { .. }) { StartMode::ByHand } else { settings.start };
    Settings { start, first_table: 1, ..settings.under_current_rules() }
}

impl<'a> Templates<'a> {
    pub(crate) fn new(store: &'a Store, games: Games<'a>) -> Self {
        Self { store, games }
    }

    /// Each with the next free table number as its first.
    pub fn tournament_templates(&self) -> Result<Vec<Template>> {
        let in_the_room = self.games.unfinished().filter(|snapshot| snapshot.scope().is_none());
        let next_free = in_the_room
            .filter_map(|snapshot| snapshot.poker().ok()?.mtt().ok()?.last_table())
            .max()
            .map_or(1, |last| last + 1);
        let offered = |settings| Settings { first_table: next_free, ..reusable(settings) };
        let built_in =
            BuiltInTemplate::ALL.map(|it| Template::BuiltIn { template: it, settings: offered(it.for_the_desk()) });
        let saved = self.store.templates::<Mtt>()?.into_iter();
        Ok(built_in
            .into_iter()
            .chain(saved.map(|(name, it)| Template::Saved { name, settings: offered(it) }))
            .collect())
    }

    pub fn sit_and_go_templates(&self) -> Result<Vec<SitAndGoTemplate>> {
        let built_in =
            SngTemplate::ALL.map(|template| SitAndGoTemplate::BuiltIn { template, settings: template.settings() });
        let saved = self
            .store
            .templates::<Sng>()?
            .into_iter()
            .map(|(name, settings)| SitAndGoTemplate::Saved { name, settings });
        Ok(built_in.into_iter().chain(saved).collect())
    }

    pub fn quiz_templates(&self) -> Result<Vec<RoundTemplate>> {
        let built_in =
            QuizTemplate::ALL.map(|template| RoundTemplate::BuiltIn { template, settings: template.settings() });
        let others = Format::ALL.into_iter().filter(|&format| format != Format::Swedish10);
        let formats = others.map(|format| RoundTemplate::Format { settings: quiz::Settings::of(format) });
        let saved = self.store.templates::<Quiz>()?.into_iter();
        let saved = saved.map(|(name, setup)| RoundTemplate::Saved { name, settings: setup.settings });
        Ok(built_in.into_iter().chain(formats).chain(saved).collect())
    }
}

impl<'a> TemplatesMut<'a> {
    pub(crate) fn new(shared: &'a mut Shared) -> Self {
        Self { shared }
    }

    pub fn save_template(&mut self, name: &str, settings: Settings) -> Result<()> {
        let settings = reusable(settings);
        settings.validate()?;
        let name = text::name(name)?;
        self.shared.write(|store| store.save_template::<Mtt>(&name, &settings))?;
        Ok(())
    }

    pub fn delete_template(&mut self, name: &str) -> Result<()> {
        self.shared.write(|store| store.delete_template::<Mtt>(name))?;
        Ok(())
    }

    pub fn save_sit_and_go_template(&mut self, name: &str, settings: &sng::Settings) -> Result<()> {
        settings.validate()?;
        let name = text::name(name)?;
        self.shared.write(|store| store.save_template::<Sng>(&name, settings))?;
        Ok(())
    }

    pub fn delete_sit_and_go_template(&mut self, name: &str) -> Result<()> {
        self.shared.write(|store| store.delete_template::<Sng>(name))?;
        Ok(())
    }

    pub fn save_quiz_template(&mut self, name: &str, settings: quiz::Settings) -> Result<()> {
        settings.validate()?;
        let name = text::name(name)?;
        self.shared.write(|store| store.save_template::<Quiz>(&name, &settings.into()))?;
        Ok(())
    }

    pub fn delete_quiz_template(&mut self, name: &str) -> Result<()> {
        self.shared.write(|store| store.delete_template::<Quiz>(name))?;
        Ok(())
    }
}
