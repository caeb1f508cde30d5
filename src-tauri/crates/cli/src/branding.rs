//! The `look` command. Doc comments on its arguments are the text of `--help`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use gyoji_club::rules::Cue;
use gyoji_club::{BrandChange, Club, GameId, GameLogo, PictureRole, ProjectorFigure};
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
    /// Add a picture for the projector's sponsors' page; it can be given several times
    #[arg(long, value_name = "FILE")]
    sponsor: Vec<PathBuf>,
    /// For the projector, one on each line
    #[arg(long, value_name = "TEXT")]
    house_rules: Option<String>,
    /// Such as level=gong.mp3, or level= for Gyoji's own; it can be given several times
    #[arg(long, value_name = "CUE=FILE", value_parser = sound)]
    sound: Vec<(Cue, Option<PathBuf>)>,
    /// Give --logo to this tournament and not to the club, or take it away with --clear logo
    #[arg(long, value_name = "ID")]
    event: Option<u32>,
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

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Name,
    Accent,
    Logo,
    Background,
    Sponsors,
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
    TotalChips,
    TimeOfDay,
}

#[derive(Serialize)]
struct Shown {
    name: String,
    accent: Option<String>,
    has_logo: bool,
    has_background: bool,
    /// Of the figures that are usually shown.
    hidden: Vec<Figure>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    also_shown: Vec<Figure>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sponsors: Option<NonZeroUsize>,
    #[serde(skip_serializing_if = "String::is_empty")]
    house_rules: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sounds: Vec<Cue>,
}

pub(crate) fn execute(club: &mut Club, mut look: BrandingChanges) -> Result<()> {
    // The event and every file are checked before anything is stored.
    let mut event_logo = None;
    if let Some(event) = look.event.map(GameId) {
        club.games().has_logo(event)?;
        if look.logo.is_some() || look.clear.contains(&Part::Logo) {
            look.clear.retain(|&part| part != Part::Logo);
            event_logo = Some((event, look.logo.take().as_deref().map(GameLogo::read).transpose()?));
        }
    }
    let mut changes = Vec::new();
    for part in look.clear {
        match part {
            Part::Name => changes.push(BrandChange::Name(String::new())),
            Part::Accent => changes.push(BrandChange::Accent(None)),
            Part::Logo => changes.push(BrandChange::picture_from(PictureRole::Logo, None)?),
            Part::Background => changes.push(BrandChange::picture_from(PictureRole::Background, None)?),
            Part::Sponsors => {
                changes.extend(club.branding().brand().sponsors.into_iter().map(BrandChange::without_sponsor))
            }
        }
    }
    for file in look.sponsor {
        changes.push(BrandChange::sponsor_from(&file)?);
    }
    for (cue, file) in look.sound {
        changes.push(BrandChange::sound_from(cue, file.as_deref())?);
    }
    changes.extend(look.house_rules.map(BrandChange::HouseRules));
    changes.extend(look.name.map(BrandChange::Name));
    changes.extend(look.accent.map(|colour| BrandChange::Accent(Some(colour))));
    for (role, file) in [(PictureRole::Logo, look.logo), (PictureRole::Background, look.background)] {
        changes.extend(file.map(|file| BrandChange::picture_from(role, Some(&file))).transpose()?);
    }
    for (figures, shown) in [(look.hide, false), (look.show, true)] {
        changes.extend(figures.into_iter().map(|figure| BrandChange::Figure { figure: figure.into(), shown }));
    }
    club.branding_mut().change(changes)?;
    if let Some((event, logo)) = event_logo {
        club.games_mut().set_logo(event, logo)?;
    }

    let brand = club.branding().brand();
    let those = |are_extra: bool| {
        let is_extra = |figure: Figure| ProjectorFigure::EXTRA.contains(&figure.into());
        let differs =
            |&figure: &Figure| is_extra(figure) == are_extra && brand.hidden.contains(&figure.into()) != are_extra;
        Figure::value_variants().iter().copied().filter(differs).collect()
    };
    output::reply(&Shown {
        hidden: those(false),
        also_shown: those(true),
        sponsors: NonZeroUsize::new(brand.sponsors.len()),
        sounds: brand.sounds.iter().map(|sound| sound.cue).collect(),
        house_rules: brand.house_rules,
        name: brand.name,
        accent: brand.accent,
        has_logo: look.event.map_or(Ok(brand.logo.is_some()), |event| club.games().has_logo(GameId(event)))?,
        has_background: brand.background.is_some(),
    })
}

fn sound(text: &str) -> std::result::Result<(Cue, Option<PathBuf>), String> {
    let (cue, file) = text.split_once('=').ok_or("expected a cue and a file, such as level=gong.mp3")?;
    let cue = serde_json::from_value(cue.into()).map_err(|error| error.to_string())?;
    Ok((cue, Some(file).filter(|file| !file.is_empty()).map(PathBuf::from)))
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
            Figure::TotalChips => Self::TotalChips,
            Figure::TimeOfDay => Self::TimeOfDay,
        }
    }
}
