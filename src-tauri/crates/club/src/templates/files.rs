//! A template as a file, to give to another club.

use std::path::Path;

use gyoji_rules::mtt::{self, Mtt};
use gyoji_rules::quiz::{self, Quiz};
use gyoji_rules::sng::{self, Sng};
use gyoji_rules::{ByGame, GameKind, GameSettings};
use gyoji_store::Store;
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Templates, TemplatesMut, saved};
use crate::{Failure, Problem, Result, files, text};

const VERSION: u64 = 2;
const MAX_MEGABYTES: u32 = 1;
/// Leaves room for a number within the limit of a name.
const MAX_STEM_CHARS: usize = 90;

/// A template that the director has kept.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TemplateFile {
    name: String,
    settings: AnySettings,
}

type AnySettings = ByGame<Box<mtt::Settings>, Box<sng::Settings>, Box<quiz::Settings>>;

#[derive(Serialize, Deserialize)]
struct Written<S> {
    gyoji_template: u64,
    game: GameKind,
    name: String,
    settings: S,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct TemplateOpened {
    pub game: GameKind,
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
    /// For settings from elsewhere, where a season's number means another season.
    pub(crate) fn of_tournament(name: String, settings: mtt::Settings) -> Self {
        let mut settings = settings.for_template();
        settings.seasons_mut().for_each(|season| *season = None);
        Self { name, settings: ByGame::Mtt(settings.into()) }
    }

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
                GameKind::Mtt => return Ok(Self::of_tournament(name, mtt::Settings::deserialize(settings)?)),
                GameKind::Sng => ByGame::Sng(serde_json::from_value(settings)?),
                GameKind::Quiz => ByGame::Quiz(serde_json::from_value(settings)?),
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

    pub fn game(&self) -> GameKind {
        match self.settings {
            ByGame::Mtt(_) => GameKind::Mtt,
            ByGame::Sng(_) => GameKind::Sng,
            ByGame::Quiz(_) => GameKind::Quiz,
        }
    }

    /// What to offer as the file's name.
    pub fn file_stem(&self) -> String {
        files::hyphenated(&format!("template {}", self.name)).chars().take(60).collect()
    }
}

fn kept_in(store: &Store) -> Result<Vec<TemplateFile>> {
    let all = (saved::<Mtt>(store)?.map(|(name, it)| (name, ByGame::Mtt(it.into()))))
        .chain(saved::<Sng>(store)?.map(|(name, it)| (name, ByGame::Sng(it.into()))))
        .chain(saved::<Quiz>(store)?.map(|(name, it)| (name, ByGame::Quiz(it.into()))));
    Ok(all.map(|(name, settings)| TemplateFile { name, settings }).collect())
}

impl Templates<'_> {
    /// Of all three games.
    pub fn kept_templates(&self) -> Result<Vec<TemplateFile>> {
        kept_in(self.store)
    }

    pub fn kept_template(&self, game: GameKind, name: &str) -> Result<TemplateFile> {
        let found = self.kept_templates()?.into_iter().find(|kept| kept.game() == game && kept.name == name);
        found.ok_or_else(|| Failure::from(Problem::UnknownTemplate { text: name.into() }))
    }
}

impl TemplatesMut<'_> {
    /// Never replaces a template: beside a different one of its name, it takes a number.
    pub fn add_template(&mut self, file: TemplateFile) -> Result<TemplateOpened> {
        let (game, given, kept) = (file.game(), text::name(&file.name)?, kept_in(self.shared.store())?);
        let stem: String = given.chars().take(MAX_STEM_CHARS).collect();
        let (mut name, mut number) = (given, 1);
        while self.shared.store().has_template(game, &name)? {
            if kept.iter().any(|kept| kept.name == name && kept.settings == file.settings) {
                return Ok(TemplateOpened { game, name, outcome: TemplateOutcome::AlreadyThere });
            }
            number += 1;
            name = format!("{stem} ({number})");
        }
        match file.settings {
            ByGame::Mtt(settings) => self.save::<Mtt>(&name, *settings),
            ByGame::Sng(settings) => self.save::<Sng>(&name, *settings),
            ByGame::Quiz(settings) => self.save::<Quiz>(&name, *settings),
        }?;
        let outcome = if number == 1 { TemplateOutcome::Added } else { TemplateOutcome::Renamed };
        Ok(TemplateOpened { game, name, outcome })
    }
}
