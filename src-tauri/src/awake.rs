//! Keeping the screen saver off.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;

pub(crate) struct Awake {
    wishes: Sender<bool>,
    wanted: AtomicBool,
    denied: Arc<AtomicBool>,
}

impl Awake {
    /// A thread of its own holds the request: Windows ties it to a thread, and on Linux asking can block.
    pub(crate) fn new() -> Self {
        let (wishes, inbox) = mpsc::channel::<bool>();
        let denied = Arc::new(AtomicBool::new(false));
        let verdict = Arc::clone(&denied);
        thread::spawn(move || {
            let mut held = [None, None];
            for wanted in inbox {
                // keepawake panics when it lets go of a service that has gone, and this thread must live on.
                for request in &mut held {
                    panic::catch_unwind(AssertUnwindSafe(|| drop(request.take()))).ok();
                }
                // Asked for apart, since Linux has two services for them and a desktop may lack either.
                held = [true, false].map(|display| wanted.then(|| request(display)).flatten());
                verdict.store(wanted && held[0].is_none(), Ordering::Relaxed);
            }
        });
        Self { wishes, wanted: AtomicBool::new(false), denied }
    }

    pub(crate) fn want(&self, wanted: bool) {
        if wanted != self.wanted.swap(wanted, Ordering::Relaxed) && self.wishes.send(wanted).is_err() {
            self.denied.store(wanted, Ordering::Relaxed);
        }
    }

    pub(crate) fn was_denied(&self) -> bool {
        self.denied.load(Ordering::Relaxed)
    }
}

/// Keeps the display on, or else the computer from going to sleep when idle.
fn request(display: bool) -> Option<keepawake::KeepAwake> {
    let mut builder = keepawake::Builder::default();
    builder.app_name("Gyoji").app_reverse_domain("app.gyoji.desktop").reason("A tournament is under way");
    builder.display(display).idle(!display).create().ok()
}
