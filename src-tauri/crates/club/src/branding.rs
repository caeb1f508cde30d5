//! The club's look, on paper and on the projector.

use std::path::Path;

use gyoji_sheets::{Accent, Letterhead, Picture, Shades};
use gyoji_store::{PictureId, PictureRole, WallFigure};
use serde::Serialize;
use specta::Type;

use crate::files::read_picture;
use crate::{Club, Problem, Result, text};

const LOGO_PIXELS: u32 = 600;
const BACKGROUND_PIXELS: u32 = 1_920;

/// For every window's frame, so it names its pictures and does not hold them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Brand {
    /// It may be empty.
    pub name: String,
    /// As it was chosen.
    pub accent: Option<String>,
    /// `None` where the theme's own colours do.
    pub shades: Option<Shades>,
    pub hidden: Vec<WallFigure>,
    pub logo: Option<PictureId>,
    pub background: Option<PictureId>,
}

/// `None` takes a thing away.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum BrandChange {
    Name(String),
    Accent(Option<String>),
    Figure { figure: WallFigure, shown: bool },
    Picture(PictureRole, Option<Picture>),
}

impl BrandChange {
    /// It takes a while, and does not need the club.
    pub fn picture_from(role: PictureRole, file: Option<&Path>) -> Result<Self> {
        let longest_side = match role {
            PictureRole::Logo => LOGO_PIXELS,
            PictureRole::Background => BACKGROUND_PIXELS,
        };
        Ok(Self::Picture(role, file.map(|file| read_picture(file, longest_side)).transpose()?))
    }
}

impl Club {
    pub fn brand(&self) -> Brand {
        let (branding, has_background) = (&self.branding, self.branding.background.is_some());
        Brand {
            name: branding.name.clone(),
            accent: branding.accent.clone(),
            shades: (branding.accent.is_some() || has_background).then(|| self.accent().shades(has_background)),
            hidden: branding.hidden.iter().copied().collect(),
            logo: branding.logo,
            background: branding.background,
        }
    }

    /// All of them, or none.
    pub fn change_brand(&mut self, changes: impl IntoIterator<Item = BrandChange>) -> Result<()> {
        let (mut branding, mut pictures) = (self.branding.clone(), Vec::new());
        for change in changes {
            match change {
                BrandChange::Name(name) => branding.name = text::optional_name(&name)?,
                BrandChange::Accent(typed) => branding.accent = typed.as_deref().map(colour).transpose()?,
                BrandChange::Figure { figure, shown: true } => branding.hidden.retain(|&hidden| hidden != figure),
                BrandChange::Figure { figure, shown: false } => branding.hidden.extend([figure]),
                BrandChange::Picture(role, picture) => pictures.push((role, picture.map(|it| it.bytes))),
            }
        }
        if branding != self.branding || !pictures.is_empty() {
            self.branding = self.store.save_branding(branding, &pictures)?;
        }
        Ok(())
    }

    /// The logo or the background, and no other picture. A projector may ask for this.
    pub fn brand_picture(&self, id: PictureId) -> Result<Option<String>> {
        if [self.branding.logo, self.branding.background].contains(&Some(id)) { self.picture(id) } else { Ok(None) }
    }

    pub(crate) fn letterhead(&self) -> Result<Letterhead> {
        let logo = self.branding.logo.map(|id| self.store.picture(id)).transpose()?.flatten();
        Ok(Letterhead {
            name: self.branding.name.clone(),
            accent: self.accent(),
            logo: logo.map(|bytes| Picture { bytes }),
        })
    }

    fn accent(&self) -> Accent {
        self.branding.accent.as_deref().and_then(Accent::parse).unwrap_or_default()
    }
}

/// A Japanese keyboard types it at full width.
fn colour(typed: &str) -> Result<String> {
    Ok(Accent::parse(&text::identity(typed)).ok_or(Problem::NotAColour)?.to_string())
}
