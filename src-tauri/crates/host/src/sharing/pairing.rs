//! Letting a device in: the director shows a code, the device gives it, and the director approves.

use gyoji_club::rules::{Instant, Span};
use gyoji_club::{DeviceId, Problem};
use rand::RngExt;

use super::devices::{Device, Job};
use super::secrets::{Hashed, as_issued, new_token, random_secret};
use crate::this_computer::Preferences;

const CODE_LASTS: Span = Span::minutes(2);
/// Short enough to type on a laptop. It cannot be guessed in the tries that it lasts for.
const CODE_SYMBOLS: usize = 8;
const WRONG_TRIES_ALLOWED: u32 = 20;
const APPROVAL_AWAITED: Span = Span::minutes(5);

/// One device is paired at a time. None of this outlasts a restart.
#[derive(Default)]
pub(super) enum Pairing {
    #[default]
    None,
    Invited {
        job: Job,
        code: String,
        until: Instant,
        wrong_tries: u32,
    },
    /// `check` is shown on both, so that the director approves the device in front of them and no other.
    Applied {
        device: Device,
        check: u32,
        until: Instant,
    },
}

impl Pairing {
    pub(super) fn invite(job: Job, now: Instant) -> Self {
        Self::Invited { job, code: random_secret(CODE_SYMBOLS), until: now + CODE_LASTS, wrong_tries: 0 }
    }

    pub(super) fn end_if_late(&mut self, now: Instant) {
        if matches!(*self, Self::Invited { until, .. } | Self::Applied { until, .. } if until <= now) {
            *self = Self::None;
        }
    }

    /// Uses the code up, and returns the device's token.
    pub(super) fn apply(&mut self, typed: &str, name: String, now: Instant) -> Result<String, Problem> {
        let Self::Invited { job, code, wrong_tries, .. } = self else { return Err(Problem::PairingCodeInvalid) };
        if Hashed::of(&as_issued(typed)) != Hashed::of(code) {
            *wrong_tries += 1;
            if *wrong_tries >= WRONG_TRIES_ALLOWED {
                *self = Self::None;
            }
            return Err(Problem::PairingCodeInvalid);
        }
        let (token, preferences) = (new_token(), Preferences::for_second_desk());
        let device = Device {
            id: DeviceId(rand::random()),
            name,
            job: *job,
            token: Hashed::of(&token),
            lapses_at: None,
            preferences,
        };
        *self = Self::Applied { device, check: rand::rng().random_range(1_000..10_000), until: now + APPROVAL_AWAITED };
        Ok(token)
    }

    pub(super) fn applicant(&self) -> Option<&Device> {
        if let Self::Applied { device, .. } = self { Some(device) } else { None }
    }
}
