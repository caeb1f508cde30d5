//! The club's name, colour, logo and background.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{PictureId, Result, Store, club_settings, pictures};

const BRANDING: &str = "branding";

#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredBrand {
    pub name: String,
    /// Such as `#1f6fb2`.
    pub accent: Option<String>,
    /// The hidden ones are listed, so that a figure which a later release adds is shown.
    pub hidden: BTreeSet<ProjectorFigure>,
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

    /// Each of `changes` takes the place of the picture in its role. Returns what was stored.
    pub fn save_branding(
        &mut self,
        mut branding: StoredBrand,
        changes: &[(PictureRole, Option<Vec<u8>>)],
    ) -> Result<StoredBrand> {
        let transaction = self.connection.savepoint()?;
        for (role, bytes) in changes {
            let picture = match role {
                PictureRole::Logo => &mut branding.logo,
                PictureRole::Background => &mut branding.background,
            };
            picture.map(|old| pictures::remove(&transaction, old)).transpose()?;
            *picture = bytes.as_deref().map(|bytes| pictures::add(&transaction, bytes)).transpose()?;
        }
        club_settings::save(&transaction, BRANDING, &branding)?;
        transaction.commit()?;
        Ok(branding)
    }
}
