//! The club's name, colour, pictures, house rules and sounds, for sheets and projectors.

use std::path::Path;

use gyoji_rules::Cue;
use gyoji_sheets::{Accent, Letterhead, Picture, Shades};
use gyoji_store::{
    BrandFile, OwnSound, PictureId, PictureRole, ProjectorFigure, SoundId, Store, StoreError, StoredBrand,
};
use serde::Serialize;
use specta::Type;

use crate::files::read_picture;
use crate::shared::Shared;
use crate::{Problem, Result, Samples, pictures, sounds, text};

const MAX_SPONSORS: u32 = 24;
/// As much as a room can read from one page.
const MAX_RULES_CHARS: u32 = 1_000;
pub(crate) const LOGO_PIXELS: u32 = 600;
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
    pub sponsors: Vec<PictureId>,
    /// One on each line.
    pub house_rules: String,
    pub sounds: Vec<OwnSound>,
}

/// `None` removes the colour or the picture.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum BrandChange {
    Name(String),
    Accent(Option<String>),
    Figure { figure: ProjectorFigure, shown: bool },
    HouseRules(String),
    File(BrandFile),
}

impl BrandChange {
    /// Reading a picture is slow, so it is done without the club.
    pub fn picture_from(role: PictureRole, file: Option<&Path>) -> Result<Self> {
        let longest_side = match role {
            PictureRole::Logo => LOGO_PIXELS,
            PictureRole::Background => BACKGROUND_PIXELS,
        };
        let picture = file.map(|file| read_picture(file, longest_side)).transpose()?;
        Ok(Self::File(BrandFile::Picture(role, picture.map(|picture| picture.bytes))))
    }

    pub fn sponsor_from(file: &Path) -> Result<Self> {
        Ok(Self::File(BrandFile::SponsorAdded(read_picture(file, BACKGROUND_PIXELS)?.bytes)))
    }

    pub fn without_sponsor(picture: PictureId) -> Self {
        Self::File(BrandFile::SponsorRemoved(picture))
    }

    /// With no file, the cue has Gyoji's own sound again.
    pub fn sound_from(cue: Cue, file: Option<&Path>) -> Result<Self> {
        Ok(Self::File(BrandFile::Sound(cue, file.map(sounds::read).transpose()?)))
    }
}

impl BrandingState {
    pub(crate) fn read(store: &Store) -> std::result::Result<Self, StoreError> {
        Ok(Self(store.branding()?))
    }
}

impl<'a> Branding<'a> {
    pub(crate) fn new(store: &'a Store, state: &'a BrandingState) -> Self {
        Self { store, stored: &state.0 }
    }

    pub fn brand(&self) -> Brand {
        let (branding, has_background) = (self.stored, self.stored.background.is_some());
        let not_asked_for = ProjectorFigure::EXTRA.into_iter().filter(|figure| !branding.shown.contains(figure));
        Brand {
            name: branding.name.clone(),
            accent: branding.accent.clone(),
            shades: (branding.accent.is_some() || has_background).then(|| self.accent().shades(has_background)),
            hidden: branding.hidden.iter().copied().chain(not_asked_for).collect(),
            sponsors: branding.sponsors.clone(),
            house_rules: branding.house_rules.clone(),
            sounds: branding.sounds.clone(),
            logo: branding.logo,
            background: branding.background,
        }
    }

    pub fn sound(&self, id: SoundId) -> Result<Option<Samples>> {
        Ok(self.store.sound(id)?.map(Samples::from))
    }

    /// A logo, the background or a sponsor's, and never a player's. A projector may ask for this.
    pub fn picture(&self, id: PictureId) -> Result<Option<String>> {
        let StoredBrand { logo, background, sponsors, .. } = self.stored;
        if [*logo, *background].contains(&Some(id)) || sponsors.contains(&id) || self.store.is_game_logo(id)? {
            pictures::data_url(self.store, id)
        } else {
            Ok(None)
        }
    }

    /// An event's own logo takes the place of the club's.
    pub(crate) fn letterhead(&self, own_logo: Option<PictureId>) -> Result<Letterhead> {
        let logo = own_logo.or(self.stored.logo).map(|id| self.store.picture(id)).transpose()?.flatten();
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
        let (mut branding, mut files) = (self.stored.clone(), Vec::new());
        for change in changes {
            match change {
                BrandChange::Name(name) => branding.name = text::optional_name(&name)?,
                BrandChange::Accent(typed) => branding.accent = typed.as_deref().map(colour).transpose()?,
                BrandChange::Figure { figure, shown } => {
                    let is_extra = ProjectorFigure::EXTRA.contains(&figure);
                    let exceptions = if is_extra { &mut branding.shown } else { &mut branding.hidden };
                    exceptions.retain(|&other| other != figure);
                    exceptions.extend((shown == is_extra).then_some(figure));
                }
                BrandChange::HouseRules(typed) => branding.house_rules = house_rules(&typed)?,
                BrandChange::File(file) => files.push(file),
            }
        }
        let added = files.iter().filter(|file| matches!(file, BrandFile::SponsorAdded(_))).count();
        let removed = files.iter().filter(|file| matches!(file, BrandFile::SponsorRemoved(_))).count();
        if branding.sponsors.len() + added > MAX_SPONSORS as usize + removed {
            return Err(Problem::TooManySponsors { max: MAX_SPONSORS }.into());
        }
        if branding != *self.stored || !files.is_empty() {
            // Every frame holds the brand itself, so no window needs to fetch its lists again.
            *self.stored = self.shared.store_without_edition().save_branding(branding, &files)?;
        }
        Ok(())
    }
}

/// Without blank lines or control characters.
fn house_rules(typed: &str) -> Result<String> {
    let lines = typed.lines().map(|line| line.replace(char::is_control, " ").trim().to_owned());
    let rules = lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
    if rules.chars().count() > MAX_RULES_CHARS as usize {
        return Err(Problem::TextTooLong { text: rules.chars().take(20).collect(), max: MAX_RULES_CHARS }.into());
    }
    Ok(rules)
}

/// Accepts full-width characters, which a Japanese keyboard types.
fn colour(typed: &str) -> Result<String> {
    Ok(Accent::parse(&text::identity(typed)).ok_or(Problem::NotAColour)?.to_string())
}
