//! The club's name, colour, pictures, house rules and sounds.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use specta::Type;

use gyoji_rules::Cue;

use crate::{PictureId, Result, Sound, SoundId, Store, club_settings, pictures, sounds};

const BRANDING: &str = "branding";

#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredBrand {
    pub name: String,
    /// Such as `#1f6fb2`.
    pub accent: Option<String>,
    /// Of the figures that are usually shown.
    pub hidden: BTreeSet<ProjectorFigure>,
    /// Of those that are not.
    pub shown: BTreeSet<ProjectorFigure>,
    pub sponsors: Vec<PictureId>,
    pub house_rules: String,
    pub sounds: Vec<OwnSound>,
    pub logo: Option<PictureId>,
    pub background: Option<PictureId>,
}

/// A figure that the club can hide from a projector's clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum ProjectorFigure {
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

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct OwnSound {
    pub cue: Cue,
    pub id: SoundId,
}

/// A change to one of the brand's files. `None` removes it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum BrandFile {
    Picture(PictureRole, Option<Vec<u8>>),
    SponsorAdded(Vec<u8>),
    SponsorRemoved(PictureId),
    Sound(Cue, Option<Sound>),
}

impl ProjectorFigure {
    /// These are shown only if the club asks for them.
    pub const EXTRA: [Self; 2] = [Self::TotalChips, Self::TimeOfDay];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum PictureRole {
    Logo,
    Background,
}

impl Store {
    pub fn branding(&self) -> Result<StoredBrand> {
        club_settings::read(&self.connection, BRANDING)
    }

    /// Returns what was stored, with the ids of the new files.
    pub fn save_branding(&mut self, mut branding: StoredBrand, files: &[BrandFile]) -> Result<StoredBrand> {
        let transaction = self.connection.savepoint()?;
        for file in files {
            match file {
                BrandFile::Picture(role, bytes) => {
                    let picture = match role {
                        PictureRole::Logo => &mut branding.logo,
                        PictureRole::Background => &mut branding.background,
                    };
                    picture.map(|old| pictures::remove(&transaction, old)).transpose()?;
                    *picture = bytes.as_deref().map(|bytes| pictures::add(&transaction, bytes)).transpose()?;
                }
                BrandFile::SponsorAdded(bytes) => branding.sponsors.push(pictures::add(&transaction, bytes)?),
                BrandFile::SponsorRemoved(id) => {
                    let mut removed = branding.sponsors.extract_if(.., |sponsor| sponsor == id);
                    removed.try_for_each(|id| pictures::remove(&transaction, id))?;
                }
                &BrandFile::Sound(cue, ref sound) => {
                    for old in branding.sounds.extract_if(.., |own| own.cue == cue) {
                        sounds::remove(&transaction, old.id)?;
                    }
                    let id = sound.as_ref().map(|sound| sounds::add(&transaction, sound)).transpose()?;
                    branding.sounds.extend(id.map(|id| OwnSound { cue, id }));
                }
            }
        }
        club_settings::save(&transaction, BRANDING, &branding)?;
        transaction.commit()?;
        Ok(branding)
    }
}
