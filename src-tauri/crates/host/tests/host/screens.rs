//! What the host does with the system: projectors on monitors, keeping the screen on, dialogs and the viewer.

use gyoji_host::Monitor;
use serde_json::json;

use crate::fake_system::monitor;
use crate::venue::{PROJECTOR, Venue, until};

fn places(venue: &Venue) -> Vec<String> {
    venue.system.state().windows.values().cloned().collect()
}

fn with_a_spare_monitor(venue: Venue) -> Venue {
    venue.system.state().monitors = vec![monitor("laptop", true), monitor("hall", false)];
    venue
}

#[test]
fn a_projector_takes_a_spare_monitor_or_else_a_window_and_can_be_moved() {
    let venue = with_a_spare_monitor(Venue::new());
    venue.desk("open_projector", json!({}));
    venue.desk("open_projector", json!({}));
    assert_eq!(places(&venue), ["fills hall", "window on laptop"]);

    let moved = json!({ "id": 2, "games": [], "monitor": "laptop", "shows_seats": false, "shows_leaderboard": true });
    venue.desk("set_projector", json!({ "projector": moved }));
    venue.desk("close_projector", json!({ "projector": 1 }));
    assert_eq!(places(&venue), ["fills laptop"]);
}

#[test]
fn projectors_come_back_after_a_restart_and_follow_their_monitor() {
    let venue = with_a_spare_monitor(Venue::new());
    venue.start_tournament("Friday");
    let venue = with_a_spare_monitor(venue.restart());
    venue.start_heartbeat();
    until(|| places(&venue) == ["fills hall"]);
    assert_eq!(venue.window(PROJECTOR).frame["panes"][0]["name"], "Friday");

    venue.system.state().monitors.pop();
    until(|| places(&venue) == ["window on laptop"]);
}

#[test]
fn a_projector_follows_the_desk_to_the_next_game_and_drops_a_deleted_one() {
    let venue = Venue::new();
    let (first, second) = (venue.start_tournament("Friday"), venue.start_tournament("Saturday"));
    venue.desk("show_game", json!({ "game": first }));
    venue.desk("go_on_to", json!({ "game": second }));
    assert_eq!(venue.window(PROJECTOR).frame["panes"][0]["name"], "Saturday");
    venue.desk("delete_game", json!({ "game": second }));
    assert_eq!(venue.window(PROJECTOR).frame["panes"], json!([]));
}

#[test]
fn the_screen_is_kept_on_while_a_game_runs_or_a_projector_is_open() {
    let venue = Venue::new();
    let after = |name, arguments| {
        venue.desk(name, arguments);
        venue.system.state().is_kept_awake
    };
    assert!(after("open_projector", json!({})));
    assert!(!after("close_projector", json!({ "projector": 1 })));
    let game = venue.start_tournament("Friday");
    assert!(after("close_projector", json!({ "projector": 1 })));
    assert!(!after("delete_game", json!({ "game": game })));
}

#[test]
fn a_sheet_goes_to_the_viewer_or_to_the_chosen_file_or_nowhere() {
    let venue = Venue::new();
    let print = |destination| {
        let subject = json!({ "kind": "leaderboard" });
        venue.desk("print", json!({ "subject": subject, "language": "en", "paper": "a4", "destination": destination }))
    };
    assert_eq!(print("chosen_file"), json!(null));
    venue.system.state().chosen = Some(venue.path("ratings.pdf"));
    print("chosen_file");
    assert!(venue.path("ratings.pdf").exists());
    let printed = print("viewer");
    assert_eq!(json!(venue.system.state().viewed), json!([printed["path"]]));
}

/// Each is a name and a left edge. The first has the desk.
fn plug_in(venue: &Venue, monitors: &[(&str, i32)]) {
    let at = |(index, &(name, x))| Monitor { id: Monitor::id_of(name, x, 0), x, ..monitor(name, index == 0) };
    venue.system.state().monitors = monitors.iter().enumerate().map(at).collect();
}

#[test]
fn projectors_stay_on_their_monitors_when_those_are_rearranged() {
    let venue = Venue::new();
    plug_in(&venue, &[("Laptop", 0), ("TV", 1_440), ("TV", 3_360)]);
    venue.desk("open_projector", json!({}));
    venue.desk("open_projector", json!({}));
    venue.start_heartbeat();
    plug_in(&venue, &[("Laptop", 0), ("TV", -1_920), ("TV", 1_440)]);
    until(|| places(&venue) == ["fills TV@1440,0", "fills TV@-1920,0"]);
}

#[test]
fn a_projector_whose_monitor_is_unplugged_does_not_cover_a_desk_on_its_twin() {
    let venue = Venue::new();
    plug_in(&venue, &[("TV", 1_920), ("TV", 3_840)]);
    venue.desk("open_projector", json!({}));
    venue.start_heartbeat();
    plug_in(&venue, &[("TV", 0)]);
    until(|| places(&venue) == ["window on TV@0,0"]);
}
