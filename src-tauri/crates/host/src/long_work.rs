//! Work that takes long enough for the desk to show its progress and a button to cancel it.

use std::sync::Arc;

use gyoji_club::Progress;
use parking_lot::Mutex;

/// The desk shows one piece of long work at a time, so only the latest is kept.
#[derive(Default)]
pub(crate) struct LongWork(Mutex<Arc<Progress>>);

impl LongWork {
    pub(crate) fn begin(&self) -> Arc<Progress> {
        let progress = Arc::default();
        *self.0.lock() = Arc::clone(&progress);
        progress
    }

    pub(crate) fn thousandths(&self) -> Option<u32> {
        self.0.lock().thousandths()
    }

    pub(crate) fn call_off(&self) {
        self.0.lock().cancel();
    }
}
