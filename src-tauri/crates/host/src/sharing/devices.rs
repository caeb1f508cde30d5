//! The staff's phones and laptops, once they are paired.

use gyoji_club::DeviceId;
use gyoji_club::rules::{Instant, Span};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::secrets::Hashed;
use crate::caller::Caller;
use crate::this_computer::Preferences;

pub(super) const LAPSES_AFTER: Span = Span::minutes(24 * 60);
pub(super) const MAX_DEVICES: u32 = 30;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Job {
    Floor,
    Desk,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Device {
    pub(crate) id: DeviceId,
    pub(crate) name: String,
    pub(crate) job: Job,
    pub(super) token: Hashed,
    /// `None` if the director keeps it.
    pub(super) lapses_at: Option<Instant>,
    /// A second desk's own.
    pub(crate) preferences: Preferences,
}

impl Device {
    pub(super) fn caller(&self) -> Caller {
        match self.job {
            Job::Floor => Caller::Floor(self.id),
            Job::Desk => Caller::SecondDesk(self.id),
        }
    }

    pub(super) fn is_valid(&self, now: Instant) -> bool {
        self.lapses_at.is_none_or(|at| now < at)
    }
}
