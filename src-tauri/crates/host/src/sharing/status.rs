//! What the sharing screen shows, and what a device is told of its own pairing.

use std::net::IpAddr;

use gyoji_club::rules::{Instant, Span};
use gyoji_club::{DeviceId, QrCode};
use serde::Serialize;
use specta::Type;

use super::pairing::Pairing;
use super::{Job, Sharing};
use crate::caller::Caller;

/// A page asks at least every three seconds.
const CONNECTED_FOR: Span = Span::seconds(8);

#[derive(Debug, Serialize, Type)]
pub(crate) struct SharingStatus {
    /// All of this computer's on private networks, and the one that the codes lead to.
    addresses: Vec<IpAddr>,
    address: Option<IpAddr>,
    screens: Option<QrCode>,
    players: Option<QrCode>,
    failure: Option<String>,
    fingerprint: String,
    players_following: u32,
    devices: Vec<DeviceLine>,
    pairing: Option<PairingStatus>,
}

#[derive(Debug, Serialize, Type)]
struct DeviceLine {
    id: DeviceId,
    name: String,
    job: Job,
    /// `None` if the director keeps it.
    lapses_at: Option<Instant>,
    is_connected: bool,
}

#[derive(Debug, Serialize, Type)]
#[serde(tag = "stage", rename_all = "snake_case")]
enum PairingStatus {
    /// A phone scans `link`. On a laptop, someone opens `address` and types `code`.
    Invited {
        link: QrCode,
        address: String,
        code: String,
        left: Span,
    },
    Applied {
        device: DeviceId,
        name: String,
        check: u32,
    },
}

#[derive(Debug, Serialize, Type)]
#[serde(tag = "stage", rename_all = "snake_case")]
pub(crate) enum Admission {
    None,
    Awaited { check: u32 },
    Granted { job: Job },
}

impl Sharing {
    pub(crate) fn status(&self, players_following: u32) -> SharingStatus {
        let (links, listening) = (self.links(), self.live.lock().listening.clone());
        let devices = self.paired().into_iter().map(|device| DeviceLine {
            is_connected: self.is_connected(device.caller()),
            id: device.id,
            name: device.name,
            job: device.job,
            lapses_at: device.lapses_at,
        });
        SharingStatus {
            addresses: listening.addresses.iter().map(|address| address.ip()).collect(),
            address: self.address().map(|address| address.ip()),
            screens: links.clone().and_then(|links| QrCode::of(links.screens)),
            players: self.players_code().as_deref().cloned(),
            failure: listening.failure,
            fingerprint: listening.fingerprint,
            players_following,
            devices: devices.collect(),
            pairing: links.and_then(|links| self.pairing_status(links.staff)),
        }
    }

    pub(crate) fn admission_of(&self, caller: Caller) -> Admission {
        let id = if let Caller::Applicant(id) = caller { Some(id) } else { caller.device() };
        if let Pairing::Applied { device, check, .. } = &*self.pairing()
            && Some(device.id) == id
        {
            return Admission::Awaited { check: *check };
        }
        id.and_then(|id| self.device(id)).map_or(Admission::None, |device| Admission::Granted { job: device.job })
    }

    pub(crate) fn note_heard(&self, caller: Caller) {
        let now = self.now();
        self.live.lock().last_heard.insert(caller, now);
    }

    pub(crate) fn is_connected(&self, caller: Caller) -> bool {
        let now = self.now();
        self.live.lock().last_heard.get(&caller).is_some_and(|&heard| now - heard < CONNECTED_FOR)
    }

    fn pairing_status(&self, address: String) -> Option<PairingStatus> {
        Some(match &*self.pairing() {
            Pairing::None => return None,
            // A browser keeps what follows `#` to itself, so the code is not sent before the page asks for a name.
            Pairing::Invited { code, until, .. } => PairingStatus::Invited {
                link: QrCode::of(format!("{address}#{code}"))?,
                address,
                code: code.clone(),
                left: *until - self.now(),
            },
            Pairing::Applied { device, check, .. } => {
                PairingStatus::Applied { device: device.id, name: device.name.clone(), check: *check }
            }
        })
    }
}
