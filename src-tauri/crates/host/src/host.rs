//! The host's state, and the one lock around the club.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gyoji_club::{
    Author, BackupReason, Backups, Club, DeviceId, Failure, GameId, LOGS_FOLDER, Language, PendingImport,
    PendingNights, Problem, Reader, StoredAnswer,
};
use parking_lot::Mutex;
use serde::Serialize;
use tokio::sync::Notify;

use crate::faults::Reply;
use crate::feeds::{Feeds, Phones};
use crate::long_work::LongWork;
use crate::open_club::OpenClub;
use crate::sharing::Sharing;
use crate::system::System;
use crate::this_computer::{LocalState, WindowPlace};

/// One running club. Its clones share it.
#[derive(Clone)]
pub struct Host {
    shared: Arc<Shared>,
    /// A request from a paired device is handled by a clone that has this.
    sender: Option<Arc<Sender>>,
}

struct Sender {
    author: Author,
    /// The same whenever the device sends the same command again.
    command: String,
}

/// What each desk has under way.
#[derive(Default)]
pub(crate) struct DeskWork {
    pub(crate) long_work: LongWork,
    /// The list that it is previewing. This is what gets imported, even if its file has changed since.
    pub(crate) pending_import: Mutex<Option<Arc<PendingImport>>>,
}

struct Shared {
    folder: PathBuf,
    system: Box<dyn System>,
    /// `None` until the data opens. Each request tries again, so the desk recovers once the cause is gone.
    ///
    /// This is the only lock that is held for long. The others may be taken while it is held, but never the reverse.
    club: Mutex<Option<OpenClub>>,
    local: LocalState,
    feeds: Feeds,
    phones: Phones,
    sharing: Sharing,
    desks: Mutex<BTreeMap<Option<DeviceId>, Arc<DeskWork>>>,
    pending_nights: Mutex<Option<Arc<PendingNights>>>,
    /// Wakes the heartbeat, since a change can bring the next boundary nearer.
    changed: Notify,
}

impl Host {
    /// Reads only the local state. The club in `folder` is opened by the first beat or the first request.
    pub fn new(folder: PathBuf, system: impl System + 'static) -> Self {
        let shared = Arc::new(Shared {
            local: LocalState::read(&folder),
            sharing: Sharing::read(&folder, system.start_clock()),
            folder,
            system: Box::new(system),
            club: Mutex::default(),
            feeds: Feeds::default(),
            phones: Phones::default(),
            desks: Mutex::default(),
            pending_nights: Mutex::default(),
            changed: Notify::new(),
        });
        Self { shared, sender: None }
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
        if let Some(open) = &*self.shared.club.lock() {
            open.club.empty_log();
        }
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.shared.folder
    }

    pub(crate) fn system(&self) -> &dyn System {
        &*self.shared.system
    }

    /// Sheets have the figures of this computer's region, as the windows do.
    pub(crate) fn reader(&self, language: Language) -> Reader {
        Reader { language, region: self.system().region() }
    }

    pub(crate) fn local(&self) -> &LocalState {
        &self.shared.local
    }

    pub(crate) fn feeds(&self) -> &Feeds {
        &self.shared.feeds
    }

    pub(crate) fn phones(&self) -> &Phones {
        &self.shared.phones
    }

    pub(crate) fn sharing(&self) -> &Sharing {
        &self.shared.sharing
    }

    /// A clone for one request of a paired device.
    pub(crate) fn for_command(&self, author: Author, command: &str) -> Self {
        Self { shared: Arc::clone(&self.shared), sender: Some(Arc::new(Sender { author, command: command.into() })) }
    }

    /// How this request was answered when it was first sent, if it is a paired device's and has been sent before.
    pub(crate) fn first_answer(&self) -> Option<StoredAnswer> {
        let Sender { author, command } = self.sender.as_deref()?;
        self.read(|club| club.first_answer(author, command)).ok()?
    }

    /// The paired device that is asking, or `None` for the main computer.
    pub(crate) fn desk(&self) -> Option<DeviceId> {
        self.sender.as_ref().map(|sender| sender.author.device)
    }

    /// That of the desk that is asking.
    pub(crate) fn desk_work(&self) -> Arc<DeskWork> {
        Arc::clone(self.shared.desks.lock().entry(self.desk()).or_default())
    }

    /// Opens a game in place of the one that the asking desk has open, on that desk and in the room.
    pub(crate) fn go_on_to(&self, game: GameId) {
        self.local().update_screens(|screens| screens.go_on_to(self.desk(), game));
    }

    /// The past nights that the main desk is previewing.
    pub(crate) fn pending_nights(&self) -> &Mutex<Option<Arc<PendingNights>>> {
        &self.shared.pending_nights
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
    ///
    /// A request calls this once, and replies with what it returns. That is stored with a paired device's change, as the
    /// answer to give if the device sends the request again.
    pub(crate) fn change<T: Serialize>(&self, change: impl FnOnce(&mut Club) -> Result<T, Failure>) -> Reply<T> {
        self.change_open_club(|open| match self.sender.as_deref() {
            None => change(&mut open.club),
            // It was revoked while it waited for the club.
            Some(sender) if self.sharing().device(sender.author.device).is_none() => {
                Err(Problem::NotForThisDevice.into())
            }
            Some(Sender { author, command }) => open.club.carry_out_once(author, command, change),
        })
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
            self.publish_forecast(open);
            let reply = work(open).map_err(|failure| open.explain(failure));
            if open.club.is_ahead_of_disk() {
                *slot = None;
                *slot = self.open(BackupReason::Launch).ok();
                slot.iter_mut().for_each(|open| self.publish(open));
            }
            reply
        })
    }

    /// Holds the lock, whether the club is open or not. If it is left closed, the feeds end.
    pub(crate) fn with_lock<T>(&self, work: impl FnOnce(&mut Option<OpenClub>) -> T) -> T {
        let mut slot = self.shared.club.lock();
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
        open.publish(self.local(), self.sharing(), self.system(), self.feeds());
    }

    pub(crate) fn publish_forecast(&self, open: &OpenClub) {
        open.publish_forecast(self.local(), self.sharing(), self.feeds());
    }

    pub(crate) fn wake_heartbeat(&self) {
        self.shared.changed.notify_one();
    }

    pub(crate) async fn until_changed(&self) {
        self.shared.changed.notified().await;
    }
}
