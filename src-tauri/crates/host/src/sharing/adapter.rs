//! What the network adapter needs from the host, and what it reports back.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use gyoji_club::QrCode;
use serde::Serialize;
use specta::Type;
use tokio::sync::watch;

use super::Sharing;
use super::secrets::Hashed;
use crate::caller::Caller;
use crate::host::Host;

/// Where the adapter is listening.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Listening {
    /// The likeliest to be the venue's Wi-Fi comes first.
    pub addresses: Vec<SocketAddr>,
    /// The SHA-256 of the certificate, as a browser shows it.
    pub fingerprint: String,
    /// Why it could not listen somewhere, in the system's words.
    pub failure: Option<String>,
}

/// The address that each kind of browser opens.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Type)]
#[expect(missing_docs, reason = "the fields speak for themselves")]
pub struct Links {
    pub screens: String,
    pub players: String,
    pub staff: String,
}

impl Host {
    /// Whether the adapter should listen.
    pub fn sharing_switch(&self) -> watch::Receiver<bool> {
        self.sharing().switch.subscribe()
    }

    /// Turns sharing on, and leaves the next start as it would have been.
    pub fn share_for_this_run(&self) {
        self.sharing().live.lock().is_for_this_run = true;
        self.sharing().turn(true);
    }

    /// The adapter calls this whenever its addresses change.
    pub fn report_listening(&self, listening: Listening) {
        self.sharing().set_listening(listening);
        self.wake_heartbeat();
    }

    /// `None` unless the adapter is listening.
    pub fn links(&self) -> Option<Links> {
        self.sharing().links()
    }

    /// Where the adapter should keep its certificate and key.
    pub fn certificate_file(&self) -> PathBuf {
        self.folder().join("sharing-certificate.pem")
    }

    /// The player or the screen that holds this key. Others on the network may have seen it, so it is never a device's.
    pub fn viewer_with(&self, key: &str) -> Option<Caller> {
        let (sharing, key) = (self.sharing(), self.sharing().is_on().then(|| Hashed::of(key))?);
        if sharing.file.get(|file| file.players_key.as_deref().is_some_and(|own| Hashed::of(own) == key)) {
            return Some(Caller::Player);
        }
        let (id, is_assigned) =
            self.local().read_screens(|it| it.browser_with(&key).map(|it| (it.shows.id, it.is_assigned)))?;
        sharing.note_heard(Caller::Screen(id));
        Some(if is_assigned { Caller::Screen(id) } else { Caller::WaitingScreen(id) })
    }

    /// The device that holds this token. Pass only a token that came encrypted.
    pub fn device_with(&self, token: &str) -> Option<Caller> {
        let (sharing, token) = (self.sharing(), Hashed::of(token));
        // Read first, since an approval makes it a paired device before it ends the pairing.
        let applicant = sharing.pairing().applicant().filter(|it| it.token == token).map(|it| Caller::Applicant(it.id));
        let paired = sharing.find_device(|device| device.token == token).map(|device| device.caller());
        paired.inspect(|&caller| sharing.note_heard(caller)).or(applicant)
    }
}

impl Sharing {
    pub(super) fn set_listening(&self, listening: Listening) {
        self.live.lock().listening = if self.is_on() { listening } else { Listening::default() };
        self.redraw_players_code();
    }

    pub(super) fn redraw_players_code(&self) {
        let code = self.links().and_then(|links| QrCode::of(links.players));
        self.live.lock().players_code = code.map(Arc::new);
    }

    /// The one that the codes lead to.
    pub(super) fn address(&self) -> Option<SocketAddr> {
        let preferred = self.file.get(|file| file.preferred_address);
        let addresses = &self.live.lock().listening.addresses;
        addresses.iter().find(|address| Some(address.ip()) == preferred).or(addresses.first()).copied()
    }

    pub(super) fn links(&self) -> Option<Links> {
        let (address, key) = (self.address()?, self.file.get(|file| file.players_key.clone())?);
        Some(Links {
            screens: format!("http://{address}/"),
            players: format!("http://{address}/p/{key}"),
            staff: format!("https://{address}/"),
        })
    }
}
