//! The host's state, and the one lock around the club.

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gyoji_club::{BackupReason, Backups, Club, Failure, LOGS_FOLDER, Language, PendingImport, PendingNights, Reader};
use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::faults::Reply;
use crate::feeds::Feeds;
use crate::local::{LocalState, WindowPlace};
use crate::long_work::LongWork;
use crate::open_club::OpenClub;
use crate::system::System;

/// One running club. Its clones share it.
#[derive(Clone)]
pub struct Host(Arc<Shared>);

struct Shared {
    folder: PathBuf,
    system: Box<dyn System>,
    /// `None` until the data opens. Each request tries again, so the desk recovers once the cause is gone.
    ///
    /// This is the only lock that is held for long. The others may be taken while it is held, but never the reverse.
    club: Mutex<Option<OpenClub>>,
    local: LocalState,
    feeds: Feeds,
    long_work: LongWork,
    pending_import: Mutex<Option<Arc<PendingImport>>>,
    pending_nights: Mutex<Option<Arc<PendingNights>>>,
    /// Wakes the heartbeat, since a change can bring the next boundary nearer.
    changed: Notify,
}

impl Host {
    /// Reads only the local state. The club in `folder` is opened by the first beat or the first request.
    pub fn new(folder: PathBuf, system: impl System + 'static) -> Self {
        Self(Arc::new(Shared {
            local: LocalState::read(&folder),
            folder,
            system: Box::new(system),
            club: Mutex::default(),
            feeds: Feeds::default(),
            long_work: LongWork::default(),
            pending_import: Mutex::default(),
            pending_nights: Mutex::default(),
            changed: Notify::new(),
        }))
    }

    /// Where the adapter should write the log, so that erasing a player reaches it too.
    pub fn logs_folder(&self) -> PathBuf {
        self.folder().join(LOGS_FOLDER)
    }

    /// The language that the director has chosen, or `None` if Gyoji follows the system.
    pub fn chosen_language(&self) -> Option<Language> {
        self.local().preferences().language
    }

    /// Where the desk's window was when it was last closed.
    pub fn desk_place(&self) -> Option<WindowPlace> {
        self.local().desk_place()
    }

    /// Does not wait for the club, so the main thread may call it.
    pub fn remember_desk_place(&self, place: WindowPlace) {
        self.local().set_desk_place(place);
    }

    /// For a program that ends without dropping the host. It waits for any command that is under way.
    pub fn prepare_to_exit(&self) {
        if let Some(open) = &*self.0.club.lock() {
            open.club.empty_log();
        }
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.0.folder
    }

    pub(crate) fn system(&self) -> &dyn System {
        &*self.0.system
    }

    /// Sheets have the figures of this computer's region, as the windows do.
    pub(crate) fn reader(&self, language: Language) -> Reader {
        Reader { language, region: self.system().region() }
    }

    pub(crate) fn local(&self) -> &LocalState {
        &self.0.local
    }

    pub(crate) fn feeds(&self) -> &Feeds {
        &self.0.feeds
    }

    pub(crate) fn long_work(&self) -> &LongWork {
        &self.0.long_work
    }

    /// The list that the desk is previewing. This is what gets imported, even if its file has changed since.
    pub(crate) fn pending_import(&self) -> &Mutex<Option<Arc<PendingImport>>> {
        &self.0.pending_import
    }

    /// The same for past nights.
    pub(crate) fn pending_nights(&self) -> &Mutex<Option<Arc<PendingNights>>> {
        &self.0.pending_nights
    }

    /// Backups work on the files, so they need no lock, and work even when the club will not open.
    pub(crate) fn backups(&self) -> Backups {
        Backups::of(self.folder())
    }

    /// Reads from the club, opening it first if necessary.
    pub(crate) fn read<T>(&self, question: impl FnOnce(&Club) -> Result<T, Failure>) -> Reply<T> {
        self.with_open_club(|open| question(&open.club))
    }

    /// Changes the club or the local state, and publishes the result to the feeds before it returns.
    pub(crate) fn change<T>(&self, change: impl FnOnce(&mut Club) -> Result<T, Failure>) -> Reply<T> {
        self.change_open_club(|open| change(&mut open.club))
    }

    pub(crate) fn change_open_club<T>(&self, change: impl FnOnce(&mut OpenClub) -> Result<T, Failure>) -> Reply<T> {
        let reply = self.with_open_club(|open| change(open).inspect(|_| self.publish(open)));
        self.wake_heartbeat();
        reply
    }

    pub(crate) fn with_open_club<T>(&self, work: impl FnOnce(&mut OpenClub) -> Result<T, Failure>) -> Reply<T> {
        self.with_lock(|slot| {
            let open = match slot {
                Some(open) => open,
                None => {
                    let open = slot.insert(self.open(BackupReason::Launch)?);
                    self.publish(open);
                    open
                }
            };
            // Any work may turn out to be long, so the feeds get a forecast to follow while the club is locked.
            open.publish_forecast(self.local(), self.feeds());
            work(open).map_err(|failure| open.explain(failure))
        })
    }

    /// Holds the lock, whether the club is open or not. If it is left closed, the feeds end.
    pub(crate) fn with_lock<T>(&self, work: impl FnOnce(&mut Option<OpenClub>) -> T) -> T {
        let mut slot = self.0.club.lock();
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| work(&mut slot)));
        if outcome.is_err() {
            // A panic may have left the club half changed in memory. The data on disk is consistent, so it is read
            // again.
            *slot = None;
        }
        if slot.is_none() {
            self.feeds().end();
        }
        outcome.unwrap_or_else(|panic| panic::resume_unwind(panic))
    }

    /// `why` is the reason that the opened club's first backup will give.
    pub(crate) fn open(&self, why: BackupReason) -> Result<OpenClub, Failure> {
        OpenClub::open(self.folder(), self.system(), self.local(), self.feeds(), why)
    }

    pub(crate) fn publish(&self, open: &mut OpenClub) {
        open.publish(self.local(), self.system(), self.feeds());
    }

    pub(crate) fn wake_heartbeat(&self) {
        self.0.changed.notify_one();
    }

    pub(crate) async fn until_changed(&self) {
        self.0.changed.notified().await;
    }
}
