//! When a tournament is likely to end.

use super::Mtt;
use crate::{Countdown, Instant};

impl Mtt {
    pub(super) fn likely_end(&self, _now: Instant) -> Option<Countdown> {
        None
    }
}
