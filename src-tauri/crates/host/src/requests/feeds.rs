//! Following the feeds.

use gyoji_club::GameId;
use gyoji_club::rules::PlayerId;
use gyoji_host_macros::request;
use tokio::task::block_in_place;

use crate::caller::Caller;
use crate::faults::{self, Reply};
use crate::feeds::{DeskFrame, FloorFrame, PlayerFrame, RoomFrame, Update};
use crate::host::Host;

/// Waits for the update after `seen`. `None` tells the window to start again, with nothing seen.
#[request(Desk)]
async fn watch_desk(host: &Host, seen: Option<u32>) -> Reply<Option<Update<DeskFrame>>> {
    open_if_closed(host)?;
    Ok(host.feeds().desk_after(host.desk(), seen).await)
}

/// Like `watch_desk`, for a projector or a screen. Each can follow only its own feed.
#[request(Anyone)]
async fn watch_room(host: &Host, caller: &Caller, seen: Option<u32>) -> Reply<Option<Update<RoomFrame>>> {
    let (Caller::Projector(id) | Caller::Screen(id) | Caller::WaitingScreen(id)) = *caller else { return Ok(None) };
    // A browser is not told why the data will not open.
    if let Caller::Projector(_) = caller {
        open_if_closed(host)?;
    }
    Ok(host.feeds().projector_after(id, seen).await)
}

#[request(Floor)]
async fn watch_floor(host: &Host, caller: &Caller, seen: Option<u32>) -> Reply<Option<Update<FloorFrame>>> {
    let Caller::Floor(device) = *caller else { return Ok(None) };
    Ok(host.feeds().floor_after(device, seen).await)
}

/// `player` is whose name was picked on this phone.
#[request(Player)]
async fn watch_player(
    host: &Host,
    seen: Option<u32>,
    game: Option<GameId>,
    player: Option<PlayerId>,
) -> Reply<Option<Update<PlayerFrame>>> {
    Ok(host.phones().after(host.feeds(), seen, game, player).await)
}

/// This is how the desk learns why the data will not open. Once it is open, no follower waits for the club's lock.
fn open_if_closed(host: &Host) -> Reply<()> {
    if host.feeds().are_running() { Ok(()) } else { block_in_place(|| faults::catch_panic(|| host.read(|_| Ok(())))) }
}
