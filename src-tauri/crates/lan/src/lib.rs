//! The adapter between browsers on the venue's network and `gyoji-host`.
//!
//! While sharing is off it has no socket and no thread. While it is on, it listens on this computer's private
//! addresses, serves the pages, and passes each request to the host with the caller that its key stands for. The host
//! decides what that caller may do. One port speaks both plain HTTP, for screens and players, and HTTPS, for staff.
#![warn(missing_docs)]

mod addresses;
mod certificate;
mod connections;
mod guard;
mod limits;
mod pages;
mod requests;
mod server;

use std::net::SocketAddr;
use std::sync::Arc;

use gyoji_host::Host;
use tokio::runtime::{Builder, Runtime};

pub use addresses::is_private;
pub use pages::Files;

/// Listens whenever the host's switch is on, until it is dropped. With `only`, that is the one address that it uses.
///
/// `on_listening` is called each time that it has reported its addresses to the host.
pub async fn serve(
    host: Host,
    files: impl Files,
    only: Option<SocketAddr>,
    on_listening: impl Fn() + Send + Sync + 'static,
) {
    let (pages, on_listening) = (Arc::new(pages::Pages::new(files)), Arc::new(on_listening));
    let mut switch = host.sharing_switch();
    while switch.wait_for(|&is_on| is_on).await.is_ok() {
        let running = NetworkThread::start().inspect_err(|error| server::report_failure(&host, error));
        if let Ok(NetworkThread(Some(runtime))) = &running {
            runtime.spawn(server::listen(host.clone(), Arc::clone(&pages), only, on_listening.clone()));
        }
        // It waits for any change, since the switch may be off and on again before this task runs.
        switch.changed().await.ok();
        drop(running);
    }
}

/// The network has a runtime of its own, with one thread, so no crowd can take the threads of the desk and the
/// projectors. Dropping it closes every connection.
struct NetworkThread(Option<Runtime>);

impl NetworkThread {
    fn start() -> std::io::Result<Self> {
        Builder::new_multi_thread().worker_threads(1).thread_name("gyoji-lan").enable_all().build().map(Some).map(Self)
    }
}

impl Drop for NetworkThread {
    fn drop(&mut self) {
        // A command that is under way is finished in the background.
        self.0.take().into_iter().for_each(Runtime::shutdown_background);
    }
}
