//! The `look` command. Doc comments on its arguments are the text of `--help`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use gyoji_club::{BrandChange, Club, PictureRole, ProjectorFigure};
use serde::Serialize;

use crate::error::Result;
use crate::output;

#[derive(Args)]
pub(crate) struct BrandingChanges {
    /// The club's name
    #[arg(long)]
    name: Option<String>,
    /// Such as '#1f6fb2'
    #[arg(long, value_name = "COLOUR")]
    accent: Option<String>,
    /// PNG, JPEG or WebP
    #[arg(long, value_name = "FILE")]
    logo: Option<PathBuf>,
    /// For the projector
    #[arg(long, value_name = "FILE")]
    background: Option<PathBuf>,
    /// Figures to take off the projector's clock
    #[arg(long, value_delimiter = ',', value_name = "FIGURES")]
    hide: Vec<Figure>,
    /// Figures to put back
    #[arg(long, value_delimiter = ',', value_name = "FIGURES")]
    show: Vec<Figure>,
    /// What to take away, before anything is set
    #[arg(long, value_delimiter = ',', value_name = "PARTS")]
    clear: Vec<Part>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Name,
    Accent,
    Logo,
    Background,
}

#[derive(Clone, Copy, ValueEnum, Serialize)]
#[value(rename_all = "snake_case")]
#[serde(rename_all = "snake_case")]
enum Figure {
    Players,
    Average,
    NextBreak,
    NextBlinds,
    Pool,
    Prizes,
    Stakes,
    Registration,
    Stacks,
}

#[derive(Serialize)]
struct Shown {
    name: String,
    accent: Option<String>,
    has_logo: bool,
    has_background: bool,
    hidden: Vec<Figure>,
}

pub(crate) fn execute(club: &mut Club, look: BrandingChanges) -> Result<()> {
    let cleared = look.clear.into_iter().map(|part| match part {
        Part::Name => BrandChange::Name(String::new()),
        Part::Accent => BrandChange::Accent(None),
        Part::Logo => BrandChange::Picture(PictureRole::Logo, None),
        Part::Background => BrandChange::Picture(PictureRole::Background, None),
    });
    let mut changes: Vec<_> = cleared.collect();
    changes.extend(look.name.map(BrandChange::Name));
    changes.extend(look.accent.map(|colour| BrandChange::Accent(Some(colour))));
    for (role, file) in [(PictureRole::Logo, look.logo), (PictureRole::Background, look.background)] {
        changes.extend(file.map(|file| BrandChange::picture_from(role, Some(&file))).transpose()?);
    }
    for (figures, shown) in [(look.hide, false), (look.show, true)] {
        changes.extend(figures.into_iter().map(|figure| BrandChange::Figure { figure: figure.into(), shown }));
    }
    club.branding_mut().change(changes)?;

    let brand = club.branding().brand();
    let hidden = Figure::value_variants().iter().copied().filter(|&figure| brand.hidden.contains(&figure.into()));
    output::reply(&Shown {
        hidden: hidden.collect(),
        name: brand.name,
        accent: brand.accent,
        has_logo: brand.logo.is_some(),
        has_background: brand.background.is_some(),
    })
}

impl From<Figure> for ProjectorFigure {
    fn from(figure: Figure) -> Self {
        match figure {
            Figure::Players => Self::Players,
            Figure::Average => Self::Average,
            Figure::NextBreak => Self::NextBreak,
            Figure::NextBlinds => Self::NextBlinds,
            Figure::Pool => Self::Pool,
            Figure::Prizes => Self::Prizes,
            Figure::Stakes => Self::Stakes,
            Figure::Registration => Self::Registration,
            Figure::Stacks => Self::Stacks,
        }
    }
}
