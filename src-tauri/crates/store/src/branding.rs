//! The club's look, and the pictures that it names.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{PictureId, Result, Store, club_settings, pictures};

const BRANDING: &str = "branding";

#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Branding {
    pub name: String,
    /// Such as `#1f6fb2`.
    pub accent: Option<String>,
    /// So that a figure which a later release adds is shown.
    pub hidden: BTreeSet<WallFigure>,
    pub logo: Option<PictureId>,
    pub background: Option<PictureId>,
}

/// What a projector's clock can do without.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum WallFigure {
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
    pub fn branding(&self) -> Result<Branding> {
        club_settings::read(&self.connection, BRANDING)
    }

    /// Each of `changes` takes the place of the picture in its role. Returns what was stored.
    pub fn save_branding(
        &mut self,
        mut branding: Branding,
        changes: &[(PictureRole, Option<Vec<u8>>)],
    ) -> Result<Branding> {
        let transaction = self.connection.transaction()?;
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
