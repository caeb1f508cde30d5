//! The one lock around the club, and the way that commands get at it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gyoji_club::{
    BackupReason, Backups, Club, Explained, Failure, GameId, Problem, Progress, Remedy, Repaired, Restoration,
    Restored, wall_time,
};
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

impl State {
    /// Closes the club, lets `replace` put another file in its place, and opens whichever is then there.
    fn while_closed<T>(
        &mut self,
        folder: &Path,
        replace: impl FnOnce(&mut Memory) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let hand_over = self.session.take().map(Session::close);
        let replaced = replace(&mut self.memory);
        let why = if replaced.is_ok() { BackupReason::AfterRestore } else { BackupReason::Launch };
        // If it will not open, the desk's next call says why.
        self.session = Session::open(folder, &self.memory, why).ok().map(|opened| match hand_over {
            Some(hand_over) => hand_over(opened),
            None => opened,
        });
        replaced
    }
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

    /// Puts the restored file in the place of the club's.
    pub(crate) async fn restore(&self, restoration: Restoration) -> Reply<Restored> {
        self.replace_data(|state, folder| {
            let restored = state
                .while_closed(folder, |memory| restoration.apply().inspect(|_| memory.last_seen.set(Vec::new())))?;
            if let Some(Session { club, .. }) = &state.session {
                let seasons = club.seasons().unwrap_or_default();
                state.memory.stage.update(|stage| stage.keep_to(&club.live_games(), &seasons));
            }
            Ok(restored)
        })
        .await
    }

    /// It holds the club throughout, since any change meanwhile would be missing from the repaired file.
    pub(crate) async fn repair_game(&self, game: GameId, remedy: Remedy) -> Reply<Repaired> {
        self.replace_data(move |state, folder| {
            let open = state.session.as_ref().map(|session| &session.club);
            let repair = Backups::of(folder).prepare_repair(game, remedy, open)?;
            state.while_closed(folder, |_| repair.apply(wall_time()))
        })
        .await
    }

    /// As the program ends, which it does without closing the club.
    pub(crate) fn put_away(&self) {
        if let Some(session) = &self.lock().session {
            session.club.empty_log();
        }
    }

    /// Unlike [`Self::with`], it also works while the data will not open.
    async fn replace_data<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut State, &Path) -> Result<T, Failure> + Send + 'static,
    ) -> Reply<T> {
        let hub = self.clone();
        let reply = blocking(move || Ok(work(&mut hub.lock(), hub.folder())?)).await;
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
            work(session, memory).map_err(|failure| session.explain(failure))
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
