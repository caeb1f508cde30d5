//! Keeping the screen saver off.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;

use crate::platform::Platform;

/// What one request to the system keeps awake.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Request {
    display: bool,
    computer: bool,
}

/// The display's request comes first.
fn requests(platform: Platform) -> &'static [Request] {
    match platform {
        // Linux has a service for each, and a desktop may lack either.
        Platform::Linux => &[Request { display: true, computer: false }, Request { display: false, computer: true }],
        // On Windows a second request would replace the first.
        Platform::Windows | Platform::MacOs => &[Request { display: true, computer: true }],
    }
}

pub(crate) struct Awake {
    sender: Sender<bool>,
    wanted: AtomicBool,
    denied: Arc<AtomicBool>,
}

impl Awake {
    /// The request to stay awake is held by its own thread: Windows ties it to a thread, and on Linux asking can block.
    pub(crate) fn new() -> Self {
        let (sender, receiver) = mpsc::channel::<bool>();
        let denied = Arc::new(AtomicBool::new(false));
        let denied_in_thread = Arc::clone(&denied);
        thread::spawn(move || {
            let mut held = Vec::new();
            for wanted in receiver {
                // keepawake panics when it releases a request whose service has gone, and this thread must survive
                // that.
                for granted in held.drain(..) {
                    panic::catch_unwind(AssertUnwindSafe(|| drop(granted))).ok();
                }
                if wanted {
                    held.extend(requests(Platform::THIS).iter().map(ask_the_system));
                }
                denied_in_thread.store(held.first().is_some_and(Option::is_none), Ordering::Relaxed);
            }
        });
        Self { sender, wanted: AtomicBool::new(false), denied }
    }

    pub(crate) fn want(&self, wanted: bool) {
        if wanted != self.wanted.swap(wanted, Ordering::Relaxed) && self.sender.send(wanted).is_err() {
            self.denied.store(wanted, Ordering::Relaxed);
        }
    }

    pub(crate) fn was_denied(&self) -> bool {
        self.denied.load(Ordering::Relaxed)
    }
}

fn ask_the_system(request: &Request) -> Option<keepawake::KeepAwake> {
    let mut builder = keepawake::Builder::default();
    builder.app_name("Gyoji").app_reverse_domain("app.gyoji.desktop").reason("A tournament is under way");
    builder.display(request.display).idle(request.computer).create().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_windows_the_last_request_keeps_both_awake_since_it_replaces_the_others() {
        assert_eq!(requests(Platform::Windows).last(), Some(&Request { display: true, computer: true }));
    }

    #[test]
    fn on_linux_a_missing_service_costs_only_its_own_request() {
        let asked: Vec<_> = requests(Platform::Linux).iter().map(|it| (it.display, it.computer)).collect();
        assert_eq!(asked, [(true, false), (false, true)]);
    }
}
