//! Running blocking work that no request is waiting for.

use crate::faults::{self, Reply};
use crate::host::Host;

impl Host {
    /// Runs the work on a thread of its own. `None` if it fails or panics, which is logged.
    pub(crate) async fn in_background<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self) -> Reply<T> + Send + 'static,
    ) -> Option<T> {
        let host = self.clone();
        tokio::task::spawn_blocking(move || work(&host)).await.ok()?.inspect_err(faults::log).ok()
    }

    /// Like [`Self::in_background`], but does not wait for the result.
    pub(crate) fn start_in_background(&self, work: fn(&Self) -> Reply<()>) {
        let host = self.clone();
        tokio::spawn(async move { host.in_background(work).await });
    }
}
