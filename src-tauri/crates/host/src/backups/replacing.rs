//! Putting another file in the place of the club's, to restore a backup or to repair a game.
//!
//! Both work while the data will not open, which is when they are needed most.

use gyoji_club::{BackupReason, Failure, GameId, Remedy, Repaired, Restoration, Restored, computer_time};

use crate::faults::Reply;
use crate::host::Host;
use crate::open_club::OpenClub;

pub(crate) fn restore(host: &Host, restoration: Restoration) -> Reply<Restored> {
    replace_data(host, |slot| {
        let apply = || restoration.apply().inspect(|_| host.local().set_last_seen(Vec::new()));
        let restored = while_closed(host, slot, apply)?;
        if let Some(OpenClub { club, .. }) = slot {
            let games: Vec<_> = club.games().live().iter().map(|game| game.id).collect();
            let seasons: Vec<_> = club.seasons().all().unwrap_or_default().iter().map(|season| season.id).collect();
            host.local().update_screens(|screens| screens.keep_only(&games, &seasons));
        }
        Ok(restored)
    })
}

/// The club stays locked throughout, since a change made meanwhile would be missing from the repaired file.
pub(crate) fn repair_game(host: &Host, game: GameId, remedy: Remedy) -> Reply<Repaired> {
    replace_data(host, |slot| {
        let repair = host.backups().prepare_repair(game, remedy, slot.as_ref().map(|open| open.club.games()))?;
        while_closed(host, slot, || repair.apply(computer_time()))
    })
}

fn replace_data<T>(host: &Host, work: impl FnOnce(&mut Option<OpenClub>) -> Result<T, Failure>) -> Reply<T> {
    let replaced = host.with_lock(|slot| {
        slot.iter_mut().for_each(|open| host.publish_forecast(open));
        let replaced = work(slot);
        slot.iter_mut().for_each(|open| host.publish(open));
        replaced
    });
    host.wake_heartbeat();
    // An id may now refer to another player or game, so the lists that the projectors have fetched are out of date.
    Ok(replaced.inspect(|_| host.system().reload_projectors())?)
}

/// Closes the club, lets `replace` put another file in its place, and opens whichever is then there.
fn while_closed<T>(
    host: &Host,
    slot: &mut Option<OpenClub>,
    replace: impl FnOnce() -> Result<T, Failure>,
) -> Result<T, Failure> {
    *slot = None;
    let replaced = replace();
    // If it will not open, the desk's next request says why.
    *slot = host.open(if replaced.is_ok() { BackupReason::AfterRestore } else { BackupReason::Launch }).ok();
    replaced
}
