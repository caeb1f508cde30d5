//! How much the network may ask for. `docs/sharing.md` lists these, and past them the answer is a quick refusal.

use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use gyoji_host::Role;
use parking_lot::Mutex;

const CONNECTIONS: usize = 3_000;
/// Behind some access points, every phone seems to have the same address.
const CONNECTIONS_FROM_ONE_ADDRESS: usize = 1_200;
/// Screens and players cannot take these, so the staff always get in.
const CONNECTIONS_KEPT_FOR_STAFF: usize = 100;
/// Each connection is an open file, and these are left for the club, its backups and the windows.
const FILES_KEPT: usize = 150;
const REQUESTS_A_SECOND: NonZeroU32 = NonZeroU32::new(5_000).unwrap();
const TRIES_AT_PAIRING_A_MINUTE: NonZeroU32 = NonZeroU32::new(10).unwrap();

/// For each of: saying anything, the TLS handshake, a request's head, its body, and taking the answer.
pub(crate) const PATIENCE: Duration = Duration::from_secs(10);
pub(crate) const HEAD_BYTES: usize = 16_384;

pub(crate) fn body_bytes(role: Role) -> usize {
    match role {
        Role::Anyone | Role::Player | Role::Projector | Role::Floor => 16_384,
        // A pasted list of players or of questions.
        Role::Desk | Role::MainDesk => 16_000_000,
    }
}

pub(crate) struct Limits {
    most_connections: usize,
    open: Mutex<Open>,
    requests: DefaultKeyedRateLimiter<IpAddr>,
    pairings: DefaultKeyedRateLimiter<IpAddr>,
}

#[derive(Default)]
struct Open {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// One connection's share of the limits, until it is dropped.
pub(crate) struct Slot {
    limits: Arc<Limits>,
    peer: IpAddr,
    /// It is one of those that are kept for the staff.
    pub(crate) is_for_staff: bool,
}

impl Limits {
    pub(crate) fn new() -> Self {
        // A desktop starts a program with as few as 256 files, and lets it ask for more.
        let files = rlimit::increase_nofile_limit((CONNECTIONS + FILES_KEPT) as u64).unwrap_or(256);
        Self::of(CONNECTIONS.min((files as usize).saturating_sub(FILES_KEPT)))
    }

    fn of(most_connections: usize) -> Self {
        Self {
            most_connections,
            open: Mutex::default(),
            requests: RateLimiter::keyed(Quota::per_second(REQUESTS_A_SECOND)),
            pairings: RateLimiter::keyed(Quota::per_minute(TRIES_AT_PAIRING_A_MINUTE)),
        }
    }

    pub(crate) fn slot_for(self: &Arc<Self>, peer: IpAddr) -> Option<Slot> {
        let mut open = self.open.lock();
        if open.total >= self.most_connections || open.by_address.get(&peer) >= Some(&CONNECTIONS_FROM_ONE_ADDRESS) {
            return None;
        }
        let is_for_staff =
            self.most_connections - open.total <= CONNECTIONS_KEPT_FOR_STAFF.min(self.most_connections / 4);
        open.total += 1;
        *open.by_address.entry(peer).or_default() += 1;
        Some(Slot { limits: Arc::clone(self), peer, is_for_staff })
    }

    pub(crate) fn allows_request(&self, peer: IpAddr) -> bool {
        self.requests.check_key(&peer).is_ok()
    }

    pub(crate) fn allows_pairing(&self, peer: IpAddr) -> bool {
        self.pairings.check_key(&peer).is_ok()
    }

    pub(crate) fn forget_quiet_addresses(&self) {
        self.requests.retain_recent();
        self.pairings.retain_recent();
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut open = self.limits.open.lock();
        open.total -= 1;
        let left = open.by_address.remove(&self.peer).unwrap_or_default().saturating_sub(1);
        open.by_address.extend((left > 0).then_some((self.peer, left)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_connections_are_for_the_staff_and_a_closed_one_is_free_again() {
        let limits = Arc::new(Limits::of(CONNECTIONS));
        let take = |last: u8| limits.slot_for([10, 0, 0, last].into());
        let mut slots: Vec<Slot> = (1..=3).flat_map(|last| std::iter::from_fn(move || take(last))).collect();
        assert_eq!(slots.iter().filter(|slot| slot.peer == IpAddr::from([10, 0, 0, 1])).count(), 1_200);
        assert_eq!((slots.len(), slots.iter().filter(|slot| slot.is_for_staff).count()), (3_000, 100));
        assert!(take(4).is_none());
        slots.swap_remove(0);
        assert!(take(1).is_some_and(|slot| slot.is_for_staff));
    }
}
