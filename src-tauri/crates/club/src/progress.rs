//! Long work that someone is watching, and may call off.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use crate::{Problem, Result};

/// Shared between the thread that works and the one that watches.
#[derive(Debug, Default)]
pub struct Progress {
    /// 0 while it is not known.
    thousandths: AtomicU32,
    is_cancelled: AtomicBool,
}

impl Progress {
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// `None` while it is not known how much there is to do.
    pub fn thousandths(&self) -> Option<u32> {
        Some(self.thousandths.load(Relaxed)).filter(|&done| done > 0)
    }

    /// Says how far the work is, and returns whether to go on.
    pub(crate) fn report(&self, done: u64, of: u64) -> bool {
        self.thousandths.store((done.min(of) * 1_000).checked_div(of).unwrap_or(0) as u32, Relaxed);
        self.check().is_ok()
    }

    pub(crate) fn check(&self) -> Result<()> {
        if self.is_cancelled.load(Relaxed) { Err(Problem::CalledOff.into()) } else { Ok(()) }
    }
}
