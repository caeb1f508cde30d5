//! A template as a file, to give to another club.

use std::path::Path;

use gyoji_rules::mtt::{self, Mtt};
use gyoji_rules::quiz::{self, Quiz};
use gyoji_rules::sng::{self, Sng};
use gyoji_store::{Store, StoredGame};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Templates, TemplatesMut};
use crate::{Failure, Problem, Result, files, templates, text};

const VERSION: u64 = 2;
const MAX_MEGABYTES: u32 = 1;
/// Leaves room for a number within the limit of a name.
const MAX_STEM_CHARS: usize = 90;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum TemplateGame {
    Mtt,
    Sng,
    Quiz,
}

/// A template that the director has kept.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TemplateFile {
    name: String,
    settings: AnySettings,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(untagged)]
enum AnySettings {
    Mtt(Box<mtt::Settings>),
    Sng(Box<sng::Settings>),
    Quiz(Box<quiz::Settings>),
}

#[derive(Serialize, Deserialize)]
struct Written<S> {
    gyoji_template: u64,
    game: TemplateGame,
    name: String,
    settings: S,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct TemplateOpened {
    pub game: TemplateGame,
    /// As the club now has it.
    pub name: String,
    pub outcome: TemplateOutcome,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum TemplateOutcome {
    Added,
    /// A different template has the name in the file.
    Renamed,
    AlreadyThere,
}

impl TemplateFile {
    pub fn read(file: &Path) -> Result<Self> {
        let (path, limit) = (file.display().to_string(), u64::from(MAX_MEGABYTES) * 1_000_000);
        let bytes = files::read(file, limit)?;
        if bytes.len() as u64 > limit {
            return Err(Problem::TemplateTooLarge { path, max: MAX_MEGABYTES }.into());
        }
        // Notepad may add a byte order mark.
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let value: serde_json::Value = serde_json::from_slice(json).unwrap_or_default();
        match value["gyoji_template"].as_u64() {
            Some(1..=VERSION) => {}
            Some(newer) if newer > VERSION => return Err(Problem::FileTooNew { path }.into()),
            _ => return Err(Problem::NotATemplateFile { path }.into()),
        }
        let read = || -> serde_json::Result<Self> {
            let Written::<serde_json::Value> { game, name, settings, .. } = serde_json::from_value(value)?;
            let settings = match game {
                TemplateGame::Mtt => AnySettings::Mtt(templates::reusable(serde_json::from_value(settings)?).into()),
                TemplateGame::Sng => AnySettings::Sng(serde_json::from_value(settings)?),
                TemplateGame::Quiz => AnySettings::Quiz(serde_json::from_value(settings)?),
            };
            Ok(Self { name, settings })
        };
        read().map_err(|error| Problem::FileDamaged { path, detail: error.to_string() }.into())
    }

    pub fn write(&self, file: &Path) -> Result<()> {
        let written =
            Written { gyoji_template: VERSION, game: self.game(), name: self.name.clone(), settings: &self.settings };
        let json = serde_json::to_string_pretty(&written).map_err(|error| Problem::file(file, &error.into()))?;
        files::write(file, format!("{json}\n").as_bytes())
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn game(&self) -> TemplateGame {
        match self.settings {
            AnySettings::Mtt(_) => TemplateGame::Mtt,
            AnySettings::Sng(_) => TemplateGame::Sng,
            AnySettings::Quiz(_) => TemplateGame::Quiz,
        }
    }

    /// What to offer as the file's name.
    pub fn file_stem(&self) -> String {
        files::hyphenated(&format!("template {}", self.name)).chars().take(60).collect()
    }
}

/// Of all three games.
fn kept_in(store: &Store) -> Result<Vec<TemplateFile>> {
    let (mtt, sng, quiz) = (store.templates::<Mtt>()?, store.templates::<Sng>()?, store.templates::<Quiz>()?);
    let all = (mtt.into_iter().map(|(name, it)| (name, AnySettings::Mtt(templates::reusable(it).into()))))
        .chain(sng.into_iter().map(|(name, it)| (name, AnySettings::Sng(it.into()))))
        .chain(quiz.into_iter().map(|(name, it)| (name, AnySettings::Quiz(it.settings.into()))));
    Ok(all.map(|(name, settings)| TemplateFile { name, settings }).collect())
}

impl Templates<'_> {
    /// Of all three games.
    pub fn kept_templates(&self) -> Result<Vec<TemplateFile>> {
        kept_in(self.store)
    }

    pub fn kept_template(&self, game: TemplateGame, name: &str) -> Result<TemplateFile> {
        let found = self.kept_templates()?.into_iter().find(|kept| kept.game() == game && kept.name == name);
        found.ok_or_else(|| Failure::from(Problem::UnknownTemplate { text: name.into() }))
    }
}

impl TemplatesMut<'_> {
    /// Never replaces a template: beside a different one of its name, it takes a number.
    pub fn add_template(&mut self, file: TemplateFile) -> Result<TemplateOpened> {
        let (game, given, kept) = (file.game(), text::name(&file.name)?, kept_in(self.shared.store())?);
        let kind = match game {
            TemplateGame::Mtt => Mtt::KIND,
            TemplateGame::Sng => Sng::KIND,
            TemplateGame::Quiz => Quiz::KIND,
        };
        let stem: String = given.chars().take(MAX_STEM_CHARS).collect();
        let (mut name, mut number) = (given, 1);
        while self.shared.store().has_template(kind, &name)? {
            if kept.iter().any(|kept| kept.name == name && kept.settings == file.settings) {
                return Ok(TemplateOpened { game, name, outcome: TemplateOutcome::AlreadyThere });
            }
            number += 1;
            name = format!("{stem} ({number})");
        }
        match file.settings {
            AnySettings::Mtt(settings) => self.save_template(&name, *settings),
            AnySettings::Sng(settings) => self.save_sit_and_go_template(&name, &settings),
            AnySettings::Quiz(settings) => self.save_quiz_template(&name, *settings),
        }?;
        let outcome = if number == 1 { TemplateOutcome::Added } else { TemplateOutcome::Renamed };
        Ok(TemplateOpened { game, name, outcome })
    }
}
