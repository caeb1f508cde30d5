//! Following the feeds.

use gyoji_host_macros::request;
use tokio::task::block_in_place;

use crate::caller::Caller;
use crate::faults::{self, Reply};
use crate::feeds::{DeskFrame, RoomFrame, Update};
use crate::host::Host;

/// Waits for the update after `seen`. `None` tells the window to start again, with nothing seen.
#[request(Desk)]
async fn watch_desk(host: &Host, seen: Option<u32>) -> Reply<Option<Update<DeskFrame>>> {
    open_if_closed(host)?;
    Ok(host.feeds().desk_after(seen).await)
}

/// Like `watch_desk`, for a projector. Each projector can follow only its own feed.
#[request(Projector)]
async fn watch_room(host: &Host, caller: &Caller, seen: Option<u32>) -> Reply<Option<Update<RoomFrame>>> {
    let Caller::Projector(id) = *caller else { return Ok(None) };
    open_if_closed(host)?;
    Ok(host.feeds().projector_after(id, seen).await)
}

/// This is how the desk learns why the data will not open. Once it is open, no follower waits for the club's lock.
fn open_if_closed(host: &Host) -> Reply<()> {
    if host.feeds().are_running() { Ok(()) } else { block_in_place(|| faults::catch_panic(|| host.read(|_| Ok(())))) }
}
