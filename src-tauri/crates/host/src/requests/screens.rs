//! The preferences, and what is on which screen.

use gyoji_club::GameId;
use gyoji_host_macros::request;

use crate::caller::{Caller, ProjectorId};
use crate::faults::{self, Reply};
use crate::host::Host;
use crate::projectors;
use crate::system::Monitor;
use crate::this_computer::{Preferences, Projector};

/// Answers even when the club will not open.
#[request(Desk)]
fn preferences(host: &Host) -> Reply<Preferences> {
    let own = host.desk().and_then(|device| host.sharing().device(device));
    Ok(own.map_or_else(|| host.local().preferences(), |device| device.preferences))
}

#[request(Desk)]
fn set_preferences(host: &Host, preferences: Preferences) -> Reply<()> {
    host.change(|_| {
        match host.desk() {
            Some(device) => host.sharing().set_preferences(device, preferences),
            None => host.local().set_preferences(preferences),
        }
        Ok(())
    })
}

/// Opens a game on the desk or the phone that asks, or the home screen for `None`.
#[request(Floor)]
fn show_game(host: &Host, caller: &Caller, game: Option<GameId>) -> Reply<()> {
    host.change(|club| {
        game.map(|game| host.check_knows(*caller, club, game).and_then(|()| club.games().view(game))).transpose()?;
        host.local().update_screens(|screens| screens.open_game(host.desk(), game));
        Ok(())
    })
}

#[request(MainDesk)]
fn monitors(host: &Host) -> Reply<Vec<Monitor>> {
    Ok(host.system().monitors())
}

/// Opens a projector on a monitor that has neither the desk nor another projector, or else in a window. With no game,
/// it shows the leaderboard.
#[request(MainDesk)]
fn open_projector(host: &Host, game: Option<GameId>) -> Reply<()> {
    let monitors = host.system().monitors();
    let spare = monitors.iter().filter(|monitor| !monitor.has_desk).map(|monitor| monitor.id.as_str());
    let projector = host.change(|_| Ok(host.local().update_screens(|screens| screens.add_projector(game, spare))))?;
    projectors::place(host, &projector, &monitors)
}

/// A second desk chooses what it shows, but not its monitor.
#[request(Desk)]
fn set_projector(host: &Host, caller: &Caller, projector: Projector) -> Reply<()> {
    let mut is_moved = false;
    host.change(|_| {
        host.local().update_screens(|screens| {
            let Some(old) = screens.projector_mut(projector.id) else { return };
            is_moved = *caller == Caller::MainDesk && old.monitor != projector.monitor;
            *old = Projector {
                monitor: if is_moved { &projector.monitor } else { &old.monitor }.clone(),
                ..projector.clone()
            };
        });
        Ok(())
    })?;
    if is_moved {
        projectors::place(host, &projector, &host.system().monitors())?;
    }
    Ok(())
}

#[request(MainDesk)]
fn close_projector(host: &Host, projector: ProjectorId) -> Reply<()> {
    host.change(|_| {
        host.local().update_screens(|screens| screens.remove_projector(projector));
        Ok(())
    })?;
    host.system().close_projector(projector).map_err(faults::internal)
}

#[request(MainDesk)]
fn set_full_screen(host: &Host, on: bool) -> Reply<()> {
    host.system().set_desk_full_screen(on).map_err(faults::internal)
}
