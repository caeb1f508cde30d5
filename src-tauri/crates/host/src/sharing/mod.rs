//! Sharing on the venue's network: whether it is on, and who is let in. The sockets are the network adapter's.
//!
//! Like the rest of what belongs to this computer, it is kept beside the club, and so is in no backup or club file.

mod adapter;
mod devices;
mod pairing;
pub(crate) mod secrets;
mod status;

use std::collections::HashMap;
use std::net::IpAddr;
use std::path::Path;
use std::sync::Arc;

use gyoji_club::rules::Instant;
use gyoji_club::{DeviceId, Problem, QrCode, TimeSource};
use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};
use serde::{Deserialize, Serialize};
use tokio::sync::watch;

pub use adapter::{Links, Listening};
pub(crate) use devices::{Device, Job};
pub(crate) use status::{Admission, SharingStatus};

use crate::caller::Caller;
use crate::this_computer::{JsonFile, Preferences};
use devices::{LAPSES_AFTER, MAX_DEVICES};
use pairing::Pairing;

/// Sixty bits, which keeps the QR code coarse enough to scan from a distance.
const PLAYERS_KEY_SYMBOLS: usize = 12;

pub(crate) struct Sharing {
    file: JsonFile<SharingFile>,
    switch: watch::Sender<bool>,
    live: Mutex<Live>,
    clock: Mutex<TimeSource>,
}

#[derive(Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct SharingFile {
    is_on: bool,
    players_key: Option<String>,
    /// Of the computer's addresses, the one that the codes lead to.
    preferred_address: Option<IpAddr>,
    devices: Vec<Device>,
}

#[derive(Default)]
struct Live {
    /// It was turned on for this run alone, so the switch is not saved.
    is_for_this_run: bool,
    listening: Listening,
    players_code: Option<Arc<QrCode>>,
    pairing: Pairing,
    last_heard: HashMap<Caller, Instant>,
}

impl Sharing {
    pub(crate) fn read(folder: &Path, clock: TimeSource) -> Self {
        let file = JsonFile::<SharingFile>::read(folder.join("sharing.json")).durable();
        let switch = watch::Sender::new(file.get(|file| file.is_on && file.players_key.is_some()));
        Self { file, switch, live: Mutex::default(), clock: Mutex::new(clock) }
    }

    pub(crate) fn is_on(&self) -> bool {
        *self.switch.borrow()
    }

    pub(crate) fn turn(&self, on: bool) {
        let is_saved = !self.live.lock().is_for_this_run;
        self.file.update(|file| {
            file.is_on = if is_saved { on } else { file.is_on };
            file.players_key.get_or_insert_with(|| secrets::random_secret(PLAYERS_KEY_SYMBOLS));
        });
        if self.switch.send_if_modified(|was_on| std::mem::replace(was_on, on) != on) && !on {
            self.end_pairing();
            self.set_listening(Listening::default());
        }
    }

    /// Every code that was shown or printed stops working.
    pub(crate) fn renew_players_key(&self) {
        self.file.update(|file| file.players_key = Some(secrets::random_secret(PLAYERS_KEY_SYMBOLS)));
        self.redraw_players_code();
    }

    pub(crate) fn prefer_address(&self, address: IpAddr) {
        self.file.update(|file| file.preferred_address = Some(address));
        self.redraw_players_code();
    }

    /// `None` unless Gyoji is listening.
    pub(crate) fn players_code(&self) -> Option<Arc<QrCode>> {
        self.live.lock().players_code.clone()
    }

    /// Those that may send requests now.
    pub(crate) fn devices(&self) -> Vec<Device> {
        if self.is_on() { self.paired() } else { Vec::new() }
    }

    pub(crate) fn device(&self, id: DeviceId) -> Option<Device> {
        self.find_device(|device| device.id == id)
    }

    pub(crate) fn invite(&self, job: Job) -> Result<(), Problem> {
        if !self.is_on() {
            return Err(Problem::SharingOff);
        }
        if self.paired().len() >= MAX_DEVICES as usize {
            return Err(Problem::TooManyDevices { max: MAX_DEVICES });
        }
        *self.pairing() = Pairing::invite(job, self.now());
        Ok(())
    }

    /// Returns the token that will let the device in, once it is approved.
    pub(crate) fn apply(&self, code: &str, name: String) -> Result<String, Problem> {
        self.pairing().apply(code, name, self.now())
    }

    pub(crate) fn approve(&self, id: DeviceId) -> Result<(), Problem> {
        let applicant = self.pairing().applicant().filter(|device| device.id == id).cloned();
        let (applicant, now) = (applicant.ok_or(Problem::PairingCodeInvalid)?, self.now());
        self.file.update(|file| {
            file.devices.retain(|device| device.is_valid(now) && device.id != id);
            file.devices.push(Device { lapses_at: Some(now + LAPSES_AFTER), ..applicant });
        });
        self.end_pairing();
        Ok(())
    }

    pub(crate) fn end_pairing(&self) {
        *self.pairing() = Pairing::None;
    }

    pub(crate) fn revoke(&self, id: DeviceId) {
        self.file.update(|file| file.devices.retain(|device| device.id != id));
    }

    pub(crate) fn keep(&self, id: DeviceId, is_kept: bool) {
        let lapses_at = (!is_kept).then(|| self.now() + LAPSES_AFTER);
        self.change_device(id, |device| device.lapses_at = lapses_at);
    }

    pub(crate) fn set_preferences(&self, id: DeviceId, preferences: Preferences) {
        self.change_device(id, |device| device.preferences = preferences);
    }

    fn paired(&self) -> Vec<Device> {
        let now = self.now();
        self.file.get(|file| file.devices.iter().filter(|device| device.is_valid(now)).cloned().collect())
    }

    fn find_device(&self, is_wanted: impl Fn(&Device) -> bool) -> Option<Device> {
        let now = self.is_on().then(|| self.now())?;
        self.file.get(|file| file.devices.iter().find(|device| is_wanted(device) && device.is_valid(now)).cloned())
    }

    fn change_device(&self, id: DeviceId, change: impl FnOnce(&mut Device)) {
        let now = self.now();
        self.file.update(|file| file.devices.iter_mut().find(|it| it.id == id && it.is_valid(now)).map(change));
    }

    fn pairing(&self) -> MappedMutexGuard<'_, Pairing> {
        let mut pairing = MutexGuard::map(self.live.lock(), |live| &mut live.pairing);
        pairing.end_if_late(self.now());
        pairing
    }

    fn now(&self) -> Instant {
        self.clock.lock()()
    }
}
