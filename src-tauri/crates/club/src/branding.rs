//! The club's name, colour, logo and background, for sheets and projectors.

use std::path::Path;

use gyoji_sheets::{Accent, Letterhead, Picture, Shades};
use gyoji_store::{PictureId, PictureRole, ProjectorFigure, Store, StoredBrand};
use serde::Serialize;
use specta::Type;

use crate::files::read_picture;
use crate::shared::Shared;
use crate::{Problem, Result, pictures, text};

const LOGO_PIXELS: u32 = 600;
const BACKGROUND_PIXELS: u32 = 1_920;

/// The brand as it is stored. Every frame needs it, so it is kept in memory.
pub(crate) struct BrandingState(StoredBrand);

/// Reads the club's name, colour and pictures.
#[derive(Clone, Copy)]
pub struct Branding<'a> {
    store: &'a Store,
    stored: &'a StoredBrand,
}

/// Changes the club's name, colour and pictures.
pub struct BrandingMut<'a> {
    shared: &'a mut Shared,
    stored: &'a mut StoredBrand,
}

/// It is in every window's frame, so it holds only the ids of its pictures.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
pub struct Brand {
    /// It may be empty.
    pub name: String,
    /// The colour that the director chose.
    pub accent: Option<String>,
    /// `None` if the theme's own colours are used.
    pub shades: Option<Shades>,
    pub hidden: Vec<ProjectorFigure>,
    pub logo: Option<PictureId>,
    pub background: Option<PictureId>,
}

/// `None` removes the colour or the picture.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum BrandChange {
    Name(String),
    Accent(Option<String>),
    Figure { figure: ProjectorFigure, shown: bool },
    Picture(PictureRole, Option<Picture>),
}

impl BrandChange {
    /// Reading a picture is slow, so it is done without the club.
    pub fn picture_from(role: PictureRole, file: Option<&Path>) -> Result<Self> {
        let longest_side = match role {
            PictureRole::Logo => LOGO_PIXELS,
            PictureRole::Background => BACKGROUND_PIXELS,
        };
        Ok(Self::Picture(role, file.map(|file| read_picture(file, longest_side)).transpose()?))
    }
}

impl BrandingState {
    pub(crate) fn read(store: &Store) -> Result<Self> {
        Ok(Self(store.branding()?))
    }
}

impl<'a> Branding<'a> {
    pub(crate) fn new(store: &'a Store, state: &'a BrandingState) -> Self {
        Self { store, stored: &state.0 }
    }

    pub fn brand(&self) -> Brand {
        let (branding, has_background) = (self.stored, self.stored.background.is_some());
        Brand {
            name: branding.name.clone(),
            accent: branding.accent.clone(),
            shades: (branding.accent.is_some() || has_background).then(|| self.accent().shades(has_background)),
            hidden: branding.hidden.iter().copied().collect(),
            logo: branding.logo,
            background: branding.background,
        }
    }

    /// The logo or the background, and no other picture. A projector may ask for this.
    pub fn picture(&self, id: PictureId) -> Result<Option<String>> {
        if [self.stored.logo, self.stored.background].contains(&Some(id)) {
            pictures::data_url(self.store, id)
        } else {
            Ok(None)
        }
    }

    pub(crate) fn letterhead(&self) -> Result<Letterhead> {
        let logo = self.stored.logo.map(|id| self.store.picture(id)).transpose()?.flatten();
        Ok(Letterhead {
            name: self.stored.name.clone(),
            accent: self.accent(),
            logo: logo.map(|bytes| Picture { bytes }),
        })
    }

    fn accent(&self) -> Accent {
        self.stored.accent.as_deref().and_then(Accent::parse).unwrap_or_default()
    }
}

impl<'a> BrandingMut<'a> {
    pub(crate) fn new(shared: &'a mut Shared, state: &'a mut BrandingState) -> Self {
        Self { shared, stored: &mut state.0 }
    }

    /// Makes all of the changes, or none.
    pub fn change(&mut self, changes: impl IntoIterator<Item = BrandChange>) -> Result<()> {
        let (mut branding, mut pictures) = (self.stored.clone(), Vec::new());
        for change in changes {
            match change {
                BrandChange::Name(name) => branding.name = text::optional_name(&name)?,
                BrandChange::Accent(typed) => branding.accent = typed.as_deref().map(colour).transpose()?,
                BrandChange::Figure { figure, shown: true } => branding.hidden.retain(|&hidden| hidden != figure),
                BrandChange::Figure { figure, shown: false } => branding.hidden.extend([figure]),
                BrandChange::Picture(role, picture) => pictures.push((role, picture.map(|it| it.bytes))),
            }
        }
        if branding != *self.stored || !pictures.is_empty() {
            // Every frame holds the brand itself, so no window needs to fetch its lists again.
            *self.stored = self.shared.store_without_edition().save_branding(branding, &pictures)?;
        }
        Ok(())
    }
}

/// Accepts full-width characters, which a Japanese keyboard types.
fn colour(typed: &str) -> Result<String> {
    Ok(Accent::parse(&text::identity(typed)).ok_or(Problem::NotAColour)?.to_string())
}
