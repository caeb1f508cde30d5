//! The preferences, and what is on which screen.

use gyoji_club::GameId;
use gyoji_host_macros::request;

use crate::caller::ProjectorId;
use crate::faults::{self, Reply};
use crate::host::Host;
use crate::local::{Preferences, Projector};
use crate::projectors;
use crate::system::Monitor;

/// Answers even when the club will not open.
#[request(Desk)]
fn preferences(host: &Host) -> Reply<Preferences> {
    Ok(host.local().preferences())
}

#[request(Desk)]
fn set_preferences(host: &Host, preferences: Preferences) -> Reply<()> {
    host.change(|_| {
        host.local().set_preferences(preferences);
        Ok(())
    })
}

/// Opens a game on the desk, or the home screen for `None`.
#[request(Desk)]
fn show_game(host: &Host, game: Option<GameId>) -> Reply<()> {
    host.change(|club| {
        game.map(|game| club.games().view(game)).transpose()?;
        host.local().update_screens(|screens| screens.desk_game = game);
        Ok(())
    })
}

#[request(Desk)]
fn monitors(host: &Host) -> Reply<Vec<Monitor>> {
    Ok(host.system().monitors())
}

/// Opens a projector on a monitor that has neither the desk nor another projector, or else in a window. With no game,
/// it shows the leaderboard.
#[request(Desk)]
fn open_projector(host: &Host, game: Option<GameId>) -> Reply<()> {
    let monitors = host.system().monitors();
    let spare = monitors.iter().filter(|monitor| !monitor.has_desk).map(|monitor| monitor.id.as_str());
    let projector = host.change(|_| Ok(host.local().update_screens(|screens| screens.add_projector(game, spare))))?;
    projectors::place(host, &projector, &monitors)
}

#[request(Desk)]
fn set_projector(host: &Host, projector: Projector) -> Reply<()> {
    let old = host.change(|_| Ok(host.local().update_screens(|screens| screens.set_projector(projector.clone()))))?;
    if old.is_some_and(|old| old.monitor != projector.monitor) {
        projectors::place(host, &projector, &host.system().monitors())?;
    }
    Ok(())
}

#[request(Desk)]
fn close_projector(host: &Host, projector: ProjectorId) -> Reply<()> {
    host.change(|_| {
        host.local().update_screens(|screens| screens.remove_projector(projector));
        Ok(())
    })?;
    host.system().close_projector(projector).map_err(faults::internal)
}

#[request(Desk)]
fn set_full_screen(host: &Host, on: bool) -> Reply<()> {
    host.system().set_desk_full_screen(on).map_err(faults::internal)
}
