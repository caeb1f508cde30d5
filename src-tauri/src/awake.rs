//! Keeping the screen saver off.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;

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
            let mut held = [None, None];
            for wanted in receiver {
                // keepawake panics when it releases a request whose service has gone, and this thread must survive
                // that.
                for request in &mut held {
                    panic::catch_unwind(AssertUnwindSafe(|| drop(request.take()))).ok();
                }
                // The display and idle sleep are requested separately, since Linux has a service for each and a desktop
                // may lack either.
                held = [true, false].map(|display| wanted.then(|| request(display)).flatten());
                denied_in_thread.store(wanted && held[0].is_none(), Ordering::Relaxed);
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

/// Keeps the display on if `display` is set, and otherwise keeps the computer from sleeping when idle.
fn request(display: bool) -> Option<keepawake::KeepAwake> {
    let mut builder = keepawake::Builder::default();
    builder.app_name("Gyoji").app_reverse_domain("app.gyoji.desktop").reason("A tournament is under way");
    builder.display(display).idle(!display).create().ok()
}
