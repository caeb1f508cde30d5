//! Turning sharing on, and letting screens and devices in.

use std::net::IpAddr;

use gyoji_club::{DeviceId, Problem, checked_name};
use gyoji_host_macros::request;

use crate::caller::{Caller, ProjectorId};
use crate::faults::Reply;
use crate::host::Host;
use crate::sharing::secrets::{Hashed, new_token};
use crate::sharing::{Admission, Job, Sharing, SharingStatus};
use crate::this_computer::BrowserScreen;

/// Those that have been given nothing to show. Anyone on the network can add to these.
const MAX_WAITING_SCREENS: u32 = 20;

#[request(MainDesk)]
fn set_sharing(host: &Host, on: bool) -> Reply<()> {
    change(host, |sharing| sharing.turn(on))
}

/// It does not wait for the club.
#[request(MainDesk)]
fn sharing_status(host: &Host) -> Reply<SharingStatus> {
    Ok(host.sharing().status(host.phones().followers()))
}

#[request(MainDesk)]
fn renew_players_key(host: &Host) -> Reply<()> {
    change(host, Sharing::renew_players_key)
}

#[request(MainDesk)]
fn prefer_address(host: &Host, address: IpAddr) -> Reply<()> {
    change(host, |sharing| sharing.prefer_address(address))
}

/// Makes a pairing code, in place of any earlier one.
#[request(MainDesk)]
fn invite_device(host: &Host, job: Job) -> Reply<()> {
    Ok(host.sharing().invite(job)?)
}

/// Withdraws the code, or turns away the device that has given it.
#[request(MainDesk)]
fn end_pairing(host: &Host) -> Reply<()> {
    host.sharing().end_pairing();
    Ok(())
}

#[request(MainDesk)]
fn approve_device(host: &Host, device: DeviceId) -> Reply<()> {
    host.change(|_| Ok(host.sharing().approve(device)?))
}

#[request(MainDesk)]
fn keep_device(host: &Host, device: DeviceId, is_kept: bool) -> Reply<()> {
    change(host, |sharing| sharing.keep(device, is_kept))
}

#[request(MainDesk)]
fn revoke_device(host: &Host, device: DeviceId) -> Reply<()> {
    // Before the club is waited for, so that the device's commands which are waiting too are refused.
    host.sharing().revoke(device);
    change(host, |_| host.local().update_screens(|screens| screens.open_game(Some(device), None)))
}

/// Returns the device's token, which works once the director has approved.
#[request(Anyone)]
fn apply_to_pair(host: &Host, code: String, name: String) -> Reply<String> {
    Ok(host.sharing().apply(&code, checked_name(&name)?)?)
}

#[request(Anyone)]
fn admission(host: &Host, caller: &Caller) -> Reply<Admission> {
    Ok(host.sharing().admission_of(*caller))
}

/// Returns the new screen's key.
#[request(Anyone)]
fn join_as_screen(host: &Host) -> Reply<String> {
    let (sharing, key) = (host.sharing(), new_token());
    if !sharing.is_on() {
        return Err(Problem::SharingOff.into());
    }
    host.local().update_screens(|screens| {
        screens.retain_browsers(|screen| screen.is_assigned || sharing.is_connected(Caller::Screen(screen.shows.id)));
        if screens.browsers().filter(|screen| !screen.is_assigned).count() >= MAX_WAITING_SCREENS as usize {
            return Err(Problem::TooManyScreens { max: MAX_WAITING_SCREENS });
        }
        sharing.note_heard(Caller::Screen(screens.add_browser(Hashed::of(&key))));
        Ok(())
    })?;
    host.change(|_| Ok(key))
}

#[request(Desk)]
fn set_screen(host: &Host, screen: BrowserScreen) -> Reply<()> {
    let name = if screen.name.trim().is_empty() { String::new() } else { checked_name(&screen.name)? };
    change(host, |_| host.local().update_screens(|screens| screens.set_browser(BrowserScreen { name, ..screen })))
}

/// If its page is still open, it comes back as a new screen that shows only its number.
#[request(Desk)]
fn remove_screen(host: &Host, screen: ProjectorId) -> Reply<()> {
    change(host, |_| host.local().update_screens(|screens| screens.retain_browsers(|it| it.shows.id != screen)))
}

fn change(host: &Host, change: impl FnOnce(&Sharing)) -> Reply<()> {
    host.change(|_| {
        change(host.sharing());
        Ok(())
    })
}
