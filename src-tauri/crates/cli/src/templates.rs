//! The `templates` commands.

use std::path::PathBuf;

use clap::{Subcommand, ValueEnum};
use gyoji_club::rules::GameKind;
use gyoji_club::{Club, TemplateFile, TemplateOpened};
use serde_json::json;

use crate::error::Result;
use crate::output;

#[derive(Subcommand)]
pub(crate) enum Templates {
    /// List the templates that were kept
    List,
    /// Write one to a file
    Save { game: Kind, name: String, file: PathBuf },
    /// Add the one in a file. It never replaces a different template of its name
    Open { file: PathBuf },
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Kind {
    Mtt,
    Sng,
    Quiz,
}

pub(crate) fn execute(club: &mut Club, command: Templates) -> Result<()> {
    match command {
        Templates::List => {
            let row = |kept: &TemplateFile| json!({"game": kept.game(), "name": kept.name()});
            output::reply(&club.templates().kept_templates()?.iter().map(row).collect::<Vec<_>>())
        }
        Templates::Save { game, name, file } => {
            let game = match game {
                Kind::Mtt => GameKind::Mtt,
                Kind::Sng => GameKind::Sng,
                Kind::Quiz => GameKind::Quiz,
            };
            club.templates().kept_template(game, &name)?.write(&file)?;
            output::reply(&json!({"file": file.display().to_string()}))
        }
        Templates::Open { file } => {
            let TemplateOpened { game, name, outcome } =
                club.templates_mut().add_template(TemplateFile::read(&file)?)?;
            output::reply(&json!({"game": game, "name": name, "outcome": outcome}))
        }
    }
}
