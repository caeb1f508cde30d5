//! Settings to start a game from. A game keeps its own copy, so editing a template never changes it.

mod files;
mod grids;

use gyoji_rules::mtt::Mtt;
use gyoji_rules::{Game, GameKind, GameSettings, OneOfTheGames};
use gyoji_store::Store;
use serde::Serialize;
use specta::Type;

pub use self::files::{TemplateFile, TemplateOpened, TemplateOutcome};
pub use self::grids::{read_prizes, read_structure};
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
pub enum Template<BuiltIn, Settings> {
    BuiltIn { template: BuiltIn, settings: Settings },
    Saved { name: String, settings: Settings },
}

pub type TemplateOf<G> = Template<<<G as Game>::Settings as GameSettings>::BuiltIn, <G as Game>::Settings>;

impl<'a> Templates<'a> {
    pub(crate) fn new(store: &'a Store, games: Games<'a>) -> Self {
        Self { store, games }
    }

    /// The built-in ones come first.
    pub fn of<G: Game>(&self) -> Result<Vec<TemplateOf<G>>> {
        let built_in =
            G::Settings::built_in().into_iter().map(|(template, settings)| Template::BuiltIn { template, settings });
        let saved = saved::<G>(self.store)?.map(|(name, settings)| Template::Saved { name, settings });
        Ok(built_in.chain(saved).collect())
    }

    /// A tournament's templates, each ready to start from.
    pub fn for_next_tournament(&self) -> Result<Vec<TemplateOf<Mtt>>> {
        let mut templates = self.of::<Mtt>()?;
        for Template::BuiltIn { settings, .. } | Template::Saved { settings, .. } in &mut templates {
            self.games.fit_for_tonight(settings)?;
        }
        Ok(templates)
    }
}

impl<'a> TemplatesMut<'a> {
    pub(crate) fn new(shared: &'a mut Shared) -> Self {
        Self { shared }
    }

    /// It replaces a template of the same game and name.
    pub fn save<G: OneOfTheGames>(&mut self, name: &str, settings: G::Settings) -> Result<()> {
        let settings = settings.for_template();
        settings.validate().map_err(G::any_refusal)?;
        let name = text::name(name)?;
        Ok(self.shared.write(|store| store.save_template::<G>(&name, &settings.into()))?)
    }

    pub fn delete(&mut self, game: GameKind, name: &str) -> Result<()> {
        Ok(self.shared.write(|store| store.delete_template(game, name))?)
    }
}

fn saved<G: Game>(store: &Store) -> Result<impl Iterator<Item = (String, G::Settings)>> {
    Ok(store.templates::<G>()?.into_iter().map(|(name, setup)| (name, G::Settings::from(setup).for_template())))
}
