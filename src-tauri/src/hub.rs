//! The one lock around the club, and the way that commands get at it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gyoji_club::{BackupReason, Club, Explained, Failure, Problem, Progress, Restoration, Restored};
use tauri::AppHandle;
use tokio::sync::{Notify, oneshot};

use crate::logging;
use crate::preferences::Memory;
use crate::session::Session;

pub(crate) type Reply<T> = Result<T, Explained>;

#[derive(Clone)]
pub(crate) struct Hub(Arc<Shared>);

struct Shared {
    app: AppHandle,
    folder: PathBuf,
    state: Mutex<State>,
    changed: Notify,
    /// Of the latest long work. It has a lock of its own, to be read while that work holds the club.
    progress: Mutex<Arc<Progress>>,
}

struct State {
    memory: Memory,
    /// `None` until the data opens. Each call tries again, so the desk recovers once the cause is gone.
    session: Option<Session>,
}

impl Hub {
    pub(crate) fn new(app: AppHandle, folder: PathBuf) -> tauri_plugin_store::Result<Self> {
        let state = Mutex::new(State { memory: Memory::read(&app, &folder)?, session: None });
        Ok(Self(Arc::new(Shared { app, folder, state, changed: Notify::new(), progress: Mutex::default() })))
    }

    pub(crate) fn app(&self) -> &AppHandle {
        &self.0.app
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.0.folder
    }

    /// The lock's holder never waits for the main thread, so this is safe to call from it.
    pub(crate) fn recall<T>(&self, read: impl FnOnce(&mut Memory) -> T) -> T {
        read(&mut self.lock().memory)
    }

    /// For long work that is about to start, which the desk can then watch and call off.
    pub(crate) fn begin_long_work(&self) -> Arc<Progress> {
        let progress = Arc::default();
        *self.0.progress.lock().unwrap_or_else(PoisonError::into_inner) = Arc::clone(&progress);
        progress
    }

    pub(crate) fn progress(&self) -> Arc<Progress> {
        Arc::clone(&self.0.progress.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Asks the club something.
    pub(crate) async fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Club) -> Result<T, Failure> + Send + 'static,
    ) -> Reply<T> {
        self.with(|session, _| question(&mut session.club)).await
    }

    /// Changes something, and tells the windows.
    pub(crate) async fn change<T: Send + 'static>(
        &self,
        change: impl FnOnce(&mut Session, &mut Memory) -> Result<T, Failure> + Send + 'static,
    ) -> Reply<T> {
        let reply = self
            .with(|session, memory| {
                let reply = change(session, memory)?;
                session.publish(memory);
                Ok(reply)
            })
            .await;
        self.0.changed.notify_one();
        reply
    }

    /// Closes the club, puts the restored file in its place, and opens whichever is then there.
    pub(crate) async fn restore(&self, restoration: Restoration) -> Reply<Restored> {
        let hub = self.clone();
        let reply = blocking(move || {
            let State { memory, session } = &mut *hub.lock();
            let hand_over = session.take().map(Session::close);
            let restored = restoration.apply();
            if restored.is_ok() {
                memory.last_seen.set(Vec::new());
            }
            let why = if restored.is_ok() { BackupReason::AfterRestore } else { BackupReason::Launch };
            let opened = Session::open(hub.folder(), memory, why);
            if let (Ok(_), Ok(opened)) = (&restored, &opened) {
                let seasons = opened.club.seasons().unwrap_or_default();
                memory.stage.update(|stage| stage.keep_to(&opened.club.live_games(), &seasons));
            }
            // If it will not open, the desk's next call says why.
            *session = opened.ok().map(|opened| match hand_over {
                Some(hand_over) => hand_over(opened),
                None => opened,
            });
            Ok(restored?)
        })
        .await;
        self.0.changed.notify_one();
        reply
    }

    pub(crate) async fn until_changed(&self) {
        self.0.changed.notified().await;
    }

    /// On a blocking thread, since a commit waits for the disk.
    pub(crate) async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Session, &mut Memory) -> Result<T, Failure> + Send + 'static,
    ) -> Reply<T> {
        let hub = self.clone();
        blocking(move || {
            let State { memory, session } = &mut *hub.lock();
            let session = match session {
                Some(session) => session,
                None => session.insert(Session::open(hub.folder(), memory, BackupReason::Launch)?),
            };
            work(session, memory).map_err(|failure| session.club.explain(failure))
        })
        .await
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(|poisoned| {
            // A panic may have left memory half changed. The disk is whole, so the next call opens it afresh.
            self.0.state.clear_poison();
            let mut state = PoisonError::into_inner(poisoned);
            state.session = None;
            state
        })
    }
}

pub(crate) async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Reply<T> + Send + 'static) -> Reply<T> {
    let (reply, answer) = oneshot::channel();
    // Boxed, or the runtime's machinery would be compiled again for each command.
    let job: Box<dyn FnOnce() + Send> = Box::new(move || drop(reply.send(work())));
    tauri::async_runtime::spawn_blocking(job).await.map_err(window_failed)?;
    answer.await.map_err(window_failed)?.inspect_err(logging::note)
}

pub(crate) fn window_failed(error: impl ToString) -> Explained {
    let failure = Problem::WindowFailed { detail: error.to_string() }.into();
    logging::note(&failure);
    failure
}
