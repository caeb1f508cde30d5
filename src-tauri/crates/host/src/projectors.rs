//! Putting the projectors' windows on the monitors.

use crate::faults::{self, Reply};
use crate::host::Host;
use crate::system::{Monitor, Placement};
use crate::this_computer::Projector;

/// A projector whose monitor is not plugged in gets a window beside the desk, so that it is never left off-screen.
pub(crate) fn place(host: &Host, projector: &Projector, monitors: &[Monitor]) -> Reply<()> {
    let placement = match monitors.iter().find(|monitor| projector.monitor.as_ref() == Some(&monitor.id)) {
        Some(monitor) => Placement::FullScreen(monitor),
        None => Placement::Windowed(monitors.iter().find(|monitor| monitor.has_desk)),
    };
    host.system().show_projector(projector.id, placement).map_err(faults::internal)
}

/// Places every projector again if the monitors are not the `known` ones, as at launch or when one is unplugged.
///
/// Returns the ids of the monitors to pass as `known` next time. If a window failed the list is empty, so that the next
/// call tries again.
pub(crate) fn follow_monitors(host: &Host, known: Vec<String>) -> Vec<String> {
    let monitors = host.system().monitors();
    let mut present: Vec<String> = monitors.iter().map(|monitor| monitor.id.clone()).collect();
    if present != known {
        host.local().update_screens(|screens| follow_moved_monitors(&mut screens.projectors, &monitors));
        for projector in host.local().screens().projectors {
            if place(host, &projector, &monitors).is_err() {
                present.clear();
            }
            // A projector that has just become an ordinary window must not hide the desk.
            host.system().raise_desk();
        }
    }
    present
}

/// A monitor's id changes when the monitors are rearranged. Its projector takes a free monitor of the same name, but
/// never the desk's, which may be the twin of one that was unplugged.
fn follow_moved_monitors(projectors: &mut [Projector], monitors: &[Monitor]) {
    let is_taken = |monitor: &Monitor| projectors.iter().any(|it| it.monitor.as_ref() == Some(&monitor.id));
    let mut free: Vec<&Monitor> = monitors.iter().filter(|monitor| !monitor.has_desk && !is_taken(monitor)).collect();
    let chosen = projectors.iter_mut().filter_map(|projector| projector.monitor.as_mut());
    for id in chosen.filter(|id| monitors.iter().all(|monitor| monitor.id != **id)) {
        if let Some(found) = free.iter().position(|monitor| monitor.name == Monitor::name_in(id)) {
            id.clone_from(&free.remove(found).id);
        }
    }
}
